"""A new game's inn, from the opening layout."""

from thetree.engine.simulation import Simulation
from thetree.state.facilities import AutoOrder
from thetree.systems.inn import housekeeping
from thetree.systems.inn.economy import demand
from thetree.systems.inn.logistics import purchasing
from thetree.systems.inn.staff import dispatch, duty, errands, hiring, owner
from thetree.systems.place import changes, world
from thetree.systems.records import accounts, inventory, ledger, standing


def open_inn(sim: Simulation) -> None:
    balance, layout = sim.content.economy_balance, world.opening_layout(sim)
    ledger.post(
        sim, accounts.TRANSFER, ledger.Posting(accounts.SYSTEM_SOURCE, accounts.PLAYER_CASH, balance.starting_gold)
    )
    inventory.add_materials(sim, balance.starting_materials)
    standing.add_value(sim, "reputation", balance.starting_reputation)
    world.lay_out(sim)
    demand.recompute(sim)
    rooms = _build_rooms(sim)
    owner.enter(sim, rooms.get(layout.owner_at or "", ""))
    for employee in layout.staff.values():
        for _ in range(employee.count):
            staff = hiring.new_person(sim, employee)
            staff.facility_id = rooms.get(employee.works_at or "", "")
            hiring.employ(sim, staff)
            for item_id in errands.missing_equipment(sim, staff):
                inventory.create(sim, hiring.kit_of(staff.id), item_id, 1)
            # Those whose shift has begun are at their places already.
            if staff.shift and (facility := sim.state.facilities.get(staff.facility_id)):
                errands.come_in(sim, staff).node = facility.staff_doors[0]
    changes.settle_everything(sim)
    changes.warm_up(sim)
    duty.think_due(sim)
    housekeeping.replan(sim)
    dispatch.run(sim)


def _build_rooms(sim: Simulation) -> dict[str, str]:
    """Returns the ID of each named room; of a stack of them, the lowest."""
    named: dict[str, str] = {}
    for name, room in world.opening_layout(sim).rooms.items():
        height = sim.content.facilities[room.facility].shape_at(room.x, room.y, room.rotation).height
        for floor in range(room.floors):
            facility = changes.new_facility(sim, room.facility, room.x, room.y + floor * height, room.rotation)
            sim.state.facilities[facility.id] = facility
            named.setdefault(name, facility.id)
            facility.auto_orders = {item_id: AutoOrder(**dict(rule)) for item_id, rule in room.auto_orders.items()}
            for item_id, count in room.stock.items():
                inventory.create(sim, facility.id, item_id, count)
    changes.settle_everything(sim)
    for facility in sim.state.facilities.values():
        purchasing.order_for_new_facility(sim, facility)
    return named
