"""Cells as single integers, so that a step is an addition and a stretch of corridor is a range."""

from functools import cache

from thetree.state.world import Node
from treeschema.space import Cell, Layer

FLOOR = 256
BACK = FLOOR * FLOOR
NODE_COUNT = 2 * BACK
_MIDDLE = FLOOR // 2


def node_at(cell: Cell, layer: Layer = Layer.FRONT) -> Node:
    return (BACK if layer is Layer.BACK else 0) + (cell[1] + _MIDDLE) * FLOOR + cell[0] + _MIDDLE


@cache
def nodes_of_floor(floor: int) -> list[Node]:
    """Routes and the graph share these objects, which stay in the processor's cache and are found by identity."""
    return [*range(floor * FLOOR, (floor + 1) * FLOOR)]


def shared(node: Node) -> Node:
    return nodes_of_floor(node // FLOOR)[node % FLOOR]


def cell_of(node: Node) -> Cell:
    return node % FLOOR - _MIDDLE, node % BACK // FLOOR - _MIDDLE


def layer_of(node: Node) -> Layer:
    return Layer.BACK if node >= BACK else Layer.FRONT


def cells_apart(one: Node, other: Node) -> int:
    (x, y), (other_x, other_y) = cell_of(one), cell_of(other)
    return abs(x - other_x) + abs(y - other_y)
