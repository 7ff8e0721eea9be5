"""Every place where an ID or a name is written. It reads files as typed, so overridden values count too."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from packc.analysis.content import Content
from packc.diagnostics.finding import Place
from packc.link.library import Library
from packc.link.packs import Pack
from packc.link.paths import markers_at
from packc.read.folders import list_pack, tree_holding
from packc.read.nodes import Items, Node, NodePath, Scalar, Source, Table
from packc.read.po import PoString
from packschema.kinds import kind_of
from packschema.markers import Named


class Mention(NamedTuple):
    source: Source
    start: int
    end: int
    path: NodePath
    is_key: bool

    @property
    def place(self) -> Place:
        return self.source.place(self.start, self.end)


def symbols_in(library: Library, file: Path, path: NodePath, text: str, *, is_key: bool) -> Iterator[tuple[str, int]]:
    """The IDs and names that a string at that path holds, each with its end. A name is written `SPACE.NAME`."""
    for marker in markers_at(library, file, path, is_key=is_key):
        for inner, start, end in library.pack_set.game.rules.mentions(marker, text):
            yield f"{inner.space}.{text[start:end]}" if isinstance(inner, Named) else text[start:end], end


def mentions(content: Content, packs: Iterable[Pack], symbol: str, text_keys: frozenset[str]) -> Iterator[Mention]:
    """`text_keys` are the locale keys of the ID's own texts."""
    word = symbol.partition(".")[2] if kind_of(symbol) in content.game.schema.name_spaces else symbol
    for pack in packs:
        files = list_pack(content.disk, pack.manifest_path)
        for file in (str(pack.manifest_path), *files.content, *files.tests, *files.locales):
            root = tree_holding(content.disk, file, pack.id, word)
            # An alias is its anchor's node again.
            found = {it.start: it for it in _in_tree(content.library, root, symbol, word, text_keys)} if root else {}
            yield from found.values()


def _in_tree(library: Library, root: Node, symbol: str, word: str, text_keys: frozenset[str]) -> Iterator[Mention]:
    file = Path(root.source.path)
    for node, path, is_key in _scalars(root, ()):
        text, typed = node.text, node.as_typed
        if isinstance(node, PoString) and word in text:
            named = (end for it, end in symbols_in(library, file, path, text, is_key=is_key) if it == symbol)
            for end in [len(word)] if is_key and text in text_keys else named:
                yield Mention(node.source, *node.typed_span(end - len(word), end), path, is_key)
            continue
        if word not in text or word not in typed:
            continue
        if is_key and text in text_keys:
            ends = [typed.find(word) + len(word)]
        elif text == symbol or _removes(library, file, path, text, symbol):
            ends = [typed.rfind(word) + len(word)]
        else:
            # Escapes and folded lines move the characters, but the last so many times that the word is typed remain.
            copies = [it.end() for it in re.finditer(re.escape(word), typed)]
            found = (end for it, end in symbols_in(library, file, path, text, is_key=is_key) if it == symbol)
            ends = [copies[-nth] for end in found if (nth := text.count(word, end) + 1) <= len(copies)]
        yield from (Mention(node.source, node.start + end - len(word), node.start + end, path, is_key) for end in ends)


def _removes(library: Library, file: Path, path: NodePath, text: str, symbol: str) -> bool:
    """Whether this is an entry of `remove` whose last key is the symbol."""
    if path[-2:-1] != ("remove",):
        return False
    steps = text.split(".")
    names = symbols_in(library, file, (*path[:-2], *steps), steps[-1], is_key=True)
    return text.endswith(f".{symbol}") or any(it == symbol for it, _ in names)


def _scalars(node: Node, path: NodePath) -> Iterator[tuple[Scalar, NodePath, bool]]:
    if isinstance(node, Table):
        for name, value in node.values.items():
            yield node.keys[name], (*path, name), True
            yield from _scalars(value, (*path, name))
    elif isinstance(node, Items):
        for index, item in enumerate(node.items):
            yield from _scalars(item, (*path, index))
    else:
        yield node, path, False
