"""Hiring and dismissing, and who works where and when."""

from thetree.commands import undo
from thetree.commands.handler import Handler, already_so, not_found
from thetree.engine.clock import day_of
from thetree.engine.simulation import Simulation
from thetree.state.commands import Refusal, ResultCode
from thetree.state.staff import Contract, Staff
from thetree.state.undo import ChangedShift
from thetree.systems.inn.staff import hiring, roster
from thetree.systems.records import ledger
from treeschema.commands import AssignStaff, DismissStaff, HireStaff, RemoveStaff, SetShiftTemplate, StaffPayload
from treeschema.scalars import MINUTES_PER_DAY, TaskType
from treeschema.services import may_work_in


def _employee(sim: Simulation, order: StaffPayload) -> Staff | None:
    staff = sim.state.workforce.staff.get(order.staff_id)
    return staff if staff and not staff.leaving else None


def _revision(sim: Simulation, order: StaffPayload) -> int | None:
    staff = _employee(sim, order)
    return staff.revision if staff else None


def _check_hire(sim: Simulation, order: HireStaff) -> Refusal | None:
    candidate = sim.state.workforce.candidates.get(order.candidate_id)
    return ledger.gold_shortage(sim, candidate.wage) if candidate else not_found(sim, order.candidate_id)


def _check_employed(sim: Simulation, order: StaffPayload) -> Refusal | None:
    return None if _employee(sim, order) else not_found(sim, order.staff_id)


def _is_at_work(contract: Contract, time_of_day: int) -> bool:
    return (time_of_day - contract.start) % MINUTES_PER_DAY < contract.minutes


def _overstaffed(sim: Simulation, staff: Staff, facility_id: str, contract: Contract) -> Refusal | None:
    """Checks for too many staff at once. The most are there together as one of their shifts starts."""
    facility = sim.state.facilities.get(facility_id)
    definition = facility and sim.content.facilities.get(facility.definition_id)
    if not definition:
        return None
    everyone = sim.state.workforce.staff.values()
    others = [it.contract for it in everyone if it.facility_id == facility_id and it is not staff]
    for start in {contract.start, *[other.start for other in others]}:
        if _is_at_work(contract, start) and sum(_is_at_work(it, start) for it in others) >= definition.most_staff:
            return Refusal(ResultCode.CONFLICT, sim.phrase("refusal.fully_staffed"), facility_id)
    return None


def _check_assignment(sim: Simulation, order: AssignStaff) -> Refusal | None:
    staff, facility = _employee(sim, order), sim.state.facilities.get(order.facility_id)
    definition = facility and sim.content.facilities.get(facility.definition_id)
    if not staff or not definition:
        return not_found(sim, order.facility_id if staff else order.staff_id)
    if staff.facility_id == order.facility_id:
        return already_so(sim, staff.id)
    role = sim.content.roles[staff.role_id]
    cannot_serve = definition.staff_min and TaskType.SERVE not in role.permitted_task_tags
    if cannot_serve or not may_work_in(staff.role_id, role, definition):
        return Refusal(ResultCode.NOT_UNLOCKED, sim.phrase("refusal.wrong_role"), staff.id)
    return _overstaffed(sim, staff, order.facility_id, staff.contract)


def _check_removal(sim: Simulation, order: RemoveStaff) -> Refusal | None:
    staff = _employee(sim, order)
    return not_found(sim, order.staff_id) if staff is None else None if staff.facility_id else already_so(sim, staff.id)


def _assign(sim: Simulation, order: AssignStaff | RemoveStaff) -> None:
    hiring.assign(
        sim, sim.state.workforce.staff[order.staff_id], order.facility_id if isinstance(order, AssignStaff) else ""
    )


def _check_shift(sim: Simulation, order: SetShiftTemplate) -> Refusal | None:
    if (staff := _employee(sim, order)) is None:
        return not_found(sim, order.staff_id)
    if order.day is not None and order.day < day_of(sim.now):
        return Refusal(ResultCode.INVALID_PAYLOAD, sim.phrase("refusal.day_has_passed"), staff.id)
    return _overstaffed(sim, staff, staff.facility_id, roster.contract_for(order.shift))


def _set_shift(sim: Simulation, order: SetShiftTemplate) -> None:
    staff = sim.state.workforce.staff[order.staff_id]
    previous = roster.set_contract(sim, staff, roster.contract_for(order.shift), order.day)
    undo.remember(sim, ChangedShift(staff.id, order.day, previous))


HANDLERS = (
    Handler(
        HireStaff,
        _check_hire,
        lambda sim, it: hiring.hire(sim, it.candidate_id, it.shift or hiring.DAY_SHIFT),
        moves_gold=True,
    ),
    Handler(
        DismissStaff,
        _check_employed,
        lambda sim, it: hiring.give_notice(sim, sim.state.workforce.staff[it.staff_id]),
        _revision,
    ),
    Handler(AssignStaff, _check_assignment, _assign, _revision),
    Handler(RemoveStaff, _check_removal, _assign, _revision),
    Handler(SetShiftTemplate, _check_shift, _set_shift, _revision),
)
