"""The one dispatcher: every kind of task goes to whoever suits it best."""

from contextlib import suppress

from packschema.scalars import TaskType
from thetree.engine.errors import RefusedError
from thetree.engine.simulation import Simulation
from thetree.state.goods import DOCK
from thetree.state.staff import HUNDREDTHS, Staff, StaffState, Task, TaskState
from thetree.state.world import Node
from thetree.systems.inn.staff import abilities, tasks
from thetree.systems.place import paths

PERIOD_MINUTES = 5
_AT_WORK = (StaffState.MOVING_TO_TASK, StaffState.WORKING)


def run(sim: Simulation) -> None:
    """Every five minutes, and whenever someone comes free or an emergency arises."""
    workforce, full_round = sim.state.workforce, sim.now % PERIOD_MINUTES == 0
    if not (full_round or workforce.dispatch_due):
        return
    if full_round:
        for task in [it for it in workforce.tasks.values() if it.state is TaskState.BLOCKED and it.retry_at <= sim.now]:
            task.state = TaskState.OPEN
    _Round(sim, may_interrupt=full_round).deal_out()
    workforce.dispatch_due = False


def can_do(sim: Simulation, staff: Staff, task: Task) -> bool:
    role = sim.content.roles[staff.role_id]
    return (
        task.type in role.permitted_task_tags
        and task.only_for in ("", staff.id)
        and task.target_id != staff.id
        and (not task.role_ids or staff.role_id in task.role_ids)
        and all(permit in role.legal_permissions for permit in task.permits)
        and staff.skills.get(task.skill, 0) >= task.skill_min
        and not (task.dangerous and staff.fatigue >= sim.content.staff_balance.fatigue.exhausted * HUNDREDTHS)
        # Someone with a facility of their own stands at no other's post.
        and (task.type is not TaskType.SERVE or staff.facility_id in ("", task.target_id))
    )


def gives_way(sim: Simulation, current: Task, new: Task) -> bool:
    """Only an overdue task displaces its equal or better, and never another overdue one, so none swap for ever."""
    if new.priority >= sim.content.staff_balance.dispatch.urgent_priority and current.priority < new.priority:
        return current.interrupt_level > 0
    if current.interrupt_level < 2 or current.type is new.type:
        return False
    if new.deadline_at <= sim.now < current.deadline_at:
        return new.priority >= current.priority or current.interrupt_level == 3
    return new.priority > current.priority and not current.deadline_at <= sim.now < new.deadline_at


def destination_of(sim: Simulation, task: Task) -> tuple[Node, ...]:
    return (sim.state.world.entrance,) if task.target_id == DOCK else sim.state.facilities[task.target_id].staff_doors


class _Round:
    def __init__(self, sim: Simulation, *, may_interrupt: bool) -> None:
        self.sim = sim
        self.may_interrupt = may_interrupt
        self.weights = sim.content.staff_balance.dispatch
        ready = [staff for staff in sim.state.workforce.staff.values() if not staff.winding_down]
        self.free = [staff for staff in ready if staff.state is StaffState.AVAILABLE]
        self.busy = [staff for staff in ready if staff.state in _AT_WORK]
        self._nobody_gives_way: set[tuple[TaskType, int, bool]] = set()

    def deal_out(self) -> None:
        sim, urgent = self.sim, self.weights.urgent_priority
        wanted = self._types_wanted()
        waiting = [
            (-task.priority, task.deadline_at, task.id, task)
            for task in sim.state.workforce.tasks.values()
            if task.state is TaskState.OPEN and (self.may_interrupt or task.type in wanted or task.priority >= urgent)
        ]
        for *_, task in sorted(waiting):
            candidates = [staff for staff in self.free if can_do(sim, staff, task)] if task.type in wanted else []
            if candidates:
                self._give(task, candidates + self._carriers_with_room(task))
                wanted = self._types_wanted()
            elif (self.may_interrupt or task.priority >= urgent) and (candidates := self._interruptible(task)):
                self._give(task, candidates)

    def _types_wanted(self) -> set[TaskType]:
        roles = self.sim.content.roles
        return {task_type for staff in self.free for task_type in roles[staff.role_id].permitted_task_tags}

    def _interruptible(self, task: Task) -> list[Staff]:
        sim, key = self.sim, (task.type, task.priority, task.deadline_at <= self.sim.now)
        if key in self._nobody_gives_way:
            return []
        all_tasks, roles = sim.state.workforce.tasks, sim.content.roles
        willing = [
            staff
            for staff in self.busy
            if task.type in roles[staff.role_id].permitted_task_tags and gives_way(sim, all_tasks[staff.task_id], task)
        ]
        if not willing:
            self._nobody_gives_way.add(key)
        return [staff for staff in willing if can_do(sim, staff, task)]

    def _carriers_with_room(self, task: Task) -> list[Staff]:
        """Those who are delivering, and could take this load straight afterwards without going over their capacity."""
        sim, found = self.sim, []
        for staff in self.busy if task.haul else ():
            load = sim.state.workforce.tasks[staff.task_id].haul
            if task.haul and load and load.picked_up and not staff.next_task_id:
                weight = sum(it.quantity * sim.content.items[it.item_id].unit_weight for it in (load, task.haul))
                if weight <= abilities.carry_weight(sim, abilities.operation(staff)):
                    found.append(staff)
        return found

    def _give(self, task: Task, candidates: list[Staff]) -> None:
        scored = [(-score, staff.id, staff) for staff in candidates if (score := self._score(staff, task)) is not None]
        if scored:
            staff = min(scored)[2]
            with suppress(RefusedError), self.sim.transaction():
                if staff.task_id and not self._follows_on(staff, task):
                    tasks.release(self.sim, staff)
                tasks.assign(self.sim, task, staff)
            self.free = [other for other in self.free if other.state is StaffState.AVAILABLE]
            if not staff.task_id or (task.staff_id and not staff.next_task_id):
                self.busy = [other for other in self.busy if other is not staff]
        if not task.staff_id:
            tasks.block(self.sim, task)

    def _follows_on(self, staff: Staff, task: Task) -> bool:
        load = self.sim.state.workforce.tasks[staff.task_id].haul
        return bool(task.haul and load and load.picked_up and task.priority < self.weights.urgent_priority)

    def _score(self, staff: Staff, task: Task) -> int | None:
        """None if they cannot get there."""
        sim, weights = self.sim, self.weights
        start, penalty = sim.state.movement.bodies[staff.id].node, 0
        if (current := tasks.task_of(sim, staff)) and self._follows_on(staff, task):
            detour = paths.travel_minutes(sim, start, current.goals, staff=True)
            if detour is None:
                return None
            start, penalty = current.goals[0], detour * weights.detour_weight
        elif current:
            penalty = weights.interrupt_cost
        travel = paths.travel_minutes(sim, start, task.goals, staff=True)
        if travel is None or (
            task.haul and paths.travel_minutes(sim, start, destination_of(sim, task), staff=True) is None
        ):
            return None
        their_own = (
            sim.content.roles[staff.role_id].permitted_task_tags[0] is task.type or staff.facility_id == task.target_id
        )
        overtime = staff.shift is not None and sim.now + travel + task.minutes > staff.shift.end
        return (
            task.priority * 10
            + staff.skills.get(task.skill, 0) // 10 * weights.skill_weight
            + their_own * weights.role_weight
            - travel * weights.travel_weight
            - staff.fatigue // HUNDREDTHS * weights.fatigue_weight
            - overtime * weights.overtime_cost
            - penalty
        )
