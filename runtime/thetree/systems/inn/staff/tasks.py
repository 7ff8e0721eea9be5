"""A task's life. A task and its worker always name each other, because only this module links and unlinks them."""

from collections.abc import Collection, Hashable
from typing import Any

from thetree.engine.naps import Topic
from thetree.engine.randomness import Stream, draw
from thetree.engine.simulation import Simulation
from thetree.state.movement import LiftPriority
from thetree.state.notices import Severity
from thetree.state.staff import HUNDREDTHS, Staff, StaffState, Task, TaskState
from thetree.state.world import Node
from thetree.systems.inn.staff import abilities, backlog, task_index, waking
from thetree.systems.place import movement
from thetree.systems.place.facilities import care
from thetree.systems.records import incidents, inventory, reservations
from treeschema.kinds.balance.staff import TaskRules
from treeschema.scalars import TaskType
from treeschema.triggers import Fact
from treeschema.values import ENDLESS

_EMERGENCIES_ONLY = 1
_LIFT_PRIORITIES = {TaskType.RESCUE: LiftPriority.RESCUE, TaskType.GUARD: LiftPriority.GUARD}
_SERVE, _ORDINARY = TaskType.SERVE, LiftPriority.ORDINARY
_AVAILABLE, _MOVING_TO_TASK, _WORKING = StaffState.AVAILABLE, StaffState.MOVING_TO_TASK, StaffState.WORKING
_OPEN, _MOVING, _BEGUN = TaskState.OPEN, TaskState.MOVING, TaskState.WORKING
"""Looking up an enum's member costs as much as a call."""

CHANGED = {task_type: Topic() for task_type in TaskType}
"""A task of that type has been made, has ended, or has gained or lost its worker."""
DISPATCH_DUE = Topic()
_REACHED = {task_type: Topic() for task_type in TaskType}


def rules_for(sim: Simulation, task_type: TaskType) -> TaskRules:
    rules: TaskRules = getattr(sim.content.staff_balance.tasks, task_type)
    return rules


def create(sim: Simulation, task_type: TaskType, target_id: str, goals: tuple[Node, ...], **details: Any) -> Task:
    rules = rules_for(sim, task_type)
    usual: dict[str, Any] = {
        "priority": rules.priority,
        "interrupt_level": rules.interrupt_level,
        "dangerous": rules.dangerous,
        "created_at": sim.now,
        "deadline_at": sim.now + rules.deadline_minutes,
    }
    task = Task(sim.next_id("task"), task_type, target_id, goals, **usual | details)
    sim.journal.put(sim.state.workforce.tasks, task.id, task)
    task_index.add(sim, task)
    _note_change(sim, task)
    _open(sim, task)
    return task


def raise_priority(sim: Simulation, task: Task, priority: int) -> None:
    if priority > task.priority:
        backlog.leave(sim, task)
        sim.journal.edit(task).priority = priority
        if task.state is TaskState.OPEN:
            _open(sim, task)


def request_dispatch(sim: Simulation) -> None:
    if not sim.state.workforce.dispatch_due:
        sim.journal.edit(sim.state.workforce).dispatch_due = True
        sim.naps.announce(DISPATCH_DUE)


def task_of(sim: Simulation, staff: Staff) -> Task | None:
    return sim.state.workforce.tasks.get(staff.task_id)


def under_way(sim: Simulation, types: Collection[TaskType], rule: Hashable = None) -> list[tuple[Staff, Task]]:
    """Lists those who have reached such a task and are working at it. If none has, the rule sleeps until one does."""
    begun, staff = sim.cached(task_index.begun), sim.state.workforce.staff
    found: dict[str, Task] = {}
    for task_type in types:
        if begun[task_type]:
            found |= begun[task_type]
    if found:
        return [(staff[key], found[key]) for key in sorted(found) if key in staff]
    if rule:
        sim.naps.sleep(rule, *map(_REACHED.__getitem__, types))
    return []


def load_weight(sim: Simulation, task: Task) -> int:
    return task.haul.quantity * sim.content.items[task.haul.item_id].unit_weight if task.haul else 0


def assign(sim: Simulation, task: Task, staff: Staff) -> None:
    """Gives someone a task. Raises `RefusedError` if its goods cannot be set aside, and then nothing has changed."""
    sim.journal.edit(task)
    if task.required_items:
        task.reservation_ids = reservations.reserve(sim, task.target_id, task.required_items, task.id, task.type)
    backlog.leave(sim, task)
    task.staff_id = staff.id
    if task.haul:
        _trim_load(sim, task, staff)
    sim.naps.announce(CHANGED[task.type])
    sim.emit(Fact.TASK_ASSIGNED, "staff", task.id, staff.id, task=str(task.type), **abilities.facts_about(staff))
    sim.journal.edit(staff)
    if staff.task_id:
        staff.next_task_id, task.state = task.id, TaskState.RESERVED
    else:
        staff.task_id = task.id
        head_for(sim, task, staff)


def head_for(sim: Simulation, task: Task, staff: Staff) -> None:
    """Walks to the task, and starts it on arrival. Call it again whenever the worker has stopped."""
    body = sim.journal.edit(sim.state.movement.bodies[staff.id])
    body.priority = _LIFT_PRIORITIES.get(task.type, _ORDINARY)
    if movement.has_arrived(body, task.goals):
        if task.state is not _BEGUN:
            task_index.note_start(sim, task)
            _set_states(sim, task, staff, _BEGUN, _WORKING)
            sim.naps.announce(_REACHED[task.type])
    elif task.retry_at <= sim.now:
        if task.state is _BEGUN:
            task_index.note_stop(sim, task)
        _set_states(sim, task, staff, _MOVING, _MOVING_TO_TASK)
        if not movement.go(sim, body, task.goals):
            _way_is_cut(sim, task, staff)


def carry_on_to(sim: Simulation, task: Task, staff: Staff, goals: tuple[Node, ...]) -> None:
    """Starts the second leg of a haul."""
    sim.journal.edit(task).goals = goals
    task.interrupt_level, task.retry_count = min(task.interrupt_level, _EMERGENCIES_ONLY), 0
    sim.journal.edit(sim.state.movement.bodies[staff.id]).laden = True
    head_for(sim, task, staff)


def wind_down(sim: Simulation, staff: Staff, *, winding_down: bool) -> None:
    """Someone who is about to go finishes what they have begun, and is counted on for nothing new."""
    if staff.winding_down != winding_down:
        sim.journal.edit(staff).winding_down = winding_down
        sim.naps.announce(waking.DUTY)
        if task := task_of(sim, staff):
            _update_post(sim, task, staff)


def release(sim: Simulation, staff: Staff) -> None:
    """Takes someone off their tasks, which wait for another. A load is put down where they stand."""
    if not (staff.task_id or staff.next_task_id):
        return
    tasks = sim.state.workforce.tasks
    for task in [tasks[key] for key in (staff.next_task_id, staff.task_id) if key]:
        if task.retiring or (task.haul and task.haul.picked_up):
            cancel(sim, task)
        else:
            _reopen(sim, task)


def block(sim: Simulation, task: Task) -> None:
    backlog.leave(sim, task)
    _set_down(sim, task)
    task.state, task.retry_at = TaskState.BLOCKED, sim.now + sim.content.staff_balance.dispatch.blocked_minutes
    sim.naps.wake(unblock_due)


def unblock_due(sim: Simulation) -> None:
    if sim.naps.is_asleep(unblock_due, sim.now):
        return
    blocked = [task for task in sim.state.workforce.tasks.values() if task.retry_at and task.state is TaskState.BLOCKED]
    for task in blocked:
        if task.retry_at <= sim.now:
            _open(sim, sim.journal.edit(task))
    sim.naps.sleep(unblock_due, until=min([task.retry_at for task in blocked if task.retry_at], default=ENDLESS))


def cancel(sim: Simulation, task: Task) -> None:
    if not task.staff_id:
        backlog.leave(sim, task)
    reservations.release(sim, task.reservation_ids)
    if task.haul and task.haul.picked_up:
        _drop_load(sim, task.staff_id)
    _remove(sim, task)


def fail(sim: Simulation, task: Task) -> None:
    """Ends a task whose goods were not all there, and puts the reservations right. No stock goes below nothing."""
    sim.log(Severity.CRITICAL, "staff", "TASK_FAILED", task.id, task.target_id, task=task.type.value)
    cancel(sim, task)
    reservations.audit(sim)


def complete(sim: Simulation, task: Task) -> None:
    staff, balance = sim.state.workforce.staff[task.staff_id], sim.content.staff_balance
    _remove(sim, task)
    abilities.learn(sim, staff, str(task.type), task.skill)
    odds = balance.health.accident_per_thousand * task.dangerous
    odds += balance.health.stressed_accident_per_thousand * (staff.stress >= balance.stress.high * HUNDREDTHS)
    if odds and draw(sim, Stream.STAFF, staff.id, 1, 1000) <= odds:
        incidents.create(sim, balance.health.accident, sim.state.movement.bodies[staff.id].node, victim_id=staff.id)


def reopen_orphans(sim: Simulation) -> None:
    """A task whose worker has vanished is open to others again."""
    workforce = sim.state.workforce
    for task in [task for task in workforce.tasks.values() if task.staff_id and task.staff_id not in workforce.staff]:
        sim.log(Severity.WARNING, "staff", "ORPHAN_TASK_REOPENED", task.id)
        if facility := sim.state.facilities.get(task.target_id):
            care.set_at_work(sim, facility, task.staff_id, at_work=False)
        # A load is left as cargo, which is then asked for afresh.
        (cancel if task.retiring or (task.haul and task.haul.picked_up) else _reopen)(sim, task)


def _remove(sim: Simulation, task: Task) -> None:
    task = sim.journal.pop(sim.state.workforce.tasks, task.id)
    task_index.remove(sim, task)
    _note_change(sim, task)
    _unlink(sim, task)


def _note_change(sim: Simulation, task: Task) -> None:
    sim.naps.announce(CHANGED[task.type])
    if task.haul:
        inventory.note_change(sim, task.target_id)


def _drop_load(sim: Simulation, staff_id: str) -> None:
    if inventory.stacks(sim, staff_id):
        pile, body = sim.next_id("cargo"), sim.state.movement.bodies.get(staff_id)
        sim.journal.put(sim.state.goods.cargo, pile, body.node if body else sim.state.world.entrance)
        inventory.move_all(sim, staff_id, pile)


def _open(sim: Simulation, task: Task) -> None:
    task.state, task.retry_at = _OPEN, 0
    backlog.join(sim, task)
    request_dispatch(sim)


def _reopen(sim: Simulation, task: Task) -> None:
    _set_down(sim, task)
    _open(sim, task)


def _set_down(sim: Simulation, task: Task) -> None:
    """Takes a task from its worker. Unused goods are freed where they lie."""
    _unlink(sim, task)
    sim.naps.announce(CHANGED[task.type])
    task.retry_count = 0
    if task.required_items:
        reservations.release(sim, task.reservation_ids)
        task.reservation_ids = []
    if not rules_for(sim, task.type).keeps_progress:
        if task.work_done and task.type is TaskType.BUILD:
            sim.emit(Fact.BUILDING_WORK_LOST, "staff", task.target_id, progress=task.work_done)
        task.work_done = 0


def _unlink(sim: Simulation, task: Task) -> None:
    staff = sim.state.workforce.staff.get(task.staff_id)
    if task.state is _BEGUN:
        task_index.note_stop(sim, task)
    sim.journal.edit(task).staff_id = ""
    if staff is None:
        return
    sim.journal.edit(staff)
    if staff.next_task_id == task.id:
        staff.next_task_id = ""
        return
    body = sim.state.movement.bodies[staff.id]
    movement.halt(sim, body)
    body.laden, body.priority, task.state = False, _ORDINARY, _OPEN
    staff.task_id, staff.next_task_id = staff.next_task_id, ""
    staff.state = _AVAILABLE
    waking.wake(sim, staff)
    _update_post(sim, task, staff)
    if following := task_of(sim, staff):
        head_for(sim, following, staff)
    request_dispatch(sim)


def _set_states(sim: Simulation, task: Task, staff: Staff, task_state: TaskState, staff_state: StaffState) -> None:
    sim.journal.edit(task).state = task_state
    sim.journal.edit(staff).state = staff_state
    _update_post(sim, task, staff)


def _update_post(sim: Simulation, task: Task, staff: Staff) -> None:
    if task.type is _SERVE and (facility := sim.state.facilities.get(task.target_id)):
        at_work = task.state is _BEGUN and not staff.winding_down
        if at_work != (staff.id in facility.staff_ids) or not task.staff_id:
            care.set_at_work(sim, facility, staff.id, at_work=at_work)


def _way_is_cut(sim: Simulation, task: Task, staff: Staff) -> None:
    """A carrier tries again for a while, and holds on to a load until it is overdue. Anyone else gives up at once."""
    task.retry_count += 1
    tries_left = task.retry_count < sim.content.staff_balance.dispatch.max_retries
    if task.haul and (tries_left or (task.haul.picked_up and sim.now < task.deadline_at)):
        task.retry_at = sim.now + sim.content.construction_balance.walking.replan_minutes
        waking.wake(sim, staff, min(staff.wake_at, task.retry_at))
        return
    if task.haul:
        sim.log(Severity.WARNING, "staff", "HAUL_BLOCKED", task.id, staff.id)
    (cancel if task.haul and task.haul.picked_up else block)(sim, task)


def _trim_load(sim: Simulation, task: Task, staff: Staff) -> None:
    assert task.haul
    most = abilities.carry_weight(sim, abilities.operation(staff)) // sim.content.items[task.haul.item_id].unit_weight
    if task.haul.quantity > most and reservations.intact(sim, task.reservation_ids):
        task.reservation_ids = reservations.shrink(sim, task.reservation_ids, most)
        sim.journal.edit(task.haul).quantity = most
        inventory.note_change(sim, task.target_id)
