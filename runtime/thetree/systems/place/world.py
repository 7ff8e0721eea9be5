"""The map: its bounds, the tree, the ground, and what occupies each cell."""

from collections.abc import Iterable

from thetree.engine.arithmetic import clamp
from thetree.engine.grid import FLOOR, cell_of, node_at
from thetree.engine.naps import Topic
from thetree.engine.randomness import Stream, random_bits
from thetree.engine.simulation import Simulation
from thetree.state.facilities import Facility
from thetree.state.world import Node
from treeschema.kinds.fixture import STANDING, WALKABLE, Function
from treeschema.kinds.layout import Layout
from treeschema.places import Bounds
from treeschema.space import Cell, Layer, neighbours, rectangle

HARDEST = 3
BUILDING = Topic()
"""A room or a fixture has come or gone, or a room's state or level has changed."""

Fixtures = dict[Function, dict[Node, str]]


def opening_layout(sim: Simulation) -> Layout:
    return sim.content.all(Layout)[sim.content.construction_balance.opening_layout]


def lay_out(sim: Simulation) -> None:
    layout, world = opening_layout(sim), sim.state.world
    sim.state.standing.rank = layout.rank
    world.entrance = node_at((layout.entrance.x, layout.entrance.y))
    world.trunk_half_width = layout.trunk_half_width
    world.boughs = sorted({node_at(cell) for bough in layout.boughs.values() for cell in bough.cells()})
    world.excavated = sorted({node_at(cell) for area in layout.excavated.values() for cell in area.cells()})
    for run in layout.fixtures.values():
        for cell in run.cells():
            add_fixture(sim, run.fixture, node_at(cell, sim.content.fixtures[run.fixture].layer))


def bounds(sim: Simulation) -> Bounds:
    return sim.content.construction_balance.rank_bounds[sim.state.standing.rank - 1]


def is_tree(sim: Simulation, cell: Cell) -> bool:
    return abs(cell[0]) <= sim.state.world.trunk_half_width or cell in sim.cached(bough_cells)


def touches_tree(sim: Simulation, cells: Iterable[Cell]) -> bool:
    return any(is_tree(sim, near) for cell in cells for near in (cell, *neighbours(cell)))


def bough_cells(sim: Simulation) -> frozenset[Cell]:
    return frozenset(map(cell_of, sim.state.world.boughs))


def excavated_cells(sim: Simulation) -> frozenset[Cell]:
    return frozenset(map(cell_of, sim.state.world.excavated))


def is_open(sim: Simulation, cell: Cell) -> bool:
    return cell[1] >= 0 or cell in sim.cached(excavated_cells)


def hardness(sim: Simulation, cell: Cell) -> int:
    """Gives a cell's hardness, from the seed and the cell alone: no ground is stored, and a wider map moves nothing."""
    balance = sim.content.construction_balance.excavation
    roll = random_bits(sim.state.seed, Stream.WORLD, str(node_at(cell)), 0) % 200
    variation = 0 if roll >= 2 * balance.hardness_variation_percent else 1 if roll % 2 else -1
    return clamp((-cell[1] - 1) // balance.floors_per_hardness + variation, 0, HARDEST)


def excavate(sim: Simulation, node: Node) -> None:
    sim.journal.append(sim.state.world.excavated, node)
    sim.journal.discard(sim.state.world.dig_progress, str(node))
    sim.invalidate(excavated_cells)
    sim.journal.edit(sim.state.world).revision += 1


def keep_dig_progress(sim: Simulation, node: Node, progress: int) -> None:
    sim.journal.put(sim.state.world.dig_progress, str(node), progress)


def fixtures(sim: Simulation) -> Fixtures:
    """Builds the cache of the fixtures by function and node. Its maps are in no order."""
    by_function: Fixtures = {function: {} for function in Function}
    for key, definition_id in sim.state.world.fixtures.items():
        function, _, node = key.partition(":")
        by_function[Function(function)][int(node)] = definition_id
    return by_function


def fixture_key(function: Function, node: Node) -> str:
    return f"{function}:{node}"


def add_fixture(sim: Simulation, definition_id: str, node: Node) -> None:
    function = sim.content.fixtures[definition_id].function
    sim.journal.put(sim.state.world.fixtures, fixture_key(function, node), definition_id)
    sim.journal.edit(sim.state.world).revision += 1
    sim.naps.announce(BUILDING)
    if cache := sim.cached_for_update(fixtures):
        cache[function][node] = definition_id


def remove_fixture(sim: Simulation, function: Function, node: Node) -> None:
    sim.journal.discard(sim.state.world.fixtures, fixture_key(function, node))
    sim.journal.edit(sim.state.world).revision += 1
    sim.naps.announce(BUILDING)
    if cache := sim.cached_for_update(fixtures):
        del cache[function][node]


def has_way(sim: Simulation, node: Node) -> bool:
    return node == sim.state.world.entrance or any(node in sim.cached(fixtures)[function] for function in WALKABLE)


def is_stood_on(sim: Simulation, cell: Cell) -> bool:
    """Whether a fixture that needs a floor stands on the cell, in either layer."""
    built = sim.cached(fixtures)
    return any(node_at(cell, layer) in built[function] for function in STANDING for layer in Layer)


def note_graph_change(sim: Simulation) -> None:
    sim.journal.edit(sim.state.world).graph_revision += 1


def shafts(lift_nodes: Iterable[Node]) -> list[list[Node]]:
    """Unbroken columns of lift cells, bottom first. A single cell joins no floors, and is no shaft."""
    columns: dict[Node, list[Node]] = {}
    for node in sorted(lift_nodes):
        columns[node] = [*columns.pop(node - FLOOR, ()), node]
    return sorted(column for column in columns.values() if len(column) > 1)


def cells_of(facility: Facility) -> list[Cell]:
    return rectangle(facility.x, facility.y, facility.x + facility.width - 1, facility.y + facility.height - 1)


def nodes_of(facility: Facility) -> list[Node]:
    return [node_at(cell, facility.layer) for cell in cells_of(facility)]


def note_occupant(sim: Simulation, facility: Facility) -> None:
    """Updates the cache of occupants for a facility that has just been added or removed."""
    if (cache := sim.cached_for_update(occupants)) is not None:
        for node in nodes_of(facility):
            if facility.id in sim.state.facilities:
                cache[node] = facility.id
            else:
                del cache[node]


def occupants(sim: Simulation) -> dict[Node, str]:
    """Builds the cache of the facility at each node. It follows from the facilities, so the two cannot disagree."""
    return {node: facility.id for facility in sim.state.facilities.values() for node in nodes_of(facility)}
