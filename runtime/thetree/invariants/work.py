"""Staff are getting on with something, their tasks are in a state that fits, and goods are kept in order."""

from collections import Counter
from collections.abc import Container, Iterator

from thetree.engine.simulation import Simulation
from thetree.state.goods import NEVER
from thetree.state.staff import StaffState, TaskState
from thetree.systems.inn.staff import dispatch
from thetree.systems.place import movement
from treeschema.kinds.staff import HIGHEST_SKILL
from treeschema.scalars import TaskType

_STAFF_STATES = {TaskState.MOVING: StaffState.MOVING_TO_TASK, TaskState.WORKING: StaffState.WORKING}
_UNCLAIMED = (TaskState.OPEN, TaskState.BLOCKED)


def _deadlines(sim: Simulation) -> Iterator[str]:
    """Checks for missed deadlines. A halted minute has not run its stages yet, so one may be a minute old."""
    workforce, last_minute = sim.state.workforce, sim.now - 1
    for staff in workforce.staff.values():
        if staff.wake_at < last_minute:
            yield f"{staff.id!r} has slept through their deadline"
    for task in workforce.tasks.values():
        if task.state is TaskState.BLOCKED and task.retry_at < last_minute - dispatch.PERIOD_MINUTES:
            yield f"{task.id!r} is still blocked after its time"


def _tasks(sim: Simulation) -> Iterator[str]:
    workforce, walking = sim.state.workforce, sim.state.movement
    for task in workforce.tasks.values():
        if bool(task.staff_id) == (task.state in _UNCLAIMED):
            yield f"{task.id!r} is {task.state} with worker {task.staff_id!r}"
        staff, body = workforce.staff.get(task.staff_id), walking.bodies.get(task.staff_id)
        if not (staff and body) or task.state is TaskState.RESERVED:
            continue
        if staff.state is not _STAFF_STATES.get(task.state):
            yield f"{task.id!r} is {task.state}, but its worker is {staff.state}"
        about_to_think = staff.id in walking.stopped or staff.wake_at <= max(sim.now, task.retry_at)
        where_they_should_be = body.node in task.goals if task.state is TaskState.WORKING else movement.is_moving(body)
        if not (where_they_should_be or about_to_think):
            yield f"{staff.id!r} is neither at {task.id!r} nor on the way to it"


def _targets(sim: Simulation) -> Iterator[str]:
    state = sim.state
    at_rooms = dict.fromkeys((TaskType.SERVE, TaskType.CRAFT, TaskType.CLEAN), state.facilities)
    targets: dict[TaskType, Container[str]] = {**at_rooms, TaskType.BUILD: state.construction.jobs}
    for task in state.workforce.tasks.values():
        if task.target_id not in targets.get(task.type, [task.target_id]):
            yield f"{task.id!r} is to {task.type} at {task.target_id!r}, where that cannot be done"
        if bool(task.haul) != (task.type is TaskType.HAUL):
            yield f"{task.id!r} has a load without being a haul, or is a haul without a load"


def _skills(sim: Simulation) -> Iterator[str]:
    for staff in (*sim.state.workforce.staff.values(), *sim.state.workforce.candidates.values()):
        if not all(0 <= level <= HIGHEST_SKILL for level in staff.skills.values()):
            yield f"a skill of {staff.id!r} is out of its range"


def _places(sim: Simulation) -> Iterator[str]:
    workforce = sim.state.workforce
    if workforce.resting != Counter(it.place_id for it in workforce.staff.values() if it.place_id):
        yield "the count of resting staff is wrong"


def _stock(sim: Simulation) -> Iterator[str]:
    goods = sim.state.goods
    for key, stacks in goods.inventories.items():
        if [stack.id for stack in stacks] != sorted({stack.id for stack in stacks}):
            yield f"the stacks of {key!r} are out of order"
        if any(stack.expires_at != NEVER and not NEVER < goods.next_expiry <= stack.expires_at for stack in stacks):
            yield f"goods in {key!r} would spoil unnoticed"
    for task in sim.state.workforce.tasks.values():
        held = [goods.reservations.get(key) for key in task.reservation_ids]
        if task.haul and (not held or (all(held) and sum(it.quantity for it in held if it) != task.haul.quantity)):
            yield f"{task.id!r} has not set aside what it carries"


CHECKS = (_deadlines, _tasks, _targets, _skills, _places, _stock)
