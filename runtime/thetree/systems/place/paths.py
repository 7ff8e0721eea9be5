"""Routes along walkways and stairs."""

import heapq
from collections import defaultdict

from thetree.engine.arithmetic import divide_up
from thetree.engine.simulation import Simulation
from thetree.state.world import Cell


class Graph:
    def __init__(self, sim: Simulation) -> None:
        world, balance = sim.state.world, sim.content.construction_balance
        walkways = set(world.walkways)
        links = [((x, y), (x + 1, y), balance.walkway_cost) for x, y in world.walkways if (x + 1, y) in walkways]
        links += [(lower, upper, balance.stairs_cost) for lower, upper in world.stairs]
        self.edges: dict[Cell, dict[Cell, int]] = defaultdict(dict)
        for one, other, cost in links:
            self.edges[one][other] = self.edges[other][one] = cost
        self._fields: dict[Cell, dict[Cell, int]] = {}

    def costs_to(self, goal: Cell) -> dict[Cell, int]:
        if goal not in self._fields:
            costs = self._fields[goal] = {}
            frontier = [(0, goal)]
            while frontier:
                cost, cell = heapq.heappop(frontier)
                if cell not in costs:
                    costs[cell] = cost
                    for neighbour, step in self.edges[cell].items():
                        heapq.heappush(frontier, (cost + step, neighbour))
        return self._fields[goal]


def travel_minutes(sim: Simulation, start: Cell, goal: Cell) -> int | None:
    cost = sim.cached(Graph).costs_to(goal).get(start)
    return None if cost is None else divide_up(cost, sim.content.construction_balance.walk_cost_per_minute)


def step_cost(sim: Simulation, start: Cell, end: Cell) -> int:
    return sim.cached(Graph).edges[start][end]


def route(sim: Simulation, start: Cell, goal: Cell) -> list[Cell]:
    """The cells to walk, the next one last. Of equal routes, the one through the lowest cell is taken."""
    graph = sim.cached(Graph)
    costs = graph.costs_to(goal)
    cells = [start]
    while cells[-1] != goal:
        cells.append(min((costs[cell] + step, cell) for cell, step in graph.edges[cells[-1]].items())[1])
    return cells[:0:-1]
