"""The tree as it is built."""

from itertools import pairwise

from packschema.kinds.layout import Layout
from thetree.engine.simulation import Simulation


def opening_layout(sim: Simulation) -> Layout:
    return sim.content.all(Layout)[sim.content.construction_balance.opening_layout]


def lay_out(sim: Simulation) -> None:
    layout, world = opening_layout(sim), sim.state.world
    world.entrance = (layout.entrance.x, layout.entrance.y)
    world.walkways = sorted({cell for walkway in layout.walkways.values() for cell in walkway.cells()})
    world.stairs = sorted({flight for stairs in layout.stairs.values() for flight in pairwise(stairs.cells())})
