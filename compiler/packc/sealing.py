"""Seals stored results with the code that made them, so that damage or other code reads as nothing."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TypeVar

import msgspec

from packc.read.disk import digest

T = TypeVar("T")

TOOLKIT = ("packc", "packschema")
_NOT_SOURCE = ("__pycache__",)
_DIGEST_BYTES = len(digest(b""))


def sealed(value: object, code: bytes) -> tuple[bytes, bytes]:
    """Returns the two parts of a file."""
    body = msgspec.msgpack.encode(value)
    return _seal(body, code), body


def unsealed(path: Path, kind: type[T], code: bytes) -> T | None:
    with suppress(OSError, msgspec.DecodeError), path.open("rb", buffering=0) as file:
        seal, body = file.read(_DIGEST_BYTES), file.read()
        return msgspec.msgpack.decode(body, type=kind) if seal == _seal(body, code) else None
    return None


def _seal(body: bytes, code: bytes) -> bytes:
    return digest(code + digest(body))


@cache
def digest_of_times(packages: tuple[str, ...], data_files: tuple[str, ...] = ()) -> bytes:
    """Changes with these files, and with these top-level packages or modules, which it neither imports nor reads."""
    files = _files_of(packages, data_files)
    stamps = [(path, (it := os.stat(path)).st_size, it.st_mtime_ns, it.st_ctime_ns) for path in files]  # noqa: PTH116
    return digest(ascii(stamps).encode())


def digest_of_content(packages: tuple[str, ...], data_files: tuple[str, ...]) -> bytes:
    """The same, but slower, and equal wherever and whenever they were installed."""
    return digest(b"".join(sorted(digest(Path(it).read_bytes()) for it in _files_of(packages, data_files))))


@cache
def digest_of_installs() -> bytes:
    """Changes with the toolkit's source, and when any library or game is installed or removed."""
    # This is much quicker than importing `importlib.metadata`, for which an unchanged run cannot wait.
    installs = []
    for folder in sys.path:
        with suppress(OSError), os.scandir(folder or ".") as entries:
            installs += [(it.path, it.stat().st_mtime_ns) for it in entries if it.name.endswith("-info")]
    return digest(ascii((sys.version, __file__, sorted(installs), digest_of_times(TOOLKIT))).encode())


def _files_of(packages: tuple[str, ...], data_files: tuple[str, ...]) -> list[str]:
    files = list(filter(os.path.exists, data_files))
    for spec in filter(None, map(find_spec, packages)):
        folders = spec.submodule_search_locations
        files += [it for folder in folders for it in _sources_in(folder)] if folders else [spec.origin or ""]
    return sorted(files)


def _sources_in(folder: str) -> Iterator[str]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.endswith(".py"):
                yield entry.path
            elif entry.is_dir() and entry.name not in _NOT_SOURCE:
                yield from _sources_in(entry.path)
