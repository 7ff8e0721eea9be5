"""The translation files of a set of packs."""

import re
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from packc.cache import Keeper
from packc.diagnostics.finding import Finding, Place, Related
from packc.diagnostics.wording import code
from packc.game import Wording
from packc.link.library import Library
from packc.link.reading import Reading
from packc.link.shapes import Leaf, MapOf
from packc.read.characters import confusing_character
from packc.read.disk import Disk
from packc.read.folders import cannot_read
from packc.read.misreadings import misread_text
from packc.read.nodes import Node, Scalar, Table
from packc.read.parser import MAX_FILE_BYTES, parse
from packschema.languages import LANGUAGE_PATTERN, language_tag
from packschema.markers import Text

_TRANSLATIONS = MapOf(Leaf("string"), Leaf("string", Text()))


@dataclass(frozen=True)
class Locale:
    pack_id: str
    language: str
    start: Place
    keys: dict[str, Scalar]
    texts: dict[str, Scalar]
    """An entry that is left blank is not yet translated."""
    sound: bool


def read_locales(disk: Disk, library: Library, keep: Keeper) -> tuple[list[Locale], list[Finding]]:
    """The locales come in load order."""
    locales: dict[tuple[str, str], Locale] = {}
    findings: list[Finding] = []
    for pack_id, paths in library.locale_files.items():
        for path in map(Path, paths):
            is_direct = path.parent.parent == library.pack_set.packs[pack_id].folder
            if not (is_direct and re.fullmatch(LANGUAGE_PATTERN, path.stem)):
                message = "a translation is one file, directly in `locales`, named by its language's code"
                findings.append(
                    Finding("invalid-value", message, Place(str(path)), "name it like `ja.yaml` or `pt-BR.yaml`")
                )
                continue
            try:
                read = str(path), disk.read(str(path), MAX_FILE_BYTES), pack_id
            except OSError as error:
                findings.append(cannot_read(str(path), error))
                continue
            locale, faults = keep(read, partial(_read, library.pack_set.game.wording, *read))
            findings += faults
            if (first := locales.setdefault((pack_id, locale.language), locale)) is not locale:
                message = f"this pack has two files for {code(locale.language)}"
                related = (Related(first.start, "the other one"),)
                findings.append(Finding("duplicate-id", message, locale.start, "join them into one", related))
    return list(locales.values()), findings


def _is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and not (node.text or misread_text(node))


def _is_nested(key: Scalar, node: Node) -> bool:
    """Text that opens with a brace is a map too, but one on its key's line."""
    return isinstance(node, Table) and node.start > key.source.line_span(key.start)[1]


def _read(wording: Wording, path: str, content: bytes, pack_id: str) -> tuple[Locale, list[Finding]]:
    help = f"write each on a line, as in `{wording.id}.{wording.text_field}: …`"
    source, root, faults = parse(path, content, pack_id)
    keys: dict[str, Scalar] = {}
    texts: dict[str, Scalar] = {}
    if isinstance(root, Table):
        keys = root.keys
        blank = [key for key, node in root.values.items() if _is_blank(node)]
        nested = [key for key, node in root.values.items() if _is_nested(keys[key], node)]
        reading = Reading(root.without([*blank, *nested]), _TRANSLATIONS)
        faults = [*faults, *reading.findings]
        if nested:
            message = "a translation file has no levels: each text stands beside its whole key"
            faults.append(Finding("invalid-value", message, keys[nested[0]].place, help))
        texts = {str(mark.path[0]): mark.node for mark in reading.marks}
    elif root is not None:
        odd = confusing_character(source, root.start, source.line_span(root.start)[1])
        faults = [odd or Finding("invalid-value", "a translation file maps keys to text", root.place, help)]
    return Locale(pack_id, language_tag(Path(path).stem), source.place(0, 0), keys, texts, not faults), faults
