"""An opening layout is an inn that the player could have built."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from packc.analysis.content import Cause
from packc.diagnostics.finding import Finding, Related
from packc.diagnostics.wording import code, listed
from packc.read.nodes import NodePath
from treec.analysis.content import Content
from treec.analysis.floor_plan import FloorPlan, PlacedRoom
from treeschema.kinds.balance import ConstructionBalance
from treeschema.kinds.facility import Facility
from treeschema.kinds.fixture import WALKABLE, Fixture, Function
from treeschema.kinds.layout import Layout
from treeschema.places import Bounds
from treeschema.space import Cell

_BALANCE = "balance.construction"


def check(content: Content) -> Iterator[Finding]:
    facilities, fixtures = dict(content.all(Facility)), dict(content.all(Fixture))
    balance = content.get(_BALANCE, ConstructionBalance)
    for key, layout in content.all(Layout):
        # A part that is broken or missing has been reported, and the rest cannot be judged without it.
        has_rooms = all(room.facility in facilities for room in layout.rooms.values())
        if balance and has_rooms and all(run.fixture in fixtures for run in layout.fixtures.values()):
            inspection = _Inspection(content, key, layout, balance.rank_bounds[layout.rank - 1])
            # Support and access are judged only in an inn that can stand.
            errors = [*inspection.lay_fixtures(fixtures), *inspection.build_rooms(facilities)]
            yield from errors or list(inspection.check_entrance()) or inspection.idle_rooms()


class _Inspection:
    def __init__(self, content: Content, key: str, layout: Layout, bounds: Bounds) -> None:
        self.content, self.key, self.layout, self.bounds = content, key, layout, bounds
        self.plan = FloorPlan(layout)

    def lay_fixtures(self, fixtures: dict[str, Fixture]) -> Iterator[Finding]:
        for name, run in self.layout.fixtures.items():
            if fault := self._off_the_ground(("fixtures", name), cells := run.cells(), []):
                yield fault
            else:
                self.plan.lay(name, fixtures[run.fixture], cells)
        stairs, lifts = self.plan.fixtures[Function.STAIRS], self.plan.fixtures[Function.LIFT]
        if shared := min(stairs.keys() & lifts.keys(), default=None):
            message, other = f"this lift shares {_at(shared[1:])} with stairs", ("fixtures", stairs[shared])
            yield self._error(("fixtures", lifts[shared]), message, "move one of them", self._ways, other)

    def build_rooms(self, facilities: dict[str, Facility]) -> Iterator[Finding]:
        for name, room in self.layout.rooms.items():
            facility = facilities[room.facility]
            height = facility.shape_at(room.x, room.y, room.rotation).height
            for y in range(room.y, room.y + room.floors * height, height):
                placed = PlacedRoom(name, room.facility, facility, facility.shape_at(room.x, y, room.rotation))
                if fault := self._not_allowed(placed) or self._overlap(placed):
                    yield fault
                    break
                self.plan.build(placed)

    def check_entrance(self) -> Iterator[Finding]:
        if self.plan.entrance not in self.plan.ways():
            message = "the entrance is not on a front corridor"
            yield self._error(("entrance",), message, "lay one through it", self._ways)

    def idle_rooms(self) -> Iterator[Finding]:
        for room in _one_of_each(self.plan.unsupported_rooms()):
            message = f"nothing holds the room {code(room.name)} up, so it starts broken"
            help = "put it on a bough, or on floors that touch the tree and have the `support` for all that is on them"
            causes = [*_fields(self.key, "boughs", "trunk_half_width"), *_fields(room.facility_id, "weight_per_cell")]
            yield self._warning(room, message, help, causes)
        for room in _one_of_each(self.plan.cut_off_rooms()):
            message = f"no way leads from the entrance to the door of {code(room.name)}, at {_at(room.doors[0][1:])}"
            causes = [(self.key, "entrance"), *_fields(room.facility_id, "access_point_offsets", "capacity")]
            yield self._warning(room, message, "lay a corridor or stairs to it", causes)

    def _not_allowed(self, room: PlacedRoom) -> Finding | None:
        path, facility, name = ("rooms", room.name), room.facility, code(room.facility_id)
        if self.layout.rooms[room.name].rotation not in facility.rotations:
            help, causes = f"it allows {listed(facility.rotations)}", _fields(room.facility_id, "rotations")
            return self._error(path, f"{name} cannot be turned that way", help, causes)
        if not any(map(room.shape.fits, facility.allowed_zones)):
            help, causes = f"it allows {listed(facility.allowed_zones)}", _fields(room.facility_id, "allowed_zones")
            return self._error(path, f"{name} cannot be on floor {room.shape.y}", help, [*causes, *_extent(room)])
        if not facility.allows_floor(room.shape.y):
            help, causes = (
                "see its `lowest_floor` and `highest_floor`",
                _fields(room.facility_id, "lowest_floor", "highest_floor"),
            )
            return self._error(path, f"{name} cannot be on floor {room.shape.y}", help, [*causes, *_extent(room)])
        return self._off_the_ground(path, room.shape.cells(), _extent(room))

    def _overlap(self, room: PlacedRoom) -> Finding | None:
        plan = self.plan
        in_the_way = [each for each in WALKABLE if each is not Function.CORRIDOR or not room.facility.pass_through]
        for cell in room.shape.cells():
            position = (room.facility.layer, *cell)
            run = next((plan.fixtures[each][position] for each in in_the_way if position in plan.fixtures[each]), None)
            if neighbour := plan.room_at.get(position):
                other, causes = ("rooms", neighbour.name), _extent(neighbour)
            elif run:
                other, causes = ("fixtures", run), _fields(self.layout.fixtures[run].fixture, "function", "layer")
            else:
                continue
            message = f"the room {code(room.name)} overlaps {code(other[1])} at {_at(cell)}"
            help = f"move one of them in {code(self.key)}; this room is {room.shape.width} cells wide"
            causes += [*_extent(room), (self.key, *other)]
            return self._error(("rooms", room.name), message, help, causes, other)
        return None

    def _off_the_ground(self, path: NodePath, cells: list[Cell], causes: list[Cause]) -> Finding | None:
        bounds = self.bounds
        for cell in cells:
            if not bounds.holds(*cell):
                reach = (
                    f"columns {-bounds.half_width} to {bounds.half_width} and floors {-bounds.depth} to {bounds.top}"
                )
                help = f"at rank {self.layout.rank} the map has {reach}"
                causes = [*causes, (self.key, "rank"), (_BALANCE, "rank_bounds")]
                return self._error(path, f"{_at(cell)} is off the map", help, causes)
            if cell[1] < 0 and cell not in self.plan.dug:
                causes = [*causes, (self.key, "excavated")]
                return self._error(path, f"{_at(cell)} is solid ground", "add it under `excavated`", causes)
        return None

    @cached_property
    def _ways(self) -> list[Cause]:
        """All that decides where people can walk and what bears weight."""
        kinds = dict.fromkeys(run.fixture for run in self.layout.fixtures.values())
        return [(self.key, "fixtures"), *(c for kind in kinds for c in _fields(kind, "function", "layer", "support"))]

    def _error(self, path: NodePath, message: str, help: str, causes: list[Cause], other: NodePath = ()) -> Finding:
        related = (Related(self.content.place(self.key, other, key=True), "this is there"),) if other else ()
        finding = Finding("impossible-layout", message, self.content.place(self.key, path, key=True), help, related)
        return self.content.traced(finding, causes)

    def _warning(self, room: PlacedRoom, message: str, help: str, causes: list[Cause]) -> Finding:
        place = self.content.place(self.key, ("rooms", room.name), key=True)
        finding = Finding("idle-room", message, place, help, severity="warning")
        return self.content.traced(finding, [*causes, *_extent(room), *self._ways])


def _fields(key: str, *names: str) -> list[Cause]:
    return [(key, name) for name in names]


def _extent(room: PlacedRoom) -> list[Cause]:
    return _fields(room.facility_id, "footprint", "layer", "pass_through")


def _one_of_each(rooms: list[PlacedRoom]) -> Iterable[PlacedRoom]:
    """Each room once: the lowest, if it is stacked over several floors."""
    return {room.name: room for room in reversed(rooms)}.values()


def _at(cell: Cell) -> str:
    return f"column {cell[0]} of floor {cell[1]}"
