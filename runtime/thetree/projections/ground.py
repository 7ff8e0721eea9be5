"""The map as a planner needs it: what will stand where, once the work that is ordered is done."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache, partial

from msgspec import Struct

from thetree.engine.grid import cell_of, layer_of, node_at
from thetree.engine.simulation import Simulation
from thetree.projections.words import Translator
from thetree.state.construction import JobKind
from thetree.systems.inn.construction import plans
from thetree.systems.place import back_ways, paths, world
from thetree.systems.records import unlocks
from treeschema.kinds.fixture import WALKABLE, Function
from treeschema.kinds.layout import FixtureRun
from treeschema.places import Area, Bounds
from treeschema.space import Cell, Layer

LayerCell = tuple[Cell, Layer]


class Ground(Struct, frozen=True):
    bounds: Bounds
    is_tree: Callable[[Cell], bool]
    is_open: Callable[[Cell], bool]
    hardness: Callable[[Cell], int]
    fixtures: dict[Function, set[LayerCell]]
    rooms: dict[LayerCell, bool]
    """Whether a corridor may pass through the room in each place that has one."""
    ways: set[LayerCell]
    """The ways that can be reached from the entrance. Those that are only ordered are taken to be."""
    capacities: Counter[Cell]
    weights: Counter[Cell]
    unlocked_fixtures: tuple[str, ...]


class Works(Struct, frozen=True):
    rooms: int
    """How many rooms are on order, or are to be repaired, upgraded or demolished."""
    gold_owed: int


def ground(sim: Simulation, _: Translator, *, for_staff: bool) -> Ground:
    planned, structure, content = sim.cached(plans.plans), plans.structure(sim), sim.content
    costs, built = paths.from_entrance(sim, staff=for_staff), sim.cached(world.fixtures)
    fixtures = {it: {node for node in built[it] if (it, node) not in planned.removals} for it in Function}
    ways = {node for it in WALKABLE for node in fixtures[it] if costs[node] is not None} | {sim.state.world.entrance}
    for function, node in planned.fixtures:
        fixtures[function].add(node)
        ways.update([node] if function in WALKABLE else [])
    rooms = {}
    for node in (*sim.cached(world.occupants), *planned.rooms):
        definition = content.facilities.get(plans.room_definition_at(sim, node) or "")
        rooms[_place(node)] = bool(definition and definition.pass_through)
    return Ground(
        bounds=world.bounds(sim),
        is_tree=partial(world.is_tree, sim),
        is_open=partial(plans.will_be_open, sim),
        hardness=partial(world.hardness, sim),
        fixtures={function: {*map(_place, nodes)} for function, nodes in fixtures.items()},
        rooms=rooms,
        ways={*map(_place, ways)},
        capacities=structure.capacities,
        weights=structure.weights,
        unlocked_fixtures=tuple(
            key
            for key, it in content.fixtures.items()
            if it.unlock_rank <= sim.state.standing.rank and not unlocks.lacking_research(sim, it.research_requirements)
        ),
    )


def is_dug(sim: Simulation, _: Translator, area: Area) -> bool:
    return sim.cached(world.excavated_cells).issuperset(area.cells())


def is_laid(sim: Simulation, _: Translator, run: FixtureRun) -> bool:
    """Whether each cell of a run has a fixture that does the job of the run's own."""
    piece = sim.content.fixtures[run.fixture]
    return sim.cached(world.fixtures)[piece.function].keys() >= _nodes(run, piece.layer)


@lru_cache(maxsize=1024)
def _nodes(area: Area, layer: Layer) -> frozenset[int]:
    return frozenset(node_at(cell, layer) for cell in area.cells())


def rooms_by_place(sim: Simulation, _: Translator) -> list[tuple[str, Cell]]:
    """Lists the definition and lower left cell of each room that is built or ordered."""
    ordered = (it for it in sim.state.construction.jobs.values() if it.kind is JobKind.BUILD)
    built = [(it.definition_id, (it.x, it.y)) for it in sim.state.facilities.values()]
    return built + [(it.definition_id, cell_of(it.nodes[0])) for it in ordered]


def lacking_back_ways(sim: Simulation, _: Translator) -> list[Cell]:
    """Lists the lower left cell of each room that loses quality for want of a back way."""
    return [(it.x, it.y) for it in sim.state.facilities.values() if back_ways.quality_lost(sim, it)]


def works(sim: Simulation, _: Translator) -> Works:
    jobs = sim.state.construction.jobs.values()
    rooms = sum(job.kind is JobKind.BUILD or bool(job.facility_id) for job in jobs)
    return Works(rooms, sum(job.gold - job.gold_paid for job in jobs))


def _place(node: int) -> LayerCell:
    return cell_of(node), layer_of(node)
