"""Whether each facility is working, and why not."""

from packschema.actions import ModifierTarget
from packschema.scalars import LARGEST_AMOUNT, clock_face, in_window
from thetree.engine.arithmetic import scale
from thetree.engine.simulation import Simulation
from thetree.state.domain_events import Fact
from thetree.state.facilities import Facility, FacilityState
from thetree.state.message import Message
from thetree.systems.place import paths, world
from thetree.systems.records import inventory, standing


def build_opening_rooms(sim: Simulation) -> None:
    for room in world.opening_layout(sim).rooms.values():
        size = sim.content.facilities[room.facility].footprint
        facility = Facility(sim.next_id("fac"), room.facility, (room.x, room.y), size.width, size.height)
        facility.state = assess(sim, facility)[0]
        sim.state.facilities[facility.id] = facility


def built(sim: Simulation, definition_id: str) -> list[Facility]:
    return [facility for facility in sim.state.facilities.values() if facility.definition_id == definition_id]


def assess(sim: Simulation, facility: Facility) -> tuple[FacilityState, Message]:
    words = sim.phrases.facility
    definition = sim.content.facilities.get(facility.definition_id)
    if definition is None:
        return FacilityState.MISSING_DEFINITION, Message(words.missing_definition)
    if facility.closed_by_player:
        return FacilityState.CLOSED, Message(words.closed)
    if definition.adult_content and not standing.rated_content_allowed(sim):
        return FacilityState.CLOSED, Message(words.filtered_out)
    if (hours := definition.opening_hours) and not in_window(sim.now, hours):
        times: dict[str, int | str | Message] = {"start": clock_face(hours[0]), "end": clock_face(hours[1])}
        return FacilityState.CLOSED, Message(words.outside_hours, times)
    if short := inventory.shortage(sim, definition.inventory_inputs):
        name = Message(sim.content.items[short.target_id].display_name)
        return FacilityState.CLOSED, Message(words.out_of_stock, {"name": name})
    if paths.travel_minutes(sim, facility.door, sim.state.world.entrance) is None:
        return FacilityState.NO_ACCESS, Message(words.no_access)
    return FacilityState.ACTIVE, Message(words.active)


def refresh(sim: Simulation, facility: Facility) -> None:
    state = assess(sim, facility)[0]
    if state is not facility.state:
        sim.journal.edit(facility).state = state
        facility.revision += 1
        sim.emit(
            Fact.FACILITY_STATE_CHANGED, "facilities", facility.id, facility=facility.definition_id, state=state.value
        )


def refresh_all(sim: Simulation) -> None:
    for facility in sim.state.facilities.values():
        refresh(sim, facility)


def set_closed(sim: Simulation, facility: Facility, *, closed: bool) -> None:
    sim.journal.edit(facility).closed_by_player = closed
    facility.revision += 1
    refresh(sim, facility)


def price(sim: Simulation, facility: Facility) -> int:
    definition = sim.content.facilities[facility.definition_id]
    percents = standing.modifier_percents(sim, ModifierTarget.PRICES, definition.tags)
    return min(scale(definition.base_price, percents), LARGEST_AMOUNT)


def expected_wait_minutes(sim: Simulation, facility: Facility) -> int | None:
    """None if there is no room, even in the queue."""
    definition = sim.content.facilities[facility.definition_id]
    ahead = len(facility.services) + len(facility.queue) - definition.capacity
    if ahead < 0:
        return 0
    if ahead >= definition.queue_capacity:
        return None
    soonest = min((service.finish_at for service in facility.services), default=sim.now) - sim.now
    return soonest + ahead * definition.base_service_minutes // definition.capacity
