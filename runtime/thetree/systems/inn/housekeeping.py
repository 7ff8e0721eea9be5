"""The inn's standing work: posts, cleaning, cooking and first aid, and the finishing of every timed task."""

from thetree.engine.clock import next_round
from thetree.engine.errors import RefusedError
from thetree.engine.simulation import Simulation
from thetree.state.guests import GuestState
from thetree.state.staff import HUNDREDTHS, Staff, StaffState, Task
from thetree.systems.inn import behaviour
from thetree.systems.inn.logistics import crafting
from thetree.systems.inn.staff import abilities, dispatch, posts, task_index, tasks, vitals, waking
from thetree.systems.place import world
from thetree.systems.place.facilities import care
from treeschema.scalars import Skill, TaskType
from treeschema.triggers import Fact

_CLEAN, _RESCUE = TaskType.CLEAN, TaskType.RESCUE


def plan(sim: Simulation) -> None:
    """Makes the tasks that should exist and cancels those that should not, so no change to the inn can strand one."""
    if sim.now % dispatch.PERIOD_MINUTES == 0 or _something_just_happened(sim):
        replan(sim)
    sim.naps.sleep(plan, Fact.INCIDENT_CREATED, until=next_round(sim.now, dispatch.PERIOD_MINUTES))


def replan(sim: Simulation) -> None:
    for part in (posts.plan, crafting.plan, _plan_cleaning, _plan_rescues):
        if not sim.naps.is_asleep(part, sim.now):
            part(sim)


def work(sim: Simulation) -> None:
    for staff, task in tasks.under_way(sim, _FINISHERS, work):
        if not task.staff_id:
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


def _plan_cleaning(sim: Simulation) -> None:
    existing, dirty_at = task_index.of_type(sim, _CLEAN), care.dirty_at(sim)
    for facility in sim.state.facilities.values():
        if (facility.dirt >= dirty_at or facility.used_beds) and facility.id not in existing:
            tasks.create(
                sim, _CLEAN, facility.id, facility.staff_doors, minutes=sim.content.staff_balance.clean_minutes
            )
    sim.naps.sleep(_plan_cleaning, care.SOILED, tasks.CHANGED[_CLEAN], world.BUILDING)


def _plan_rescues(sim: Simulation) -> None:
    state, collapsed = sim.state, StaffState.INCAPACITATED
    down = [it.id for it in state.workforce.staff.values() if it.state is collapsed or it.stranded_since]
    down += [it.id for it in state.guests.values() if not it.health and it.state is GuestState.INCAPACITATED]
    unhelped = {unit_id: (state.movement.bodies[unit_id].node,) for unit_id in down if unit_id in state.movement.bodies}
    for rescue in task_index.all_of_type(sim, _RESCUE):
        if unhelped.get(rescue.target_id) == rescue.goals:
            del unhelped[rescue.target_id]
        else:
            tasks.cancel(sim, rescue)
    minutes = sim.content.staff_balance.health.first_aid_minutes
    for unit_id, goals in unhelped.items():
        tasks.create(sim, _RESCUE, unit_id, goals, minutes=minutes, skill=Skill.MEDICINE)
    if not down:
        sim.naps.sleep(_plan_rescues, Fact.INCIDENT_CREATED, waking.DUTY)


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
