"""Suppliers, orders and deliveries."""

from thetree.engine.arithmetic import scale
from thetree.engine.clock import next_time_of_day
from thetree.engine.naps import Topic
from thetree.engine.simulation import Simulation
from thetree.state.facilities import AutoOrder, Facility
from thetree.state.goods import DOCK, PurchaseOrder
from thetree.systems.inn.logistics import wants
from thetree.systems.records import inventory, ledger, rises, standing
from treeschema.kinds.item import LegalStatus
from treeschema.scalars import LedgerCategory
from treeschema.values import ENDLESS

_ORDERED = Topic()


def offers(sim: Simulation, item_id: str) -> dict[str, int]:
    """The unit price of each supplier who deals with the inn and sells this, cheapest first."""
    item, dearness = sim.content.items[item_id], 100 + rises.level(sim, "goods")
    prices = [
        (scale(item.purchase_price or 0, [supplier.price_percent, dearness]), key)
        for key, supplier in sim.content.suppliers.items()
        if supplier.unlock_rank <= sim.state.standing.rank and supplier.sells(item_id, item)
    ]
    return {key: price for price, key in sorted(prices)}


def order(sim: Simulation, item_id: str, quantity: int, supplier_id: str, destination_id: str = DOCK) -> None:
    """Orders goods and pays for them now. Raises `RefusedError` if the cash is short."""
    supplier, gold = sim.content.suppliers[supplier_id], offers(sim, item_id)[supplier_id] * quantity
    arrives_at = min(next_time_of_day(sim.now, time) for time in supplier.delivery_times)
    with sim.transaction():
        ledger.pay(sim, gold, LedgerCategory.COST_OF_GOODS, source=destination_id, memo=item_id)
        placed = PurchaseOrder(item_id, quantity, supplier.quality, supplier_id, destination_id, arrives_at)
        sim.journal.append(sim.state.goods.orders, placed)
        sim.naps.announce(_ORDERED)
        if sim.content.items[item_id].legal_status is LegalStatus.ILLEGAL:
            standing.add_value(sim, "heat", sim.content.authority_balance.heat_per_illegal_purchase)


def sell(sim: Simulation, item_id: str, quantity: int) -> None:
    inventory.take(sim, {item_id: quantity})
    ledger.earn(sim, sim.content.items[item_id].base_sell_price * quantity, LedgerCategory.REVENUE, source=item_id)


def buy_materials(sim: Simulation, quantity: int) -> None:
    ledger.pay(sim, quantity * sim.content.economy_balance.materials_price, LedgerCategory.CONSTRUCTION_CASH_FLOW)
    inventory.add_materials(sim, quantity)


def deliver(sim: Simulation) -> None:
    goods = sim.state.goods
    if arrived := [placed for placed in goods.orders if placed.arrives_at <= sim.now]:
        goods.orders = [placed for placed in goods.orders if placed.arrives_at > sim.now]
        for placed in arrived:
            inventory.create(sim, DOCK, placed.item_id, placed.quantity, placed.quality)
    sim.naps.sleep(deliver, _ORDERED, until=min([placed.arrives_at for placed in goods.orders], default=ENDLESS))


def set_auto_order(sim: Simulation, facility: Facility, item_id: str, rule: AutoOrder | None) -> None:
    if rule:
        sim.journal.put(facility.auto_orders, item_id, rule)
    else:
        sim.journal.discard(facility.auto_orders, item_id)
    sim.journal.edit(facility).revision += 1
    inventory.note_change(sim, facility.id)


def order_for_new_facility(sim: Simulation, facility: Facility) -> None:
    """A new room orders what it needs and nothing else provides, so that it works without being told to."""
    provided: set[str] = set()
    for other in sim.state.facilities.values():
        keeps = wants.keeps(sim, other)
        # What another room orders for its own use is no more than enough for that room.
        provided |= keeps.outputs | {it for it in other.auto_orders if other is facility or it not in keeps.inputs}
    for item_id, count in wants.keeps(sim, facility).inputs.items():
        if item_id not in provided and offers(sim, item_id):
            target = count * sim.content.economy_balance.goods.new_order_percent // 100
            set_auto_order(sim, facility, item_id, AutoOrder(count, target if count > 1 else 1))


def reorder(sim: Simulation, facility: Facility, item_id: str, rule: AutoOrder, quantity: int) -> None:
    """Orders as many of these as the cash allows, if anyone sells them within the rule's price."""
    prices = {
        key: price
        for key, price in offers(sim, item_id).items()
        if rule.max_unit_price is None or price <= rule.max_unit_price
    }
    supplier_id = rule.preferred_supplier if rule.preferred_supplier in prices else next(iter(prices), None)
    if supplier_id and prices[supplier_id]:
        quantity = min(quantity, ledger.cash(sim) // prices[supplier_id])
    if supplier_id and quantity > 0:
        order(sim, item_id, quantity, supplier_id, facility.id)
