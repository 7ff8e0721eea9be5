"""Who may do which task, and which task gives way to which."""

from thetree.engine.simulation import Simulation
from thetree.state.staff import HUNDREDTHS, Staff, Task
from treeschema.scalars import TaskType

_SERVE, _RESCUE = TaskType.SERVE, TaskType.RESCUE
GIVES_WAY_TO_ITS_BETTER = 2
_GIVES_WAY_TO_ANYTHING_OVERDUE = 3


def needs_of(task: Task) -> tuple[object, ...]:
    """All that `is_qualified` reads of a task."""
    return task.type, task.role_ids, task.permits, task.skill, task.skill_min, task.dangerous


def is_qualified(sim: Simulation, staff: Staff, task: Task) -> bool:
    role = sim.content.roles[staff.role_id]
    return (
        task.type in role.permitted_task_tags
        and (not task.role_ids or staff.role_id in task.role_ids)
        and (not task.permits or set(task.permits) <= set(role.legal_permissions))
        and staff.skills.get(task.skill, 0) >= task.skill_min
        and not (task.dangerous and staff.fatigue >= sim.content.staff_balance.fatigue.exhausted * HUNDREDTHS)
    )


def may_go_to(sim: Simulation, staff: Staff, task: Task) -> bool:
    """Whether someone may go. Those with a facility take no other's post; the stranded cannot lead each other out."""
    if task.type is _SERVE:
        return task.only_for in ("", staff.id) and staff.facility_id in ("", task.target_id)
    if task.type is _RESCUE and staff.stranded_since:
        victim = sim.state.workforce.staff.get(task.target_id)
        return victim is None or not victim.health
    return True


def gives_way(sim: Simulation, current: Task, new: Task) -> bool:
    """Whether a task yields. Only an overdue one displaces its equal or better, never if overdue too, so swaps end."""
    if new.priority > current.priority and new.priority >= sim.content.staff_balance.dispatch.urgent_priority:
        return current.interrupt_level > 0
    if current.interrupt_level < GIVES_WAY_TO_ITS_BETTER or (current.haul and new.haul):
        # Porters who turned round at every more pressing load would spend the day walking empty-handed.
        return False
    if new.deadline_at <= sim.now < current.deadline_at:
        outranked = current.priority > new.priority
        return not outranked or (
            current.interrupt_level == _GIVES_WAY_TO_ANYTHING_OVERDUE
            and current.priority < sim.content.staff_balance.dispatch.urgent_priority
        )
    return new.priority > current.priority and not current.deadline_at <= sim.now < new.deadline_at
