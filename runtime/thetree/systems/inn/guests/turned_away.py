"""Why guests who came up the road never got in."""

from thetree.engine.simulation import Simulation
from thetree.systems.place.facilities import status
from thetree.systems.records import problems
from treeschema.problems import Cause


def note(sim: Simulation, definition_id: str, count: int) -> None:
    """If no working room is good enough for them, the best of them is blamed."""
    working = (it for it in sim.state.facilities.values() if it.state in status.WORKING)
    best = max([(offered.quality, it.id) for it in working for offered in it.terms.values()], default=None)
    if best and best[0] < sim.content.guests[definition_id].min_quality:
        problems.note(sim, Cause.LOW_QUALITY, best[1], subject=definition_id, count=count, guests=count)
    else:
        problems.note(sim, Cause.TURNED_AWAY, count=count, guests=count)
