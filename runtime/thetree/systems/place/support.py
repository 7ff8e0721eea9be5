"""What holds up everything above the ground, and what holds up the ground above a dig."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from thetree.engine.grid import cell_of
from thetree.engine.simulation import Simulation
from thetree.systems.place import world
from treeschema.kinds.fixture import Function
from treeschema.space import Cell, Shape, anchored_spans, neighbours, unsupported_cells


@dataclass
class Structure:
    """Floors and loads, to which plans can be added before asking what would stand."""

    is_tree: Callable[[Cell], bool] = field(compare=False)
    floors: set[Cell]
    capacities: Counter[Cell]
    weights: Counter[Cell]
    known_spans: list[set[Cell]] = field(default_factory=list)
    changed: set[Cell] = field(default_factory=set)
    """The floors and pillars that have come or gone since `known_spans` was worked out."""

    def spans(self) -> list[set[Cell]]:
        if self.changed:
            around = self.changed.union(*map(neighbours, self.changed if self.known_spans else ()))
            kept = [span for span in self.known_spans if span.isdisjoint(around)]
            self.known_spans = kept + anchored_spans(self.is_tree, set(self.capacities).difference(*kept))
            self.changed = set()
        return self.known_spans

    def add_fixture(self, sim: Simulation, definition_id: str, cell: Cell) -> None:
        fixture = sim.content.fixtures[definition_id]
        if fixture.support:
            self.capacities[cell] += fixture.support
            self.changed.add(cell)
        if fixture.function is Function.FLOOR:
            self.floors.add(cell)

    def remove_fixture(self, sim: Simulation, definition_id: str, cell: Cell) -> None:
        fixture = sim.content.fixtures[definition_id]
        if fixture.support:
            self.capacities[cell] -= fixture.support
            self.changed.add(cell)
            if not self.capacities[cell]:
                del self.capacities[cell]
        if fixture.function is Function.FLOOR:
            self.floors.discard(cell)

    def add_room(self, sim: Simulation, definition_id: str, shape: Shape) -> None:
        self.weights.update(_weights_of(sim, definition_id, shape.x, shape.y, shape.width, shape.height))

    def unsupported(self) -> set[Cell]:
        return unsupported_cells(self.is_tree, self.floors, self.capacities, self.weights, self.spans())


def as_built(sim: Simulation) -> Structure:
    """Gives a copy of the structure as it stands, which the caller may change."""
    built = sim.cached(frame)
    return Structure(built.is_tree, {*built.floors}, built.capacities.copy(), sim.cached(loads).copy(), built.spans())


def frame(sim: Simulation) -> Structure:
    """Builds the cache of the floors and pillars, with nothing on them."""
    trunk, boughs = sim.state.world.trunk_half_width, sim.cached(world.bough_cells)
    structure = Structure(lambda cell: -trunk <= cell[0] <= trunk or cell in boughs, set(), Counter(), Counter())
    for function in (Function.FLOOR, Function.PILLAR):
        for node, definition_id in sim.cached(world.fixtures)[function].items():
            structure.add_fixture(sim, definition_id, cell_of(node))
    structure.spans()
    return structure


def loads(sim: Simulation) -> Counter[Cell]:
    """Builds the cache of the weight on each cell."""
    weights: Counter[Cell] = Counter()
    for it in sim.state.facilities.values():
        for cell, weight in _weights_of(sim, it.definition_id, it.x, it.y, it.width, it.height).items():
            weights[cell] = weights.get(cell, 0) + weight
    return weights


def lacks_shoring(
    sim: Simulation, cell: Cell, is_dug: Callable[[Cell], bool], is_shored: Callable[[Cell], bool]
) -> bool:
    """Whether this cell lies in too long a run of open, hard cells that has no shoring."""
    balance, (x, y) = sim.content.construction_balance.excavation, cell

    def is_bare(column: int) -> bool:
        here = (column, y)
        return is_dug(here) and not is_shored(here) and world.hardness(sim, here) >= balance.shoring_hardness

    if not is_bare(x):
        return False
    left = right = x
    while right - left + 1 < balance.shoring_span and is_bare(left - 1):
        left -= 1
    while right - left + 1 < balance.shoring_span and is_bare(right + 1):
        right += 1
    return right - left + 1 >= balance.shoring_span


def _weights_of(sim: Simulation, definition_id: str, x: int, y: int, width: int, height: int) -> dict[Cell, int]:
    """Gives a room's weight by cell. Each column weighs on its lowest cell."""
    definition = sim.content.facilities.get(definition_id)
    return {(column, y): definition.weight_per_cell * height if definition else 0 for column in range(x, x + width)}
