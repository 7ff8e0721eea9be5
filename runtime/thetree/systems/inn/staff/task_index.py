"""Every task, by its type and its target or its worker, so that a rule reads only its own."""

from operator import attrgetter

from thetree.engine.simulation import Simulation
from thetree.state.staff import Task, TaskState
from treeschema.scalars import TaskType

ByTarget = dict[str, tuple[Task, ...]]
"""Each target's tasks, oldest first."""


def by_type(sim: Simulation) -> dict[TaskType, ByTarget]:
    """Builds the cache."""
    found: dict[TaskType, ByTarget] = {task_type: {} for task_type in TaskType}
    for task in sim.state.workforce.tasks.values():
        _add(found[task.type], task)
    return found


def begun(sim: Simulation) -> dict[TaskType, dict[str, Task]]:
    """Builds the cache of the tasks of each type that their workers have reached, by worker."""
    found: dict[TaskType, dict[str, Task]] = {task_type: {} for task_type in TaskType}
    for task in sim.state.workforce.tasks.values():
        if task.state is TaskState.WORKING:
            found[task.type][task.staff_id] = task
    return found


def of_type(sim: Simulation, task_type: TaskType) -> ByTarget:
    return sim.cached(by_type)[task_type]


def all_of_type(sim: Simulation, task_type: TaskType) -> list[Task]:
    """Lists the tasks of a type, oldest first."""
    return sorted([task for tasks in of_type(sim, task_type).values() for task in tasks], key=attrgetter("id"))


def add(sim: Simulation, task: Task) -> None:
    if kept := sim.cached_for_update(by_type):
        _add(kept[task.type], task)


def remove(sim: Simulation, task: Task) -> None:
    if kept := sim.cached_for_update(by_type):
        by_target = kept[task.type]
        if others := [it for it in by_target.pop(task.target_id) if it is not task]:
            by_target[task.target_id] = tuple(others)


def note_start(sim: Simulation, task: Task) -> None:
    if kept := sim.cached_for_update(begun):
        kept[task.type][task.staff_id] = task


def note_stop(sim: Simulation, task: Task) -> None:
    if kept := sim.cached_for_update(begun):
        del kept[task.type][task.staff_id]


def _add(by_target: ByTarget, task: Task) -> None:
    by_target[task.target_id] = (*by_target.get(task.target_id, ()), task)
