"""Hauls: a request sets its goods aside at once, and they change hands only where a carrier stands."""

from thetree.engine.errors import RefusedError
from thetree.engine.simulation import Simulation
from thetree.state.staff import Haul, Staff, Task
from thetree.systems.inn.staff import abilities, places, task_index, tasks
from thetree.systems.records import inventory, reservations
from treeschema.kinds.staff import HIGHEST_OPERATION
from treeschema.scalars import TaskType
from treeschema.triggers import Fact

_HAUL = TaskType.HAUL


def full_loads(sim: Simulation) -> dict[str, int]:
    """Builds the cache of the most of each item that one haul can ask for. A weaker carrier takes less."""
    weight = abilities.carry_weight(sim, HIGHEST_OPERATION)
    return {key: min(item.max_stack, weight // item.unit_weight) for key, item in sim.content.items.items()}


def request(sim: Simulation, source_id: str, destination_id: str, item_id: str, quantity: int, priority: int) -> None:
    """Asks for a haul of goods that the caller knows to be free."""
    haul, goals = Haul(source_id, item_id, quantity), places.doors_of(sim, source_id)
    task = tasks.create(sim, _HAUL, destination_id, goals, haul=haul, priority=priority)
    task.reservation_ids = _set_aside(sim, task, haul, quantity)
    sim.emit(Fact.LOGISTICS_REQUEST_CREATED, "logistics", task.id, item=item_id, count=quantity)


def latest_unclaimed(sim: Simulation, source_id: str, destination_id: str, item_id: str) -> Task | None:
    """Finds the latest such haul that an earlier plan asked for, and that has no carrier."""
    for task in reversed(task_index.of_type(sim, _HAUL).get(destination_id, ())):
        haul, is_waiting = task.haul, not task.staff_id and task.created_at < sim.now
        if is_waiting and haul and haul.item_id == item_id and haul.source_id == source_id:
            return task
    return None


def drop_lapsed(sim: Simulation) -> None:
    """Drops the hauls that have found no carrier in time, and so frees their goods."""
    made_by, lapsed = sim.now - sim.content.economy_balance.goods.reservation_minutes, []
    for task in sim.state.workforce.tasks.values():
        if task.created_at > made_by:
            break
        if task.haul and not task.staff_id:
            lapsed.append(task)
    for task in lapsed:
        tasks.cancel(sim, task)


def top_up(sim: Simulation, task: Task, at_most: int, priority: int) -> int:
    """Adds to a haul that has no carrier yet, and returns how many it had room for."""
    haul = task.haul
    assert haul
    added = max(0, min(at_most, sim.cached(full_loads)[haul.item_id] - haul.quantity))
    if added:
        sim.journal.edit(task).reservation_ids = task.reservation_ids + _set_aside(sim, task, haul, added)
        tasks.raise_priority(sim, task, priority)
        sim.journal.edit(haul).quantity += added
        inventory.note_change(sim, task.target_id)
    return added


def hand_over(sim: Simulation) -> None:
    for staff, task in tasks.under_way(sim, (_HAUL,), hand_over):
        if task.haul and task.haul.picked_up:
            _put_down(sim, staff, task)
        elif task.haul:
            _pick_up(sim, staff, task, task.haul)


def cancel_all_touching(sim: Simulation, inventory_id: str) -> None:
    for task in [*sim.state.workforce.tasks.values()]:
        from_here = task.haul and task.haul.source_id == inventory_id and not task.haul.picked_up
        if (from_here or task.target_id == inventory_id) and task.id in sim.state.workforce.tasks:
            tasks.cancel(sim, task)


def _set_aside(sim: Simulation, task: Task, haul: Haul, quantity: int) -> list[str]:
    until = sim.now + sim.content.economy_balance.goods.reservation_minutes
    return reservations.reserve(sim, haul.source_id, {haul.item_id: quantity}, task.id, "haul", until)


def _pick_up(sim: Simulation, staff: Staff, task: Task, haul: Haul) -> None:
    if not reservations.are_usable(sim, task.reservation_ids, task.target_id):
        tasks.cancel(sim, task)
        return
    try:
        with sim.transaction():
            in_hand = reservations.move(sim, task.reservation_ids, staff.id, still_reserved=True)
            sim.journal.edit(task).reservation_ids = in_hand
            sim.journal.edit(haul).picked_up = True
    except RefusedError:
        tasks.fail(sim, task)
    else:
        tasks.carry_on_to(sim, task, staff, places.doors_of(sim, task.target_id))


def _put_down(sim: Simulation, staff: Staff, task: Task) -> None:
    """Ends a haul. Nothing here can be refused: it is whatever the carrier holds that changes hands."""
    reservations.release(sim, task.reservation_ids)
    inventory.move_all(sim, staff.id, task.target_id)
    sim.journal.edit(sim.state.workforce).hauls_completed += 1
    tasks.complete(sim, task)
