"""Work that the player waits for, while the window goes on."""

from collections.abc import Callable
from threading import Event
from typing import Generic, TypeVar

from thetree.mods import BackgroundJob

T = TypeVar("T")
Report = Callable[[str], None]
"""Tells the player what the work has reached."""

UNSEEN_MS = 200
"""Work that ends sooner than this gets no page, which would only flicker."""


class PendingWork(Generic[T]):
    def __init__(self, title: str, work: Callable[[Event, Report], T], then: Callable[[T], object]) -> None:
        """`work` runs on another thread, and `then` on the window's."""
        self.title, self.detail, self.age_ms = title, "", 0
        self._then = then
        self.job = BackgroundJob(lambda stop: work(stop, self._report))

    @property
    def is_seen(self) -> bool:
        return self.age_ms >= UNSEEN_MS

    def finish(self) -> None:
        """Raises what the work raised."""
        self._then(self.job.result())

    def _report(self, detail: str) -> None:
        self.detail = detail
