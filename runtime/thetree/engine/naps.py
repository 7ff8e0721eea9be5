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


class Nap:
    """The minute at which a sleeper wakes, which is 0 once it has been woken."""

    __slots__ = ("until",)

    def __init__(self) -> None:
        self.until = 0


class Naps:
    """Who is asleep. A sleeper is a rule of the timetable, which the kernel then passes over, or any other key.

    Waking too early is always safe. Sleep is suspended for each command, each daily step and each action on the
    inn or its people, so those need announce nothing.
    """

    def __init__(self, journal: Journal) -> None:
        self.allowed = True
        """Without it nothing sleeps, and the game must go the same way."""
        self._naps: defaultdict[Hashable, Nap] = defaultdict(Nap)
        self._lasting: dict[Hashable, Nap] = {}
        self._watchers: defaultdict[Hashable, set[Hashable]] = defaultdict(set)
        self._quiet_levels: defaultdict[Hashable, dict[Hashable, range]] = defaultdict(dict)
        self._journal = journal

    def nap_of(self, sleeper: Hashable) -> Nap:
        """Gives a nap that stays the sleeper's, for whoever must look at it in every minute."""
        return self._lasting.setdefault(sleeper, self._naps[sleeper])

    def sleep(self, sleeper: Hashable, *topics: Hashable, until: int = ENDLESS) -> None:
        """Promises that the sleeper would change nothing before that minute, unless one of the topics is announced."""
        if self.allowed:
            self._naps[sleeper].until = until
            for topic in topics:
                self._watchers[topic].add(sleeper)
            if self._journal.marks:
                self._journal.on_rollback(self.wake, sleeper)

    def sleep_while(self, sleeper: Hashable, parts: Collection[Hashable], *topics: Hashable, until: int) -> None:
        """Sleeps in the same way, and for no longer than each of some other sleepers does."""
        for part in parts:
            if (deadline := self._naps[part].until) < until:
                until = deadline
        if until:
            self.sleep(sleeper, *parts, *topics, until=until)

    def sleep_within(self, sleeper: Hashable, topic: Hashable, levels: range) -> None:
        """Sleeps until a level outside these is announced for the topic."""
        self.sleep(sleeper)
        self._quiet_levels[topic][sleeper] = levels

    def is_asleep(self, sleeper: Hashable, now: int) -> bool:
        return self._naps[sleeper].until > now

    def awake_among(self, sleepers: Iterable[Sleeper], now: int) -> list[Sleeper]:
        naps = self._naps
        return [it for it in sleepers if naps[it].until <= now]

    def announce(self, topic: Hashable) -> None:
        """Wakes whatever waits for a `Topic`, a `Fact`, a variable, a sleeper, or a change to what has this ID."""
        if topic in self._watchers:
            for sleeper in self._watchers.pop(topic):
                self.wake(sleeper)

    def announce_level(self, topic: Hashable, level: int) -> None:
        """Announces a number that has changed, with what it is now."""
        self.announce(topic)
        if sleepers := self._quiet_levels.get(topic):
            for sleeper, levels in [*sleepers.items()]:
                if level not in levels:
                    del sleepers[sleeper]
                    self.wake(sleeper)

    def wake(self, sleeper: Hashable) -> None:
        if (nap := self._naps[sleeper]).until:
            nap.until = 0
            if sleeper in self._watchers:
                self.announce(sleeper)

    def wake_all(self) -> None:
        self._naps = defaultdict(Nap, self._lasting)
        for nap in self._lasting.values():
            nap.until = 0
        self._watchers.clear()
        self._quiet_levels.clear()

    @contextmanager
    def suspended(self) -> Iterator[None]:
        """Wakes everything, and lets nothing fall asleep, for work that may change anything."""
        self.wake_all()
        allowed, self.allowed = self.allowed, False
        try:
            yield
        finally:
            self.allowed = allowed
