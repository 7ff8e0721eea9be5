"""The shape of the inn: all that the scenery depends on, so it is laid out again only when this changes."""

from dataclasses import dataclass
from functools import cached_property

from pygame import Rect

from thetree.view.world.camera import area_of

Cell = tuple[int, int]


@dataclass(frozen=True)
class RoomPlan:
    x: int
    y: int
    width: int
    height: int
    sprite: str | None

    @property
    def area(self) -> Rect:
        return area_of(self.x, self.y, self.width, self.height)

    def cells(self) -> list[Cell]:
        return [(self.x + across, self.y + up) for across in range(self.width) for up in range(self.height)]


@dataclass(frozen=True)
class Plan:
    entrance: Cell
    walkways: frozenset[Cell]
    stairs: frozenset[Cell]
    rooms: tuple[RoomPlan, ...]

    @cached_property
    def indoors(self) -> frozenset[Cell]:
        return frozenset(cell for room in self.rooms for cell in room.cells())

    @cached_property
    def floors(self) -> frozenset[Cell]:
        """The cells that have something to stand on."""
        rooms = {(x, y) for room in self.rooms for x, y in room.cells() if y == room.y}
        return self.walkways | self.stairs | rooms

    @cached_property
    def top_floor(self) -> int:
        return max((y for _, y in self.floors | self.indoors), default=0)
