"""Why a room cannot serve a guest now, traced back to the place where it could be mended."""

from collections.abc import Mapping

from msgspec import Struct

from thetree.engine.simulation import Simulation
from thetree.state.facilities import Facility, Reason
from thetree.systems.inn.logistics import wants
from thetree.systems.inn.staff import task_index
from thetree.systems.place.facilities import status, terms
from thetree.systems.records import inventory
from treeschema.problems import Cause
from treeschema.scalars import TaskType
from treeschema.services import Offering

_STOPPAGES = {
    Reason.WORN_OUT: Cause.BROKEN,
    Reason.UNSUPPORTED: Cause.BROKEN,
    Reason.UNDER_CONSTRUCTION: Cause.CLOSED,
    Reason.EVACUATED: Cause.CLOSED,
    Reason.CLOSED_BY_ORDER: Cause.CLOSED,
    Reason.DEMOLISHING: Cause.CLOSED,
    Reason.CLOSED: Cause.CLOSED,
    Reason.NO_ACCESS: Cause.UNREACHABLE,
    Reason.NO_POWER: Cause.NO_MANA,
}


class Obstacle(Struct, frozen=True, gc=False):
    cause: Cause
    place_id: str
    subject: str = ""


def obstacle_at(sim: Simulation, facility: Facility, offering: Offering) -> Obstacle | None:
    """Gives what keeps anyone from a service that the room offers at this hour."""
    # A room with nothing to serve sends its staff away, so goods are asked about before staff.
    if found := _stoppage(facility) or _shortage(sim, facility, offering.inputs):
        return found
    if Reason.NO_STAFF in facility.reasons:
        return Obstacle(Cause.UNSTAFFED, facility.id)
    on_their_way = sim.state.visitors.heading_for.get(facility.id, 0)
    wait = terms.expected_wait(sim, facility, facility.terms[offering.name].minutes, on_their_way)
    if wait is not None and wait < sim.content.guest_balance.max_wait_minutes:
        return None
    return crowding(sim, facility, Cause.FULL)


def crowding(sim: Simulation, facility: Facility, otherwise: Cause) -> Obstacle:
    """Gives the reason why a room cannot keep up with its guests."""
    if facility.used_beds:
        cause = Cause.UNMADE_BEDS
    elif sim.content.facilities[facility.definition_id].lodging:
        cause = Cause.NO_BED
    elif Reason.NO_STAFF in facility.reasons:
        cause = Cause.UNSTAFFED
    else:
        cause = Cause.NO_MANA if Reason.BROWNOUT in facility.reasons else otherwise
    return Obstacle(cause, facility.id)


def _stoppage(facility: Facility) -> Obstacle | None:
    for reason in facility.reasons:
        if reason in _STOPPAGES:
            return Obstacle(_STOPPAGES[reason], facility.id)
    return None


def _shortage(
    sim: Simulation, facility: Facility, inputs: Mapping[str, int], traced: tuple[str, ...] = ()
) -> Obstacle | None:
    for item_id, count in inputs.items():
        if inventory.available(sim, facility.id, item_id) < count:
            return _why_short(sim, facility, item_id, traced)
    return None


def _why_short(sim: Simulation, facility: Facility, item_id: str, traced: tuple[str, ...]) -> Obstacle:
    for task in task_index.of_type(sim, TaskType.HAUL).get(facility.id, ()):
        if task.haul and task.haul.item_id == item_id:
            return Obstacle(Cause.LATE_HAUL, facility.id, item_id)
    if item_id not in traced and item_id not in facility.auto_orders:
        for kind, recipes in sim.cached(wants.recipes_by_station).items():
            recipe = next((it for it in recipes.values() if item_id in it.outputs), None)
            if recipe and (stations := status.built(sim, kind)):
                station = next((it for it in stations if it.state.works), stations[0])
                upstream = _stoppage(station) or _shortage(sim, station, recipe.inputs, (*traced, item_id))
                return upstream or Obstacle(Cause.NOT_MADE, station.id, item_id)
    return Obstacle(Cause.OUT_OF_STOCK, facility.id, item_id)
