"""How much work a minute of a game takes. It is counted in function calls, so a busy machine cannot change it."""

import sys
from collections.abc import Iterable, Iterator
from types import FrameType
from typing import NamedTuple

from thetree.autopilot import Autopilot, play_minute
from thetree.bundles import built_in_game
from thetree.game import Game
from thetree.harness import unwatched_copy
from thetree.projections import probes
from treec.playtest.records import day_of
from treeschema.scalars import MINUTES_PER_DAY

_WARM_UP_MINUTES = 2
_COUNTED_MINUTES = 15
_TIMES = [hour * 60 + 29 - _WARM_UP_MINUTES for hour in (13, 19, 9, 1)]
"""The times of day at which it is counted. Each stretch takes in the half hour, when guests arrive."""


class Effort(NamedTuple):
    calls_per_minute: int
    day: int
    guests: int
    pending_events: int


def is_due(minute: int, rotation: int) -> bool:
    """Whether to count now. It is once a day, at a time that moves on with the day and the game."""
    return minute % MINUTES_PER_DAY == _TIMES[(day_of(minute - 6 * 60) - 1 + rotation) % len(_TIMES)]


def measure(game: Game) -> Effort:
    """Counts on a copy. A first copy fills the process's own caches, which differ from one worker to the next."""
    calls = 0

    def count(_: FrameType, event: str, __: object) -> None:
        nonlocal calls
        calls += event in ("call", "c_call")

    for counter in (None, count):
        copy, before = unwatched_copy(game), sys.getprofile()
        _run(copy, _WARM_UP_MINUTES)
        sys.setprofile(counter)
        try:
            _run(copy, _COUNTED_MINUTES)
        finally:
            sys.setprofile(before)
    return Effort(calls // _COUNTED_MINUTES, day_of(game.minute), *game.project(probes.crowd))


def usual_efforts(seed: int, days: int) -> Iterator[Effort]:
    """Yields those of the built-in game under `careful`, at its busy hours."""
    game = Game.new(built_in_game(), seed)
    for _ in range(days * MINUTES_PER_DAY):
        if game.minute % MINUTES_PER_DAY in _TIMES[:2]:
            yield measure(game)
        play_minute(game, Autopilot.CAREFUL)


def outdone(worst: Effort, usual: Iterable[Effort], factor: int) -> Effort | None:
    """Returns the greatest usual effort if that one is so many times it. It reads no more of them than it must."""
    peak = None
    for effort in usual:
        peak = max(effort, peak or effort)
        if worst.calls_per_minute < factor * peak.calls_per_minute:
            return None
    return peak


def _run(game: Game, minutes: int) -> None:
    for _ in range(minutes):
        play_minute(game, Autopilot.NONE)
