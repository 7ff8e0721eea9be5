"""The inn's standing work: posts, cleaning, cooking and first aid, and the finishing of every timed task."""

from collections import defaultdict

from thetree.engine.errors import RefusedError
from thetree.engine.simulation import Simulation
from thetree.state.guests import GuestState
from thetree.state.staff import HUNDREDTHS, Staff, StaffState, Task
from thetree.systems.inn import behaviour
from thetree.systems.inn.logistics import crafting, wants
from thetree.systems.inn.staff import abilities, dispatch, posts, tasks, vitals
from thetree.systems.place.facilities import care, status
from treeschema.scalars import Skill, TaskType
from treeschema.triggers import Fact

_ON_DUTY = (StaffState.AVAILABLE, StaffState.MOVING_TO_TASK, StaffState.WORKING)

ByTarget = dict[str, list[Task]]


def plan(sim: Simulation) -> None:
    """Makes the tasks that should exist and cancels those that should not, so no change to the inn can strand one."""
    if sim.now % dispatch.PERIOD_MINUTES == 0 or _something_just_happened(sim):
        replan(sim)


def replan(sim: Simulation) -> None:
    existing: defaultdict[TaskType, ByTarget] = defaultdict(dict)
    for task in sim.state.workforce.tasks.values():
        if task.haul is None:
            existing[task.type].setdefault(task.target_id, []).append(task)
    _plan_posts(sim, existing[TaskType.SERVE])
    for station_kind, recipes in sim.cached(wants.recipes_by_station).items():
        for station in status.built(sim, station_kind):
            crafting.plan(sim, station, recipes, existing[TaskType.CRAFT].get(station.id, []))
    _plan_cleaning(sim, existing[TaskType.CLEAN])
    _plan_rescues(sim, existing[TaskType.RESCUE])


def work(sim: Simulation) -> None:
    for staff, task in tasks.under_way(sim):
        if task.type not in _FINISHERS or not task.staff_id:
            continue
        if task.required_items and not crafting.can_go_on(sim, task):
            tasks.cancel(sim, task)
            continue
        task.work_done += abilities.work_speed_percent(sim, staff)
        if task.work_done >= task.minutes * HUNDREDTHS:
            _finish(sim, staff, task)


def _something_just_happened(sim: Simulation) -> bool:
    latest = next(reversed(sim.state.incidents.values()), None)
    return latest is not None and latest.created_at == sim.now


def _plan_posts(sim: Simulation, existing: ByTarget) -> None:
    assigned: dict[str, list[Staff]] = {}
    for staff in sim.state.workforce.staff.values():
        if staff.facility_id and staff.state in _ON_DUTY:
            assigned.setdefault(staff.facility_id, []).append(staff)
    staffed = [it.id for kind in sim.cached(_kinds_that_need_staff) for it in status.built(sim, kind)]
    for key in sorted({*staffed, *existing, *assigned}):
        posts.plan(sim, sim.state.facilities[key], existing.get(key, []), assigned.get(key, []))


def _kinds_that_need_staff(sim: Simulation) -> list[str]:
    return [key for key, definition in sim.content.facilities.items() if definition.staff_min]


def _plan_cleaning(sim: Simulation, existing: ByTarget) -> None:
    balance = sim.content.staff_balance
    dirty_at = balance.clean_at_dirt * 10
    for facility in sim.state.facilities.values():
        if (facility.dirt >= dirty_at or facility.used_beds) and facility.id not in existing:
            tasks.create(sim, TaskType.CLEAN, facility.id, facility.staff_doors, minutes=balance.clean_minutes)


def _plan_rescues(sim: Simulation, existing: ByTarget) -> None:
    state, collapsed = sim.state, StaffState.INCAPACITATED
    down = [it.id for it in state.workforce.staff.values() if it.state is collapsed or it.stranded_since]
    down += [it.id for it in state.guests.values() if not it.health and it.state is GuestState.INCAPACITATED]
    unhelped = {unit_id: (state.movement.bodies[unit_id].node,) for unit_id in down if unit_id in state.movement.bodies}
    for unit_id, (rescue, *_) in existing.items():
        if unhelped.get(unit_id) == rescue.goals:
            del unhelped[unit_id]
        else:
            tasks.cancel(sim, rescue)
    minutes = sim.content.staff_balance.health.first_aid_minutes
    for unit_id, goals in unhelped.items():
        tasks.create(sim, TaskType.RESCUE, unit_id, goals, minutes=minutes, skill=Skill.MEDICINE)


def _finish(sim: Simulation, staff: Staff, task: Task) -> None:
    try:
        with sim.transaction():
            _FINISHERS[task.type](sim, staff, task)
            tasks.complete(sim, task)
    except RefusedError:
        tasks.fail(sim, task)


def _finish_cleaning(sim: Simulation, _: Staff, task: Task) -> None:
    care.clean(sim, sim.state.facilities[task.target_id])


def _finish_rescue(sim: Simulation, _: Staff, task: Task) -> None:
    staff, guest = sim.state.workforce.staff.get(task.target_id), sim.state.guests.get(task.target_id)
    if staff and staff.state is StaffState.INCAPACITATED:
        vitals.revive(sim, staff)
    elif guest and guest.state is GuestState.INCAPACITATED:
        behaviour.revive(sim, guest)
    else:
        return
    sim.diagnostics.trace("RESCUED", task.target_id)


def _finish_chore(sim: Simulation, staff: Staff, task: Task) -> None:
    sim.emit(Fact.CHORE_COMPLETED, "staff", task.id, staff.id, event=task.subject_id)


_FINISHERS = {
    TaskType.CLEAN: _finish_cleaning,
    TaskType.CRAFT: crafting.finish,
    TaskType.RESCUE: _finish_rescue,
    TaskType.CHORE: _finish_chore,
}
