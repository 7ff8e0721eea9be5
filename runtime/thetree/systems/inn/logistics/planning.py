"""Decides what needs hauling or ordering. It starts from the state each time, so a lost haul is asked for again."""

from collections import Counter

from thetree.engine.simulation import Simulation
from thetree.state.facilities import Facility
from thetree.state.goods import DOCK
from thetree.systems.inn.logistics import hauling, purchasing, wants
from thetree.systems.inn.staff import dispatch, errands, tasks
from thetree.systems.place import paths
from thetree.systems.place.facilities import status
from thetree.systems.records import inventory

_MOST_LOADS_ON_THEIR_WAY = 32
"""Of one item to one place, so that a mountain of goods does not become a mountain of tasks."""


def plan(sim: Simulation) -> None:
    if sim.now % dispatch.PERIOD_MINUTES == 0:
        _Plan(sim).make()


class _Plan:
    def __init__(self, sim: Simulation) -> None:
        self.sim = sim
        self.balance = sim.content.economy_balance.goods
        self.keeps = {facility.id: wants.keeps(sim, facility) for facility in sim.state.facilities.values()}
        self.incoming: Counter[tuple[str, str]] = Counter()
        self.free: Counter[tuple[str, str]] = Counter()
        self.spare: dict[str, list[str]] = {}
        """By item, the inventories that hold some and have no use for it."""

    def make(self) -> None:
        sim = self.sim
        self._count_hauls()
        inventory.use_up(sim, DOCK, self.balance.waste_item, inventory.available(sim, DOCK, self.balance.waste_item))
        self._count_stock()
        for facility in sim.state.facilities.values():
            for item_id, count in self.keeps[facility.id].inputs.items():
                if 2 * self._on_hand(facility.id, item_id) <= count - (count == 1):
                    self._restock(facility, item_id, count)
        for facility in sim.state.facilities.values():
            if facility.auto_orders and not facility.demolishing:
                self._keep_standing_orders(facility)
        for item_id, holders in self.spare.items():
            for holder_id in holders:
                if self.free[holder_id, item_id] and not self._belongs_in(holder_id, item_id):
                    self._put_away(holder_id, item_id)

    def _count_hauls(self) -> None:
        for task in [task for task in self.sim.state.workforce.tasks.values() if task.haul]:
            haul = task.haul
            assert haul
            if not task.staff_id and hauling.has_lapsed(self.sim, task):
                tasks.cancel(self.sim, task)
            else:
                self.incoming[task.target_id, haul.item_id] += haul.quantity

    def _count_stock(self) -> None:
        sim = self.sim
        for key in inventory.shelves(sim):
            keeps = self.keeps.get(key)
            for stack in sim.state.goods.inventories[key]:
                if stack.quantity > stack.reserved and (
                    not inventory.has_expired(sim, stack) or inventory.keeps_expired(sim, key)
                ):
                    if not self.free[key, stack.item_id] and not (keeps and self._hoards(key, keeps, stack.item_id)):
                        self.spare.setdefault(stack.item_id, []).append(key)
                    self.free[key, stack.item_id] += stack.quantity - stack.reserved

    def _hoards(self, key: str, keeps: wants.Keeps, item_id: str) -> bool:
        return (
            item_id in keeps.inputs
            and item_id not in keeps.outputs
            and item_id not in self.sim.state.facilities[key].auto_orders
        )

    def _on_hand(self, key: str, item_id: str) -> int:
        return self.free.get((key, item_id), 0) + self.incoming.get((key, item_id), 0)

    def _restock(self, facility: Facility, item_id: str, count: int) -> None:
        if item_id not in self.spare:
            return
        sim, costs = self.sim, paths.distances(self.sim, facility.staff_doors, staff=True)
        sources = [
            (cost, key)
            for key in self.spare[item_id]
            if key != facility.id
            and self._to_give(key, item_id) > 0
            and (cost := paths.nearest_cost(costs, errands.where_is(sim, key))) is not None
        ]
        for _, source_id in sorted(sources):
            wanted = min(count - self._on_hand(facility.id, item_id), self._to_give(source_id, item_id))
            run_out = not self._on_hand(facility.id, item_id)
            self._send(source_id, facility.id, item_id, wanted, self.balance.restock_priority if run_out else None)

    def _to_give(self, key: str, item_id: str) -> int:
        """A facility that orders or makes what it also uses gives only what is beyond its own needs."""
        keeps = self.keeps.get(key)
        return self.free[key, item_id] - (keeps.inputs.get(item_id, 0) if keeps else 0)

    def _keep_standing_orders(self, facility: Facility) -> None:
        for item_id, rule in sorted(facility.auto_orders.items()):
            if delivered := min(self.free[DOCK, item_id], rule.target_quantity - self._on_hand(facility.id, item_id)):
                self._send(DOCK, facility.id, item_id, delivered, self.balance.put_away_priority)
            purchasing.reorder(
                self.sim, facility, item_id, rule, self._on_hand(facility.id, item_id) + self.free[DOCK, item_id]
            )

    def _belongs_in(self, key: str, item_id: str) -> bool:
        facility = self.sim.state.facilities.get(key)
        if facility is None or facility.demolishing or item_id == self.balance.waste_item:
            return False
        definition = self.sim.content.facilities.get(facility.definition_id)
        if definition is None or definition.storage or item_id in facility.auto_orders:
            return True
        keeps = self.sim.cached(wants.KeepsByKind)[facility.definition_id, facility.capacity]
        return item_id in keeps.inputs or item_id in keeps.outputs

    def _put_away(self, source_id: str, item_id: str) -> None:
        """To the nearest store with room, and failing that to the entrance, which is also where waste goes."""
        sim, item = self.sim, self.sim.content.items[item_id]
        costs = paths.distances(sim, errands.where_is(sim, source_id), staff=True)
        stores = [
            (cost, facility.id, storage.max_weight)
            for definition_id, definition in sim.content.facilities.items()
            if (storage := definition.storage) and set(item.storage_tags) <= set(storage.storage_tags)
            for facility in status.built(sim, definition_id)
            if facility.state in status.WORKING
            and (cost := paths.nearest_cost(costs, facility.staff_doors)) is not None
        ]
        for _, store_id, max_weight in sorted(stores) if item_id != self.balance.waste_item else ():
            coming = sum(
                count * sim.content.items[it].unit_weight
                for (key, it), count in self.incoming.items()
                if key == store_id
            )
            room = (max_weight - inventory.weight_in(sim, store_id) - coming) // item.unit_weight
            self._send(
                source_id, store_id, item_id, min(room, self.free[source_id, item_id]), self.balance.put_away_priority
            )
        if source_id != DOCK and costs[sim.state.world.entrance] is not None:
            self._send(source_id, DOCK, item_id, self.free[source_id, item_id], self.balance.put_away_priority)

    def _send(self, source_id: str, destination_id: str, item_id: str, quantity: int, priority: int | None) -> None:
        full_load = hauling.load_of(self.sim, item_id)
        while quantity > 0 and self.incoming[destination_id, item_id] < _MOST_LOADS_ON_THEIR_WAY * full_load:
            load = min(quantity, full_load)
            hauling.request(self.sim, source_id, destination_id, item_id, load, priority)
            self.free[source_id, item_id] -= load
            self.incoming[destination_id, item_id] += load
            quantity -= load
