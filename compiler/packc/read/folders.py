"""Finds the files of a pack."""

import os
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct, field

from packc.diagnostics.finding import Finding, Place
from packc.diagnostics.wording import code
from packc.read.characters import decode
from packc.read.disk import Disk, Listed
from packc.read.names import is_po, is_skipped
from packc.read.nodes import Node, Source
from packc.read.parser import MAX_FILE_BYTES, Document, parse
from packschema.pack_files import MANIFEST_NAMES, SOURCE_ENDINGS

_DISGUISED_ENDINGS = tuple(ending + added for ending in SOURCE_ENDINGS for added in (".txt", ".rtf"))
_ENVIRONMENT_SIGNS = ("pyvenv.cfg", "conda-meta")


def entries_of(disk: Disk, folder: Path) -> Sequence[Listed]:
    try:
        return disk.list(str(folder))
    except OSError:
        return ()


def manifest_name(entries: Sequence[Listed]) -> str | None:
    return next((e.name for e in entries if e.name.lower() in MANIFEST_NAMES and not e.is_folder), None)


def is_environment(entries: Sequence[Listed]) -> bool:
    return any(entry.name in _ENVIRONMENT_SIGNS for entry in entries)


def leaves_pack(disk: Disk, path: str, folder: Path) -> bool:
    real = disk.resolve(path)
    return real is not None and not Path(real).is_relative_to(folder)


def link_out(path: str) -> Finding:
    return Finding("asset-path", "this is a link to something outside the pack", Place(path), "copy it into the pack")


def cannot_read(path: str, error: OSError) -> Finding:
    return Finding(
        "unreadable-file", f"this cannot be read: {(error.strerror or 'no reason given').lower()}", Place(path)
    )


def _disguised(path: str) -> Finding:
    """Notepad and TextEdit add an ending of their own, which Windows and macOS then hide."""
    message = f"this file is not read, since its name ends in `{Path(path).suffix}`"
    help = f"save it as plain text, named {code(Path(path).stem)}; your file manager may be hiding the ending"
    return Finding("unreadable-file", message, Place(path), help, severity="warning")


def _misplaced(path: str) -> Finding:
    message = "this translation is not read, since it is not in the pack's `locales` folder"
    return Finding("unreadable-file", message, Place(path), "move it there", severity="warning")


def tree_holding(disk: Disk, path: str, pack_id: str, word: str) -> Node | None:
    """Returns the tree of a YAML or PO file, unless it is plain that the word is not in it."""
    stored = disk.read(path, MAX_FILE_BYTES)
    if is_po(path):
        from packc.read.po import parse_po

        return parse_po(path, stored, pack_id).table
    return parse(path, stored, pack_id).root if word in decode(path, stored, "")[0].text else None


def read_document(disk: Disk, path: str, pack_id: str = "") -> Document:
    try:
        return parse(path, disk.read(path, MAX_FILE_BYTES), pack_id)
    except OSError as error:
        return Document(Source(path, "", pack_id), None, [cannot_read(path, error)])


class PackFiles(Struct):
    content: list[str] = field(default_factory=list)
    locales: list[str] = field(default_factory=list)
    tests: list[str] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)


def list_pack(disk: Disk, manifest: Path, *, with_tests: bool = True) -> PackFiles:
    """A pack's YAML and PO files, without those of the packs inside it."""
    files = PackFiles()
    set_apart = {"locales": files.locales, "tests": files.tests}
    root = str(manifest.parent)
    waiting = [(root, files.content)]
    while waiting:
        folder, found = waiting.pop()
        try:
            entries = disk.list(folder)
        except OSError as error:
            files.findings.append(cannot_read(folder, error))
            continue
        if folder != root and (manifest_name(entries) or is_environment(entries)):
            continue
        for name, is_folder, is_link in entries:
            path = folder + os.sep + name
            special = name.lower() if folder == root and is_folder else ""
            wanted = is_folder or name.lower().endswith(SOURCE_ENDINGS)
            if not is_folder and not is_skipped(name) and name.lower().endswith(_DISGUISED_ENDINGS):
                files.findings.append(_disguised(path))
            is_left_out = (special == "tests" and not with_tests) or (folder == root and name == manifest.name)
            if not wanted or is_skipped(name) or is_left_out:
                continue
            if is_link and leaves_pack(disk, path, manifest.parent):
                files.findings.append(link_out(path))
            elif not is_folder:
                found.append(path)
            elif not is_link:
                waiting.append((path, set_apart.get(special, found)))
    files.findings += [_misplaced(it) for it in files.content if is_po(it)]
    files.content, files.tests = (sorted(it for it in each if not is_po(it)) for each in (files.content, files.tests))
    files.locales.sort()
    return files
