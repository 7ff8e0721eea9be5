"""A save is a folder. It is written beside its place and renamed in, so a failure never costs the last good one."""

import hashlib
import os
import shutil
from dataclasses import dataclass
from pathlib import Path

import msgspec

from thetree.saves.errors import SaveError
from thetree.saves.manifest import FORMAT_VERSION, Header, Manifest
from thetree.saves.world_file import MAX_WORLD_BYTES

MANIFEST = "manifest.json"
WORLD = "world.bin"
THUMBNAIL = "thumbnail.png"
JOURNAL = "journal.log"

_MAX_MANIFEST_BYTES = 2**20
_FILE_MANAGER_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}


@dataclass(frozen=True)
class SaveFiles:
    manifest: Manifest
    world: bytes
    journal: bytes = b""
    thumbnail: bytes | None = None


def checksum(world: bytes) -> str:
    return hashlib.sha256(world).hexdigest()


def check_replaceable(folder: Path) -> None:
    """Saving replaces the whole folder, so it must hold nothing that a save would not."""
    try:
        entries = [entry for entry in folder.iterdir() if entry.name not in _FILE_MANAGER_LITTER]
    except FileNotFoundError:
        return
    except OSError as error:
        raise SaveError(f"cannot be saved to: {error.strerror}") from error
    for entry in sorted(entries):
        if entry.name not in (MANIFEST, WORLD, THUMBNAIL, JOURNAL) or entry.is_dir():
            raise SaveError(f"holds {entry.name!r}, which is no part of a save; choose a new or empty folder")
    if entries:
        try:
            read_save(folder)
        except SaveError as error:
            raise SaveError(f"{error}. It has been left as it is; choose a new or empty folder") from error


def write_save(folder: Path, files: SaveFiles) -> None:
    folder = folder.resolve()
    check_replaceable(folder)
    staging, backup = _beside(folder, "saving"), _beside(folder, "backup")
    contents = {
        WORLD: files.world,
        JOURNAL: files.journal,
        THUMBNAIL: files.thumbnail,
        MANIFEST: msgspec.json.format(msgspec.json.encode(files.manifest)) + b"\n",
    }
    try:
        shutil.rmtree(staging, ignore_errors=True)
        staging.mkdir(parents=True)
        for name, content in contents.items():
            if content is not None:
                _write_synced(staging / name, content)
        read_save(staging)
        if folder.exists():
            shutil.rmtree(backup, ignore_errors=True)
            folder.rename(backup)
        staging.rename(folder)
    except OSError as error:
        if backup.exists() and not folder.exists():
            backup.rename(folder)
        raise SaveError(f"cannot be saved to: {error.strerror}") from error
    shutil.rmtree(backup, ignore_errors=True)


def read_save(folder: Path) -> SaveFiles:
    # A save that was cut off between its two renames has left the last good one beside its place.
    if not folder.exists() and (backup := _beside(folder.resolve(), "backup")).is_dir():
        folder = backup
    if not folder.is_dir():
        raise SaveError("is a file, and a save is a folder" if folder.exists() else "does not exist")
    manifest = _parse_manifest(_read(folder / MANIFEST, _MAX_MANIFEST_BYTES))
    world = _read(folder / WORLD, MAX_WORLD_BYTES)
    if checksum(world) != manifest.checksum_world:
        raise SaveError(f"is damaged: {WORLD} does not match its checksum")
    return SaveFiles(manifest, world)


def read_manifest(folder: Path) -> Manifest:
    return _parse_manifest(_read(folder / MANIFEST, _MAX_MANIFEST_BYTES))


def read_thumbnail(folder: Path) -> bytes | None:
    try:
        return _read(folder / THUMBNAIL, 2**20)
    except SaveError:
        return None


def places_in(root: Path) -> list[Path]:
    return sorted(path for path in root.iterdir() if path.is_dir() and not path.name.startswith("."))


def _parse_manifest(content: bytes) -> Manifest:
    try:
        text = content.decode("utf-8-sig")
        version = msgspec.json.decode(text, type=Header).format_version
        if version != FORMAT_VERSION:
            raise SaveError(f"has format {version}, and this game reads format {FORMAT_VERSION}; update the game")
        return msgspec.json.decode(text, type=Manifest)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise SaveError(f"is damaged: {MANIFEST} cannot be read ({error})") from error


def _read(path: Path, limit: int) -> bytes:
    if path.is_symlink():
        raise SaveError(f"has a link in place of {path.name}, and a save may not lead outside itself")
    if not path.is_file():
        raise SaveError(f"is not a save: it has no {path.name}")
    try:
        if path.stat().st_size > limit:
            raise SaveError(f"has a {path.name} larger than the limit of {limit // 2**20} MiB")
        return path.read_bytes()
    except OSError as error:
        raise SaveError(f"cannot be read: {error.strerror}") from error


def _write_synced(path: Path, content: bytes) -> None:
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def _beside(folder: Path, purpose: str) -> Path:
    return folder.parent / f".{folder.name}.{purpose}"
