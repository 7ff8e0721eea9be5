"""Deadlines, filed by minute so that a minute costs only what falls due in it."""

from collections.abc import Callable, Hashable, Iterable
from heapq import heappop, heappush

from thetree.engine.simulation import Simulation
from treeschema.values import ENDLESS


class DeadlineIndex:
    def __init__(self) -> None:
        self.by_minute: dict[int, list[str]] = {}
        self.minutes: list[int] = []
        """A heap of the minutes that have entries."""

    def add(self, minute: int, entity_id: str) -> None:
        if minute in self.by_minute:
            self.by_minute[minute].append(entity_id)
        else:
            self.by_minute[minute] = [entity_id]
            heappush(self.minutes, minute)


class Agenda:
    """A cache of deadlines that the state holds. An entry may be stale, so whoever reads one checks the state."""

    def __init__(self, deadlines: Callable[[Simulation], Iterable[tuple[int, str]]]) -> None:
        self.deadlines = deadlines
        self.index = self._build_index
        """The key of the agenda's cache, bound once so that it is found by identity."""

    def _build_index(self, sim: Simulation) -> DeadlineIndex:
        index = DeadlineIndex()
        for minute, entity_id in self.deadlines(sim):
            index.add(minute, entity_id)
        return index

    def note(self, sim: Simulation, minute: int, entity_id: str) -> None:
        index = sim.caches.get(self.index)
        if not (index and index.minutes and index.minutes[0] <= minute):
            sim.naps.announce(self)
        if index:
            index.add(minute, entity_id)

    def next_due(self, sim: Simulation) -> int:
        """Returns a minute before which nothing falls due. The agenda is announced when it gains an earlier one."""
        minutes = sim.cached(self.index).minutes
        return minutes[0] if minutes else ENDLESS

    def sleep(self, sim: Simulation, sleeper: Hashable) -> None:
        sim.naps.sleep(sleeper, self, until=self.next_due(sim))

    def take_due(self, sim: Simulation) -> list[str]:
        """Removes the IDs that are due, and returns them in order."""
        index, due = sim.cached(self.index), []
        minutes = index.minutes
        while minutes and minutes[0] <= sim.now:
            due += index.by_minute.pop(heappop(minutes))
        if due:
            sim.cached_for_update(self.index)
        return sorted(set(due)) if len(due) > 1 else due
