"""Deadlines, kept in a heap so that a minute costs only what falls due in it."""

from collections.abc import Callable, Iterable
from heapq import heapify, heappop, heappush

from thetree.engine.simulation import Simulation


class Agenda:
    """A cache of deadlines that the state holds. An entry may be stale, so whoever reads one checks the state."""

    def __init__(self, deadlines: Callable[[Simulation], Iterable[tuple[int, str]]]) -> None:
        self.deadlines = deadlines

    def heap(self, sim: Simulation) -> list[tuple[int, str]]:
        entries = list(self.deadlines(sim))
        heapify(entries)
        return entries

    def note(self, sim: Simulation, minute: int, entity_id: str) -> None:
        if (heap := sim.caches.get(self.heap)) is not None:
            heappush(heap, (minute, entity_id))

    def take_due(self, sim: Simulation) -> list[str]:
        """In ID order."""
        heap, due = sim.cached(self.heap), set()
        sim.cached_for_update(self.heap)
        while heap and heap[0][0] <= sim.now:
            due.add(heappop(heap)[1])
        return sorted(due)
