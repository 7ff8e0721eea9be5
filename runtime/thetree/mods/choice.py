"""Which mods are switched on, and which wins where two clash."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec

from thetree.mods.compiler import ModError
from thetree.mods.library import Library, mods_folder, paths_in_folder
from thetree.saves import disk


@dataclass(frozen=True)
class Choice:
    on: frozenset[str]
    winners: frozenset[tuple[str, str]] = frozenset()
    """Each winner of a clash, with its loser."""

    def preferring(self, winner: str, loser: str) -> "Choice":
        return replace(self, winners=self.winners - {(loser, winner)} | {(winner, loser)})

    def winner_between(self, one: str, other: str) -> str | None:
        return next((pair[0] for pair in ((one, other), (other, one)) if pair in self.winners), None)


class _Remembered(msgspec.Struct):
    """It lists what is off, so that a mod plays as soon as it is put in the folder."""

    off: list[str] = []
    winners: list[tuple[str, str]] = []


def has_chosen() -> bool:
    """Says whether the player's game may be anything but the built-in one."""
    return bool(paths_in_folder() or _read().off)


def remembered(library: Library) -> Choice:
    known = _read()
    return Choice(frozenset(library.mods.keys() - known.off), frozenset(known.winners))


def remember(library: Library, choice: Choice) -> None:
    """Raises `ModError`. A mod that is off stays so while it is out of the folder."""
    _write(_Remembered(sorted({*_read().off, *library.mods} - choice.on), sorted(choice.winners)))


def remember_as_on(ids: Iterable[str]) -> None:
    known = _read()
    if (off := sorted(set(known.off).difference(ids))) != known.off:
        _write(_Remembered(off, known.winners))


def switch_on(library: Library, choice: Choice, *ids: str) -> Choice:
    """Whatever they depend on is switched on with them, as far as the library has it."""
    reached = [it for it in ids if it in library.mods]
    for mod_id in reached:
        reached += [it for it in library.mods[mod_id].about.dependencies if it in library.mods and it not in reached]
    return replace(choice, on=choice.on.union(reached))


def switch_off(library: Library, choice: Choice, *ids: str) -> Choice:
    """Whatever depends on them is switched off with them."""
    reached = list(ids)
    for mod_id in reached:
        reached += [it.id for it in library.mods.values() if mod_id in it.about.dependencies and it.id not in reached]
    return replace(choice, on=choice.on.difference(reached))


def _file() -> Path:
    return mods_folder().with_name("mods.json")


def _read() -> _Remembered:
    with suppress(OSError, ValueError, msgspec.DecodeError, RecursionError):
        return msgspec.json.decode(_file().read_text("utf-8-sig"), type=_Remembered)
    return _Remembered()


def _write(known: _Remembered) -> None:
    try:
        disk.replace_file(_file(), msgspec.json.format(msgspec.json.encode(known)) + b"\n")
    except OSError as error:
        raise ModError(f"the choice of mods cannot be written: {disk.explain(error, _file())}") from error
