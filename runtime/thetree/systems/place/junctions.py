"""The ways that guests, or staff, may use, reduced to their junctions.

An inn is long corridors with few ways between them. So searches run over the junctions alone, and a cell between two
junctions is reached from either side.
"""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from heapq import heapify, heappop, heappush
from itertools import groupby, pairwise

from thetree.engine.grid import BACK, FLOOR, nodes_of_floor
from thetree.state.world import Node
from treeschema.kinds.balance.construction import Walking

_KEPT_DISTANCE_MAPS = 4096
_KEPT_JUNCTION_MAPS = 1024
_KEPT_JUNCTION_COSTS = 1 << 19
"""A limit on the distance maps together, since each has a cost for every junction."""
_NO_WAY = 1 << 60


class Passage(IntEnum):
    STAIRS = 1
    STAFF_DOOR = 2
    LIFT = 3


_STAIRS, _LIFT = Passage.STAIRS, Passage.LIFT
Crossings = dict[Node, tuple[int, Passage]]
"""The steps from one node that are not along its floor, by where they lead."""
Link = tuple[Node, int, Node, Node]
"""A way out of a node: where it leads, its static cost, and the start and stop of the range of nodes that it enters."""


@dataclass
class _Row:
    """One floor of one layer."""

    nodes: set[Node] = field(default_factory=set)
    stretches: list[range] = field(default_factory=list)
    crossings: set[tuple[Node, Node, int, Passage]] = field(default_factory=set)
    links: dict[Node, tuple[list[Link], list[Link]]] = field(default_factory=dict)


class JunctionGraph:
    def __init__(self, walking: Walking, *, staff: bool) -> None:
        self._staff = staff
        self._corridor_cost = walking.corridor_cost
        # Staff shun the front by just as much as they are slower there.
        self._front_percent = walking.back_speed_percent if staff else 100
        self._rows: dict[int, _Row] = {}
        self.links: dict[Node, tuple[list[Link], list[Link]]] = {}
        """The ways out of each junction: on foot, and by lift."""
        self.places: dict[Node, tuple[Node, int, tuple[Node, ...]]] = {}
        """For each node: where its stretch starts, what a cell of that costs, and the nearest junction each side."""
        self._distances: dict[tuple[Node, ...], Distances] = {}
        self._junction_costs: dict[Node, tuple[dict[Node, int], int]] = {}
        """The costs from each junction to all the others, with how much of `_relinked` they take into account."""
        self._relinked: list[Node] = []

    def stretches(self) -> Iterable[range]:
        return (stretch for row in self._rows.values() for stretch in row.stretches)

    def distances(self, ends: tuple[Node, ...]) -> "Distances":
        found = self._distances.get(ends)
        if found is None:
            if (kept := len(self._distances)) >= _KEPT_DISTANCE_MAPS or kept * len(self.links) >= _KEPT_JUNCTION_COSTS:
                self._distances.clear()
            found = Distances(self, ends)
            # An end that has no way yet may get one without any junction changing.
            if all(end in self.places for end in ends):
                self._distances[ends] = found
        return found

    def costs_from(self, junction: Node) -> dict[Node, int]:
        """Gives the costs to all junctions. New ways only shorten routes, so known costs are mended from those."""
        costs, seen = self._junction_costs.get(junction, ({}, 0))
        if not costs:
            if len(self._junction_costs) >= _KEPT_JUNCTION_MAPS:
                self._junction_costs.clear()
            costs[junction] = 0
            self._spread(costs, [junction])
        elif seen < len(self._relinked):
            self._spread(costs, self._relinked[seen:])
        self._junction_costs[junction] = costs, len(self._relinked)
        return costs

    def update(self, rows: Iterable[int], walkable: Container[Node], crossings: Mapping[Node, Crossings]) -> None:
        """Lays these rows out again, and forgets only the costs that this may have changed."""
        lost, joined, relinked = False, False, []
        for number in (number for number in rows if self._admits(number * FLOOR)):
            old = self._rows.get(number) or _Row()
            for node in old.nodes:
                del self.places[node]
            for junction in old.links:
                del self.links[junction]
            new = self._rows[number] = self._lay_out(number, walkable, crossings)
            self.links.update(new.links)
            lost |= not (old.nodes <= new.nodes and old.crossings <= new.crossings)
            joined |= not lost and len({self.places[it.start][0] for it in old.stretches}) < len(old.stretches)
            relinked += [it for it in old.links | new.links if old.links.get(it) != new.links.get(it)]
        if lost or joined or relinked:
            self._distances.clear()
        if (lost and relinked) or not self._junction_costs:
            self._junction_costs, self._relinked = {}, []
        else:
            self._relinked += relinked

    def _admits(self, node: Node) -> bool:
        return self._staff or node < BACK

    def _lay_out(self, number: int, walkable: Container[Node], crossings: Mapping[Node, Crossings]) -> _Row:
        first, floor = number * FLOOR, nodes_of_floor(number)
        percent = self._front_percent if first < BACK else 100
        per_cell = self._corridor_cost * percent // 100
        nodes = [*filter(walkable.__contains__, floor)]
        row = _Row(set(nodes))
        for node in filter(crossings.__contains__, nodes):
            for other, (cost, passage) in crossings[node].items():
                if self._admits(other):
                    row.crossings.add((node, other, cost, passage))
                    steered = cost * percent // 100 if passage is _STAIRS else cost
                    on_foot, by_lift = row.links.setdefault(node, ([], []))
                    (by_lift if passage is _LIFT else on_foot).append((other, steered, other, other + 1))
        for _, run in groupby(enumerate(nodes), key=lambda it: it[1] - it[0]):
            stretch = [node for _, node in run]
            start, stop = stretch[0], stretch[-1] + 1
            row.stretches.append(range(start, stop))
            junctions = [node for node in stretch if node in row.links]
            for left, right in pairwise(junctions):
                row.links[left][0].append(along(left, right, per_cell))
                row.links[right][0].append(along(right, left, per_cell))
            for left, right in pairwise([start - 1, *junctions, stop]):
                sides = tuple(side for side in (left, right) if side in row.links)
                self.places.update(dict.fromkeys(floor[left + 1 - first : right - first], (start, per_cell, sides)))
            self.places.update((junction, (start, per_cell, (junction,))) for junction in junctions)
        return row

    def _spread(self, costs: dict[Node, int], starts: list[Node]) -> None:
        links, frontier = self.links, [(costs[node], node) for node in starts if node in costs]
        heapify(frontier)
        while frontier:
            cost, node = heappop(frontier)
            if cost == costs[node]:
                for ways in links[node]:
                    for other, step, _, _ in ways:
                        if cost + step < costs.get(other, _NO_WAY):
                            costs[other] = cost + step
                            heappush(frontier, (cost + step, other))


class Distances(dict[Node, int | None]):
    """The static cost between each node and the nearest of some nodes, or None where there is no way."""

    __slots__ = ("_ends", "_places", "at_link_ends", "last_legs")

    def __init__(self, network: JunctionGraph, ends: tuple[Node, ...]) -> None:
        self._places = places = network.places
        self._ends = [end for end in ends if end in places]
        self.last_legs: dict[Node, list[Link]] = {}
        """The walks from junctions to the ends that lie between them."""
        known: dict[Node, int] = {}
        for end in self._ends:
            _, per_cell, sides = places[end]
            for side in sides:
                if side != end:
                    self.last_legs.setdefault(side, []).append(along(side, end, per_cell))
                to_end = abs(side - end) * per_cell
                if not known:
                    known = {junction: cost + to_end for junction, cost in network.costs_from(side).items()}
                    continue
                for junction, cost in network.costs_from(side).items():
                    if (cost := cost + to_end) < known.get(junction, _NO_WAY):
                        known[junction] = cost
        self.at_link_ends = known | dict.fromkeys(self._ends, 0)
        """The costs wherever a link or a leg can lead: at the junctions and the ends."""

    def __missing__(self, node: Node) -> int | None:
        places, known = self._places, self.at_link_ends
        if node not in places:
            return None
        stretch, per_cell, sides = places[node]
        best = _NO_WAY
        for end in self._ends:
            if places[end][0] == stretch and (cost := abs(end - node) * per_cell) < best:
                best = cost
        for side in sides:
            if side in known and (cost := abs(side - node) * per_cell + known[side]) < best:
                best = cost
        found = self[node] = None if best == _NO_WAY else best
        return found

    def first_legs(self, start: Node) -> list[Link]:
        """Lists the walks from a node to the junctions beside it, and to the ends between junctions of its stretch."""
        places, legs = self._places, []
        stretch, per_cell, sides = places[start]
        for side in sides:
            if side != start:
                legs.append(along(start, side, per_cell))
        for end in self._ends:
            end_stretch, _, end_sides = places[end]
            if end_stretch == stretch and end not in end_sides:
                legs.append(along(start, end, per_cell))
        return legs


def along(start: Node, end: Node, per_cell: int) -> Link:
    """The walk between two nodes of one stretch."""
    if end > start:
        return end, (end - start) * per_cell, start + 1, end + 1
    return end, (start - end) * per_cell, end, start
