"""Reads a tree by its shape: the field's type decides what the typed characters mean."""

import re
from collections.abc import Callable, Container
from functools import cache, lru_cache
from hashlib import blake2b

from msgspec import Struct

from packc.diagnostics.finding import Finding
from packc.diagnostics.wording import dotted
from packc.link import type_errors, wrong_keys
from packc.link.shapes import Either, FixedList, Leaf, ListOf, MapOf, OneKey, Record, Shape, Unshaped, option_for
from packc.read.misreadings import misread_name, misread_text
from packc.read.nodes import Items, Node, NodePath, Scalar, Table, bare
from packschema.markers import Marker, Ref, Text

BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,30}(_[0-9]{3}){0,9}")

_MISTYPED_NUMBER = re.compile(r"[-+]?[^A-Za-z(*/+-]*|[-+]?[0-9][0-9.,_ ]*\w*|true|false", re.IGNORECASE)
"""What is no expression, such as `1,000` or `5G`, and is better told as a wrong number."""
_WORDS_IN_A_KEY = 4

_UNREADABLE = object()

Within = tuple[tuple[str, str], ...]
"""The noun and key of each `Keyed` map around a value, outermost first."""


class Displaced(Scalar):
    """A value that merging has put somewhere else than the path at which an edit wrote it."""

    written_at: NodePath = ()


def displaced(node: Scalar, written_at: NodePath) -> Scalar:
    """A text keeps the locale key of where it was written, unless it only repeats the words that it replaces."""
    if node.earlier and all(type(it) is Scalar and it.text == node.text for it in node.earlier):
        return node
    return Displaced(node.source, node.start, node.end, node.text, node.plain, node.earlier, written_at)


class Mark(Struct, frozen=True, gc=False):
    """A marked string: a reference, display text, an asset or a coined name."""

    path: NodePath
    marker: Marker
    node: Scalar
    within: Within
    is_key: bool
    content_key: NodePath = ()
    """The path that stands for a text in its locale key, if that comes from its words and not from its place."""

    def text_key(self, definition_id: str) -> str:
        if type(self.marker) is Text and self.marker.keyed_by_entry:
            return str(self.path[-1])
        return f"{definition_id}.{_dotted(self.content_key or self.path)}"


_dotted = lru_cache(maxsize=1024)(dotted)
"""Most texts stand at a few paths."""


def _content_key(root: NodePath, path: NodePath, node: Scalar) -> NodePath:
    """Makes a key of a text's first words, and a hash of all of them and of the field or speaker that has them."""
    if isinstance(node, Displaced):
        return node.written_at
    text = node.text
    owner = path[-1] if isinstance(path[-1], str) else ""
    words = re.findall(r"[a-z0-9]{1,12}", text[:200].lower().replace("'", ""))[:_WORDS_IN_A_KEY]
    return (*root, "_".join([*words, blake2b(f"{owner}:{' '.join(text.split())}".encode(), digest_size=4).hexdigest()]))


@lru_cache(maxsize=1024)
def _whole_number(text: str) -> int | None:
    return int(text) if WHOLE_NUMBER.fullmatch(text) else None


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
        self._within: Within = ()
        self._content_root: NodePath = ()
        self.data = _reader(shape)(self, root, shape, ())

    def _refuse(self, path: NodePath, finding: Finding) -> object:
        self.findings.append(finding)
        self.reported.add(path)
        return _UNREADABLE

    def _wrong_form(self, node: Node, shape: Shape, path: NodePath) -> object:
        return self._refuse(path, type_errors.wrong_form(self.root, path, node, shape))

    def _number(self, node: Node, shape: Leaf, path: NodePath, is_key: bool = False) -> object:
        if isinstance(node, Scalar):
            if (number := _whole_number(node.text)) is not None:
                return number
            if shape.marker and not _MISTYPED_NUMBER.fullmatch(node.text):
                return self._string(node, shape, path, is_key)
        return self._wrong_form(node, shape, path)

    def _boolean(self, node: Node, shape: Leaf, path: NodePath, is_key: bool = False) -> object:
        truth = BOOLEANS.get(node.text.lower()) if isinstance(node, Scalar) else None
        return self._wrong_form(node, shape, path) if truth is None else truth

    def _word(self, node: Node, shape: Leaf, path: NodePath, is_key: bool = False) -> object:
        if isinstance(node, Scalar) and (word := node.text.lower()) in shape.words:
            return word
        return self._wrong_form(node, shape, path)

    def _string(self, node: Node, shape: Leaf | Unshaped, path: NodePath, is_key: bool = False) -> object:
        if not isinstance(node, Scalar):
            return self._wrong_form(node, shape, path)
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
        if type(marker) is Ref and marker.words and text.lower() in marker.words:
            return text.lower()
        by_content = type(marker) is Text and self._content_root
        mark = Mark(
            path, marker, node, self._within, is_key, _content_key(by_content, path, node) if by_content else ()
        )
        self.marks.append(mark)
        return self._rewrite(mark) if self._rewrite else text

    def _list(self, node: Node, shape: ListOf, path: NodePath) -> object:
        if not (isinstance(node, Items) or shape.stands_alone(node)):
            return self._wrong_form(node, shape, path)
        item, read, outer = shape.item, _reader(shape.item), self._content_root
        if type(item) is OneKey:
            self._note_keyed(item, path)
        if shape.options.keyed_by_content:
            self._content_root = outer or path
        if isinstance(node, Items):
            data: list[object] = []
            for each in node.items:
                data.append(read(self, each, item, path + (len(data),)))
        else:
            told = len(self.findings)
            data = [read(self, node, item, (*path, 0))]
            self.reported.update([path] if self.findings[told:] else [])
        self._content_root = outer
        return data

    def _note_keyed(self, shape: OneKey, path: NodePath) -> None:
        if not (self._within and self._within[-1][0] == shape.noun):
            self.keyed_paths.setdefault(shape.noun, []).append(path)

    def _row(self, node: Node, shape: FixedList, path: NodePath) -> object:
        if not isinstance(node, Items) or len(node.items) != len(shape.items):
            return self._wrong_form(node, shape, path)
        data: list[object] = []
        for index, item in enumerate(shape.items):
            data.append(_reader(item)(self, node.items[index], item, path + (index,)))
        return data

    def _map(self, node: Node, shape: MapOf, path: NodePath) -> object:
        if not isinstance(node, Table):
            return self._wrong_form(node, shape, path)
        if type(shape.value) is Record and (stray := wrong_keys.stray_field(node, shape.value)):
            return self._refuse(path, stray)
        data: dict[object, object] = {}
        read_key, read_value = _reader(shape.key) if isinstance(shape.key, Leaf) else None, _reader(shape.value)
        for name, value in node.values.items():
            inner = path + (name,)
            key = read_key(self, node.keys[name], shape.key, inner, True) if read_key else name
            if key is _UNREADABLE:
                data[name] = key
                continue
            if key in data:
                self._refuse(inner, wrong_keys.same_key(node, name))
            data[key] = read_value(self, value, shape.value, inner)
        return data

    def _record(self, node: Node, shape: Record, path: NodePath) -> object:
        if not isinstance(node, Table):
            return self._wrong_form(node, shape, path)
        fields = _field_readers(shape)
        data, unknown = {}, 0
        for name, value in node.values.items():
            if name in fields:
                read, inner = fields[name]
                data[name] = read(self, value, inner, path + (name,))
            elif (unknown := unknown + 1) <= wrong_keys.MOST_UNKNOWN_FIELDS and not wrong_keys.is_underindented(
                node, name, shape
            ):
                data[name] = self._unknown_field(node, name, shape, path)
        return data

    def _unknown_field(self, node: Table, name: str, shape: Record, path: NodePath) -> object:
        finding, meant = wrong_keys.unknown_field(node, name, shape, self._kinds)
        self.reported.update((*path, *field) for field in meant)
        return self._refuse((*path, name), finding)

    def _one_key(self, node: Node, shape: OneKey, path: NodePath) -> object:
        if path and type(path[-1]) is str:
            self._note_keyed(shape, path)
        outer = self._within
        if isinstance(node, Table) and (values := node.values):
            if len(values) == 1 and (body := _body_reader(shape, name := next(iter(values)))):
                read, inner, step = body
                self._within = outer + step
                data: object = {name: read(self, values[name], inner, path + (name,))}
            else:
                self._within = (*outer, (shape.noun, name := shape.branch_of(node)))
                data = self._record(node, shape.branches[name], path) if name else self._other(node, shape, path)
        elif shape.words and isinstance(node, Scalar):
            self._within = (*outer, (shape.noun, ""))
            data = _reader(shape.words)(self, node, shape.words, path)
        else:
            data = self._wrong_form(node, shape, path)
        self._within = outer
        return data

    def _other(self, node: Table, shape: OneKey, path: NodePath) -> object:
        (name, value), *more = node.values.items()
        if shape.other is None or more:
            return self._refuse(path, wrong_keys.unknown_branch(node, shape))
        if fault := wrong_keys.wrong_other_key(node, name, value, shape):
            return self._refuse(path, fault)
        return self._map(node, shape.other, path)

    def _either(self, node: Node, shape: Either, path: NodePath) -> object:
        option = option_for(shape, node)
        return _reader(option)(self, node, option, path)

    def _unshaped(self, node: Node, shape: Unshaped, path: NodePath) -> object:
        return self._string(node, shape, path) if isinstance(node, Scalar) else bare(node)


_Reader = Callable[..., object]

_READERS: dict[object, _Reader] = {
    "string": Reading._string,
    "number": Reading._number,
    "boolean": Reading._boolean,
    "word": Reading._word,
    ListOf: Reading._list,
    FixedList: Reading._row,
    MapOf: Reading._map,
    Record: Reading._record,
    OneKey: Reading._one_key,
    Either: Reading._either,
    Unshaped: Reading._unshaped,
}


def _reader(shape: Shape) -> _Reader:
    return _READERS[shape.form if type(shape) is Leaf else type(shape)]


@cache
def _field_readers(record: Record) -> dict[str, tuple[_Reader, Shape]]:
    return {name: (_reader(member.shape), member.shape) for name, member in record.fields.items()}


@lru_cache(maxsize=1024)
def _body_reader(shape: OneKey, key: str) -> tuple[_Reader, Shape, Within] | None:
    """That of the branch with this key, if it has no other field."""
    fields = _field_readers(shape.branches[key]) if key in shape.branches else {}
    return (*fields[key], ((shape.noun, key),)) if len(fields) == 1 else None
