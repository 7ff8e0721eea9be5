"""Opening and closing facilities."""

from packschema.commands import CloseFacility, OpenFacility
from thetree.commands.handler import Handler, already_so, not_found
from thetree.engine.simulation import Simulation
from thetree.state.commands import Refusal, ResultCode
from thetree.state.message import Message
from thetree.systems.place import facilities
from thetree.systems.records import standing


def _check(sim: Simulation, order: OpenFacility | CloseFacility) -> Refusal | None:
    facility = sim.state.facilities.get(order.facility_id)
    definition = facility and sim.content.facilities.get(facility.definition_id)
    if not facility or not definition:
        return not_found(sim, order.facility_id)
    if isinstance(order, OpenFacility) and definition.adult_content and not standing.rated_content_allowed(sim):
        return Refusal(ResultCode.CONTENT_DISABLED, Message(sim.phrases.refusal.filtered_out), facility.id)
    return already_so(sim, facility.id) if facility.closed_by_player == isinstance(order, CloseFacility) else None


def _apply(sim: Simulation, order: OpenFacility | CloseFacility) -> None:
    facilities.set_closed(sim, sim.state.facilities[order.facility_id], closed=isinstance(order, CloseFacility))


def _revision(sim: Simulation, order: OpenFacility | CloseFacility) -> int | None:
    facility = sim.state.facilities.get(order.facility_id)
    return facility.revision if facility else None


HANDLERS = (Handler(OpenFacility, _check, _apply, _revision), Handler(CloseFacility, _check, _apply, _revision))
