"""How much the simulation has on its hands."""

from dataclasses import dataclass

from thetree.engine.simulation import Simulation
from thetree.projections.words import Translator


@dataclass(frozen=True, slots=True)
class Load:
    guests: int
    staff: int
    facilities: int
    queue_places: int
    open_hauls: int
    scheduled_events: int
    services_completed: int
    hauls_completed: int
    constructions_completed: int


def load(sim: Simulation, _: Translator) -> Load:
    state, definitions = sim.state, sim.content.facilities
    return Load(
        guests=len(state.guests),
        staff=len(state.workforce.staff),
        facilities=len(state.facilities),
        queue_places=sum(
            definitions[it.definition_id].queue_capacity for it in state.facilities.values() if it.capacity
        ),
        open_hauls=sum(task.haul is not None for task in state.workforce.tasks.values()),
        scheduled_events=len(state.story.scheduled) + len(state.story.waiting),
        services_completed=state.economy.services_lifetime,
        hauls_completed=state.workforce.hauls_completed,
        constructions_completed=state.construction.completed,
    )
