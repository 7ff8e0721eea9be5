"""When each of the staff next thinks, and what tells the planners that someone has come, gone or changed."""

from thetree.engine.agenda import Agenda
from thetree.engine.naps import Topic
from thetree.engine.simulation import Simulation
from thetree.state.staff import Staff

WAKING = Agenda(lambda sim: ((it.wake_at, it.id) for it in sim.state.workforce.staff.values()))
DUTY = Topic()
"""Someone has come on duty or gone off it, is winding down or is so no longer, has been stranded, or has a new room."""


def wake(sim: Simulation, staff: Staff, minute: int | None = None) -> None:
    """Has someone think at that minute, or else as soon as they can."""
    sim.journal.edit(staff).wake_at = sim.now if minute is None else minute
    WAKING.note(sim, staff.wake_at, staff.id)
