"""A save is a folder of four files. This module names them, and reads them without trusting them."""

import hashlib
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from packschema.model import Mistake
from thetree.saves.errors import SaveError
from thetree.saves.limits import MAX_WORLD_BYTES
from thetree.saves.manifest import SaveManifest, decode_manifest
from treeschema.pixels import png_size

MANIFEST = "manifest.json"
WORLD = "world.bin"
THUMBNAIL = "thumbnail.png"
JOURNAL = "journal.log"

_MAX_MANIFEST_BYTES = 2**20
_MAX_EXTRA_BYTES = 4 * 2**20
_BACKUPS_SUFFIX = ".backups"
_LITTER = re.compile(
    r"\._.*|\.DS_Store|\.AppleDouble|\.localized|__MACOSX|Icon\r|(eh)?thumbs\.db|desktop\.ini|.*[:\uf03a]Zone\.Identifier"
    r"|\.directory|@eaDir",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class SaveFiles:
    manifest: SaveManifest
    world: bytes
    journal: bytes
    thumbnail: bytes | None


def checksum(world: bytes) -> str:
    return hashlib.sha256(world).hexdigest()


def is_litter(path: Path) -> bool:
    """Says whether a file manager or an archiver left it there unasked."""
    return bool(_LITTER.fullmatch(path.name))


def backups_of(folder: Path) -> Path:
    """One hidden folder beside a save holds its backups and any save that is still being written."""
    return folder.parent / f".{folder.name}{_BACKUPS_SUFFIX}"


def set_aside(folder: Path) -> Path:
    """Where a save lies between making way for a new one and becoming a backup."""
    return backups_of(folder) / "previous"


def is_cut_off(folder: Path) -> bool:
    """Says whether saving stopped after the old save had made way, and before the new one had taken its place."""
    return not folder.exists() and _is_own_folder(set_aside(folder))


def places_in(root: Path) -> list[Path]:
    """Every folder that may be a save, with those that were cut off."""
    names = {path.name for path in root.iterdir() if path.is_dir() and not is_litter(path)}
    backed_up = {name[1:].removesuffix(_BACKUPS_SUFFIX) for name in names if name.startswith(".")}
    shown = {name for name in names if not name.startswith(".")} | {it for it in backed_up if is_cut_off(root / it)}
    return [root / name for name in sorted(shown)]


def read_manifest(folder: Path) -> SaveManifest:
    with _reading():
        return decode_manifest(_read(_locate(folder) / MANIFEST, _MAX_MANIFEST_BYTES))


def manifest_in(folder: Path) -> SaveManifest | None:
    with suppress(SaveError):
        return read_manifest(folder)
    return None


def read_thumbnail(folder: Path) -> bytes | None:
    with suppress(SaveError, OSError, Mistake):
        picture = _read(_locate(folder) / THUMBNAIL, _MAX_EXTRA_BYTES)
        png_size(picture)
        return picture
    return None


def read_save(folder: Path) -> SaveFiles:
    """The game is all in the manifest and the world, so a save opens without its journal or its thumbnail."""
    manifest, journal = read_manifest(folder), b""
    with _reading():
        world = _read(_locate(folder) / WORLD, MAX_WORLD_BYTES)
    if checksum(world) != manifest.checksum_world:
        raise SaveError(f"is damaged: {WORLD} does not match its checksum")
    with suppress(SaveError, OSError):
        journal = _read(_locate(folder) / JOURNAL, _MAX_EXTRA_BYTES)
    return SaveFiles(manifest, world, journal, read_thumbnail(folder))


def backups_in(folder: Path) -> list[Path]:
    """The earlier versions of a save, sound or not."""
    with suppress(OSError, SaveError):
        backups = backups_of(place := real_path(folder))
        kept = [set_aside(place), *sorted(backups.glob("[0-9]")), *sorted(backups.glob("format-*"))]
        return [backup for backup in kept if _is_own_folder(backup)]
    return []


def _is_own_folder(backup: Path) -> bool:
    return backup.is_dir() and not backup.is_symlink() and not backup.parent.is_symlink()


def _locate(folder: Path) -> Path:
    if folder.is_dir():
        return folder
    if folder.exists():
        raise SaveError("is a file, and a save is a folder", "not_a_save")
    if is_cut_off(place := real_path(folder)):
        return set_aside(place)
    raise SaveError("does not exist", "missing")


def real_path(path: Path) -> Path:
    try:
        return path.resolve()
    except RuntimeError as error:
        raise SaveError("is a link that leads back to itself", "link") from error


def _read(path: Path, limit: int) -> bytes:
    if path.is_symlink():
        raise SaveError(f"has a link in place of {path.name}, and a save may not lead outside itself", "link")
    if not path.is_file():
        raise SaveError(f"is not a save: it has no {path.name}", "lacks_file", file=path.name)
    if path.stat().st_size > limit:
        raise SaveError(
            f"has a {path.name} larger than the limit of {limit // 2**20} MiB", "too_large", limit=limit // 2**20
        )
    return path.read_bytes()


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SaveError(f"cannot be read: {error.strerror}", "unreadable") from error
