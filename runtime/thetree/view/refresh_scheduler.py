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
    def __init__(self, *tasks: RefreshTask) -> None:
        self._tasks = tasks

    def touch(self) -> None:
        """The game has changed."""
        for task in self._tasks:
            task.stale = True

    def run_all(self) -> None:
        for task in self._tasks:
            task.run()

    def take_turn(self, elapsed_ms: int, *, busy: bool) -> None:
        """A frame that is not `busy` does one task. Those that have waited too long are done in any case."""
        for task in self._tasks:
            task.age_ms += elapsed_ms
            if task.stale and task.age_ms >= task.every_ms + (_LONGEST_DELAY_MS if busy else 0):
                task.run()
                busy = True
