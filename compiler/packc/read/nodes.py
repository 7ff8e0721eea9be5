"""The tree of a YAML file. A value is the characters that were typed, and knows where and in which pack."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property

from msgspec import Struct

from packc.diagnostics.finding import Place

_LONGEST_EXCERPT = 2000


class Source:
    """A file's text, with every line ending made `\\n`."""

    def __init__(self, path: str, text: str, pack_id: str = "") -> None:
        self.path = path
        self.text = text
        self.pack_id = pack_id
        self.unused_anchors: set[int] = set()
        """Where each value starts that has an anchor and no alias."""

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self.text))]

    def rest_of_line(self, offset: int) -> str:
        return self.text[offset : self.line_span(offset)[1]].strip()

    def line_span(self, offset: int) -> tuple[int, int]:
        starts = self._line_starts
        line = bisect_right(starts, offset)
        return starts[line - 1], starts[line] - 1 if line < len(starts) else len(self.text)

    def offset_of(self, place: Place) -> int:
        return self._line_starts[min(place.line, len(self._line_starts)) - 1] + place.column - 1

    def place(self, start: int, end: int) -> Place:
        first, last = self.line_span(start)
        shown_from = first if start - first < _LONGEST_EXCERPT // 2 else start - _LONGEST_EXCERPT // 2
        return Place(
            file=self.path,
            line=bisect_right(self._line_starts, start),
            column=start - first + 1,
            end_column=max(start, min(end, last)) - first + 1,
            excerpt=self.text[shown_from : min(last, shown_from + _LONGEST_EXCERPT)],
            excerpt_column=shown_from - first + 1,
        )


class Written(Struct, gc=False):
    source: Source
    start: int
    end: int

    @property
    def place(self) -> Place:
        return self.source.place(self.start, self.end)

    @property
    def as_typed(self) -> str:
        return self.source.text[self.start : self.end]


class Scalar(Written):
    text: str
    plain: bool
    """Written without quotes or `|`."""
    earlier: "tuple[Node, ...]" = ()
    """The writes that merging put this one over, oldest first."""

    @property
    def is_blank(self) -> bool:
        return self.plain and not self.text

    def place_of(self, start: int, end: int) -> Place:
        """Returns where some characters of the text were typed, or the whole value if an escape hides that."""
        typed, part = self.as_typed, self.text[start:end].partition("\n")[0]
        if (shift := typed.rfind(self.text)) >= 0:
            return self.source.place(self.start + shift + start, self.start + shift + end)
        # Lines have been folded or indented, which leaves each word as it was.
        for piece in (part, *part.split()[:1]):
            found = [it.start() for it in re.finditer(re.escape(piece), typed)]
            if piece and len(found) >= (total := self.text.count(piece)) > (nth := self.text.count(piece, 0, start)):
                at = self.start + found[len(found) - total + nth]
                return self.source.place(at, at + len(piece))
        return self.place


class Items(Written):
    items: "list[Node]"
    earlier: "tuple[Node, ...]" = ()


class Table(Written):
    keys: dict[str, Scalar]
    values: "dict[str, Node]"
    earlier: "tuple[Node, ...]" = ()

    def without(self, names: Iterable[str]) -> "Table":
        keys, values = dict(self.keys), dict(self.values)
        for name in names:
            keys.pop(name, None)
            values.pop(name, None)
        return Table(self.source, self.start, self.end, keys, values)


Node = Scalar | Items | Table
NodePath = tuple[str | int, ...]


def descend(node: Node, path: NodePath) -> tuple[Scalar | None, Node]:
    """The deepest value on the path that exists, and the key that it stands under, if any."""
    key = None
    for step in path:
        if isinstance(node, Table) and isinstance(step, str) and step in node.values:
            key, node = node.keys[step], node.values[step]
        elif isinstance(node, Items) and isinstance(step, int) and step < len(node.items):
            key, node = None, node.items[step]
        else:
            break
    return key, node


def spot(key: Scalar | None, node: Node) -> Place:
    """Where to point for a value: at itself if it is on its key's line, and otherwise at the key."""
    if key is None or (isinstance(node, Scalar) and not node.is_blank):
        return node.place
    inline = node.source is key.source and node.start < node.end <= key.source.line_span(key.start)[1]
    return node.place if inline and node.start > key.start else key.place


def every_node(node: Node, path: NodePath = ()) -> Iterator[tuple[NodePath, Node]]:
    yield path, node
    if isinstance(node, Table):
        for name, value in node.values.items():
            yield from every_node(value, (*path, name))
    elif isinstance(node, Items):
        for index, item in enumerate(node.items):
            yield from every_node(item, (*path, index))


def bare(node: Node) -> object:
    """The same tree as strings, lists and dicts."""
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, Items):
        return [bare(item) for item in node.items]
    return {name: bare(value) for name, value in node.values.items()}


def history(node: Node | None) -> tuple[Node, ...]:
    """Every write that led to a value or a list, oldest first. A default, which nobody typed, has no length."""
    return () if node is None else (*node.earlier, node) if node.end > node.start else node.earlier
