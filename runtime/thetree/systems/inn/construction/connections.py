"""Whether a place will be joined to the entrance, to Mana and to the tree, once the work that is ordered is done."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

from thetree.engine.grid import BACK, FLOOR, node_at
from thetree.engine.simulation import Simulation
from thetree.state.world import Node
from thetree.systems.inn.construction import plans
from thetree.systems.place import mana, paths, world
from treeschema.kinds.fixture import Function
from treeschema.space import Cell, Layer, neighbours

Place = TypeVar("Place", bound=Hashable)


def will_be_reached(sim: Simulation, doors: Iterable[Node], *, staff: bool) -> bool:
    reachable = paths.from_entrance(sim, staff=staff)

    def is_way(node: Node) -> bool:
        return node == sim.state.world.entrance or plans.will_have_way(sim, node)

    def steps(node: Node) -> Iterator[Node]:
        yield from filter(is_way, (node - 1, node + 1))
        for shaft in (Function.STAIRS, Function.LIFT):
            if plans.will_have(sim, shaft, node):
                yield from (near for near in (node - FLOOR, node + FLOOR) if plans.will_have(sim, shaft, near))
        if staff and plans.will_have(sim, Function.STAFF_DOOR, node | BACK) and is_way(node ^ BACK):
            yield node ^ BACK

    return any(reachable[node] is not None for node in _flood(filter(is_way, doors), steps))


def will_have_mana(sim: Simulation, cells: set[Cell]) -> bool:
    """Whether Mana will reach these cells from the tree or a furnace, through anything that conducts it."""
    live = [network.cells for network in sim.cached(mana.networks) if network.on_tree or network.has_furnace]

    def rooms_at(cell: Cell) -> list[str]:
        named = (plans.room_definition_at(sim, node_at(cell, layer)) for layer in Layer)
        return [key for key in named if key and key in sim.content.facilities]

    def conducts(cell: Cell) -> bool:
        return (
            plans.will_have(sim, Function.CONDUIT, node_at(cell))
            or any(plans.will_have(sim, Function.LIFT, node_at(cell, layer)) for layer in Layer)
            or any(mana.conducts(sim.content.facilities[key]) for key in rooms_at(cell))
        )

    return any(
        world.touches_tree(sim, {cell})
        or any(cell in network for network in live)
        or any(sim.content.facilities[key].mana_output for key in rooms_at(cell))
        for cell in _flood(cells, lambda cell: filter(conducts, neighbours(cell)))
    )


def will_be_anchored(sim: Simulation, cells: set[Cell]) -> bool:
    """Whether these cells will be joined to the tree through floors and pillars."""

    def is_framed(cell: Cell) -> bool:
        return cell[1] > 0 and any(plans.will_have(sim, it, node_at(cell)) for it in (Function.FLOOR, Function.PILLAR))

    frame = _flood(cells, lambda cell: filter(is_framed, neighbours(cell)))
    return any(world.touches_tree(sim, {cell}) for cell in frame)


def _flood(starts: Iterable[Place], steps: Callable[[Place], Iterable[Place]]) -> Iterator[Place]:
    """Yields the places of a breadth-first search, nearest first, and only as far as the caller reads."""
    queue = list(starts)
    seen = set(queue)
    for place in queue:
        yield place
        for near in steps(place):
            if near not in seen:
                seen.add(near)
                queue.append(near)
