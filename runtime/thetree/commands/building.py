"""Building work. The preview of an order is its check."""

from thetree.commands import undo
from thetree.commands.handler import Handler, already_so, defined_facility, facility_revision, not_found
from thetree.engine.simulation import Simulation
from thetree.state.commands import Refusal, ResultCode
from thetree.state.construction import Job, JobKind
from thetree.state.facilities import Facility, Policy
from thetree.state.undo import OrderedWork
from thetree.systems.inn.construction import demolition, orders, placement, plans
from thetree.systems.place import changes, world
from thetree.systems.place.facilities import status
from thetree.systems.records import unlocks
from thetree.systems.story import reasons
from treeschema.commands import (
    BuildFacility,
    BuildFixtures,
    CancelConstruction,
    DemolishFacility,
    Demolition,
    ExcavateCells,
    FacilityPayload,
    RemoveFixtures,
    RepairFacility,
    ReplaceMissingFacility,
    UpgradeFacility,
)
from treeschema.kinds.facility import FULL_DURABILITY

Placement = BuildFacility | BuildFixtures | RemoveFixtures | ExcavateCells


def report_on(sim: Simulation, order: Placement) -> placement.PlacementReport | None:
    """Reports on a placement, or gives None if the order names an unknown definition."""
    match order:
        case BuildFacility() if order.facility in sim.content.facilities:
            report = placement.for_facility(sim, order.facility, order.x, order.y, order.rotation, order.layer)
            if unmet := reasons.refusal_unless(sim, sim.content.facilities[order.facility].conditions):
                report.problems = {"conditions": (unmet, report.cells), **report.problems}
            return report
        case BuildFixtures() if order.fixture in sim.content.fixtures:
            return placement.for_fixtures(sim, order.fixture, order.cells())
        case RemoveFixtures() if order.fixture in sim.content.fixtures:
            return placement.for_removal(sim, order.fixture, order.cells(), emergency=order.emergency)
        case ExcavateCells():
            return placement.for_excavation(sim, order.cells())
    return None


def _check_placement(sim: Simulation, order: Placement) -> Refusal | None:
    if isinstance(order, BuildFacility) and order.copy_of:
        blueprint = sim.state.facilities.get(order.copy_of)
        if blueprint is None or blueprint.definition_id != order.facility:
            return not_found(sim, order.copy_of)
    report = report_on(sim, order)
    return report.refusal if report else not_found(sim, "")


def _place(sim: Simulation, order: BuildFacility | BuildFixtures | ExcavateCells) -> None:
    if isinstance(order, BuildFacility):
        blueprint = sim.state.facilities.get(order.copy_of or "")
        _remember(sim, orders.build(sim, order.facility, order.x, order.y, order.rotation, blueprint))
    elif isinstance(order, BuildFixtures):
        cells = placement.for_fixtures(sim, order.fixture, order.cells()).cells
        _remember(sim, *[orders.build_fixture(sim, order.fixture, cell) for cell in cells])
    else:
        _remember(sim, *[orders.dig(sim, cell) for cell in placement.for_excavation(sim, order.cells()).cells])


def _remove(sim: Simulation, order: RemoveFixtures) -> None:
    cells = placement.removable(sim, order.fixture, order.cells(), emergency=order.emergency)
    if order.emergency:
        demolition.emergency_remove(sim, order.fixture, cells)
    else:
        _remember(sim, *[orders.remove_fixture(sim, order.fixture, cell) for cell in cells])


def _check_cancel(sim: Simulation, order: CancelConstruction) -> Refusal | None:
    return None if order.job_id in sim.state.construction.jobs else not_found(sim, order.job_id)


def _busy(sim: Simulation, facility: Facility) -> Refusal | None:
    if facility.id in sim.cached(plans.plans).at_facility:
        return Refusal(ResultCode.CONFLICT, sim.phrase("refusal.work_under_way"), facility.id)
    return None


def _check_demolition(sim: Simulation, order: DemolishFacility) -> Refusal | None:
    if (facility := sim.state.facilities.get(order.facility_id)) is None:
        return not_found(sim, order.facility_id)
    if order.manner is Demolition.NOW and (facility.state in status.WORKING or demolition.is_in_use(sim, facility)):
        return Refusal(ResultCode.CONFLICT, sim.phrase("refusal.in_use"), facility.id)
    return None if order.manner is Demolition.EMERGENCY else _busy(sim, facility)


def _demolish(sim: Simulation, order: DemolishFacility) -> None:
    facility = sim.state.facilities[order.facility_id]
    if order.manner is Demolition.EMERGENCY:
        demolition.emergency_demolish(sim, facility)
    else:
        _remember(sim, orders.demolish(sim, facility))


def _cost_of(sim: Simulation, facility: Facility, order: FacilityPayload) -> orders.BuildCost | None:
    if isinstance(order, RepairFacility):
        return orders.repair_cost(sim, facility) if facility.durability < FULL_DURABILITY else None
    step = orders.next_upgrade(sim, facility)
    return orders.upgrade_cost(step) if step else None


def _check_work(sim: Simulation, order: RepairFacility | UpgradeFacility) -> Refusal | None:
    if (facility := defined_facility(sim, order)) is None:
        return not_found(sim, order.facility_id)
    if (cost := _cost_of(sim, facility, order)) is None:
        return already_so(sim, facility.id)
    deposits = placement.deposit_of(sim, cost.gold), placement.deposit_of(sim, cost.materials)
    return _busy(sim, facility) or placement.deposit_shortage(sim, *deposits)


def _order_work(sim: Simulation, order: RepairFacility | UpgradeFacility) -> None:
    facility = sim.state.facilities[order.facility_id]
    cost = _cost_of(sim, facility, order)
    assert cost
    _remember(
        sim,
        orders.work_on(sim, facility, JobKind.REPAIR if isinstance(order, RepairFacility) else JobKind.UPGRADE, cost),
    )


def _check_replacement(sim: Simulation, order: ReplaceMissingFacility) -> Refusal | None:
    facility, definition = sim.state.facilities.get(order.facility_id), sim.content.facilities.get(order.facility)
    if facility is None or definition is None or facility.definition_id in sim.content.facilities:
        return not_found(sim, order.facility_id)
    shape = definition.shape_at(facility.x, facility.y, facility.rotation)
    fits = (shape.width, shape.height, definition.layer) == (facility.width, facility.height, facility.layer)
    blocked = not definition.pass_through and any(plans.will_have_way(sim, it) for it in world.nodes_of(facility))
    if blocked or not fits or not definition.may_stand(shape):
        return Refusal(ResultCode.INVALID_LOCATION, sim.phrase("refusal.does_not_fit"), facility.id)
    if placement.offered_instead(sim, order.facility) != order.facility:
        return Refusal(ResultCode.CONTENT_DISABLED, sim.phrase("placement.filtered_out"), facility.id)
    if definition.unlock_rank > sim.state.standing.rank:
        return Refusal(
            ResultCode.NOT_UNLOCKED, sim.phrase("placement.locked", count=definition.unlock_rank), facility.id
        )
    locked = unlocks.lacking_research(sim, definition.research_requirements)
    return locked or reasons.refusal_unless(sim, definition.conditions) or _busy(sim, facility)


def _replace(sim: Simulation, order: ReplaceMissingFacility) -> None:
    facility = sim.journal.edit(sim.state.facilities[order.facility_id])
    like = changes.new_facility(sim, order.facility, facility.x, facility.y, facility.rotation)
    facility.definition_id, facility.doors, facility.staff_doors = order.facility, like.doors, like.staff_doors
    facility.level, facility.policy, facility.pending_policy, facility.used_beds = 1, Policy(), None, []
    changes.settle_everything(sim)


def _remember(sim: Simulation, *jobs: Job) -> None:
    undo.remember(sim, OrderedWork([job.id for job in jobs]))


HANDLERS = (
    Handler(BuildFacility, _check_placement, _place, moves_gold=True),
    Handler(BuildFixtures, _check_placement, _place, moves_gold=True),
    Handler(RemoveFixtures, _check_placement, _remove, moves_gold=True),
    Handler(ExcavateCells, _check_placement, _place, moves_gold=True),
    Handler(
        CancelConstruction,
        _check_cancel,
        lambda sim, it: orders.cancel(sim, sim.state.construction.jobs[it.job_id]),
        moves_gold=True,
    ),
    Handler(DemolishFacility, _check_demolition, _demolish, facility_revision, moves_gold=True),
    Handler(RepairFacility, _check_work, _order_work, facility_revision, moves_gold=True),
    Handler(UpgradeFacility, _check_work, _order_work, facility_revision, moves_gold=True),
    Handler(ReplaceMissingFacility, _check_replacement, _replace, facility_revision),
)
