"""The open tasks in the order in which they are dealt out, so that a round reads only the head of each line."""

from bisect import bisect_left, insort

from thetree.engine.simulation import Simulation
from thetree.state.staff import Task, TaskState
from treeschema.scalars import TaskType

Turn = tuple[int, int, str]
"""A task's priority, negated, then its deadline and its ID."""
Lines = dict[tuple[TaskType, int], list[Turn]]


def lines(sim: Simulation) -> Lines:
    """Builds the cache of open tasks: one line for each type and priority that has any."""
    found: Lines = {}
    for task in sim.state.workforce.tasks.values():
        if task.state is TaskState.OPEN:
            _join(found, task)
    return found


def join(sim: Simulation, task: Task) -> None:
    if (kept := sim.cached_for_update(lines)) is not None:
        _join(kept, task)


def leave(sim: Simulation, task: Task) -> None:
    """Takes a task out of its line, if it is in one."""
    kept, key = sim.cached_for_update(lines), (task.type, task.priority)
    if kept and (line := kept.get(key)):
        place = bisect_left(line, _turn(task))
        if place < len(line) and line[place][2] == task.id:
            del line[place]
        if not line:
            del kept[key]


def _join(kept: Lines, task: Task) -> None:
    insort(kept.setdefault((task.type, task.priority), []), _turn(task))


def _turn(task: Task) -> Turn:
    return -task.priority, task.deadline_at, task.id
