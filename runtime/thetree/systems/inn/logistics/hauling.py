"""Hauls: a request sets its goods aside at once, and they change hands only where a carrier stands."""

from packschema.scalars import TaskType
from thetree.engine.simulation import Simulation
from thetree.state.domain_events import Fact
from thetree.state.staff import Haul, Staff, Task
from thetree.systems.inn.staff import dispatch, errands, tasks
from thetree.systems.records import inventory, reservations


def load_of(sim: Simulation, item_id: str) -> int:
    """The most that one haul can ask for. A weaker carrier takes less."""
    item = sim.content.items[item_id]
    return min(item.max_stack, sim.content.staff_balance.max_carry_weight // item.unit_weight)


def request(
    sim: Simulation, source_id: str, destination_id: str, item_id: str, quantity: int, priority: int | None = None
) -> None:
    details = {} if priority is None else {"priority": priority}
    haul = Haul(source_id, item_id, quantity)
    until = sim.now + sim.content.economy_balance.goods.reservation_minutes
    with sim.transaction():
        task = tasks.create(sim, TaskType.HAUL, destination_id, errands.where_is(sim, source_id), haul=haul, **details)
        task.reservation_ids = reservations.reserve(sim, source_id, {item_id: quantity}, task.id, "haul", until)
        sim.emit(Fact.LOGISTICS_REQUEST_CREATED, "logistics", task.id, item=item_id, count=quantity)


def hand_over(sim: Simulation) -> None:
    for staff, task in tasks.under_way(sim):
        if task.haul:
            (_put_down if task.haul.picked_up else _pick_up)(sim, staff, task, task.haul)


def has_lapsed(sim: Simulation, task: Task) -> bool:
    """Whether a haul that nobody has begun should be dropped, for the planner to ask again."""
    held = sim.state.goods.reservations
    return any(key not in held or held[key].expires_at <= sim.now for key in task.reservation_ids)


def cancel_all_touching(sim: Simulation, inventory_id: str) -> None:
    for task in [*sim.state.workforce.tasks.values()]:
        from_here = task.haul and task.haul.source_id == inventory_id and not task.haul.picked_up
        if (from_here or task.target_id == inventory_id) and task.id in sim.state.workforce.tasks:
            tasks.cancel(sim, task)


def _pick_up(sim: Simulation, staff: Staff, task: Task, haul: Haul) -> None:
    spoiled = reservations.any_expired(sim, task.reservation_ids) and not inventory.keeps_expired(sim, task.target_id)
    if spoiled or not reservations.intact(sim, task.reservation_ids):
        tasks.cancel(sim, task)
        return
    with sim.transaction():
        sim.journal.edit(task).reservation_ids = reservations.move(
            sim, task.reservation_ids, staff.id, still_reserved=True
        )
        sim.journal.edit(haul).picked_up = True
        tasks.carry_on_to(sim, task, staff, dispatch.destination_of(sim, task))


def _put_down(sim: Simulation, staff: Staff, task: Task, haul: Haul) -> None:
    with sim.transaction():
        reservations.move(sim, task.reservation_ids, task.target_id, still_reserved=False)
        sim.journal.edit(sim.state.workforce).hauls_completed += 1
        tasks.complete(sim, task)
