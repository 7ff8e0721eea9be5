"""The few entities of a kind that have something pending, so that a minute need not visit the others."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Generic, TypeVar

from thetree.engine.simulation import Simulation

Entity = TypeVar("Entity")

_ID = attrgetter("id")


class Shortlist(Generic[Entity]):
    """A cache of the entities in which one field is not empty. It is announced when one is noted."""

    def __init__(self, in_id_order: Callable[[Simulation], Iterable[Entity]], field: str) -> None:
        self._in_id_order, self._qualifies = in_id_order, attrgetter(field)
        self._key = self.afresh

    def afresh(self, sim: Simulation) -> list[Entity]:
        return [*filter(self._qualifies, self._in_id_order(sim))]

    def note(self, sim: Simulation, entity: Entity) -> None:
        """Notes an entity whose field has been filled. One whose field has been emptied drops out by itself."""
        sim.naps.announce(self)
        if (kept := sim.cached_for_update(self._key)) is not None:
            place = bisect_left(kept, _ID(entity), key=_ID)
            if place == len(kept) or kept[place] is not entity:
                kept.insert(place, entity)

    def current(self, sim: Simulation) -> list[Entity]:
        """Lists them in ID order. Call it outside a transaction: a rollback could restore one that it forgets."""
        if kept := sim.cached(self._key):
            kept[:] = filter(self._qualifies, kept)
        return kept
