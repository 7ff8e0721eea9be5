"""Who can walk where, and what it costs before dirt and crowds.

An inn is long corridors with few ways between them. So searches run over the junctions alone, and a cell between two
junctions is reached from either side.
"""

from collections import defaultdict
from collections.abc import Iterator
from enum import IntEnum
from heapq import heappop, heappush
from itertools import combinations, groupby, pairwise

from packschema.kinds.fixture import WALKABLE, Function
from thetree.engine.grid import BACK, FLOOR
from thetree.engine.simulation import Simulation
from thetree.state.movement import CabinState, Lift
from thetree.state.world import Node
from thetree.systems.place import world

_KEPT_DISTANCE_MAPS = 4096


class Passage(IntEnum):
    CORRIDOR = 0
    STAIRS = 1
    STAFF_DOOR = 2
    LIFT = 3


Link = tuple[Node, int, Passage]
Links = dict[Node, list[Link]]
Seeds = tuple[tuple[int, Node], ...]


class Distances(dict[Node, int | None]):
    """The static cost between each node and the nearest of some nodes, or None where there is no way."""

    def __init__(self, graph: "Graph", staff: bool, ends: tuple[Node, ...]) -> None:
        super().__init__()
        self._graph = graph
        self._staff = staff
        self._all_ends = ends
        self._ends = [end for end in ends if graph.admits(staff, end)]
        self._junction_costs = graph.junction_costs(staff, self._ends)

    def survives_additions(self) -> bool:
        """New cells that join no junctions anew shorten no way, but can make one where there was none."""
        graph = self._graph
        ends = [end for end in self._all_ends if graph.admits(self._staff, end)]
        if None in self.values():
            for node in [node for node, cost in self.items() if cost is None]:
                del self[node]
        return ends == self._ends and graph.junction_costs(self._staff, ends) is self._junction_costs

    def __missing__(self, node: Node) -> int | None:
        graph, best = self._graph, None
        if graph.admits(self._staff, node):
            per_cell, stretch = graph.cell_cost(self._staff, node), graph.stretch_of[node]
            costs = [abs(end - node) * per_cell for end in self._ends if graph.stretch_of[end] == stretch]
            for junction in graph.sides[node]:
                if junction in self._junction_costs:
                    costs.append(self._junction_costs[junction] + abs(junction - node) * per_cell)
            best = min(costs, default=None)
        self[node] = best
        return best


class Graph:
    def __init__(self, sim: Simulation) -> None:
        self.walking = sim.content.construction_balance.walking
        self.links: dict[bool, Links] = {False: {}, True: {}}
        """For guests and for staff, the ways out of each junction."""
        self._junction_costs: dict[tuple[bool, Seeds], dict[Node, int]] = {}
        self._distances: dict[tuple[bool, tuple[Node, ...]], Distances] = {}
        self.capacity: dict[Node, int] = {}
        self.rebuild(sim)

    def rebuild(self, sim: Simulation) -> None:
        """Costs between junctions are kept for whoever's junctions are joined just as they were."""
        before, self.capacity = self.capacity, _capacities(sim)
        kept = self._distances if before.keys() <= self.capacity.keys() else {}
        self.crossings = {(one, other): (cost, passage) for one, other, cost, passage in _crossings(sim, self.capacity)}
        """Every step that is not along a floor, in both directions."""
        self.stretch_of: dict[Node, Node] = {}
        self.sides: dict[Node, tuple[Node, ...]] = {}
        """The nearest junction on each side; for a junction, itself."""
        corridors = self._find_stretches({one for one, _ in self.crossings})
        for staff in (False, True):
            links = self._link(staff, corridors)
            if links != self.links[staff]:
                self.links[staff] = links
                self._junction_costs = {key: costs for key, costs in self._junction_costs.items() if key[0] != staff}
                kept = {key: costs for key, costs in kept.items() if key[0] != staff}
        self._distances = {key: costs for key, costs in kept.items() if costs.survives_additions()}

    def admits(self, staff: bool, node: Node) -> bool:
        return node in self.capacity and (staff or node < BACK)

    def cell_cost(self, staff: bool, node: Node) -> int:
        return self._steered(staff, node, self.walking.corridor_cost)

    def distances(self, staff: bool, ends: tuple[Node, ...]) -> Distances:
        found = self._distances.get((staff, ends))
        if found is None:
            if len(self._distances) >= _KEPT_DISTANCE_MAPS:
                self._distances.clear()
            found = self._distances[staff, ends] = Distances(self, staff, ends)
        return found

    def junction_costs(self, staff: bool, ends: list[Node]) -> dict[Node, int]:
        seeds = tuple(
            sorted((abs(it - end) * self.cell_cost(staff, end), it) for end in ends for it in self.sides[end])
        )
        costs = self._junction_costs.get((staff, seeds))
        if costs is None:
            if len(self._junction_costs) >= _KEPT_DISTANCE_MAPS:
                self._junction_costs.clear()
            costs = self._junction_costs[staff, seeds] = {}
            frontier, links = list(seeds), self.links[staff]
            while frontier:
                cost, node = heappop(frontier)
                if node not in costs:
                    costs[node] = cost
                    for other, step, _ in links.get(node, ()):
                        if other not in costs:
                            heappush(frontier, (cost + step, other))
        return costs

    def _steered(self, staff: bool, node: Node, cost: int) -> int:
        """Staff shun the front by just as much as they are slower there."""
        return cost * self.walking.back_speed_percent // 100 if staff and node < BACK else cost

    def _find_stretches(self, junctions: set[Node]) -> list[tuple[Node, Node]]:
        """Fills in the stretches and sides, and returns the pairs of junctions that a corridor joins."""
        joined: list[tuple[Node, Node]] = []
        for _, run in groupby(enumerate(sorted(self.capacity)), key=lambda it: it[1] - it[0]):
            nodes = [node for _, node in run]
            stops = [node for node in nodes if node in junctions]
            joined += pairwise(stops)
            self.stretch_of.update(dict.fromkeys(nodes, nodes[0]))
            for left, right in pairwise([nodes[0] - 1, *stops, nodes[-1] + 1]):
                sides = tuple(side for side in (left, right) if side in junctions)
                self.sides.update(dict.fromkeys(range(left + 1, right), sides))
            self.sides.update((stop, (stop,)) for stop in stops)
        return joined

    def _link(self, staff: bool, corridors: list[tuple[Node, Node]]) -> Links:
        links: Links = defaultdict(list)
        for left, right in corridors:
            if self.admits(staff, left):
                cost = (right - left) * self.cell_cost(staff, left)
                links[left].append((right, cost, Passage.CORRIDOR))
                links[right].append((left, cost, Passage.CORRIDOR))
        for (one, other), (cost, passage) in sorted(self.crossings.items()):
            if self.admits(staff, one) and self.admits(staff, other):
                links[one].append(
                    (other, self._steered(staff, one, cost) if passage is Passage.STAIRS else cost, passage)
                )
        return dict(links)


def changed(sim: Simulation) -> None:
    world.note_graph_change(sim)
    if graph := sim.cached_for_update(Graph):
        graph.rebuild(sim)


def ride_minutes(sim: Simulation, lift: Lift, floors: int) -> int:
    balance, cabin = sim.content.construction_balance.lifts, sim.content.fixtures[lift.definition_id].cabin
    assert cabin
    return balance.door_minutes + 2 * balance.boarding_minutes + floors * cabin.minutes_per_floor


def _capacities(sim: Simulation) -> dict[Node, int]:
    usual = sim.content.construction_balance.walking.cell_capacity
    capacities = {sim.state.world.entrance: usual}
    by_definition = {key: fixture.capacity or usual for key, fixture in sim.content.fixtures.items()}
    for function in WALKABLE:
        capacities.update((node, by_definition[key]) for node, key in sim.cached(world.fixtures)[function].items())
    return capacities


def _crossings(sim: Simulation, walkable: dict[Node, int]) -> Iterator[tuple[Node, Node, int, Passage]]:
    walking, fixtures = sim.content.construction_balance.walking, sim.cached(world.fixtures)
    stairs = fixtures[Function.STAIRS]
    ways = [(node, node + FLOOR, walking.stairs_cost, Passage.STAIRS) for node in stairs if node + FLOOR in stairs]
    ways += [
        (node - BACK, node, walking.staff_door_cost, Passage.STAFF_DOOR)
        for node in fixtures[Function.STAFF_DOOR]
        if node in walkable and node - BACK in walkable
    ]
    for lift in sim.state.movement.lifts.values():
        if lift.state is not CabinState.OUTAGE:
            for low, high in combinations(lift.landings, 2):
                cost = ride_minutes(sim, lift, (high - low) // FLOOR) * walking.cost_per_minute
                ways.append((low, high, cost, Passage.LIFT))
    for one, other, cost, passage in ways:
        yield one, other, cost, passage
        yield other, one, cost, passage
