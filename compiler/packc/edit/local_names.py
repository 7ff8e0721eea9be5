"""Names that mean something only inside some definitions, as a game describes them to `packc rename`."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from packc.analysis.content import Content
from packc.analysis.mentions import Mention
from packc.analysis.text_keys import owner_of
from packc.link.paths import markers_at
from packc.read.folders import list_pack, tree_holding
from packc.read.nodes import Node, NodePath, Scalar, Table, every_node
from packc.read.po import PoString
from packschema.markers import Span


class LocalName(NamedTuple):
    owner: str
    """The ID of a definition that has it."""
    space: str
    name: str


class Occurrence(NamedTuple):
    """A key or a value, in a file as it was typed, that holds the letters of a name."""

    owner: str
    """The ID of the entry that it stands in, or whose text it translates."""
    node: Scalar
    path: NodePath
    is_key: bool
    spans: list[Span]
    """The IDs and names that the schema marks in it."""

    @property
    def field_path(self) -> NodePath:
        return self.path[2:] if self.path[1:2] == ("edit",) else self.path[1:]

    def mention(self, word: str, end: int) -> Mention:
        """Escapes and folded lines move the characters, but not how many times the word is typed after this."""
        node = self.node
        if isinstance(node, PoString):
            return Mention(node.source, *node.typed_span(end - len(word), end), self.path, self.is_key)
        copies = [it.start() for it in re.finditer(re.escape(word), node.as_typed)]
        start = node.start + copies[max(0, len(copies) - 1 - node.text.count(word, end))]
        return Mention(node.source, start, start + len(word), self.path, self.is_key)


class LocalNames:
    """A game with such names subclasses this."""

    spaces: Collection[str] = ()
    aliases: dict[str, str] = {}  # noqa: RUF012 - never changed
    """Other words for a space on the command line, such as the field that declares its names."""

    def declared(self, content: Content, owner: str, space: str) -> Collection[str]:
        return ()

    def mentions(self, content: Content, local: LocalName, new: str) -> list[Mention]:
        """Returns every place that must change with it, in any pack. Raises `RefusalError` if `new` would clash."""
        return []

    def effect_on_saves(self, local: LocalName) -> str:
        return ""


def occurrences(content: Content, word: str) -> Iterator[Occurrence]:
    for pack in content.pack_set.packs.values():
        files = list_pack(content.disk, pack.manifest_path, with_tests=pack.id in content.library.given)
        for file in (*files.content, *files.tests, *files.locales):
            root = tree_holding(content.disk, file, pack.id, word)
            for node, path, is_key in _strings(root) if isinstance(root, Table) else ():
                is_typed = word in node.as_typed or isinstance(node, PoString)
                if word in node.text and is_typed and (path[1:] or not is_key):
                    owner = owner_of(content, str(path[0])) if file in files.locales else str(path[0])
                    markers = markers_at(content.library, Path(file), path, is_key=is_key)
                    spans = [span for it in markers for span in content.game.rules.mentions(it, node.text)]
                    yield Occurrence(owner or "", node, path, is_key, spans)


def _strings(root: Node) -> Iterator[tuple[Scalar, NodePath, bool]]:
    for path, node in every_node(root):
        if isinstance(node, Table):
            yield from ((key, (*path, name), True) for name, key in node.keys.items())
        elif isinstance(node, Scalar):
            yield node, path, False
