"""Every place where an ID, a flag or a counter is written. It reads files as typed, so overridden values count too."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from packc.diagnostics.finding import Place
from packc.link.packs import Pack
from packc.read.characters import decode
from packc.read.disk import Disk
from packc.read.folders import list_pack
from packc.read.nodes import Items, Node, NodePath, Scalar, Source, Table
from packc.read.parser import MAX_FILE_BYTES, parse
from treeschema.integrity import NAME_SPACES
from treeschema.kinds import kind_of

_FLAG_FIELDS = ("set_flag", "clear_flag", "has_flag", "not_has_flag", "flags")
_COUNTER_FIELDS = ("counter", "add_counter", "set_counter")
_WRITING_FIELDS = ("set_flag", "add_counter", "set_counter")
_LIST_EDITS = ("add", "remove", "replace")


class Mention(NamedTuple):
    source: Source
    start: int
    end: int
    path: NodePath
    is_key: bool

    @property
    def place(self) -> Place:
        return self.source.place(self.start, self.end)

    @property
    def sets(self) -> bool:
        return any(step in _WRITING_FIELDS for step in self.path[-2:])


def symbol_of(word: str, path: NodePath, *, is_key: bool) -> str:
    """What a word stands for at that path: `flag.NAME` or `counter.NAME` as in `renamed`, or else itself."""
    fields = ["", "", *(step for step in path if isinstance(step, str) and step not in _LIST_EDITS)]
    if is_key:
        return f"counter.{word}" if fields[-3:-1] == ["given", "counters"] else word
    if fields[-1] in _FLAG_FIELDS:
        return f"flag.{word}"
    return f"counter.{word}" if fields[-1] == "name" and fields[-2] in _COUNTER_FIELDS else word


def mentions(disk: Disk, packs: Iterable[Pack], symbol: str, text_keys: frozenset[str]) -> Iterator[Mention]:
    """`text_keys` are the locale keys of the ID's own texts."""
    word = symbol.partition(".")[2] if kind_of(symbol) in NAME_SPACES else symbol
    for pack in packs:
        files = list_pack(disk, pack.manifest_path)
        for path in (str(pack.manifest_path), *files.content, *files.tests, *files.locales):
            content = disk.read(path, MAX_FILE_BYTES)
            root = parse(path, content, pack.id).root if word in decode(path, content, "")[0].text else None
            # An alias is its anchor's node again.
            found = {it.start: it for it in _in_tree(root, symbol, word, text_keys)} if root else {}
            yield from found.values()


def _in_tree(root: Node, symbol: str, word: str, text_keys: frozenset[str]) -> Iterator[Mention]:
    placeholder = re.compile(rf"(?<!\{{)(?:\{{\{{)*\{{counter\.({re.escape(word)})\}}")
    for node, path, is_key in _scalars(root, ()):
        if word not in node.text:
            continue
        is_removal = "remove" in path[-2:-1] and node.text.endswith(f".{symbol}")
        is_text_key = is_key and node.text in text_keys
        if symbol_of(node.text, path, is_key=is_key) == symbol or is_removal or is_text_key:
            if (at := node.as_typed.find(word) if is_text_key else node.as_typed.rfind(word)) >= 0:
                yield Mention(node.source, node.start + at, node.start + at + len(word), path, is_key)
        elif kind_of(symbol) == "counter":
            for found in placeholder.finditer(node.as_typed):
                yield Mention(node.source, node.start + found.start(1), node.start + found.end(1), path, is_key)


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
