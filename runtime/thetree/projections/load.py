"""How much the simulation has on its hands."""

from msgspec import Struct

from thetree.engine.simulation import Simulation
from thetree.projections.words import Translator
from thetree.systems.inn.logistics import wants


class Load(Struct, frozen=True):
    guests: int
    staff: int
    on_duty: frozenset[str]
    """The staff who have started a shift that is not over."""
    facilities: int
    queue_places: int
    guests_queueing: int
    longest_queue: int
    open_hauls: int
    wanted_hauls: int
    """The open hauls to a room that uses those goods."""
    scheduled_events: int
    answered_pages: frozenset[int]
    """The numbers of the recent pages that the player's answer closed."""
    verdicts: frozenset[str]
    """The IDs of the recent inspections' verdicts."""
    is_short_of_mana: bool
    has_brownout: bool
    services_completed: int
    hauls_completed: int
    constructions_completed: int


def load(sim: Simulation, _: Translator) -> Load:
    state, definitions, inputs = sim.state, sim.content.facilities, wants.inputs_by_facility(sim)
    staff = state.workforce.staff.values()
    hauls = [(task.haul.item_id, task.target_id) for task in state.workforce.tasks.values() if task.haul]
    queues = [len(it.queue) for it in state.facilities.values()]
    short_supplies = [it.percent for it in state.mana.supply.values() if it.percent < 100]
    return Load(
        guests=len(state.guests),
        staff=len(staff),
        on_duty=frozenset(it.id for it in staff if it.shift and it.shift.started and sim.now < it.shift.end),
        facilities=len(state.facilities),
        queue_places=sum(
            definitions[it.definition_id].queue_capacity for it in state.facilities.values() if it.capacity
        ),
        guests_queueing=sum(queues),
        longest_queue=max(queues, default=0),
        open_hauls=len(hauls),
        wanted_hauls=sum(item_id in inputs.get(target_id, ()) for item_id, target_id in hauls),
        scheduled_events=len(state.story.scheduled) + len(state.story.waiting),
        answered_pages=frozenset(it.number for it in state.pages.entries if it.answer),
        verdicts=frozenset(it.id for it in state.authority.resolutions),
        is_short_of_mana=bool(short_supplies),
        has_brownout=any(short_supplies),
        services_completed=state.economy.services_lifetime,
        hauls_completed=state.workforce.hauls_completed,
        constructions_completed=state.construction.completed,
    )
