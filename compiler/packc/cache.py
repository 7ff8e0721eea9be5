"""Remembers earlier work, as data. It never changes a result: a stale, damaged or unwritable cache is passed over."""

import os
import sys
from collections.abc import Callable, Hashable, Iterator, Sequence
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
_MOST_FILES = 1000
_SPARE_BYTES = 2**19
_NOT_SOURCE = ("__pycache__",)
_DIGEST_BYTES = len(digest(b""))


@cache
def _source_digest(packages: tuple[str, ...], data_files: tuple[str, ...] = ()) -> bytes:
    """Changes with these files, and with these top-level packages or modules, which it neither imports nor reads."""
    files = list(filter(os.path.exists, data_files))
    for spec in filter(None, map(find_spec, packages)):
        folders = spec.submodule_search_locations
        files += [it for folder in folders for it in _sources_in(folder)] if folders else [spec.origin or ""]
    stamps = [(path, (it := os.stat(path)).st_size, it.st_mtime_ns, it.st_ctime_ns) for path in sorted(files)]  # noqa: PTH116
    return digest(ascii(stamps).encode())


def _sources_in(folder: str) -> Iterator[str]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.endswith(".py"):
                yield entry.path
            elif entry.is_dir() and entry.name not in _NOT_SOURCE:
                yield from _sources_in(entry.path)


@cache
def _code_digest() -> bytes:
    """Changes with the toolkit's source, and when any library or game is installed or removed."""
    # This is much quicker than importing `importlib.metadata`, for which an unchanged run cannot wait.
    installs = []
    for folder in sys.path:
        with suppress(OSError), os.scandir(folder or ".") as entries:
            installs += [(it.path, it.stat().st_mtime_ns) for it in entries if it.name.endswith("-info")]
    toolkit = _source_digest(("packc", "packschema"))
    return digest(ascii((sys.version, __file__, sorted(installs), toolkit)).encode())


def _folder() -> Path:
    if moved := os.environ.get("PACKC_CACHE_DIR"):
        return Path(moved)
    from platformdirs import user_cache_path

    return user_cache_path("packc", appauthor=False)


Keeper = Callable[[Hashable, Callable[[], Any]], Any]


class Memo(Generic[T]):
    """Results by a digest of all that they depend on."""

    def __init__(self, kind: type[T], stored: dict[bytes, msgspec.Raw]) -> None:
        self._decode = msgspec.msgpack.Decoder(kind).decode
        self._stored = stored
        self._used: dict[bytes, msgspec.Raw] = {}
        self.has_changed = False

    def __contains__(self, key: bytes) -> bool:
        return key in self._stored

    def get(self, key: bytes) -> T | None:
        if (raw := self._stored.get(key)) is None:
            return None
        self._used[key] = raw
        return self._decode(raw)

    def get_or_make(self, key: bytes, make: Callable[[], T]) -> T:
        if (value := self.get(key)) is None:
            self.put(key, value := make())
        return value

    def put(self, key: bytes, value: T) -> None:
        self.put_encoded(key, msgspec.msgpack.encode(value))

    def put_encoded(self, key: bytes, value: bytes) -> None:
        self._stored[key] = self._used[key] = msgspec.Raw(value)
        self.has_changed = True

    def worth_storing(self) -> dict[bytes, msgspec.Raw]:
        """All that this run used, and then the latest of the rest, which another set of packs may want."""
        chosen, room = dict(self._used), _SPARE_BYTES
        for key, raw in self._stored.items():
            if key not in chosen and (room := room - len(key) - len(raw)) > 0:
                chosen[key] = raw
        return chosen


class _File:
    """One value on disk, sealed with the code that made it, so that damage or other code reads as no value."""

    def __init__(self, name: str, about: Sequence[str], code: bytes = b"") -> None:
        self._path = _folder() / f"{digest(ascii(about).encode()).hex()}-{name}{_SUFFIX}"
        self._code = code

    def _seal(self, body: bytes) -> bytes:
        return digest(_code_digest() + self._code + digest(body))

    def store(self, value: object) -> None:
        with suppress(OSError, UnicodeEncodeError):
            body = msgspec.msgpack.encode(value)
            self._path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self._path, self._seal(body), body)

    def load(self, kind: type[T]) -> T | None:
        with suppress(OSError, msgspec.DecodeError), self._path.open("rb", buffering=0) as file:
            seal, body = file.read(_DIGEST_BYTES), file.read()
            return msgspec.msgpack.decode(body, type=kind) if seal == self._seal(body) else None
        return None


class _Sources(msgspec.Struct):
    """What some games' models and rules are made from."""

    packages: tuple[str, ...]
    schema_files: tuple[str, ...]

    @classmethod
    def of(cls, *games: Game) -> "_Sources":
        packages = {it for game in games for it in game.packages}
        return cls(tuple(sorted(packages)), tuple(sorted({str(it) for game in games for it in game.schema_files})))

    def digest(self) -> bytes:
        return _source_digest(self.packages, self.schema_files)


class _Run(msgspec.Struct):
    observations: list[Observation]
    findings: list[Finding]
    sources: _Sources
    source_digest: bytes


class Cache:
    """What is known of packs. With no paths it stores nothing, and lasts as long as the object."""

    def __init__(self, paths: Sequence[Path] = (), *, keeps_objects: bool = False, only_checks: bool = False) -> None:
        """A process that compiles again and again `keeps_objects`: trees and typed definitions too.

        One that `only_checks` wants nothing but the findings, so other processes may do some of the reading.
        """
        self.only_checks = only_checks
        self.keeps_objects = keeps_objects
        self._objects: dict[tuple[str, str], tuple[dict[Any, Any], dict[Any, Any]]] = {}
        self._paths = sorted(str(path.absolute()) for path in paths)
        self._memos: dict[tuple[str, str, Path | None], tuple[_File | None, Memo[Any]]] = {}
        self._games: set[Game] = set()

    @property
    def is_stored(self) -> bool:
        return bool(self._paths)

    def memo(self, name: str, game: Game, kind: type[T], pack: Path | None = None) -> Memo[T]:
        """Each game has its own. So has each `pack`, by its folder, whichever set it is in."""
        key = name, game.name, pack if self.is_stored else None
        if key not in self._memos:
            self._games.add(game)
            file = _File(name, (game.name, str(pack)), _Sources.of(game).digest()) if self.is_stored else None
            self._memos[key] = file, Memo(kind, (file and file.load(dict[bytes, msgspec.Raw])) or {})
        return self._memos[key][1]

    def kept(self, name: str, game: Game) -> Callable[[Hashable, Callable[[], T]], T]:
        """A function that makes a thing, unless this run or the one before it has. Call it once in a run."""
        if not self.keeps_objects:
            return lambda _, make: make()
        before, now = self._objects[name, game.name] = self._objects.get((name, game.name), ({}, {}))[1], {}

        def keep(key: Hashable, make: Callable[[], T]) -> T:
            found: T = now[key] if key in now else before[key] if key in before else make()
            now[key] = found
            return found

        return keep

    def recall(self, mode: str) -> list[Finding] | None:
        """The findings of the last run in this mode, if every file and folder that it looked at is unchanged."""
        run = _File(mode, self._paths).load(_Run) if self.is_stored else None
        is_current = run and run.source_digest == run.sources.digest()
        return run.findings if run and is_current and all(map(Disk().still_gives, run.observations)) else None

    def save(self) -> None:
        for file, memo in self._memos.values():
            if file and memo.has_changed:
                file.store(memo.worth_storing())
                memo.has_changed = False
        self._tidy()

    def save_run(self, mode: str, disk: Disk, findings: list[Finding]) -> None:
        """Saves the findings too, for `recall`."""
        # A game that did not load has no source to watch.
        if self.is_stored and not any(finding.code == UNKNOWN_GAME for finding in findings):
            sources = _Sources.of(*self._games)
            # What the writer has edited is then soon found.
            own = tuple(self._paths)
            likely_first = sorted(disk.observations, key=lambda it: not it[1].startswith(own))
            _File(mode, self._paths).store(_Run(likely_first, findings, sources, sources.digest()))
            self.save()

    def _tidy(self) -> None:
        with suppress(OSError):
            stored = [it for it in os.listdir(_folder()) if it.endswith(_SUFFIX)] if self.is_stored else []  # noqa: PTH208
            if stored[_MOST_FILES:]:
                for stale in sorted(map(_folder().joinpath, stored), key=os.path.getmtime)[: -_MOST_FILES // 2]:
                    stale.unlink()
