"""Spreads the remaking of the interface over frames, so that no one frame pays for all of it."""

from collections.abc import Callable
from dataclasses import dataclass

_LONGEST_DELAY_MS = 200


@dataclass
class RefreshTask:
    do: Callable[[], None]
    every_ms: int
    """The least time between two turns."""
    age_ms: int = 0
    stale: bool = False

    def run(self) -> None:
        self.age_ms, self.stale = 0, False
        self.do()


class RefreshScheduler:
    def __init__(self, *chores: RefreshTask) -> None:
        self._chores = chores

    def touch(self) -> None:
        """The game has changed."""
        for chore in self._chores:
            chore.stale = True

    def run_all(self) -> None:
        for chore in self._chores:
            chore.run()

    def take_turn(self, elapsed_ms: int, *, busy: bool) -> None:
        """A frame that is not `busy` does one chore. Those that have waited too long are done in any case."""
        for chore in self._chores:
            chore.age_ms += elapsed_ms
            if chore.stale and chore.age_ms >= chore.every_ms + (_LONGEST_DELAY_MS if busy else 0):
                chore.run()
                busy = True
