"""Routes. Static costs are cached; a route is searched afresh, since dirt, danger and crowds steer it."""

from dataclasses import dataclass
from heapq import heappop, heappush

from thetree.engine.grid import FLOOR
from thetree.engine.simulation import Simulation
from thetree.state.movement import Lift
from thetree.state.world import Node
from thetree.systems.place.environment import Environment
from thetree.systems.place.graph import Distances, Graph, Link, Passage, ride_minutes


@dataclass(frozen=True)
class Crowding:
    speed_percents: dict[Node, int]
    tolls_by_row: dict[int, list[tuple[Node, int]]]


def speed_percent(sim: Simulation, density: int, capacity: int) -> int:
    return max(sim.content.construction_balance.walking.slowest_percent, 100 * capacity // max(capacity, density))


def crowding(sim: Simulation) -> Crowding:
    """Use through `sim.cached`."""
    graph, found = sim.cached(Graph), Crowding({}, {})
    for node, density in sim.state.movement.crowds:
        capacity = graph.capacity.get(node, density)
        found.speed_percents[node] = speed_percent(sim, density, capacity)
        toll = max(0, density - capacity) * graph.walking.crowding_cost
        found.tolls_by_row.setdefault(node // FLOOR, []).append((node, toll))
    return found


def distances(sim: Simulation, ends: tuple[Node, ...], *, staff: bool) -> Distances:
    return sim.cached(Graph).distances(staff, ends)


def from_entrance(sim: Simulation, *, staff: bool) -> Distances:
    return distances(sim, (sim.state.world.entrance,), staff=staff)


def nearest_cost(costs: Distances, nodes: tuple[Node, ...]) -> int | None:
    if len(nodes) == 1:
        return costs[nodes[0]]
    return min((cost for node in nodes if (cost := costs[node]) is not None), default=None)


def minutes_for(sim: Simulation, cost: int, *, staff: bool) -> int:
    walking = sim.content.construction_balance.walking
    return -(-cost * 100 // (walking.cost_per_minute * (walking.back_speed_percent if staff else 100)))


def travel_minutes(sim: Simulation, start: Node, goals: tuple[Node, ...], *, staff: bool) -> int | None:
    cost = distances(sim, goals, staff=staff)[start]
    return None if cost is None else minutes_for(sim, cost, staff=staff)


def lift_at(sim: Simulation, node: Node) -> Lift:
    return next(lift for lift in sim.state.movement.lifts.values() if node in lift.landings)


def expected_lift_wait(sim: Simulation, node: Node) -> int:
    """The cabin's trip here, and a stop for everyone who is ahead."""
    lift = lift_at(sim, node)
    ahead = len(lift.requests) + len(lift.riders)
    return (
        ride_minutes(sim, lift, abs(lift.node - node) // FLOOR)
        + 2 * ahead * sim.content.construction_balance.lifts.boarding_minutes
    )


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
    # The exact static cost never overestimates, and steers A* far better than the distance as the crow flies.
    remaining = graph.distances(staff, goals)
    estimate = remaining[start]
    if estimate is None:
        return None
    tolls = sim.cached(Environment).tolls
    crowds = sim.cached(crowding).tolls_by_row if minds_crowds else {}
    came_from: dict[Node, Node] = {}
    frontier = [(estimate, estimate, start, start)]
    while frontier:
        total, estimate, node, previous = heappop(frontier)
        if node in came_from:
            continue
        came_from[node], cost = previous, total - estimate
        if node in goals:
            return _unwind(came_from, node), cost
        lift_toll = -1
        for other, step, passage in _ways_on(graph, staff, node, goals):
            if other in came_from or (passage is Passage.LIFT and not takes_lifts):
                continue
            first, last = (other, other) if passage else (node + 1, other) if other > node else (other, node - 1)
            step += sum(tolls[first : last + 1])
            if row := crowds.get(other // FLOOR):
                step += sum([toll for crowded, toll in row if first <= crowded <= last])
            if passage is Passage.LIFT:
                if lift_toll < 0:
                    lift_toll = expected_lift_wait(sim, node) * graph.walking.cost_per_minute
                step += lift_toll
            ahead = remaining[other] or 0
            heappush(frontier, (cost + step + ahead, ahead, other, node))
    return None


def _ways_on(graph: Graph, staff: bool, node: Node, goals: tuple[Node, ...]) -> list[Link]:
    links, stretch_of = graph.links[staff].get(node), graph.stretch_of
    along = [goal for goal in goals if stretch_of.get(goal) == stretch_of[node]]
    if links is None:
        links = []
        along += graph.sides[node]
    if not along:
        return links
    per_cell = graph.cell_cost(staff, node)
    return [*links, *[(other, abs(other - node) * per_cell, Passage.CORRIDOR) for other in along]]


def _unwind(came_from: dict[Node, Node], node: Node) -> list[Node]:
    route: list[Node] = []
    while (previous := came_from[node]) != node:
        along_a_floor = previous // FLOOR == node // FLOOR
        route += range(node, previous, 1 if previous > node else -1) if along_a_floor else (node,)
        node = previous
    return route
