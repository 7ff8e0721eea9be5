"""Which rooms are served from behind. In a great inn, the guests of any other mind the trays and mops."""

from thetree.engine.grid import BACK
from thetree.engine.simulation import Simulation
from thetree.state.facilities import Facility
from thetree.state.world import Node
from thetree.systems.place import world
from treeschema.kinds.fixture import WALKABLE, Function


def service_passages(sim: Simulation) -> set[Node]:
    """Builds the cache of the back ways that lead along their floor to back stairs or a hoist."""
    fixtures = sim.cached(world.fixtures)
    found = {node for it in (Function.STAIRS, Function.LIFT) for node in fixtures[it] if node >= BACK}
    for start in [*found]:
        for step in (-1, 1):
            node = start + step
            while node not in found and any(node in fixtures[it] for it in WALKABLE):
                found.add(node)
                node += step
    return found


def quality_at_stake(sim: Simulation) -> int:
    return sim.content.construction_balance.walking.no_back_way_quality[sim.state.standing.rank - 1]


def quality_lost(sim: Simulation, facility: Facility) -> int:
    """Gives what a room for guests loses for want of a hatch or a staff door onto such a way."""
    definition = sim.content.facilities.get(facility.definition_id)
    if not (definition and definition.capacity and (points := quality_at_stake(sim))):
        return 0
    doors, passages = sim.cached(world.fixtures)[Function.STAFF_DOOR], sim.cached(service_passages)
    own_doors = (node | BACK for node in world.nodes_of(facility) if node | BACK in doors)
    return points if passages.isdisjoint((*facility.staff_doors, *own_doors)) else 0
