"""Which facilities have a queue. Few do, and it is asked twice in every minute."""

from bisect import bisect_left
from operator import attrgetter

from thetree.engine.naps import Topic
from thetree.engine.simulation import Simulation
from thetree.state.facilities import Facility

JOINING = Topic()
"""Someone has joined a queue."""
_ID, _QUEUE = attrgetter("id"), attrgetter("queue")


def candidates(sim: Simulation) -> list[Facility]:
    """Builds the cache of the facilities with a queue. It keeps any whose queue has ended until it is next read."""
    return [facility for facility in sim.state.facilities.values() if facility.queue]


def note_queue(sim: Simulation, facility: Facility) -> None:
    """Notes a queue that has just grown."""
    sim.naps.announce(JOINING)
    if (kept := sim.cached_for_update(candidates)) is not None:
        place = bisect_left(kept, facility.id, key=_ID)
        if place == len(kept) or kept[place] is not facility:
            kept.insert(place, facility)


def with_queues(sim: Simulation) -> list[Facility]:
    """Lists those with a queue, in ID order. Call it outside a transaction: a rollback could restore one it forgets."""
    if kept := sim.cached(candidates):
        kept[:] = filter(_QUEUE, kept)
    return kept
