"""Keeps what `packc` has answered, by a digest of all that went into it. A damaged or missing entry is made again."""

import os
import stat
import zlib
from contextlib import suppress
from functools import cache
from hashlib import file_digest, sha256
from pathlib import Path
from typing import TypeVar

import msgspec
from platformdirs import user_cache_path

from packschema.pack_files import ASSET_ENDINGS
from thetree.bundles import BUILT_IN_BUNDLE
from thetree.saves import disk
from thetree.saves.saving import game_version

T = TypeVar("T")

MOST_KEPT = {"bundles": 8, "answers": 2000}
TOOL_FOLDERS = (".git", ".venv")
_MOST_FILE_BYTES = 2**30
"""No pack has a use for a larger file, whatever is in it."""
_MOST_FOLDER_BYTES = 2**31
_MOST_FILES = 10_000


def fingerprint(path: Path) -> str:
    """A digest of the bytes of a file or a folder. Times are no guide, since copying and unzipping set them."""
    real = Path(os.path.realpath(path))
    paths, size, seen = [real], 0, 0
    for folder, folders, files in os.walk(real):
        folders[:] = sorted(name for name in folders if name not in TOOL_FOLDERS)
        inside = [it for name in (*folders, *sorted(files)) if may_count(it := Path(folder, name), real)]
        # A link may lead to a file that is hidden.
        targets = [Path(os.path.realpath(it)) for it in inside if os.path.islink(it)]  # noqa: PTH114 - never raises
        inside += [it for it in targets if it.is_relative_to(real)]
        paths += inside
        size += sum(it for it in map(_size, inside) if it <= _MOST_FILE_BYTES)
        seen += max(len(inside), len(folders))
        if seen > _MOST_FILES or size > _MOST_FOLDER_BYTES:
            # It is hardly a mod. A digest that never comes again keeps it out of the cache.
            return os.urandom(32).hex()
    return sha256(ascii([(it.relative_to(real).as_posix(), _mark(it)) for it in paths]).encode()).hexdigest()


def may_count(path: Path, mod: Path) -> bool:
    """What is hidden is no part of a mod, unless it is a picture or a sound, which its content may name."""
    is_hidden = any(step.startswith(".") for step in path.relative_to(mod).parts)
    return not is_hidden or (path.name.lower().endswith(ASSET_ENDINGS) and not path.name.startswith("._"))


def _size(path: Path) -> int:
    with suppress(OSError):
        return path.lstat().st_size
    return 0


def _mark(path: Path) -> object:
    try:
        status = path.lstat()
        if stat.S_ISLNK(status.st_mode):
            return str(path.readlink())
        if not stat.S_ISREG(status.st_mode):
            return stat.S_IFMT(status.st_mode), os.access(path, os.R_OK)
        if status.st_size > _MOST_FILE_BYTES:
            return status.st_size
        with path.open("rb") as file:
            return file_digest(file, sha256).digest()
    except OSError as error:
        return error.errno


def key_of(*inputs: object) -> str:
    return sha256(ascii((_game_mark(), inputs)).encode()).hexdigest()[:32]


@cache
def _game_mark() -> object:
    """The built-in bundle stands for the built-in packs, which are compiled into it."""
    return game_version(), fingerprint(BUILT_IN_BUNDLE)


def find(shelf: str, key: str) -> Path:
    """Gives the place of an entry, which may not be there, and counts it as used."""
    path = _folder(shelf) / key
    with suppress(OSError):
        os.utime(path)
    return path


def keep(shelf: str, entries: dict[str, bytes]) -> None:
    """Those that were used longest ago make room. A cache that cannot be written is done without."""
    with suppress(OSError):
        for key, content in entries.items():
            disk.replace_file(_folder(shelf) / key, content)
        for path in sorted(_folder(shelf).iterdir(), key=_last_used, reverse=True)[MOST_KEPT[shelf] :]:
            path.unlink(missing_ok=True)


def recall(key: str, kind: type[T]) -> T | None:
    with suppress(OSError, zlib.error, msgspec.DecodeError):
        return msgspec.json.decode(zlib.decompress(find("answers", key).read_bytes()), type=kind)
    return None


def keep_answers(answers: dict[str, object]) -> None:
    """They are compressed for the sake of zlib's checksum."""
    keep("answers", {key: zlib.compress(msgspec.json.encode(answer)) for key, answer in answers.items()})


def _folder(shelf: str) -> Path:
    return user_cache_path("the-tree", appauthor=False) / "mods" / shelf


def _last_used(path: Path) -> int:
    with suppress(OSError):
        return path.stat().st_mtime_ns
    return 0
