"""Routes. Static costs are cached; a route is searched afresh, since dirt, danger and crowds steer it."""

from heapq import heappop, heappush

from msgspec import Struct

from thetree.engine.arithmetic import clamp
from thetree.engine.grid import FLOOR, nodes_of_floor
from thetree.engine.simulation import Simulation
from thetree.state.movement import Lift
from thetree.state.world import Node
from thetree.systems.place.environment import Environment
from thetree.systems.place.graph import Graph, RideMinutes
from thetree.systems.place.junctions import Distances, Link
from treeschema.kinds.balance.construction import Walking

_IN_THE_CABIN = -1
_NO_LINKS: tuple[list[Link], list[Link]] = ([], [])


class Crowding(Struct, frozen=True):
    speed_percents: dict[Node, int]
    tolls_by_row: dict[int, list[tuple[Node, int]]]
    tolled_junctions: set[Node]
    """The junctions to which some link passes a crowd, or enters one."""

    def toll(self, first: Node, stop: Node) -> int:
        """Adds up the tolls of a range of cells."""
        total = 0
        for node, toll in self.tolls_by_row.get(first // FLOOR, ()):
            if first <= node < stop:
                total += toll
        return total


_NO_CROWDING = Crowding({}, {}, set())


def speed_percent(walking: Walking, density: int, capacity: int) -> int:
    return clamp(100 * capacity // (density or 1), walking.slowest_percent, 100)


def crowding(sim: Simulation) -> Crowding:
    """Builds the cache of what crowds do to the pace and the cost of each cell."""
    graph, found = sim.cached(Graph), Crowding({}, {}, set())
    for node, density in sim.state.movement.crowds:
        capacity = graph.capacity.get(node, density)
        found.speed_percents[node] = speed_percent(graph.walking, density, capacity)
        if density > capacity:
            toll = (density - capacity) * graph.walking.crowding_cost
            found.tolls_by_row.setdefault(node // FLOOR, []).append((node, toll))
            for network in graph.networks.values():
                if node in network.places:
                    found.tolled_junctions.update(network.places[node][2])
    return found


def distances(sim: Simulation, ends: tuple[Node, ...], *, staff: bool) -> Distances:
    return sim.cached(Graph).networks[staff].distances(ends)


def from_entrance(sim: Simulation, *, staff: bool) -> Distances:
    return distances(sim, (sim.state.world.entrance,), staff=staff)


def nearest_cost(costs: Distances, nodes: tuple[Node, ...]) -> int | None:
    nearest = None
    for node in nodes:
        if (cost := costs[node]) is not None and (nearest is None or cost < nearest):
            nearest = cost
    return nearest


def minutes_for(sim: Simulation, cost: int, *, staff: bool) -> int:
    return -(-cost * 100 // sim.cached(Graph).paces[staff])


def travel_minutes(sim: Simulation, start: Node, goals: tuple[Node, ...], *, staff: bool) -> int | None:
    cost = distances(sim, goals, staff=staff)[start]
    return None if cost is None else minutes_for(sim, cost, staff=staff)


def lift_at(sim: Simulation, node: Node) -> Lift:
    for lift in sim.state.movement.lifts.values():
        if node in lift.landings:
            return lift
    raise AssertionError("a lift is asked for only at its landings")


def expected_lift_wait(sim: Simulation, node: Node) -> int:
    """The cabin's trip here, and a stop for everyone who is ahead."""
    lift, rides = lift_at(sim, node), sim.cached(RideMinutes)
    trip = rides[lift.definition_id, abs(lift.node - node) // FLOOR]
    return trip + (len(lift.requests) + len(lift.riders)) * rides.per_passenger


def find_route(
    sim: Simulation,
    start: Node,
    goals: tuple[Node, ...],
    *,
    staff: bool,
    minds_crowds: bool = True,
    takes_lifts: bool = True,
) -> tuple[list[Node], int] | None:
    """The nodes to walk, the next one last, and their cost. Of equal routes, the same one is always taken."""
    graph = sim.cached(Graph)
    network = graph.networks[staff]
    # The exact static cost never overestimates, and steers A* far better than the distance as the crow flies.
    remaining = network.distances(goals)
    if (estimate := remaining[start]) is None:
        return None
    tolls_before, links = sim.cached(Environment).tolls_before, network.links
    estimates, end_legs = remaining.at_link_ends, {**remaining.last_legs, start: remaining.first_legs(start)}
    crowds = sim.cached(crowding) if minds_crowds else _NO_CROWDING
    tolled_junctions = crowds.tolled_junctions
    came_from: dict[Node, Node] = {}
    frontier = [(estimate, estimate, start, start)]
    while frontier:
        total, estimate, node, previous = heappop(frontier)
        if node in came_from:
            continue
        if node == _IN_THE_CABIN:
            node, ways = previous, links[previous][1]
        else:
            came_from[node] = previous
            if node in goals:
                return _unwind(came_from, node), total
            ways, rides = links.get(node, _NO_LINKS)
            ways = ways + end_legs[node] if node in end_legs else ways
            if rides and takes_lifts:
                # A lift's many landings are looked at only if it is still worth taking after the wait.
                wait = expected_lift_wait(sim, node) * graph.walking.cost_per_minute
                heappush(frontier, (total + wait, estimate, _IN_THE_CABIN, node))
        so_far = total - estimate
        for other, cost, first, stop in ways:
            if other not in came_from:
                ahead = estimates[other]
                if other in tolled_junctions or not ahead:
                    cost += crowds.toll(first, stop)
                total = tolls_before[stop] - tolls_before[first] + cost + so_far + ahead
                heappush(frontier, (total, ahead, other, node))
    return None


def _unwind(came_from: dict[Node, Node], node: Node) -> list[Node]:
    route: list[Node] = []
    while (previous := came_from[node]) != node:
        if previous // FLOOR == node // FLOOR:
            route += nodes_of_floor(node // FLOOR)[node % FLOOR : previous % FLOOR : 1 if previous > node else -1]
        else:
            route.append(node)
        node = previous
    return route
