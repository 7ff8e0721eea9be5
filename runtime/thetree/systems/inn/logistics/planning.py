"""Decides what needs hauling or ordering. It starts from the state each time, so a lost haul is asked for again."""

from packschema.scalars import LARGEST_AMOUNT
from thetree.engine.clock import next_round
from thetree.engine.simulation import Simulation
from thetree.state.facilities import AutoOrder, Facility
from thetree.state.goods import DOCK
from thetree.state.world import Node
from thetree.systems.inn.logistics import hauling, purchasing, wants
from thetree.systems.inn.logistics.stocktake import Stocktake
from thetree.systems.inn.staff import dispatch, places
from thetree.systems.place import paths
from thetree.systems.place.facilities import status
from thetree.systems.place.junctions import Distances
from thetree.systems.records import inventory
from treeschema.kinds.facility import Storage

_MINUTE_OF_THE_PERIOD = 2
"""When the plan is made: apart from the dispatcher's full round, so that no one minute bears both."""
_MOST_LOADS_ON_THEIR_WAY = 32
"""The limit for one item to one place, so that a mountain of goods does not become a mountain of tasks."""


def plan(sim: Simulation) -> None:
    if sim.now % dispatch.PERIOD_MINUTES == _MINUTE_OF_THE_PERIOD:
        hauling.drop_lapsed(sim)
        stock = sim.cached(Stocktake)
        if stock.bring_up_to_date(sim) or not sim.naps.is_asleep(_Plan, sim.now):
            _Plan(sim, stock).make()
    sim.naps.sleep(plan, until=next_round(sim.now, dispatch.PERIOD_MINUTES, _MINUTE_OF_THE_PERIOD))


class _Plan:
    """One round of hauls. Goods go to the rooms that use them, then to standing orders, and the rest is put away."""

    def __init__(self, sim: Simulation, stock: Stocktake) -> None:
        self.sim = sim
        self.balance = sim.content.economy_balance.goods
        self.facilities = sim.state.facilities
        self.stock, self.counts, self.spare = stock, stock.counts, stock.spare
        self.store_room: dict[str, int] = {}
        self.distances: dict[str, Distances] = {}
        self.full_loads = sim.cached(hauling.full_loads)

    def make(self) -> None:
        """Sleeps unless it tries something, since ways, prices and cash may change what comes of a try."""
        self.sim.naps.sleep(_Plan)
        if self.stock.shortages:
            self._restock_all()
        self._keep_standing_orders()
        if self.stock.misplaced:
            self._tidy_up()

    def _restock_all(self) -> None:
        """Fills the facilities that are running low, the emptiest first."""
        spare = self.spare
        short = [it for shortages in self.stock.shortages.values() for it in shortages if spare[it[2]]]
        for _, key, item_id, count in sorted(short):
            if any(spare[item_id].values()):
                self.sim.naps.wake(_Plan)
                self._restock(self.facilities[key], item_id, count)

    def _restock(self, facility: Facility, item_id: str, count: int) -> None:
        sim, doors = self.sim, facility.staff_doors
        sources = [
            (cost, key)
            for key, spare in self.spare[item_id].items()
            if spare and (cost := self._cost_from(key, doors)) is not None
        ]
        for _, source_id in sorted(sources):
            held = self._on_hand(facility, item_id)
            if held >= count:
                return
            priority = self.balance.restock_priority if not held else sim.content.staff_balance.tasks.haul.priority
            self._send(source_id, facility.id, item_id, count - held, priority)

    def _keep_standing_orders(self) -> None:
        ordered: dict[tuple[str, str], int] = {}
        for order in self.sim.state.goods.orders:
            holding = order.destination_id, order.item_id
            ordered[holding] = ordered.get(holding, 0) + order.quantity
        delivered = self.counts[DOCK].spare
        for key, rules in sorted(self.stock.standing_orders.items()):
            on_hand = self.counts[key].on_hand
            for item_id, rule in rules:
                if (held := on_hand.get(item_id, 0)) < rule.target_quantity:
                    coming = ordered.get((key, item_id), 0)
                    if held + coming < rule.reorder_point or (item_id in delivered and self.spare[item_id][DOCK]):
                        self.sim.naps.wake(_Plan)
                        self._keep_order(self.facilities[key], item_id, rule, coming)

    def _keep_order(self, facility: Facility, item_id: str, rule: AutoOrder, coming: int) -> None:
        if self._cost_from(DOCK, facility.staff_doors) is None:
            return
        held = self._on_hand(facility, item_id)
        wanted = min(rule.target_quantity - held, self._room_for(facility, item_id))
        coming += self._claim_delivery(facility, item_id, min(wanted, self.spare[item_id].get(DOCK, 0)))
        if self.balance.homemade_first and held + coming < rule.reorder_point:
            coming += self._claim_homemade(facility, item_id, rule.reorder_point - held - coming)
        if held + coming < rule.reorder_point:
            purchasing.reorder(self.sim, facility, item_id, rule, wanted - coming)

    def _claim_delivery(self, facility: Facility, item_id: str, count: int) -> int:
        """Claims delivered goods, even those that cannot be sent yet, or they would be put away and bought again."""
        if count <= 0:
            return 0
        left = self.spare[item_id][DOCK] - count
        self._send(DOCK, facility.id, item_id, count, self.balance.put_away_priority)
        self.spare[item_id][DOCK] = left
        inventory.note_change(self.sim, DOCK)
        return count

    def _claim_homemade(self, facility: Facility, item_id: str, count: int) -> int:
        """Sends for what the inn's own working rooms have made, and gives how many are coming."""
        before = self._on_hand(facility, item_id)
        # More than is lacking is sent for, or every serving would be a trip of its own.
        enough = before + count + facility.auto_orders[item_id].reorder_point // 2
        for key in sorted(self.spare[item_id]):
            maker = self.facilities.get(key)
            is_working = maker and maker is not facility and maker.state in status.WORKING
            if maker and is_working and item_id in wants.keeps(self.sim, maker).outputs:
                wanted = min(enough - self._on_hand(facility, item_id), self._room_for(facility, item_id))
                self._send(key, facility.id, item_id, wanted, self.balance.put_away_priority)
        return self._on_hand(facility, item_id) - before

    def _tidy_up(self) -> None:
        """Throws out the waste that has reached the entrance, and puts away whatever else is out of place."""
        self.sim.naps.wake(_Plan)
        for item_id, key in sorted([(it, key) for key, items in self.stock.misplaced.items() for it in items]):
            if spare := self.spare[item_id][key]:
                if key == DOCK and item_id == self.balance.waste_item:
                    inventory.use_up(self.sim, DOCK, item_id, spare)
                else:
                    self._put_away(key, item_id)

    def _put_away(self, source_id: str, item_id: str) -> None:
        """Sends spare goods to the nearest store with room, or else to the entrance, which is also where waste goes."""
        sim, priority, spare = self.sim, self.balance.put_away_priority, self.spare[item_id]
        doors = places.doors_of(sim, source_id)
        stores = [
            (cost, store.id)
            for kind in sim.cached(wants.stores_by_item)[item_id]
            for store in status.built(sim, kind)
            if store.state in status.WORKING and (cost := self._cost_from(store.id, doors)) is not None
        ]
        for _, store_id in sorted(stores):
            if spare[source_id]:
                self._send(source_id, store_id, item_id, self._room_for(self.facilities[store_id], item_id), priority)
        if source_id != DOCK and self._cost_from(DOCK, doors) is not None:
            self._send(source_id, DOCK, item_id, spare[source_id], priority)

    def _cost_from(self, key: str, doors: tuple[Node, ...]) -> int | None:
        """Gives the cost of the way from an inventory. Few supply the others, so few maps of distances are needed."""
        if key not in self.distances:
            self.distances[key] = paths.distances(self.sim, places.doors_of(self.sim, key), staff=True)
        return paths.nearest_cost(self.distances[key], doors)

    def _on_hand(self, facility: Facility, item_id: str) -> int:
        return self.counts[facility.id].on_hand.get(item_id, 0)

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
        coming = sum([count * items[it].unit_weight for it, count in self.counts[store_id].incoming.items()])
        return storage.max_weight - inventory.weight_in(self.sim, store_id) - coming

    def _send(self, source_id: str, destination_id: str, item_id: str, at_most: int, priority: int) -> None:
        """Asks for hauls. One that is still waiting is filled up before another is asked for."""
        sim, destination, full_load = self.sim, self.counts[destination_id], self.full_loads[item_id]
        incoming = destination.incoming.get(item_id, 0)
        quantity = min(at_most, self.spare[item_id][source_id], _MOST_LOADS_ON_THEIR_WAY * full_load - incoming)
        if quantity <= 0:
            return
        self.spare[item_id][source_id] -= quantity
        self.counts[source_id].on_hand[item_id] -= quantity
        destination.on_hand[item_id] = destination.on_hand.get(item_id, 0) + quantity
        destination.incoming[item_id] = incoming + quantity
        if destination_id in self.store_room:
            self.store_room[destination_id] -= quantity * sim.content.items[item_id].unit_weight
        if incoming and (waiting := hauling.latest_unclaimed(sim, source_id, destination_id, item_id)):
            quantity -= hauling.top_up(sim, waiting, quantity, priority)
        for left in range(quantity, 0, -full_load):
            hauling.request(sim, source_id, destination_id, item_id, min(left, full_load), priority)
