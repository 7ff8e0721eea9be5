"""What holds up everything above the ground, and what holds up the ground above a dig."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from functools import partial

from packschema.kinds.fixture import Function
from packschema.space import Cell, Shape, unsupported_cells
from thetree.engine.grid import cell_of
from thetree.engine.simulation import Simulation
from thetree.systems.place import world


@dataclass
class Structure:
    """Floors and loads, to which plans can be added before asking what would stand."""

    floors: set[Cell]
    capacities: Counter[Cell]
    weights: Counter[Cell]

    def add_fixture(self, sim: Simulation, definition_id: str, cell: Cell) -> None:
        fixture = sim.content.fixtures[definition_id]
        if fixture.support:
            self.capacities[cell] += fixture.support
        if fixture.function is Function.FLOOR:
            self.floors.add(cell)

    def remove_fixture(self, sim: Simulation, definition_id: str, cell: Cell) -> None:
        fixture = sim.content.fixtures[definition_id]
        if fixture.support:
            self.capacities[cell] -= fixture.support
            if not self.capacities[cell]:
                del self.capacities[cell]
        if fixture.function is Function.FLOOR:
            self.floors.discard(cell)

    def add_room(self, sim: Simulation, definition_id: str, shape: Shape) -> None:
        """Each column of a room weighs on its lowest cell."""
        definition = sim.content.facilities.get(definition_id)
        for x in range(shape.x, shape.x + shape.width):
            self.weights[x, shape.y] += definition.weight_per_cell * shape.height if definition else 0

    def unsupported(self, sim: Simulation) -> set[Cell]:
        return unsupported_cells(partial(world.is_tree, sim), self.floors, self.capacities, self.weights)


def as_built(sim: Simulation) -> Structure:
    structure = Structure(set(), Counter(), Counter())
    for function in (Function.FLOOR, Function.PILLAR):
        for node, definition_id in sim.cached(world.fixtures)[function].items():
            structure.add_fixture(sim, definition_id, cell_of(node))
    for it in sim.state.facilities.values():
        structure.add_room(sim, it.definition_id, Shape(it.x, it.y, it.width, it.height, (), ()))
    return structure


def lacks_shoring(sim: Simulation, cell: Cell, dug: Collection[Cell], shored: Collection[Cell]) -> bool:
    """Whether this cell lies in too long a run of open, hard cells that has no shoring."""
    balance, (x, y) = sim.content.construction_balance.excavation, cell

    def is_bare(column: int) -> bool:
        here = (column, y)
        return here in dug and here not in shored and world.hardness(sim, here) >= balance.shoring_hardness

    if not is_bare(x):
        return False
    left = right = x
    while is_bare(left - 1):
        left -= 1
    while is_bare(right + 1):
        right += 1
    return right - left + 1 >= balance.shoring_span
