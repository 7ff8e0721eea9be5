"""Spreads the remaking of what is shown over frames, so that no one frame pays for all of it."""

from collections.abc import Callable


class RefreshTask:
    def __init__(self, *steps: Callable[[], None], every_ms: int = 0, patience_ms: int = 200) -> None:
        """Each step waits for a free frame of its own. After `patience_ms`, a busy frame does all that are left."""
        self.every_ms = every_ms
        """The least time from one start to the next."""
        self.stale = False
        self._steps, self._patience_ms = steps, patience_ms
        self._next_step = self._age_ms = self._waited_ms = 0

    def run(self) -> None:
        """Does every step, from the first."""
        self._next_step = 0
        for _ in self._steps:
            self._step()

    def take_turn(self, elapsed_ms: int, *, busy: bool) -> bool:
        """Says whether it did anything."""
        self._age_ms += elapsed_ms
        if not (self._next_step or (self.stale and self._age_ms >= self.every_ms)):
            return False
        self._waited_ms += elapsed_ms
        if busy and self._waited_ms <= self._patience_ms:
            return False
        self._step()
        while busy and self._next_step:
            self._step()
        return True

    def _step(self) -> None:
        if not self._next_step:
            self._age_ms, self.stale = 0, False
        self._steps[self._next_step]()
        self._next_step = (self._next_step + 1) % len(self._steps)
        self._waited_ms = 0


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
        """A frame that is not `busy` does a step of the first task that is due. Says whether it is busy now."""
        for task in self._tasks:
            busy |= task.take_turn(elapsed_ms, busy=busy)
        return busy
