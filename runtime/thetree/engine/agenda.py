"""Deadlines, filed by minute so that a minute costs only what falls due in it."""

from collections.abc import Callable, Iterable
from heapq import heappop, heappush

from thetree.engine.simulation import Simulation


class Diary:
    def __init__(self) -> None:
        self.pages: dict[int, list[str]] = {}
        self.minutes: list[int] = []
        """A heap of the minutes that have entries."""

    def add(self, minute: int, entity_id: str) -> None:
        if minute in self.pages:
            self.pages[minute].append(entity_id)
        else:
            self.pages[minute] = [entity_id]
            heappush(self.minutes, minute)


class Agenda:
    """A cache of deadlines that the state holds. An entry may be stale, so whoever reads one checks the state."""

    def __init__(self, deadlines: Callable[[Simulation], Iterable[tuple[int, str]]]) -> None:
        self.deadlines = deadlines
        self.diary = self._diary
        """The key of the agenda's cache, bound once so that it is found by identity."""

    def _diary(self, sim: Simulation) -> Diary:
        diary = Diary()
        for minute, entity_id in self.deadlines(sim):
            diary.add(minute, entity_id)
        return diary

    def note(self, sim: Simulation, minute: int, entity_id: str) -> None:
        if diary := sim.caches.get(self.diary):
            diary.add(minute, entity_id)

    def take_due(self, sim: Simulation) -> list[str]:
        """Removes the IDs that are due, and returns them in order."""
        diary, due = sim.cached(self.diary), []
        sim.cached_for_update(self.diary)
        while diary.minutes and diary.minutes[0] <= sim.now:
            due += diary.pages.pop(heappop(diary.minutes))
        return sorted(set(due)) if due else due
