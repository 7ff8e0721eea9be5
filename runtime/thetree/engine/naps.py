"""Sleep: whatever has nothing to do is passed over until its deadline, or until something that it reads changes."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from thetree.engine.journal import Journal
from treeschema.values import ENDLESS

Sleeper = TypeVar("Sleeper", bound=Hashable)


class Topic:
    """A kind of change that sleepers can wait for. The module that makes such changes declares it, and announces it."""


class Naps:
    """Who is asleep. A sleeper is a rule of the timetable, which the kernel then passes over, or any other key.

    Waking too early is always safe. Sleep is suspended for each command, each daily step and each action on the
    inn or its people, so those need announce nothing.
    """

    def __init__(self, journal: Journal) -> None:
        self.allowed = True
        """Without it nothing sleeps, and the game must go the same way."""
        self.until: dict[Hashable, int] = {}
        """The minute at which each sleeper wakes."""
        self._watchers: defaultdict[Hashable, set[Hashable]] = defaultdict(set)
        self._journal = journal

    def sleep(self, sleeper: Hashable, *topics: Hashable, until: int = ENDLESS) -> None:
        """Promises that the sleeper would change nothing before that minute, unless one of the topics is announced."""
        if self.allowed:
            self.until[sleeper] = until
            for topic in topics:
                self._watchers[topic].add(sleeper)
            if self._journal.marks:
                self._journal.on_rollback(self.wake, sleeper)

    def sleep_while(self, sleeper: Hashable, parts: Collection[Hashable], *topics: Hashable, until: int) -> None:
        """Sleeps in the same way, and for no longer than each of some other sleepers does."""
        deadlines = self.until
        if until := min([until, *[deadlines.get(it, 0) for it in parts]]):
            self.sleep(sleeper, *parts, *topics, until=until)

    def is_asleep(self, sleeper: Hashable, now: int) -> bool:
        return sleeper in self.until and self.until[sleeper] > now

    def awake_among(self, sleepers: Iterable[Sleeper], now: int) -> list[Sleeper]:
        until = self.until
        return [it for it in sleepers if it not in until or until[it] <= now]

    def announce(self, topic: Hashable) -> None:
        """Wakes whatever waits for a `Topic`, a `Fact`, a variable, a sleeper, or a change to what has this ID."""
        if topic in self._watchers:
            for sleeper in self._watchers.pop(topic):
                self.wake(sleeper)

    def wake(self, sleeper: Hashable) -> None:
        if self.until.pop(sleeper, None) and sleeper in self._watchers:
            self.announce(sleeper)

    def wake_all(self) -> None:
        self.until.clear()
        self._watchers.clear()

    @contextmanager
    def suspended(self) -> Iterator[None]:
        """Wakes everything, and lets nothing fall asleep, for work that may change anything."""
        self.wake_all()
        allowed, self.allowed = self.allowed, False
        try:
            yield
        finally:
            self.allowed = allowed
