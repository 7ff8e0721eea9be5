"""Remembers earlier work, as data. It never changes a result: a stale, damaged or unwritable cache is passed over."""

import os
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from packc.diagnostics.finding import UNKNOWN_GAME, Finding
from packc.files import write_atomically
from packc.game import Game
from packc.read.disk import Disk, Observation, digest
from packc.sealing import TOOLKIT, digest_of_content, digest_of_installs, digest_of_times, sealed, unsealed

T = TypeVar("T")

_SUFFIX = ".packc-cache"
_MOST_FILES = 1000
_SPARE_BYTES = 2**19


def _folder() -> Path:
    if moved := os.environ.get("PACKC_CACHE_DIR"):
        return Path(moved)
    from platformdirs import user_cache_path

    return user_cache_path("packc", appauthor=False)


Keeper = Callable[[Hashable, Callable[[], Any]], Any]
Stored = dict[bytes, msgspec.Raw]


class Memo(Generic[T]):
    """Results by a digest of all that they depend on."""

    def __init__(self, kind: type[T], stored: Stored, *, is_primed: bool = False) -> None:
        self._decode = msgspec.msgpack.Decoder(kind).decode
        self._stored = stored
        self._used: Stored = {}
        # A primer is for all the built-in packs, and each memo keeps only its own part.
        self._spare_bytes = 0 if is_primed else _SPARE_BYTES
        self.has_changed = is_primed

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

    def worth_storing(self) -> Stored:
        """All that this run used, and then the latest of the rest, which another set of packs may want."""
        chosen, room = dict(self._used), self._spare_bytes
        for key, raw in self._stored.items():
            if key not in chosen and (room := room - len(key) - len(raw)) > 0:
                chosen[key] = raw
        return chosen


class _File:
    """One value in the cache's folder."""

    def __init__(self, name: str, about: Sequence[str], code: bytes = b"") -> None:
        self._path = _folder() / f"{digest(ascii(about).encode()).hex()}-{name}{_SUFFIX}"
        self._code = digest_of_installs() + code

    def store(self, value: object) -> None:
        with suppress(OSError, UnicodeEncodeError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self._path, *sealed(value, self._code))

    def load(self, kind: type[T]) -> T | None:
        return unsealed(self._path, kind, self._code)


class _Sources(msgspec.Struct):
    """What some games' models and rules are made from."""

    packages: tuple[str, ...]
    schema_files: tuple[str, ...]

    @classmethod
    def of(cls, *games: Game) -> "_Sources":
        packages = {it for game in games for it in game.packages}
        return cls(tuple(sorted(packages)), tuple(sorted({str(it) for game in games for it in game.schema_files})))

    def digest(self) -> bytes:
        return digest_of_times(self.packages, self.schema_files)

    def portable_digest(self) -> bytes:
        from pydantic import VERSION

        # Typed definitions are kept in pydantic's own form.
        return digest_of_content((*TOOLKIT, *self.packages), self.schema_files) + VERSION.partition(".")[0].encode()


@cache
def _primer_of(game: Game) -> dict[str, Stored]:
    """What was known of the built-in packs when the game was built, by the name of each memo."""
    return (game.primer and unsealed(game.primer, dict[str, Stored], _Sources.of(game).portable_digest())) or {}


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
        self.pickles_definitions = bool(paths)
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
            stored = file and file.load(Stored)
            if file and stored is None and (pack is None or pack.parent == game.packs) and name in _primer_of(game):
                self._memos[key] = file, Memo(kind, dict(_primer_of(game)[name]), is_primed=True)
            else:
                self._memos[key] = file, Memo(kind, stored or {})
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


class Primer(Cache):
    """A cache that is filled once, when a game is built, and shipped with it for an empty cache to start from."""

    def __init__(self) -> None:
        super().__init__()
        self.pickles_definitions = True

    def encoded(self, game: Game) -> bytes:
        memos = {name: memo.worth_storing() for (name, _, _), (_, memo) in self._memos.items()}
        return b"".join(sealed(memos, _Sources.of(game).portable_digest()))
