"""Finds the file that a definition names, the same way on every file system."""

import os
import posixpath
import re
import unicodedata
from pathlib import Path

from packc.diagnostics.wording import code, did_you_mean, listed
from packc.read.disk import Disk, Listed
from packc.read.folders import leaves_pack
from packc.read.names import archive_of
from packschema.manifest import MAX_THUMBNAIL_BYTES, MAX_THUMBNAIL_SIDE
from packschema.model import Mistake
from packschema.png import png_size

MAX_ASSET_BYTES = 16 * 2**20


def asset_name(typed: str) -> str:
    return posixpath.normpath(unicodedata.normalize("NFC", typed.replace("\\", "/")))


def read_asset(disk: Disk, folder: Path, typed: str, suffixes: tuple[str, ...]) -> bytes:
    """The content of a file that a definition names. Raises Mistake."""
    name = asset_name(typed)
    if re.match(r"/|\.\.(/|$)|[A-Za-z]:|~/", name):
        raise _outside(typed)
    if not name.lower().endswith(suffixes):
        raise Mistake(f"{code(typed)} must be a file that ends in {listed(suffixes, 'or')}", code="asset-path")
    path = root = str(folder)
    try:
        for step in name.split("/"):
            entry = _entry_on_disk(disk, path, step, typed)
            path = os.path.join(path, entry.name)  # noqa: PTH118 - a Path for each step shows after an edit
            # A junction of Windows is a folder, and no link.
            real = disk.resolve_once(path) if entry.is_link or entry.is_folder else None
            if real not in (None, path) and leaves_pack(disk, path, folder):
                raise _outside(typed)
        if (archive := archive_of(path)) and archive != archive_of(root):
            raise Mistake(f"{code(typed)} is inside a zip file", help="unzip it into the pack", code="asset-path")
        content = disk.read(path, MAX_ASSET_BYTES)
    except OSError as error:
        raise Mistake(f"{code(typed)} cannot be read: {(error.strerror or '').lower()}", code="asset-path") from None
    if len(content) > MAX_ASSET_BYTES:
        message = f"{code(typed)} is larger than the limit of {MAX_ASSET_BYTES // 2**20} MiB"
        raise Mistake(message, code="limit-exceeded")
    return content


def _outside(typed: str) -> Mistake:
    return Mistake(f"{code(typed)} leads out of the pack", help="copy the file into the pack", code="asset-path")


def read_thumbnail(disk: Disk, folder: Path, typed: str) -> bytes:
    """The PNG file that a manifest names. Raises Mistake."""
    content = read_asset(disk, folder, typed, (".png",))
    if len(content) > MAX_THUMBNAIL_BYTES:
        message = f"{code(typed)} is larger than a thumbnail's limit of {MAX_THUMBNAIL_BYTES // 2**20} MiB"
        raise Mistake(message, code="limit-exceeded")
    try:
        png_size(content, MAX_THUMBNAIL_SIDE, MAX_THUMBNAIL_SIDE)
    except Mistake as mistake:
        raise Mistake(f"{code(typed)} {mistake.message}", help=mistake.help, code=mistake.code) from None
    return content


def _entry_on_disk(disk: Disk, folder: str, step: str, typed: str) -> Listed:
    present = disk.spellings(folder)
    if step in present:
        return present[step]
    if other_case := next((name for name in present if name.casefold() == step.casefold()), None):
        message = f"{code(step)} is spelt {code(other_case)} on disk, and most players' systems tell the two apart"
        raise Mistake(message, help=f"write {code(other_case)}, or rename it", code="asset-path")
    help = did_you_mean(step, present) or "a path starts at the pack's folder, as in `art/lantern.png`"
    raise Mistake(f"there is no file {code(typed)} in this pack", help=help, code="asset-path")
