"""Reads a tree by its shape: the field's type decides what the typed characters mean."""

import re
from collections.abc import Callable, Container
from typing import Any

from msgspec import Struct

from packc.diagnostics.finding import Finding
from packc.link import type_errors, wrong_keys
from packc.link.shapes import Either, FixedList, Leaf, ListOf, MapOf, OneKey, Record, Shape, Unshaped, option_for
from packc.read.misreadings import misread_name, misread_text
from packc.read.nodes import Items, Node, NodePath, Scalar, Table, bare
from packschema.markers import Marker, Ref, Text

BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,30}(_[0-9]{3}){0,9}")

_UNREADABLE = object()


class Mark(Struct, frozen=True, gc=False):
    """A marked string: a reference, display text, an asset or a coined name."""

    path: NodePath
    marker: Marker
    node: Scalar
    within: tuple[tuple[str, str], ...]
    """The noun and key of each `Keyed` map around it, outermost first."""
    is_key: bool


class Reading:
    """One pass over a tree. It gives the data for pydantic, which judges ranges, patterns and missing fields."""

    def __init__(
        self, root: Node, shape: Shape, rewrite: Callable[[Mark], str] | None = None, kinds: Container[str] = ()
    ) -> None:
        self._kinds = kinds
        self.root = root
        self.findings: list[Finding] = []
        self.marks: list[Mark] = []
        self.keyed_paths: dict[str, list[NodePath]] = {}
        """The paths, by noun, of each `Keyed` map or list of them that is not directly inside one of that noun."""
        self.reported: set[NodePath] = set()
        self._rewrite = rewrite
        self._within: tuple[tuple[str, str], ...] = ()
        self.data = _READERS[type(shape)](self, root, shape, ())

    def _refuse(self, path: NodePath, finding: Finding) -> object:
        self.findings.append(finding)
        self.reported.add(path)
        return _UNREADABLE

    def _wrong_form(self, node: Node, shape: Shape, path: NodePath) -> object:
        return self._refuse(path, type_errors.wrong_form(self.root, path, node, shape))

    def _leaf(self, node: Node, shape: Leaf, path: NodePath, is_key: bool = False) -> object:
        if not isinstance(node, Scalar):
            return self._wrong_form(node, shape, path)
        text, form = node.text, shape.form
        if form == "string":
            return self._string(node, shape, path, is_key)
        if form == "number":
            return int(text) if WHOLE_NUMBER.fullmatch(text) else self._wrong_form(node, shape, path)
        lowered = text.lower()
        if form == "boolean":
            return BOOLEANS[lowered] if lowered in BOOLEANS else self._wrong_form(node, shape, path)
        return lowered if lowered in shape.words else self._wrong_form(node, shape, path)

    def _string(self, node: Scalar, shape: Leaf | Unshaped, path: NodePath, is_key: bool) -> object:
        text, marker = node.text, shape.marker
        if type(marker) is Text:
            misread = misread_text(node)
        elif node.plain and text.isascii():
            misread = None
        else:
            misread = misread_name(node, is_tag=not marker and bool(path) and type(path[-1]) is int)
        if misread:
            return self._refuse(path, misread)
        if not text and node.plain:
            return self._wrong_form(node, shape, path)
        if marker is None:
            return text
        if type(marker) is Ref and text.lower() in marker.words:
            return text.lower()
        mark = Mark(path, marker, node, self._within, is_key)
        self.marks.append(mark)
        return self._rewrite(mark) if self._rewrite else text

    def _list(self, node: Node, shape: ListOf, path: NodePath) -> object:
        if not isinstance(node, Items):
            return self._wrong_form(node, shape, path)
        item, read = shape.item, _READERS[type(shape.item)]
        if type(item) is OneKey:
            self._note_keyed(item, path)
        return [read(self, each, item, (*path, index)) for index, each in enumerate(node.items)]

    def _note_keyed(self, shape: OneKey, path: NodePath) -> None:
        if not (self._within and self._within[-1][0] == shape.noun):
            self.keyed_paths.setdefault(shape.noun, []).append(path)

    def _row(self, node: Node, shape: FixedList, path: NodePath) -> object:
        if not isinstance(node, Items) or len(node.items) != len(shape.items):
            return self._wrong_form(node, shape, path)
        pairs = enumerate(zip(node.items, shape.items, strict=True))
        return [_READERS[type(item)](self, each, item, (*path, index)) for index, (each, item) in pairs]

    def _map(self, node: Node, shape: MapOf, path: NodePath) -> object:
        if not isinstance(node, Table):
            return self._wrong_form(node, shape, path)
        if type(shape.value) is Record and (stray := wrong_keys.stray_field(node, shape.value)):
            return self._refuse(path, stray)
        data: dict[object, object] = {}
        for name, value in node.values.items():
            inner = (*path, name)
            key = self._leaf(node.keys[name], shape.key, inner, True) if isinstance(shape.key, Leaf) else name
            if key is _UNREADABLE:
                data[name] = key
                continue
            if key in data:
                self._refuse(inner, wrong_keys.same_key(node, name))
            data[key] = _READERS[type(shape.value)](self, value, shape.value, inner)
        return data

    def _record(self, node: Node, shape: Record, path: NodePath) -> object:
        if not isinstance(node, Table):
            return self._wrong_form(node, shape, path)
        fields = shape.fields
        data, unknown = {}, 0
        for name, value in node.values.items():
            if name in fields:
                inner = fields[name].shape
                data[name] = _READERS[type(inner)](self, value, inner, (*path, name))
                continue
            if (unknown := unknown + 1) > wrong_keys.MOST_UNKNOWN_FIELDS or wrong_keys.is_underindented(
                node, name, shape
            ):
                continue
            finding, meant = wrong_keys.unknown_field(node, name, shape, self._kinds)
            data[name] = self._refuse((*path, name), finding)
            self.reported.update((*path, *field) for field in meant)
        return data

    def _one_key(self, node: Node, shape: OneKey, path: NodePath) -> object:
        if shape.words and isinstance(node, Scalar):
            return self._leaf(node, shape.words, path)
        if not isinstance(node, Table) or not node.values:
            return self._wrong_form(node, shape, path)
        name = next(iter(node.values))
        if len(node.values) > 1 or name not in shape.branches:
            return self._refuse(path, wrong_keys.unknown_branch(node, shape))
        if path and type(path[-1]) is str:
            self._note_keyed(shape, path)
        outer = self._within
        self._within = (*outer, (shape.noun, name))
        body = shape.branches[name].fields[name].shape
        data = _READERS[type(body)](self, node.values[name], body, (*path, name))
        self._within = outer
        return {name: data}

    def _either(self, node: Node, shape: Either, path: NodePath) -> object:
        option = option_for(shape, node)
        return _READERS[type(option)](self, node, option, path)

    def _unshaped(self, node: Node, shape: Unshaped, path: NodePath) -> object:
        return self._string(node, shape, path, False) if isinstance(node, Scalar) else bare(node)


_READERS: dict[type, Callable[[Reading, Node, Any, NodePath], object]] = {
    Leaf: Reading._leaf,
    ListOf: Reading._list,
    FixedList: Reading._row,
    MapOf: Reading._map,
    Record: Reading._record,
    OneKey: Reading._one_key,
    Either: Reading._either,
    Unshaped: Reading._unshaped,
}
