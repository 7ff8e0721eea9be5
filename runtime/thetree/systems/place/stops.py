"""Word that someone has arrived or lost their way, for their own system to act on."""

from thetree.engine.naps import Topic
from thetree.engine.simulation import Simulation
from thetree.state.movement import Body

STOPPING = Topic()
"""A body without staff access has stopped."""
STAFF_STOPPING = Topic()


def report(sim: Simulation, body: Body) -> None:
    if body.id not in sim.state.movement.stopped:
        sim.journal.append(sim.state.movement.stopped, body.id)
        sim.naps.announce(STAFF_STOPPING if body.staff_access else STOPPING)
