"""Which facilities have a queue. Few do, and it is asked twice in every minute."""

from thetree.engine.simulation import Simulation
from thetree.state.facilities import Facility


def candidates(sim: Simulation) -> set[str]:
    """Builds the cache of the facilities with a queue. It keeps any whose queue has ended until it is next read."""
    return {key for key, facility in sim.state.facilities.items() if facility.queue}


def note_queue(sim: Simulation, facility: Facility) -> None:
    if (keys := sim.cached_for_update(candidates)) is not None:
        keys.add(facility.id)


def with_queues(sim: Simulation) -> list[Facility]:
    """Lists those with a queue, in ID order. Call it outside a transaction: a rollback could restore one it forgets."""
    keys, facilities, found = sim.cached(candidates), sim.state.facilities, []
    for key in sorted(keys):
        if key in facilities and facilities[key].queue:
            found.append(facilities[key])
        else:
            keys.remove(key)
    return found
