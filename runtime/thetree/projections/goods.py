"""Stock, hauls and orders."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from thetree.engine.grid import cell_of
from thetree.engine.simulation import Simulation
from thetree.projections.words import Translator
from thetree.state.staff import Task, TaskState
from thetree.systems.inn.guests import departure
from thetree.systems.inn.logistics import purchasing
from thetree.systems.records import inventory
from treeschema.space import Cell


class StockLine(Struct, frozen=True):
    item_id: str
    name: str
    quantity: int
    reserved: int


class HaulLine(Struct, frozen=True):
    id: str
    name: str
    quantity: int
    source_id: str
    destination_id: str
    carrier_id: str
    state: str
    """The state is `reserved`, `assigned`, `picking_up`, `delivering` or `blocked`."""
    status: str
    deadline_at: int


class OrderLine(Struct, frozen=True):
    item_id: str
    name: str
    quantity: int
    supplier: str
    arrives_at: int


class LostLine(Struct, frozen=True):
    owner: str
    kept_until: int


class Wares(Struct, frozen=True):
    item_id: str
    name: str
    prices: dict[str, int]
    """The prices by supplier, cheapest first."""
    sell_price: int


class Logistics(Struct, frozen=True):
    stock: tuple[StockLine, ...]
    hauls: tuple[HaulLine, ...]
    orders: tuple[OrderLine, ...]
    cargo: tuple[Cell, ...]
    hauls_completed: int


def stock_in(sim: Simulation, words: Translator, inventory_ids: Iterable[str]) -> tuple[StockLine, ...]:
    quantity: Counter[str] = Counter()
    reserved: Counter[str] = Counter()
    for stack in (stack for key in inventory_ids for stack in inventory.stacks(sim, key)):
        quantity[stack.item_id] += stack.quantity
        reserved[stack.item_id] += stack.reserved
    return tuple(
        StockLine(key, _name(sim, words, key), count, reserved[key]) for key, count in sorted(quantity.items())
    )


def stock(sim: Simulation, words: Translator) -> tuple[StockLine, ...]:
    return stock_in(sim, words, sim.state.goods.inventories)


def logistics(sim: Simulation, words: Translator) -> Logistics:
    goods, suppliers = sim.state.goods, sim.content.suppliers
    return Logistics(
        stock=stock(sim, words),
        hauls=tuple(_haul(sim, words, task) for task in sim.state.workforce.tasks.values() if task.haul),
        orders=tuple(
            OrderLine(
                it.item_id,
                _name(sim, words, it.item_id),
                it.quantity,
                words.text(suppliers[it.supplier_id].display_name) if it.supplier_id in suppliers else "",
                it.arrives_at,
            )
            for it in goods.orders
        ),
        cargo=tuple(cell_of(node) for _, node in sorted(goods.cargo.items())),
        hauls_completed=sim.state.workforce.hauls_completed,
    )


def materials_price(sim: Simulation, _: Translator) -> int:
    return sim.content.economy_balance.materials_price


def supplier_names(sim: Simulation, words: Translator) -> dict[str, str]:
    return {key: words.text(it.display_name) for key, it in sim.content.suppliers.items()}


def lost_property(sim: Simulation, words: Translator) -> list[LostLine]:
    """Someone who is still at the inn may yet pick theirs up on the way out."""
    return [
        LostLine(words.text(it.name_key), departure.kept_until(sim, it))
        for guest_id, it in sorted(sim.state.visitors.lost_and_found.items())
        if guest_id not in sim.state.guests
    ]


def market(sim: Simulation, words: Translator) -> list[Wares]:
    return [
        Wares(key, _name(sim, words, key), purchasing.offers(sim, key), item.base_sell_price)
        for key, item in sim.content.items.items()
    ]


def _haul(sim: Simulation, words: Translator, task: Task) -> HaulLine:
    haul = task.haul
    assert haul
    waiting = {TaskState.OPEN: "reserved", TaskState.RESERVED: "assigned", TaskState.BLOCKED: "blocked"}
    state = waiting.get(task.state, "delivering" if haul.picked_up else "picking_up")
    status, name = words.phrase(f"haul.{state}"), _name(sim, words, haul.item_id)
    return HaulLine(
        task.id, name, haul.quantity, haul.source_id, task.target_id, task.staff_id, state, status, task.deadline_at
    )


def _name(sim: Simulation, words: Translator, item_id: str) -> str:
    return words.text(sim.content.items[item_id].display_name)
