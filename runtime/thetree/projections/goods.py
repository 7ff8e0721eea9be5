"""Stock, hauls and orders."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from thetree.engine.grid import cell_of
from thetree.engine.simulation import Simulation
from thetree.projections.words import Translator
from thetree.state.staff import Task, TaskState
from thetree.systems.inn.guests import departure
from thetree.systems.inn.logistics import purchasing
from thetree.systems.records import inventory
from treeschema.space import Cell


@dataclass(frozen=True, slots=True)
class StockLine:
    item_id: str
    name: str
    quantity: int
    reserved: int


@dataclass(frozen=True, slots=True)
class HaulLine:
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


@dataclass(frozen=True, slots=True)
class OrderLine:
    item_id: str
    name: str
    quantity: int
    supplier: str
    arrives_at: int


@dataclass(frozen=True, slots=True)
class LostLine:
    owner: str
    kept_until: int


@dataclass(frozen=True, slots=True)
class Wares:
    item_id: str
    name: str
    prices: dict[str, int]
    """The prices by supplier, cheapest first."""
    sell_price: int


@dataclass(frozen=True, slots=True)
class Logistics:
    stock: tuple[StockLine, ...]
    hauls: tuple[HaulLine, ...]
    orders: tuple[OrderLine, ...]
    cargo: tuple[Cell, ...]
    hauls_completed: int
    materials_price: int
    supplier_names: dict[str, str]


def stock_in(sim: Simulation, words: Translator, inventory_ids: Iterable[str]) -> tuple[StockLine, ...]:
    quantity: Counter[str] = Counter()
    reserved: Counter[str] = Counter()
    for stack in (stack for key in inventory_ids for stack in inventory.stacks(sim, key)):
        quantity[stack.item_id] += stack.quantity
        reserved[stack.item_id] += stack.reserved
    return tuple(
        StockLine(key, _name(sim, words, key), count, reserved[key]) for key, count in sorted(quantity.items())
    )


def logistics(sim: Simulation, words: Translator) -> Logistics:
    goods, suppliers = sim.state.goods, sim.content.suppliers
    return Logistics(
        stock=stock_in(sim, words, goods.inventories),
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
        materials_price=sim.content.economy_balance.materials_price,
        supplier_names={key: words.text(it.display_name) for key, it in suppliers.items()},
    )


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
