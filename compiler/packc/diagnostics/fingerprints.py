"""Names a finding by what it is about, so that the name outlasts moved lines, another folder and reworded messages."""

import json
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from packc.diagnostics.finding import Finding, Place
from packc.read.disk import Disk, digest
from packc.read.folders import entries_of, manifest_name, read_document
from packc.read.nodes import Items, Node, Scalar, Table
from packschema.pack_files import YAML_ENDINGS

_QUOTED = re.compile("`([^`]*)`")


class Subject(NamedTuple):
    pack: str
    at: str
    """The keys that lead to it, without places in lists. Outside a definition, the file's path in its pack is first."""
    code: str
    names: tuple[str, ...]
    """What its message quotes, but for paths."""


class Identified(NamedTuple):
    finding: Finding
    subject: Subject
    fingerprint: str
    """A hash of the subject, and which of the findings with that subject this is."""


def identify(findings: Sequence[Finding]) -> list[Identified]:
    files, seen, identified = _Files(), Counter[Subject](), []
    for finding in findings:
        names = {it for it in _QUOTED.findall(finding.message) if not _is_a_path(it)}
        subject = Subject(*files.locate(finding.place), finding.code, tuple(sorted(names)))
        seen[subject] += 1
        fingerprint = f"{digest(json.dumps(subject).encode()).hex()[:16]}:{seen[subject]}"
        identified.append(Identified(finding, subject, fingerprint))
    return identified


def _is_a_path(name: str) -> bool:
    return "/" in name or "\\" in name


class _Files:
    """Reads each file that has a finding once more, since a finding knows only its line."""

    def __init__(self) -> None:
        self._disk = Disk()
        self._root = cache(self._read)
        self._pack = cache(self._find_pack)
        self._children: dict[int, list[tuple[int, str, Node]]] = {}

    def locate(self, place: Place) -> tuple[str, str]:
        file = Path(place.file)
        pack_id, folder = self._pack(file.parent) or ("", file.parent)
        inside, root = file.relative_to(folder).as_posix(), self._root(place.file)
        keys = [*self._keys(root, root.source.offset_of(place))] if root and place.excerpt else []
        is_in_a_definition = keys and "." in keys[0] and not inside.lower().startswith("locales/")
        return pack_id, ".".join(keys) if is_in_a_definition else f"{inside} {'.'.join(keys)}".rstrip()

    def _read(self, file: str) -> Node | None:
        return read_document(self._disk, file).root if file.lower().endswith(YAML_ENDINGS) else None

    def _find_pack(self, start: Path) -> tuple[str, Path] | None:
        for folder in (start, *start.parents):
            if name := manifest_name(entries_of(self._disk, folder)):
                root = self._root(str(folder / name))
                pack_id = root.values.get("pack_id") if isinstance(root, Table) else None
                return pack_id.text if isinstance(pack_id, Scalar) else "", folder
        return None

    def _keys(self, node: Node, offset: int) -> Iterator[str]:
        while isinstance(node, Table | Items) and node.start <= offset <= node.end:
            if id(node) not in self._children:
                self._children[id(node)] = sorted(_children_of(node), key=lambda it: it[0])
            children = self._children[id(node)]
            if not (before := bisect_right(children, offset, key=lambda it: it[0])):
                return
            _, key, node = children[before - 1]
            if key:
                yield key


def _children_of(node: Table | Items) -> list[tuple[int, str, Node]]:
    if isinstance(node, Items):
        return [(it.start, "", it) for it in node.items]
    return [(node.keys[name].start, name, it) for name, it in node.values.items()]
