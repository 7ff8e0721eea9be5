"""An opening layout as cells: what stands where, what is held up, and where people can walk."""

from collections import Counter
from dataclasses import dataclass

from treeschema.kinds.facility import Facility
from treeschema.kinds.fixture import WALKABLE, Fixture, Function
from treeschema.kinds.layout import Layout
from treeschema.space import Cell, Layer, Shape, unsupported_cells

Position = tuple[Layer, int, int]


@dataclass(frozen=True)
class PlacedRoom:
    name: str
    facility_id: str
    facility: Facility
    shape: Shape

    @property
    def floor(self) -> list[Cell]:
        return self.shape.cells()[: self.shape.width]

    @property
    def doors(self) -> list[Position]:
        """Returns the doors of its users: guests, or in a room that is not for guests, the staff."""
        hatches = [] if self.facility.capacity else [(Layer.BACK, *cell) for cell in self.shape.staff_doors]
        return [*((self.facility.layer, *cell) for cell in self.shape.doors), *hatches]


class FloorPlan:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.entrance: Position = (Layer.FRONT, layout.entrance.x, layout.entrance.y)
        self.dug = {cell for area in layout.excavated.values() for cell in area.cells()}
        self.fixtures: dict[Function, dict[Position, str]] = {function: {} for function in Function}
        """The name of the run that each piece belongs to."""
        self.rooms: list[PlacedRoom] = []
        self.room_at: dict[Position, PlacedRoom] = {}
        self._capacities: Counter[Cell] = Counter()

    def lay(self, name: str, fixture: Fixture, cells: list[Cell]) -> None:
        pieces = self.fixtures[fixture.function]
        for cell in cells:
            if fixture.support and (fixture.layer, *cell) not in pieces:
                self._capacities[cell] += fixture.support
            pieces[fixture.layer, *cell] = name

    def build(self, room: PlacedRoom) -> None:
        self.rooms.append(room)
        self.room_at.update({(room.facility.layer, *cell): room for cell in room.shape.cells()})

    def ways(self) -> set[Position]:
        return {position for function in WALKABLE for position in self.fixtures[function]}

    def unsupported_rooms(self) -> list[PlacedRoom]:
        boughs = {cell for bough in self.layout.boughs.values() for cell in bough.cells()}

        def is_tree(cell: Cell) -> bool:
            return abs(cell[0]) <= self.layout.trunk_half_width or cell in boughs

        weights: Counter[Cell] = Counter()
        for room in self.rooms:
            weights.update(dict.fromkeys(room.floor, room.facility.weight_per_cell * room.shape.height))
        floors = {position[1:] for position in self.fixtures[Function.FLOOR]}
        failing = unsupported_cells(is_tree, floors, self._capacities, weights)
        return [room for room in self.rooms if not failing.isdisjoint(room.floor)]

    def cut_off_rooms(self) -> list[PlacedRoom]:
        for_guests, for_staff = self._reachable(by_staff=False), self._reachable(by_staff=True)
        return [r for r in self.rooms if (for_guests if r.facility.capacity else for_staff).isdisjoint(r.doors)]

    def _reachable(self, *, by_staff: bool) -> set[Position]:
        ways = self.ways()
        frontier, reached = [self.entrance], {self.entrance}
        while frontier:
            here = layer, x, y = frontier.pop()
            steps = [(layer, x - 1, y), (layer, x + 1, y)]
            for shaft in (self.fixtures[Function.STAIRS], self.fixtures[Function.LIFT]):
                steps += [near for near in ((layer, x, y - 1), (layer, x, y + 1)) if here in shaft and near in shaft]
            if by_staff and (Layer.BACK, x, y) in self.fixtures[Function.STAFF_DOOR]:
                steps += [(other, x, y) for other in Layer]
            new = ways.intersection(steps) - reached
            reached |= new
            frontier += new
        return reached
