"""The shape of the inn: all that the scenery depends on, so it is laid out again only where this changes."""

from collections.abc import Iterable
from typing import NamedTuple

from pygame import Rect

from thetree.projections.inn import RoomView, WorldView
from thetree.view.world.camera import area_of
from treeschema.kinds.fixture import WALKABLE, Function
from treeschema.space import Cell, Layer


class RoomPlan(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    layer: Layer
    sprite: str | None

    @classmethod
    def of(cls, room: RoomView) -> "RoomPlan":
        return cls(room.x, room.y, room.width, room.height, room.layer, room.sprite)

    @classmethod
    def around(cls, cells: Iterable[Cell], layer: Layer, sprite: str | None) -> "RoomPlan":
        columns, floors = zip(*cells, strict=True)
        x, y = min(columns), min(floors)
        return cls(x, y, max(columns) - x + 1, max(floors) - y + 1, layer, sprite)

    @property
    def area(self) -> Rect:
        return area_of(self.x, self.y, self.width, self.height)

    def cells(self) -> list[Cell]:
        return [(self.x + across, self.y + up) for across in range(self.width) for up in range(self.height)]


class Plan:
    def __init__(self, world: WorldView, rooms: list[RoomPlan]) -> None:
        self.world = world
        self.rooms = rooms
        self.fixtures: dict[tuple[Layer, Function], dict[Cell, str | None]] = {
            (layer, function): {} for layer in Layer for function in Function
        }
        """The sprite of each."""
        for it in world.fixtures:
            self.fixtures[it.layer, it.function][it.cell] = it.sprite
        self.indoors = {
            layer: {cell for room in rooms if room.layer is layer for cell in room.cells()} for layer in Layer
        }
        self.ways = {layer: {cell for it in WALKABLE for cell in self.fixtures[layer, it]} for layer in Layer}
        self.floors = {(x, room.y) for room in rooms for x in range(room.x, room.x + room.width)}.union(
            *self.ways.values(), self.fixtures[Layer.FRONT, Function.FLOOR]
        )
        """The cells that have something to stand on."""
        self.roofed = self.indoors[Layer.FRONT].union(
            self.indoors[Layer.BACK],
            (cell for cell in self.ways[Layer.BACK] if abs(cell[0]) > world.trunk_half_width),
        )
        self.built = self.floors | self.roofed
        self.top_floor = max((y for _, y in self.built | world.boughs), default=0)
        self.cellars = -min((y for _, y in world.excavated), default=0)
        self.reach = max((abs(x) for x, y in self.built if y > 0), default=0)
        """How many columns from the trunk the upper floors go."""

    def cells_unlike(self, other: "Plan | None") -> set[Cell]:
        """Finds the cells that may look different, which takes in the neighbours of any that has changed."""
        changed: set[Cell] = set()
        for mine, theirs in zip(self._sets(), other._sets() if other else [set()] * len(self._sets()), strict=True):
            changed |= mine ^ theirs
        for key, placed in self.fixtures.items():
            if placed != (before := other.fixtures[key] if other else {}):
                changed.update(cell for cell, _ in placed.items() ^ before.items())
        return {(x + across, y + up) for x, y in changed for across in (-1, 0, 1) for up in (-1, 0, 1)}

    def _sets(self) -> list[set[Cell]]:
        return [*self.indoors.values(), self.floors, set(self.world.excavated), {self.world.entrance}]
