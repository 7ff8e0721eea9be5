"""Decides what needs hauling or ordering. It starts from the state each time, so a lost haul is asked for again."""

from collections import Counter, defaultdict

from packschema.scalars import LARGEST_AMOUNT
from thetree.engine.simulation import Simulation
from thetree.state.facilities import Facility
from thetree.state.goods import DOCK, NEVER
from thetree.state.staff import Task
from thetree.systems.inn.logistics import hauling, purchasing, wants
from thetree.systems.inn.staff import dispatch, places, tasks
from thetree.systems.place import paths
from thetree.systems.place.facilities import status
from thetree.systems.records import inventory
from treeschema.kinds.facility import Storage

_MINUTE_OF_THE_PERIOD = 2
"""When the plan is made: apart from the dispatcher's full round, so that no one minute bears both."""
_MOST_LOADS_ON_THEIR_WAY = 32
"""The limit for one item to one place, so that a mountain of goods does not become a mountain of tasks."""

Holding = tuple[str, str]
"""An inventory and an item."""


def plan(sim: Simulation) -> None:
    if sim.now % dispatch.PERIOD_MINUTES == _MINUTE_OF_THE_PERIOD:
        _Plan(sim).make()


class _Plan:
    """One round of hauls. Goods go to the rooms that use them, then to standing orders, and the rest is put away."""

    def __init__(self, sim: Simulation) -> None:
        self.sim = sim
        self.balance = sim.content.economy_balance.goods
        self.facilities = sim.state.facilities
        self.needs = wants.inputs_by_facility(sim)
        self.on_hand: defaultdict[Holding, int] = defaultdict(int)
        """What is there and not set aside, and what is on its way."""
        self.incoming: defaultdict[Holding, int] = defaultdict(int)
        self.spare: defaultdict[str, dict[str, int]] = defaultdict(dict)
        """By item and inventory, what is beyond that inventory's own needs."""
        self.unclaimed: dict[tuple[str, str, str], Task] = {}
        """By source, destination and item, the latest haul that has no carrier."""
        self.store_room: dict[str, int] = {}

    def make(self) -> None:
        self._count_hauls()
        self._count_stock()
        self._restock_all()
        self._keep_standing_orders()
        waste = self.balance.waste_item
        if thrown_out := self.spare[waste].pop(DOCK, 0):
            inventory.use_up(self.sim, DOCK, waste, thrown_out)
        for item_id, holders in sorted(self.spare.items()):
            for holder_id in sorted(holders):
                if holders[holder_id] and not self._belongs_in(holder_id, item_id):
                    self._put_away(holder_id, item_id)

    def _count_hauls(self) -> None:
        """Counts the hauls. One that has lapsed with no carrier is dropped, and frees its goods for this plan."""
        lapsed, incoming, unclaimed = [], self.incoming, self.unclaimed
        lapsed_if_made_by = self.sim.now - self.balance.reservation_minutes
        for task in self.sim.state.workforce.tasks.values():
            if (haul := task.haul) is None:
                continue
            if not task.staff_id:
                if task.created_at <= lapsed_if_made_by:
                    lapsed.append(task)
                    continue
                unclaimed[haul.source_id, task.target_id, haul.item_id] = task
            incoming[task.target_id, haul.item_id] += haul.quantity
        for task in lapsed:
            tasks.cancel(self.sim, task)
        self.on_hand.update(incoming)

    def _count_stock(self) -> None:
        sim, now, on_hand, inventories = self.sim, self.sim.now, self.on_hand, self.sim.state.goods.inventories
        for key in inventory.shelves(sim):
            free: dict[str, int] = {}
            past_their_date = []
            for stack in inventories[key]:
                if not (count := stack.quantity - stack.reserved):
                    continue
                if NEVER < stack.expires_at <= now:
                    if not inventory.keeps_expired(sim, key):
                        continue
                    past_their_date.append(stack.item_id)
                free[stack.item_id] = free.get(stack.item_id, 0) + count
            needs = self.needs.get(key)
            for item_id, count in free.items():
                on_hand[key, item_id] += count
                spare = count - needs.get(item_id, 0) if needs else count
                # The oldest goods are taken first, and nowhere else would accept those.
                if spare > 0 and item_id not in past_their_date:
                    self.spare[item_id][key] = spare

    def _restock_all(self) -> None:
        """Fills the facilities that are running low, the emptiest first."""
        on_hand, spare, percent = self.on_hand, self.spare, self.balance.restock_at_percent
        short = [
            (held * 100 // count, key, item_id, count)
            for key, needs in self.needs.items()
            for item_id, count in needs.items()
            if item_id in spare and (held := on_hand.get((key, item_id), 0)) < count
            if 100 * held <= count * percent or held < wants.keeps(self.sim, self.facilities[key]).least.get(item_id, 0)
        ]
        for _, key, item_id, count in sorted(short):
            if any(spare[item_id].values()):
                self._restock(self.facilities[key], item_id, count)

    def _restock(self, facility: Facility, item_id: str, count: int) -> None:
        sim, costs = self.sim, paths.distances(self.sim, facility.staff_doors, staff=True)
        sources = [
            (cost, key)
            for key, spare in self.spare[item_id].items()
            if spare and (cost := paths.nearest_cost(costs, places.doors_of(sim, key))) is not None
        ]
        for _, source_id in sorted(sources):
            held = self.on_hand[facility.id, item_id]
            if held >= count:
                return
            priority = self.balance.restock_priority if not held else sim.content.staff_balance.tasks.haul.priority
            self._send(source_id, facility.id, item_id, count - held, priority)

    def _keep_standing_orders(self) -> None:
        sim, ordered = self.sim, Counter[Holding]()
        for order in sim.state.goods.orders:
            ordered[order.destination_id, order.item_id] += order.quantity
        reachable = paths.from_entrance(sim, staff=True)
        for facility in [it for it in self.facilities.values() if it.auto_orders and not it.demolishing]:
            for item_id, rule in sorted(facility.auto_orders.items()):
                held, at_the_door = self.on_hand[facility.id, item_id], self.spare[item_id].get(DOCK, 0)
                coming = ordered.get((facility.id, item_id), 0)
                is_due = held < rule.target_quantity and (at_the_door or held + coming < rule.reorder_point)
                if is_due and paths.nearest_cost(reachable, facility.staff_doors) is not None:
                    wanted = min(rule.target_quantity - held, self._room_for(facility, item_id))
                    claimed = self._claim_delivery(facility, item_id, min(wanted, at_the_door))
                    if self.balance.homemade_first and held + claimed + coming < rule.reorder_point:
                        claimed += self._claim_homemade(facility, item_id, rule.reorder_point - held - claimed - coming)
                    if held + claimed + coming < rule.reorder_point:
                        purchasing.reorder(sim, facility, item_id, rule, wanted - claimed - coming)

    def _claim_delivery(self, facility: Facility, item_id: str, count: int) -> int:
        """Claims delivered goods, even those that cannot be sent yet, or they would be put away and bought again."""
        if count <= 0:
            return 0
        left = self.spare[item_id][DOCK] - count
        self._send(DOCK, facility.id, item_id, count, self.balance.put_away_priority)
        self.spare[item_id][DOCK] = left
        return count

    def _claim_homemade(self, facility: Facility, item_id: str, count: int) -> int:
        """Sends for what the inn's own working rooms have made, and gives how many are coming."""
        sim, before = self.sim, self.on_hand[facility.id, item_id]
        for key in sorted(self.spare[item_id]):
            maker = self.facilities.get(key)
            if (
                maker
                and maker is not facility
                and maker.state in status.WORKING
                and item_id in wants.keeps(sim, maker).outputs
            ):
                # More than is lacking is sent for, or every serving would be a trip of its own.
                wanted = (
                    count
                    + facility.auto_orders[item_id].reorder_point // 2
                    - (self.on_hand[facility.id, item_id] - before)
                )
                self._send(
                    key,
                    facility.id,
                    item_id,
                    min(wanted, self._room_for(facility, item_id)),
                    self.balance.put_away_priority,
                )
        return self.on_hand[facility.id, item_id] - before

    def _belongs_in(self, key: str, item_id: str) -> bool:
        facility = self.facilities.get(key)
        if facility is None or facility.demolishing:
            return False
        definition = self.sim.content.facilities.get(facility.definition_id)
        if item_id in facility.auto_orders or item_id == self.balance.waste_item:
            return item_id in facility.auto_orders
        if definition is None or definition.storage:
            return True
        keeps = self.sim.cached(wants.StockTargetsByKind)[facility.definition_id, facility.capacity]
        return item_id in keeps.inputs or item_id in keeps.outputs

    def _put_away(self, source_id: str, item_id: str) -> None:
        """Sends spare goods to the nearest store with room, or else to the entrance, which is also where waste goes."""
        sim, priority, spare = self.sim, self.balance.put_away_priority, self.spare[item_id]
        doors = places.doors_of(sim, source_id)
        stores = [
            (cost, store.id)
            for kind in sim.cached(wants.stores_by_item)[item_id]
            for store in status.built(sim, kind)
            if store.state in status.WORKING
            and (cost := paths.nearest_cost(paths.distances(sim, store.staff_doors, staff=True), doors)) is not None
        ]
        for _, store_id in sorted(stores):
            if spare[source_id]:
                self._send(source_id, store_id, item_id, self._room_for(self.facilities[store_id], item_id), priority)
        if source_id != DOCK and paths.nearest_cost(paths.from_entrance(sim, staff=True), doors) is not None:
            self._send(source_id, DOCK, item_id, spare[source_id], priority)

    def _room_for(self, facility: Facility, item_id: str) -> int:
        """Gives how many more of an item a facility can take. Only a store has a limit."""
        definition = self.sim.content.facilities.get(facility.definition_id)
        if definition is None or definition.storage is None:
            return LARGEST_AMOUNT
        if facility.id not in self.store_room:
            self.store_room[facility.id] = self._room_in(facility.id, definition.storage)
        return max(0, self.store_room[facility.id]) // self.sim.content.items[item_id].unit_weight

    def _room_in(self, store_id: str, storage: Storage) -> int:
        items = self.sim.content.items
        coming = sum([count * items[it].unit_weight for (key, it), count in self.incoming.items() if key == store_id])
        return storage.max_weight - inventory.weight_in(self.sim, store_id) - coming

    def _send(self, source_id: str, destination_id: str, item_id: str, at_most: int, priority: int) -> None:
        """Asks for hauls. One that is still waiting is filled up before another is asked for."""
        sim, holding, full_load = self.sim, (destination_id, item_id), hauling.load_of(self.sim, item_id)
        quantity = min(
            at_most, self.spare[item_id][source_id], _MOST_LOADS_ON_THEIR_WAY * full_load - self.incoming[holding]
        )
        if quantity <= 0:
            return
        self.spare[item_id][source_id] -= quantity
        self.on_hand[source_id, item_id] -= quantity
        self.on_hand[holding] += quantity
        self.incoming[holding] += quantity
        if destination_id in self.store_room:
            self.store_room[destination_id] -= quantity * sim.content.items[item_id].unit_weight
        if waiting := self.unclaimed.get((source_id, destination_id, item_id)):
            quantity -= hauling.top_up(sim, waiting, quantity, priority)
        for left in range(quantity, 0, -full_load):
            hauling.request(sim, source_id, destination_id, item_id, min(left, full_load), priority)
