"""Spreads the remaking of what is shown over frames, so that no one frame pays for all of it."""

from collections.abc import Callable
from operator import attrgetter

_SLOW_FRAME_MS = 100
"""At this rate, a wait of a few frames would show."""


class RefreshTask:
    def __init__(self, *steps: Callable[[], None], every_ms: int = 0, patience_ms: int = 200) -> None:
        """Each step waits up to `patience_ms` for a free frame of its own."""
        self.every_ms = every_ms
        """The least time from one start to the next."""
        self.stale = False
        self.late_ms = -patience_ms
        """How long the next step has waited beyond its patience."""
        self._steps, self._patience_ms = steps, patience_ms
        self._next_step = self._age_ms = 0

    @property
    def is_due(self) -> bool:
        return bool(self._next_step) or (self.stale and self._age_ms >= self.every_ms)

    def age(self, elapsed_ms: int) -> None:
        self._age_ms += elapsed_ms
        if self.is_due:
            self.late_ms += elapsed_ms

    def run(self) -> None:
        """Does every step, from the first."""
        self._next_step = 0
        for _ in self._steps:
            self.step()

    def step(self) -> None:
        if not self._next_step:
            self._age_ms, self.stale = 0, False
        self._steps[self._next_step]()
        self._next_step, self.late_ms = (self._next_step + 1) % len(self._steps), -self._patience_ms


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
        """Sees to the most pressing task, which in a `busy` frame must be late. Says whether the frame is busy now."""
        for task in self._tasks:
            task.age(elapsed_ms)
        due = [task for task in self._tasks if task.is_due]
        if elapsed_ms >= _SLOW_FRAME_MS:
            for task in due:
                task.run()
        elif pressing := max(due, key=attrgetter("late_ms"), default=None):
            if not busy:
                pressing.step()
            elif pressing.late_ms > 0:
                pressing.run()
        return busy or bool(due)
