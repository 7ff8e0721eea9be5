"""What each inventory has, awaits, lacks and can spare. Only those that have changed are counted again."""

from collections import defaultdict

from msgspec import Struct

from thetree.engine.simulation import Simulation
from thetree.state.facilities import AutoOrder, Facility
from thetree.state.goods import DOCK, NEVER
from thetree.systems.inn.logistics import wants
from thetree.systems.inn.staff import task_index
from thetree.systems.records import inventory
from treeschema.scalars import TaskType

_HAUL = TaskType.HAUL

Shortage = tuple[int, str, str, int]
"""How full a facility is of an item, in percent; the facility, the item, and how many it keeps."""


class Count(Struct, gc=False):
    """One inventory's goods, by item."""

    on_hand: dict[str, int]
    """What is there and not set aside, and what is on its way."""
    incoming: dict[str, int]
    spare: dict[str, int]
    """What is there beyond its own needs."""
    shortages: list[Shortage]
    misplaced: list[str]
    """The spare items that belong elsewhere."""


class Stocktake:
    """A cache of the counts. A plan adjusts them as it sends goods, which has those inventories counted again."""

    def __init__(self, sim: Simulation) -> None:
        sim.invalidate(inventory.uncounted)
        self.counts: dict[str, Count] = {}
        self.spare: defaultdict[str, dict[str, int]] = defaultdict(dict)
        """The spare goods, by item and inventory."""
        self.shortages: dict[str, list[Shortage]] = {}
        self.misplaced: dict[str, list[str]] = {}
        self.standing_orders: dict[str, list[tuple[str, AutoOrder]]] = {}
        """This and the two above leave out the inventories that have none."""

    def bring_up_to_date(self, sim: Simulation) -> bool:
        """Counts what has changed, and says whether anything had."""
        facilities, cargo = sim.state.facilities, sim.state.goods.cargo
        if not (inventory.uncounted in sim.caches and sim.naps.allowed):
            sim.cached(inventory.uncounted).update(self.counts, facilities, cargo, [DOCK])
        uncounted = sim.cached(inventory.uncounted)
        keys = [*uncounted]
        for key in keys:
            if key in self.counts:
                self._forget(key)
            if key in facilities or key in cargo or key == DOCK:
                self._note(key, count(sim, key), facilities.get(key))
            # Elsewhere goods turn to waste as they go out of date, which is a change like any other.
            if not inventory.keeps_expired(sim, key):
                uncounted.remove(key)
        return bool(keys)

    def _forget(self, key: str) -> None:
        for item_id in self.counts.pop(key).spare:
            del self.spare[item_id][key]
        self.shortages.pop(key, None)
        self.misplaced.pop(key, None)
        self.standing_orders.pop(key, None)

    def _note(self, key: str, counted: Count, facility: Facility | None) -> None:
        self.counts[key] = counted
        for item_id, spare in counted.spare.items():
            self.spare[item_id][key] = spare
        if counted.shortages:
            self.shortages[key] = counted.shortages
        if counted.misplaced:
            self.misplaced[key] = counted.misplaced
        if facility and facility.auto_orders and not facility.demolishing:
            self.standing_orders[key] = sorted(facility.auto_orders.items())


def count(sim: Simulation, key: str) -> Count:
    facility = sim.state.facilities.get(key)
    keeps = wants.keeps(sim, facility) if facility else wants.NOTHING
    incoming: dict[str, int] = {}
    for task in task_index.of_type(sim, _HAUL).get(key, ()):
        if haul := task.haul:
            incoming[haul.item_id] = incoming.get(haul.item_id, 0) + haul.quantity
    on_hand, spare = incoming.copy(), {}
    free, past_their_date = _free_goods(sim, key)
    for item_id, held in free.items():
        on_hand[item_id] = on_hand.get(item_id, 0) + held
        # The oldest goods are taken first, and nowhere else would accept those.
        if (extra := held - keeps.inputs.get(item_id, 0)) > 0 and item_id not in past_their_date:
            spare[item_id] = extra
    shortages = []
    for item_id, kept in keeps.inputs.items():
        if (held := on_hand.get(item_id, 0)) <= keeps.restock_at[item_id]:
            shortages.append((held * 100 // kept, key, item_id, kept))
    return Count(on_hand, incoming, spare, shortages, _misplaced(sim, facility, spare) if spare else [])


def _free_goods(sim: Simulation, key: str) -> tuple[dict[str, int], list[str]]:
    """Counts what can be used and is not set aside, and lists the items of which some is out of date."""
    free: dict[str, int] = {}
    past_their_date, now = [], sim.now
    for stack in sim.state.goods.inventories.get(key, ()):
        if not (held := stack.quantity - stack.reserved):
            continue
        if NEVER < stack.expires_at <= now:
            if not inventory.keeps_expired(sim, key):
                continue
            past_their_date.append(stack.item_id)
        free[stack.item_id] = free.get(stack.item_id, 0) + held
    return free, past_their_date


def _misplaced(sim: Simulation, facility: Facility | None, spare: dict[str, int]) -> list[str]:
    if facility is None or facility.demolishing:
        return [*spare]
    if spare.keys() <= facility.auto_orders.keys():
        return []
    unordered = [item_id for item_id in spare if item_id not in facility.auto_orders]
    definition, waste = sim.content.facilities.get(facility.definition_id), sim.content.economy_balance.goods.waste_item
    if definition is None or definition.storage:
        return [item_id for item_id in unordered if item_id == waste]
    keeps = sim.cached(wants.StockTargetsByKind)[facility.definition_id, facility.capacity]
    return [it for it in unordered if it == waste or not (it in keeps.inputs or it in keeps.outputs)]
