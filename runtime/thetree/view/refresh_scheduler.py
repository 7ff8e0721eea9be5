"""Spreads the remaking of what is shown over frames, so that no one frame pays for all of it."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass
class RefreshTask:
    do: Callable[[], None]
    every_ms: int
    """The least time between two turns."""
    patience_ms: int = 200
    """How long it will wait for a frame of its own."""
    age_ms: int = 0
    waited_ms: int = 0
    stale: bool = False

    def run(self) -> None:
        self.age_ms, self.waited_ms, self.stale = 0, 0, False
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

    def take_turn(self, elapsed_ms: int, *, busy: bool) -> bool:
        """A frame that is not `busy` does the first task that is due, and says whether it is busy now.

        Tasks that have run out of patience are done in any case.
        """
        for task in self._tasks:
            task.age_ms += elapsed_ms
            if task.stale and task.age_ms >= task.every_ms:
                task.waited_ms += elapsed_ms
                if not busy or task.waited_ms > task.patience_ms:
                    task.run()
                    busy = True
        return busy
