"""Who can walk where, and what it costs before dirt and crowds. A change redoes only the floors that it touches."""

from collections import defaultdict
from collections.abc import Collection

from thetree.engine.arithmetic import divide_up
from thetree.engine.grid import BACK, FLOOR, shared
from thetree.engine.simulation import Simulation
from thetree.state.movement import CabinState, Lift
from thetree.state.world import Node
from thetree.systems.place import world
from thetree.systems.place.junctions import Crossings, Distances, JunctionGraph, Passage
from treeschema.kinds.fixture import WALKABLE, Function

_LIFT = Passage.LIFT
_NO_CROSSINGS: Crossings = {}

StepCosts = defaultdict[int, dict[Node, int]]
"""What each step on foot takes, by its offset and then by where it leads. A closed way or a ride has no entry."""


class RideMinutes(dict[tuple[str, int], int]):
    """A cache of how long a ride takes, by the lift's definition and the number of floors."""

    def __init__(self, sim: Simulation) -> None:
        super().__init__()
        balance, self._fixtures = sim.content.construction_balance.lifts, sim.content.fixtures
        self._door_minutes = balance.door_minutes
        self.per_passenger = 2 * balance.boarding_minutes
        """The minutes that one passenger takes to get in and out."""

    def __missing__(self, key: tuple[str, int]) -> int:
        cabin = self._fixtures[key[0]].cabin
        assert cabin
        travel = divide_up(key[1], cabin.floors_at_once) * cabin.minutes_per_floor
        self[key] = self._door_minutes + self.per_passenger + travel
        return self[key]


class Graph:
    """A cache of the ways: their capacities, their crossings, and the networks of guests and of staff."""

    def __init__(self, sim: Simulation) -> None:
        self.walking = sim.content.construction_balance.walking
        self.paces = [self.walking.cost_per_minute * percent for percent in (100, self.walking.back_speed_percent)]
        """The hundredths of cost that are walked in a minute: in front, and behind the scenes."""
        self.capacity: dict[Node, int] = {}
        """The capacity of every node that has a way."""
        self.crossings: dict[Node, Crossings] = {}
        self._along_floors: dict[Node, int] = {}
        self.step_costs = [StepCosts(dict, {-1: self._along_floors, 1: self._along_floors}) for _ in range(2)]
        """The costs with empty hands, and laden."""
        self.networks = {staff: JunctionGraph(self.walking, staff=staff) for staff in (False, True)}
        fixtures = sim.cached(world.fixtures)
        self.update(sim, {sim.state.world.entrance}.union(*(fixtures[function] for function in WALKABLE)))

    def admits(self, staff: bool, node: Node) -> bool:
        return node in self.networks[staff].places

    def is_ride(self, start: Node, end: Node) -> bool:
        crossings = self.crossings.get(start, _NO_CROSSINGS)
        return end in crossings and crossings[end][1] is _LIFT

    def distances(self, staff: bool, ends: tuple[Node, ...]) -> Distances:
        return self.networks[staff].distances(ends)

    def update(self, sim: Simulation, nodes: Collection[Node]) -> None:
        fixtures, rows = sim.cached(world.fixtures), set()
        for node in map(shared, nodes):
            was_walkable = self.capacity.pop(node, 0) > 0
            self._along_floors.pop(node, None)
            if capacity := self._capacity_at(sim, fixtures, node):
                self.capacity[node], self._along_floors[node] = capacity, self.walking.corridor_cost
            if was_walkable != (capacity > 0):
                rows.add(node // FLOOR)
        running = (lift for lift in sim.state.movement.lifts.values() if lift.state is not CabinState.OUTAGE)
        lifts = {landing: lift for lift in running for landing in lift.landings}
        for node in {shared(near) for it in nodes for near in (it, it - FLOOR, it + FLOOR, it ^ BACK)}:
            before = self.crossings.pop(node, {})
            if found := self._crossings_from(sim, fixtures, node, lifts.get(node)) if node in self.capacity else {}:
                self.crossings[node] = found
            if found != before:
                rows.add(node // FLOOR)
                self._recost_steps(node, before, found)
        for network in self.networks.values():
            network.update(rows, self.capacity, self.crossings)

    def _recost_steps(self, node: Node, before: Crossings, after: Crossings) -> None:
        for costs, stairs_percent in zip(self.step_costs, (100, self.walking.laden_stairs_percent), strict=True):
            for other in before:
                costs[other - node].pop(other, None)
            for other, (cost, passage) in after.items():
                if passage is not _LIFT:
                    costs[other - node][other] = cost * 100 // stairs_percent if passage is Passage.STAIRS else cost

    def _capacity_at(self, sim: Simulation, fixtures: world.Fixtures, node: Node) -> int:
        """Gives a node's capacity, or 0 with no way. A lift or stairs decide it, not the corridor that passes them."""
        for function in reversed(WALKABLE):
            if definition_id := fixtures[function].get(node):
                return sim.content.fixtures[definition_id].capacity or self.walking.cell_capacity
        return self.walking.cell_capacity if node == sim.state.world.entrance else 0

    def _crossings_from(self, sim: Simulation, fixtures: world.Fixtures, node: Node, lift: Lift | None) -> Crossings:
        found: Crossings = {}
        if node in (stairs := fixtures[Function.STAIRS]):
            for other in (node - FLOOR, node + FLOOR):
                if other in stairs:
                    found[other] = self.walking.stairs_cost, Passage.STAIRS
        if node | BACK in fixtures[Function.STAFF_DOOR] and node ^ BACK in self.capacity:
            found[node ^ BACK] = self.walking.staff_door_cost, Passage.STAFF_DOOR
        for other in lift.landings if lift else ():
            if lift and other != node:
                minutes = sim.cached(RideMinutes)[lift.definition_id, abs(other - node) // FLOOR]
                found[other] = minutes * self.walking.cost_per_minute, Passage.LIFT
        return {shared(other): crossing for other, crossing in found.items()}


def changed(sim: Simulation, nodes: Collection[Node]) -> None:
    """Updates the graph after the ways at these nodes have changed."""
    world.note_graph_change(sim)
    if graph := sim.cached_for_update(Graph):
        graph.update(sim, nodes)


def changed_everywhere(sim: Simulation) -> None:
    world.note_graph_change(sim)
    sim.invalidate(Graph)
