"""Remembers earlier work, as data. It never changes a result: a stale, damaged or unwritable cache is passed over."""

import os
import sys
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from packc.diagnostics.finding import UNKNOWN_GAME, Finding
from packc.files import write_atomically
from packc.game import Game
from packc.read.disk import Disk, Observation, digest

T = TypeVar("T")

_SUFFIX = ".packc-cache"
_MOST_FILES = 300
_DIGEST_BYTES = len(digest(b""))


@cache
def _source_digest(*packages: str) -> bytes:
    """Changes with the source of these top-level packages or modules, which it does not import."""
    files: list[Path] = []
    for spec in filter(None, map(find_spec, packages)):
        folders = spec.submodule_search_locations
        files += (
            [it for folder in folders for it in Path(folder).rglob("*.py")] if folders else [Path(spec.origin or "")]
        )
    return digest(b"\0".join(path.read_bytes() for path in sorted(files)))


@cache
def _code_digest() -> bytes:
    """Changes with the toolkit's source, and when any library or game is installed or removed."""
    # This is much quicker than importing `importlib.metadata`, for which an unchanged run cannot wait.
    installs = []
    for folder in sys.path:
        with suppress(OSError), os.scandir(folder or ".") as entries:
            installs += [(it.path, it.stat().st_mtime_ns) for it in entries if it.name.endswith("-info")]
    return digest(ascii((sys.version, __file__, sorted(installs), _source_digest("packc", "packschema"))).encode())


def _folder() -> Path:
    if moved := os.environ.get("PACKC_CACHE_DIR"):
        return Path(moved)
    from platformdirs import user_cache_path

    return user_cache_path("packc", appauthor=False)


Keeper = Callable[[Hashable, Callable[[], Any]], Any]


class Memo(Generic[T]):
    """Results by a digest of all that they depend on. Only those that a run uses are kept for the next."""

    def __init__(self, kind: type[T], stored: dict[bytes, msgspec.Raw]) -> None:
        self._decode = msgspec.msgpack.Decoder(kind).decode
        self._stored = stored
        self.used: dict[bytes, msgspec.Raw] = {}

    def __contains__(self, key: bytes) -> bool:
        return key in self._stored

    def get(self, key: bytes) -> T | None:
        if (raw := self._stored.get(key)) is None:
            return None
        self.used[key] = raw
        return self._decode(raw)

    def put(self, key: bytes, value: T) -> None:
        self.put_encoded(key, msgspec.msgpack.encode(value))

    def put_encoded(self, key: bytes, value: bytes) -> None:
        self._stored[key] = self.used[key] = msgspec.Raw(value)


class _Run(msgspec.Struct):
    observations: tuple[Observation, ...]
    findings: list[Finding]
    packages: list[str]
    """The packages of the games that took part."""
    source_digest: bytes


class Cache:
    """What is known of the packs at some paths. With no paths it stores nothing, and lasts as long as the object."""

    def __init__(self, paths: Sequence[Path] = (), *, keeps_objects: bool = False, only_checks: bool = False) -> None:
        """A process that compiles again and again `keeps_objects`: trees and typed definitions too.

        One that `only_checks` wants nothing but the findings, so other processes may do some of the reading.
        """
        self.only_checks = only_checks
        self._keeps_objects = keeps_objects
        self._objects: dict[tuple[str, str], tuple[dict[Any, Any], dict[Any, Any]]] = {}
        self._name = digest(ascii(sorted(str(path.absolute()) for path in paths)).encode()).hex() if paths else None
        self._memos: dict[str, Memo[Any]] = {}
        self._packages: set[str] = set()

    @property
    def is_stored(self) -> bool:
        return self._name is not None

    def memo(self, name: str, game: Game, kind: type[T]) -> Memo[T]:
        """Each game, and each version of its code, has its own."""
        self._packages.update(game.packages)
        name = f"{name}-{game.name}-{_source_digest(*game.packages).hex() if self._name else ''}"
        if name not in self._memos:
            self._memos[name] = Memo(kind, self._load(name, dict[bytes, msgspec.Raw]) or {})
        return self._memos[name]

    def kept(self, name: str, game: Game) -> Callable[[Hashable, Callable[[], T]], T]:
        """A function that makes a thing, unless this run or the one before it has. Call it once in a run."""
        if not self._keeps_objects:
            return lambda _, make: make()
        before, now = self._objects[name, game.name] = self._objects.get((name, game.name), ({}, {}))[1], {}

        def keep(key: Hashable, make: Callable[[], T]) -> T:
            found: T = now[key] if key in now else before[key] if key in before else make()
            now[key] = found
            return found

        return keep

    def recall(self, mode: str) -> list[Finding] | None:
        """The findings of the last run in this mode, if every file and folder that it looked at is unchanged."""
        run = self._load(mode, _Run)
        is_current = run and run.source_digest == _source_digest(*run.packages)
        return run.findings if run and is_current and all(map(Disk().still_gives, run.observations)) else None

    def save(self, mode: str, disk: Disk, findings: list[Finding]) -> None:
        # A game that did not load has no source to watch.
        if self._name is None or any(finding.code == UNKNOWN_GAME for finding in findings):
            return
        with suppress(OSError, UnicodeEncodeError):
            _folder().mkdir(parents=True, exist_ok=True)
            for name, memo in self._memos.items():
                self._store(name, memo.used)
            packages = sorted(self._packages)
            self._store(mode, _Run(disk.observations, findings, packages, _source_digest(*packages)))
            for stale in sorted(_folder().glob(f"*{_SUFFIX}"), key=os.path.getmtime)[:-_MOST_FILES]:
                stale.unlink()

    def _path(self, name: str) -> Path:
        return _folder() / f"{self._name}-{name}{_SUFFIX}"

    def _store(self, name: str, value: object) -> None:
        body = msgspec.msgpack.encode(value)
        write_atomically(self._path(name), digest(_code_digest() + body) + body)

    def _load(self, name: str, kind: type[T]) -> T | None:
        if self._name is None:
            return None
        try:
            stored = self._path(name).read_bytes()
            seal, body = stored[:_DIGEST_BYTES], stored[_DIGEST_BYTES:]
            return msgspec.msgpack.decode(body, type=kind) if seal == digest(_code_digest() + body) else None
        except (OSError, msgspec.DecodeError):
            return None
