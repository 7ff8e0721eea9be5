"""Whether each piece of ordered work can begin, and where its builder would stand."""

from functools import cached_property, partial

from thetree.engine.grid import BACK, FLOOR, cell_of, node_at
from thetree.engine.simulation import Simulation
from thetree.state.construction import Hold, Job, JobKind, JobState
from thetree.state.facilities import Facility
from thetree.state.world import Node
from thetree.systems.inn.construction import demolition, placement, plans
from thetree.systems.place import paths, support, world
from thetree.systems.place.graph import Graph
from treeschema.kinds.fixture import STANDING, WALKABLE, Function
from treeschema.space import Cell, Layer, neighbours

_PASSABLE = (*WALKABLE, Function.STAFF_DOOR)
_RIVALS = {Function.STAIRS: Function.LIFT, Function.LIFT: Function.STAIRS}


class Readiness:
    """A survey of the building as it is now. What is costly to work out is worked out once, for all the jobs."""

    def __init__(self, sim: Simulation) -> None:
        self._sim = sim
        self._reach = sim.content.construction_balance.works.reach_cells
        self._fixtures = sim.cached(world.fixtures)
        self._costs = paths.from_entrance(sim, staff=True)

    def hold_on(self, job: Job) -> Hold | None:
        """Gives whatever keeps a job waiting, other than being out of reach."""
        sim = self._sim
        if job.state is JobState.CONSTRUCTING:
            return None
        if placement.deposit_shortage(sim, job.gold - job.gold_paid, job.materials - job.materials_paid):
            return Hold.FUNDS
        if facility := sim.state.facilities.get(job.facility_id):
            return Hold.IN_USE if job.kind is JobKind.DEMOLISH and self._is_being_emptied(facility) else None
        return None if self._groundwork_is_done(job) else Hold.GROUNDWORK

    def is_near_a_way(self, node: Node) -> bool:
        """Whether a builder could get near the node. It is quick, for the far end of a long drag."""
        columns, cell = self._columns_in_reach.get(node % BACK // FLOOR), node % FLOOR
        return columns is not None and columns >> cell & 1 == 1

    def place_to_stand(self, job: Job) -> Node | None:
        """The nearest way within reach. Whoever takes up a way stands on the side of it that leads home."""
        (left, bottom), (right, top) = cell_of(job.nodes[0]), cell_of(job.nodes[-1])
        reach, costs = self._reach, self._costs
        cut_at = costs[job.nodes[0]] if self._cuts_a_way(job) else None
        for floors in range(reach + 1):
            ranked = [
                (max(left - x, x - right, 0), cost, node)
                for y in ((bottom - floors, top + floors) if floors else range(bottom, top + 1))
                for layer in Layer
                for x, node in enumerate(_row(left - reach, right + reach, y, layer), left - reach)
                if (cost := costs[node]) is not None and (not cut_at or cost < cut_at)
            ]
            if ranked:
                return min(ranked)[2]
        return None

    @cached_property
    def _columns_in_reach(self) -> dict[int, int]:
        """The columns that a builder can reach: for each floor, a bit for each column."""
        columns: dict[int, int] = {}
        for stretch in self._sim.cached(Graph).networks[True].stretches():
            if self._costs[stretch.start] is not None:
                bits = (1 << len(stretch) + 2 * self._reach) - 1 << stretch.start % FLOOR - self._reach
                floor = stretch.start % BACK // FLOOR
                for near in range(floor - self._reach, floor + self._reach + 1):
                    columns[near] = columns.get(near, 0) | bits
        return columns

    def _is_being_emptied(self, facility: Facility) -> bool:
        """Whether guests or goods must leave first. Goods that no carrier can reach just end at the entrance."""
        reachable = paths.nearest_cost(self._costs, facility.staff_doors) is not None
        return bool(facility.services or facility.queue) or (reachable and demolition.is_in_use(self._sim, facility))

    def _groundwork_is_done(self, job: Job) -> bool:
        cell = cell_of(job.nodes[0])
        if job.kind is JobKind.DIG:
            return self._can_be_dug(cell)
        if job.kind is JobKind.REMOVE_FIXTURE:
            return self._can_be_spared(job)
        if not all(world.is_open(self._sim, cell_of(node)) for node in job.nodes):
            return False
        if job.kind is JobKind.BUILD:
            return self._is_clear(job) and (cell[1] <= 0 or self._would_stand(job))
        fixture = self._sim.content.fixtures[job.definition_id]
        if fixture.support:
            return any(map(self._holds_a_frame, (cell, *neighbours(cell))))
        if fixture.function in _RIVALS and job.nodes[0] in self._fixtures[_RIVALS[fixture.function]]:
            return False
        return fixture.function not in STANDING or self._has_footing(cell)

    def _has_footing(self, cell: Cell) -> bool:
        return cell[1] <= 0 or world.is_tree(self._sim, cell) or node_at(cell) in self._fixtures[Function.FLOOR]

    def _holds_a_frame(self, cell: Cell) -> bool:
        built = any(node_at(cell) in self._fixtures[function] for function in (Function.FLOOR, Function.PILLAR))
        return world.is_tree(self._sim, cell) or (built and cell[1] > 0)

    def _can_be_dug(self, cell: Cell) -> bool:
        """Whether digging can start. The way above, or the shoring it relied on, may have been called off since."""
        sim = self._sim

        def is_dug(other: Cell) -> bool:
            return other == cell or (other[1] < 0 and world.is_open(sim, other))

        under_a_way = cell[1] == -1 and any(world.has_way(sim, node_at((cell[0], 0), layer)) for layer in Layer)
        return (under_a_way or any(map(is_dug, neighbours(cell)))) and not support.lacks_shoring(
            sim, cell, is_dug, partial(plans.will_be_shored, sim)
        )

    def _is_clear(self, job: Job) -> bool:
        """Whether a room's cells are free. A way that was to be removed first may still be there."""
        through = self._sim.content.facilities[job.definition_id].pass_through
        in_the_way = [function for function in WALKABLE if function is not Function.CORRIDOR or not through]
        return not any(node in self._fixtures[function] for function in in_the_way for node in job.nodes)

    def _would_stand(self, job: Job) -> bool:
        sim, cells = self._sim, [cell_of(node) for node in job.nodes]
        if not all(self._has_footing(cell) for cell in cells if cell[1] == cells[0][1]):
            return False
        structure = support.as_built(sim)
        for other in (job, *self._rooms_going_up):
            structure.add_room(sim, other.definition_id, plans.shape_of(sim, other))
        return structure.unsupported().isdisjoint(cells)

    @cached_property
    def _rooms_going_up(self) -> list[Job]:
        jobs = self._sim.state.construction.jobs.values()
        return [job for job in jobs if job.kind is JobKind.BUILD and job.state is JobState.CONSTRUCTING]

    def _cuts_a_way(self, job: Job) -> bool:
        return (
            job.kind is JobKind.REMOVE_FIXTURE and self._sim.content.fixtures[job.definition_id].function in _PASSABLE
        )

    def _can_be_spared(self, job: Job) -> bool:
        sim, node, cell = self._sim, job.nodes[0], cell_of(job.nodes[0])
        fixture = sim.content.fixtures[job.definition_id]
        if fixture.function in _PASSABLE:
            return node not in self._access_ways
        if fixture.function is Function.SHORING:
            is_dug = sim.cached(world.excavated_cells).__contains__
            return not support.lacks_shoring(sim, cell, is_dug, partial(plans.will_be_shored, sim))
        if fixture.function is Function.FLOOR and world.is_stood_on(sim, cell):
            return False
        return not fixture.support or cell not in self._load_bearing

    @cached_property
    def _load_bearing(self) -> set[Cell]:
        """The spans on which a room would fail without the floors and pillars that are to go."""
        structure = support.as_built(self._sim)
        spans, failing = structure.spans(), structure.unsupported()
        for job in self._sim.cached(plans.plans).removals.values():
            structure.remove_fixture(self._sim, job.definition_id, cell_of(job.nodes[0]))
        let_down = structure.unsupported() - failing
        return set().union(*(span for span in spans if not span.isdisjoint(let_down)))

    @cached_property
    def _access_ways(self) -> set[Node]:
        """The ways by which builders get to other removals. They go last: a corridor goes from its far end."""
        needed: set[Node] = set()
        for job in self._sim.cached(plans.plans).removals.values():
            if self._cuts_a_way(job):
                node = self._towards_entrance(job.nodes[0])
            else:
                node = None if not self.is_near_a_way(job.nodes[0]) or self.hold_on(job) else self.place_to_stand(job)
            while node is not None and node not in needed:
                needed.add(node)
                node = self._towards_entrance(node)
        return needed - {self._sim.state.world.entrance}

    def _towards_entrance(self, node: Node) -> Node | None:
        if not self._costs[node]:
            return None
        crossings = self._sim.cached(Graph).crossings.get(node, ())
        steps = (node - 1, node + 1, *(near for near in (node - FLOOR, node + FLOOR, node ^ BACK) if near in crossings))
        return min((cost, near) for near in steps if (cost := self._costs[near]) is not None)[1]


def _row(left: int, right: int, y: int, layer: Layer) -> range:
    return range(node_at((left, y), layer), node_at((right, y), layer) + 1)
