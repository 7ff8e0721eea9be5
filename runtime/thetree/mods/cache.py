"""Keeps what `packc` has answered, by a digest of all that went into it. A damaged or missing entry is made again."""

import os
import stat
import zlib
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

import msgspec
from platformdirs import user_cache_path

from thetree.bundles import BUILT_IN_BUNDLE
from thetree.saves import disk
from thetree.saves.saving import game_version

T = TypeVar("T")

MOST_KEPT = {"bundles": 8, "answers": 2000}
_MOST_BYTES_READ = 2**20
_MOST_FILES_READ = 10_000


def fingerprint(path: Path) -> str:
    """A digest of a file or a folder. A large file counts by its size and times, so that a start reads little."""
    real = Path(os.path.realpath(path))
    marks = [("", _mark(real))]
    for folder, folders, files in os.walk(real):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        inside = (Path(folder, name) for name in (*folders, *sorted(files)) if not name.startswith("."))
        if len(marks) > _MOST_FILES_READ:
            # It is hardly a mod. A digest that never comes again keeps it out of the cache.
            return os.urandom(32).hex()
        marks += [(it.relative_to(real).as_posix(), _mark(it)) for it in inside]
    return sha256(ascii(marks).encode()).hexdigest()


def _mark(path: Path) -> object:
    try:
        status = path.lstat()
        if stat.S_ISLNK(status.st_mode):
            return str(path.readlink())
        if not stat.S_ISREG(status.st_mode):
            return stat.S_IFMT(status.st_mode), os.access(path, os.R_OK)
        if status.st_size > _MOST_BYTES_READ:
            return status.st_size, status.st_mtime_ns, status.st_ctime_ns
        return sha256(path.read_bytes()).digest()
    except OSError as error:
        return error.errno


def key_of(*inputs: object) -> str:
    """The built-in bundle stands for the built-in packs, which are compiled into it."""
    return sha256(ascii((game_version(), _mark(BUILT_IN_BUNDLE), inputs)).encode()).hexdigest()[:32]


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
