"""Builds a tree from libyaml's events, which carry the raw text and its position."""

import re
from collections.abc import Callable
from itertools import count
from sys import intern
from typing import Any, NamedTuple

import yaml

from packc.diagnostics.finding import Finding, Related
from packc.diagnostics.wording import code, mend_leading_bang, quote_it
from packc.read.characters import composed, confusing_character, decode
from packc.read.nodes import Items, Node, Scalar, Source, Table

MAX_FILE_BYTES = 8 * 2**20
MAX_DEPTH = 64
MAX_VALUES = 1_000_000

# Typed loosely, as the events are: the stubs say that their positions may be missing, and libyaml always gives them.
_ALIAS: Any = yaml.AliasEvent
_SCALAR: Any = yaml.ScalarEvent
_MAP_START: Any = yaml.MappingStartEvent
_MAP_END: Any = yaml.MappingEndEvent
_LIST_END: Any = yaml.SequenceEndEvent

_MERGE_KEY = "<<"
_MOST_REPEATS_TOLD = 100
_EMPTY_LINE = re.compile(r"^[ \t]+$", re.MULTILINE)
_SEPARATORS = "\u2028\u2029"


class Document(NamedTuple):
    source: Source
    root: Node | None
    """The tree, or None if the file is empty or unreadable."""
    findings: list[Finding]


def parse(path: str, content: bytes, pack_id: str = "") -> Document:
    if len(content) > MAX_FILE_BYTES:
        source = Source(path, "", pack_id)
        message = f"this file is larger than the limit of {MAX_FILE_BYTES // 2**20} MiB"
        return Document(source, None, [Finding("limit-exceeded", message, source.place(0, 0), "split it into several")])
    source, fault = decode(path, content, pack_id)
    if fault:
        return Document(source, None, [fault])
    builder = _Builder(source)
    try:
        return Document(source, builder.build(), builder.findings)
    except _UnreadableError as error:
        return Document(source, None, [error.finding])
    except (yaml.MarkedYAMLError, UnicodeDecodeError) as error:
        from packc.read.syntax import explain_syntax_error

        return Document(source, None, [explain_syntax_error(source, error, builder.last_scalar, MAX_DEPTH)])


class _UnreadableError(Exception):
    def __init__(self, finding: Finding) -> None:
        self.finding = finding


class _Anchored(NamedTuple):
    node: Node
    values: int
    height: int


class _Builder:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.findings: list[Finding] = []
        self.last_scalar: Scalar | None = None
        self.anchors: dict[str, _Anchored | None] = {}
        self.values = 0
        self.deepest = 0
        text = source.text
        self.restore: dict[int, str] = {}
        # libyaml breaks lines at these, where editors do not, so it is shown stand-ins that the file does not use.
        if any(separator in text for separator in _SEPARATORS):
            used = set(text)
            unused = (point for point in count(0xE000) if chr(point) not in used)
            self.restore = {next(unused): separator for separator in _SEPARATORS}
            text = text.translate({ord(separator): point for point, separator in self.restore.items()})
        if "\t" in text:
            # YAML allows a tab on an empty line, and libyaml does not.
            text = _EMPTY_LINE.sub(lambda line: " " * len(line[0]), text)
        self.next_event: Callable[[], Any] = yaml.CBaseLoader(text.encode()).get_event

    def build(self) -> Node | None:
        root = None
        while (event := self.next_event()) is not None:
            if type(event) is not yaml.DocumentStartEvent:
                continue
            node = self.node(self.next_event(), 0)
            if isinstance(node, Scalar) and node.is_blank:
                continue
            if root is not None:
                help = "delete this line: one file can hold any number of definitions"
                raise self.refusal("a second YAML document starts here", event, help)
            root = node
        return root

    def refusal(self, message: str, event: Any, help: str | None, rule: str = "yaml-syntax") -> _UnreadableError:
        place = self.source.place(event.start_mark.index, event.end_mark.index)
        return _UnreadableError(Finding(rule, message, place, help))

    def node(self, event: Any, depth: int) -> Node:
        kind = type(event)
        if event.anchor is not None:
            return self.alias(event, depth) if kind is _ALIAS else self.anchored(event, depth)
        if event.tag is not None:
            raise self.tagged(event)
        self.values += 1
        if self.values > MAX_VALUES:
            raise self.too_many(event)
        if kind is _SCALAR:
            text = event.value
            if not text.isascii():
                text = composed(text.translate(self.restore) if self.restore else text)
            scalar = Scalar(self.source, event.start_mark.index, event.end_mark.index, text, not event.style)
            self.last_scalar = scalar
            return scalar
        if depth >= self.deepest:
            self.reach(depth + 1, event)
        return self.table(event, depth + 1) if kind is _MAP_START else self.items(event, depth + 1)

    def tagged(self, event: Any) -> _UnreadableError:
        typed = self.source.rest_of_line(event.start_mark.index)
        help = "delete the tag; each field knows its own type" if typed.startswith("!!") else mend_leading_bang(typed)
        return self.refusal("YAML reads a leading `!` as a tag, and packs have no tags", event, help)

    def reach(self, depth: int, event: Any) -> None:
        self.deepest = max(self.deepest, depth)
        if depth > MAX_DEPTH:
            from packc.read.syntax import too_deep

            raise _UnreadableError(too_deep(self.source, event.start_mark.index, MAX_DEPTH))

    def too_many(self, event: Any) -> _UnreadableError:
        message = f"this file holds more than {MAX_VALUES:,} values, counting each alias as what it stands for"
        return self.refusal(message, event, "split the file, or use `extends` in place of aliases", "limit-exceeded")

    def items(self, opening: Any, depth: int) -> Items:
        items = []
        while type(event := self.next_event()) is not _LIST_END:
            items.append(self.node(event, depth))
        return Items(self.source, opening.start_mark.index, event.end_mark.index, items)

    def table(self, opening: Any, depth: int) -> Table:
        keys: dict[str, Scalar] = {}
        values: dict[str, Node] = {}
        next_event, source = self.next_event, self.source
        while type(event := next_event()) is not _MAP_END:
            # Nearly half of all events are plain keys, so those take a short cut.
            if type(event) is _SCALAR and event.anchor is event.tag is None and (name := event.value).isascii():
                name = intern(name)
                key = self.last_scalar = Scalar(
                    source, event.start_mark.index, event.end_mark.index, name, not event.style
                )
            else:
                key = self.key(event, depth, opening)
                name = key.text
            value = self.node(next_event(), depth)
            if name in keys:
                self.repeated(keys[name], key)
            else:
                keys[name] = key
                values[name] = value
        table = Table(self.source, opening.start_mark.index, event.end_mark.index, keys, values)
        return self.merged(table) if _MERGE_KEY in keys and keys[_MERGE_KEY].plain else table

    def key(self, event: Any, depth: int, opening: Any) -> Scalar:
        key = self.node(event, depth)
        if not isinstance(key, Scalar):
            help = quote_it(self.source.rest_of_line(opening.start_mark.index))
            raise _UnreadableError(
                Finding("yaml-syntax", "YAML reads these brackets as a field's name", key.place, help)
            )
        # An odd space in the indentation moves the line to another map, so nothing after it can be trusted.
        if not opening.flow_style and (finding := confusing_character(self.source, key.start, key.end, is_free=True)):
            raise _UnreadableError(finding)
        return key

    def repeated(self, first: Scalar, second: Scalar) -> None:
        if len(self.findings) >= _MOST_REPEATS_TOLD:
            return
        message = f"{code(second.text)} is written twice in one place"
        related = (Related(first.place, "first written here"),)
        self.findings.append(Finding("duplicate-key", message, second.place, "keep one, or rename one", related))

    def merged(self, table: Table) -> Table:
        """Merged entries stand where the merge key does. The map's own values win, and then the earlier lender's."""
        merging = table.values[_MERGE_KEY]
        result = Table(self.source, table.start, table.end, {}, {})
        for name in table.keys:
            if name != _MERGE_KEY:
                result.keys[name], result.values[name] = table.keys[name], table.values[name]
                continue
            for lender in merging.items if isinstance(merging, Items) else [merging]:
                if not isinstance(lender, Table):
                    message = "`<<` takes a map, or an alias of one"
                    raise _UnreadableError(Finding("yaml-syntax", message, table.keys[name].place))
                for lent, key in lender.keys.items():
                    result.keys.setdefault(lent, key)
                    result.values.setdefault(lent, lender.values[lent])
        return result

    def anchored(self, event: Any, depth: int) -> Node:
        name, event.anchor = event.anchor, None
        self.anchors[name] = None
        values_before, deepest_before, self.deepest = self.values, self.deepest, depth
        node = self.node(event, depth)
        self.anchors[name] = _Anchored(node, self.values - values_before, self.deepest - depth)
        self.deepest = max(self.deepest, deepest_before)
        self.source.unused_anchors.add(node.start)
        return node

    def alias(self, event: Any, depth: int) -> Node:
        if event.anchor not in self.anchors:
            message = f"YAML reads a leading `*` as an alias, and there is no anchor {code('&' + event.anchor)} above"
            raise self.refusal(message, event, quote_it(self.source.rest_of_line(event.start_mark.index)))
        anchored = self.anchors[event.anchor]
        if anchored is None:
            raise self.refusal(
                f"the alias {code('*' + event.anchor)} is inside the value that it stands for", event, None
            )
        self.values += anchored.values
        if self.values > MAX_VALUES:
            raise self.too_many(event)
        self.reach(depth + anchored.height, event)
        self.source.unused_anchors.discard(anchored.node.start)
        return anchored.node
