"""Running a facility: opening and closing it, its policy and standing orders, and where the owner stands."""

from msgspec.structs import replace

from thetree.commands import undo
from thetree.commands.handler import Handler, already_so, defined_facility, facility_revision, not_found
from thetree.engine.simulation import Simulation
from thetree.state.commands import Refusal, ResultCode
from thetree.state.facilities import AutoOrder, Facility, Policy
from thetree.state.staff import OWNER_ID
from thetree.state.undo import ChangedPolicy
from thetree.systems.inn.economy import demand
from thetree.systems.inn.logistics import purchasing
from thetree.systems.inn.staff import owner
from thetree.systems.place import paths
from thetree.systems.place.facilities import care, policy
from thetree.systems.records import standing, unlocks
from treeschema.commands import CloseFacility, OpenFacility, SetAutoOrder, SetFacilityPolicy, SetOwnerPresence


def _check_switch(sim: Simulation, order: OpenFacility | CloseFacility) -> Refusal | None:
    facility = defined_facility(sim, order)
    if facility is None:
        return not_found(sim, order.facility_id)
    if isinstance(order, OpenFacility):
        if sim.content.facilities[facility.definition_id].adult_content and not standing.rated_content_allowed(sim):
            return Refusal(ResultCode.CONTENT_DISABLED, sim.phrase("refusal.filtered_out"), facility.id)
        if facility.closed_until > sim.now:
            return Refusal(ResultCode.LOCKED_BY_EVENT, sim.phrase("refusal.closed_by_order"), facility.id)
    return already_so(sim, facility.id) if facility.closed_by_player == isinstance(order, CloseFacility) else None


def _switch(sim: Simulation, order: OpenFacility | CloseFacility) -> None:
    care.set_closed(sim, sim.state.facilities[order.facility_id], closed=isinstance(order, CloseFacility))


def policy_after(facility: Facility, order: SetFacilityPolicy) -> Policy:
    return replace(policy.wanted(facility), **order.model_dump(exclude={"facility_id"}, exclude_none=True))


def _check_policy(sim: Simulation, order: SetFacilityPolicy) -> Refusal | None:
    if (facility := defined_facility(sim, order)) is None:
        return not_found(sim, order.facility_id)
    wanted, definition = policy_after(facility, order), sim.content.facilities[facility.definition_id]
    if wanted.admit_only and not any(wanted.admit_only in guest.tags for guest in sim.content.guests.values()):
        return Refusal(ResultCode.INVALID_PAYLOAD, sim.phrase("refusal.no_such_policy"), facility.id)
    return (
        already_so(sim, facility.id)
        if wanted == policy.wanted(facility)
        else policy.refusal_of(sim, definition, facility.level, wanted)
    )


def _set_policy(sim: Simulation, order: SetFacilityPolicy) -> None:
    facility = sim.state.facilities[order.facility_id]
    wanted, waiting = policy_after(facility, order), facility.pending_policy
    demand.note_price_change(sim, facility, wanted.price_percent - facility.policy.price_percent)
    policy.change(sim, facility, wanted)
    if facility.pending_policy:
        undo.remember(sim, ChangedPolicy(facility.id, waiting))


def _check_auto_order(sim: Simulation, order: SetAutoOrder) -> Refusal | None:
    facility = defined_facility(sim, order)
    if facility is None or order.item not in sim.content.items:
        return not_found(sim, order.item if facility else order.facility_id)
    if order.rule is None:
        return None if order.item in facility.auto_orders else already_so(sim, facility.id)
    if locked := unlocks.lacking_research(sim, [sim.content.economy_balance.auto_order_research]):
        return locked
    sellers = purchasing.offers(sim, order.item)
    if not sellers or order.rule.preferred_supplier not in (None, *sellers):
        return Refusal(ResultCode.NOT_UNLOCKED, sim.phrase("refusal.nobody_sells"), order.item)
    return None


def _set_auto_order(sim: Simulation, order: SetAutoOrder) -> None:
    rule = AutoOrder(**dict(order.rule)) if order.rule else None
    purchasing.set_auto_order(sim, sim.state.facilities[order.facility_id], order.item, rule)


def _check_presence(sim: Simulation, order: SetOwnerPresence) -> Refusal | None:
    if (order.facility_id or "") == sim.state.workforce.owner_facility_id:
        return already_so(sim)
    if not order.facility_id:
        return None
    if (facility := sim.state.facilities.get(order.facility_id)) is None:
        return not_found(sim, order.facility_id)
    starts = (sim.state.movement.bodies[OWNER_ID].node, sim.state.world.entrance)
    if paths.nearest_cost(paths.distances(sim, facility.staff_doors, staff=True), starts) is None:
        return Refusal(ResultCode.NO_ACCESS, sim.phrase("placement.no_access"), facility.id)
    return None


HANDLERS = (
    Handler(OpenFacility, _check_switch, _switch, facility_revision),
    Handler(CloseFacility, _check_switch, _switch, facility_revision),
    Handler(SetFacilityPolicy, _check_policy, _set_policy, facility_revision),
    Handler(SetAutoOrder, _check_auto_order, _set_auto_order, facility_revision),
    Handler(
        SetOwnerPresence,
        _check_presence,
        lambda sim, it: owner.send_to(sim, it.facility_id or ""),
        needs_the_owner=True,
    ),
)
