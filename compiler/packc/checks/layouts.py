"""An opening layout is an inn that the player could have built."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from packc.analysis.content import Content
from packc.diagnostics.finding import Finding, Related
from packc.diagnostics.wording import code, listed
from packschema.kinds.balance import ConstructionBalance
from packschema.kinds.facility import Facility
from packschema.kinds.fixture import WALKABLE, Fixture, Function
from packschema.kinds.layout import Layout
from packschema.model import FieldPath
from packschema.space import Bounds, Cell, Layer, Shape, unsupported_cells

Place = tuple[Layer, int, int]


def check(content: Content) -> Iterator[Finding]:
    facilities, fixtures = dict(content.all(Facility)), dict(content.all(Fixture))
    for _, balance in content.all(ConstructionBalance):
        for key, layout in content.all(Layout):
            # A part that is broken or missing has been reported, and the rest cannot be judged without it.
            if all(it.facility in facilities for it in layout.rooms.values()) and all(
                it.fixture in fixtures for it in layout.fixtures.values()
            ):
                yield from _Survey(content, key, layout, balance.rank_bounds[layout.rank - 1]).findings(
                    facilities, fixtures
                )


@dataclass(frozen=True)
class _Room:
    name: str
    definition: Facility
    shape: Shape


class _Survey:
    def __init__(self, content: Content, key: str, layout: Layout, bounds: Bounds) -> None:
        self.content, self.key, self.layout, self.bounds = content, key, layout, bounds
        self.boughs = {cell for bough in layout.boughs.values() for cell in bough.cells()}
        self.dug = {cell for area in layout.excavated.values() for cell in area.cells()}
        self.pieces: dict[Function, dict[Place, str]] = {function: {} for function in Function}
        self.capacities: Counter[Cell] = Counter()
        self.taken: dict[Place, str] = {}
        self.rooms: list[_Room] = []

    def findings(self, facilities: dict[str, Facility], fixtures: dict[str, Fixture]) -> list[Finding]:
        """What cannot stand comes first. Support and access are judged only in an inn that can."""
        errors = [*self._fit(fixtures), *self._build(facilities)]
        entrance = self.layout.entrance
        if not errors and not any((Layer.FRONT, entrance.x, entrance.y) in self.pieces[it] for it in WALKABLE):
            errors.append(self._error(("entrance",), "the entrance is not on a front corridor", "lay one through it"))
        return errors or [*self._support(), *self._access()]

    def _fit(self, fixtures: dict[str, Fixture]) -> Iterator[Finding]:
        for name, run in self.layout.fixtures.items():
            fixture, cells = fixtures[run.fixture], run.cells()
            if fault := self._ground(("fixtures", name), cells):
                yield fault
                continue
            for cell in cells:
                if fixture.support and (fixture.layer, *cell) not in self.pieces[fixture.function]:
                    self.capacities[cell] += fixture.support
                self.pieces[fixture.function][fixture.layer, *cell] = name
        for place in sorted(self.pieces[Function.STAIRS].keys() & self.pieces[Function.LIFT].keys())[:1]:
            other = ("fixtures", self.pieces[Function.STAIRS][place])
            yield self._error(
                ("fixtures", self.pieces[Function.LIFT][place]),
                f"this lift shares {_at(place[1:])} with stairs",
                "move one of them",
                other,
            )

    def _build(self, facilities: dict[str, Facility]) -> Iterator[Finding]:
        for name, room in self.layout.rooms.items():
            definition = facilities[room.facility]
            height = definition.shape_at(room.x, room.y, room.rotation).height
            for floor in range(room.floors):
                placed = _Room(name, definition, definition.shape_at(room.x, room.y + floor * height, room.rotation))
                if fault := self._misplaced(placed, room.facility, room.rotation in definition.rotations):
                    yield fault
                    break
                self.rooms.append(placed)
                self.taken.update({(definition.layer, *cell): name for cell in placed.shape.cells()})

    def _misplaced(self, room: _Room, facility_id: str, may_turn_so: bool) -> Finding | None:
        path, definition = ("rooms", room.name), room.definition
        if not may_turn_so:
            return self._error(
                path, f"{code(facility_id)} cannot be turned that way", f"it allows {listed(definition.rotations)}"
            )
        if not any(map(room.shape.fits, definition.allowed_zones)):
            return self._error(
                path,
                f"{code(facility_id)} cannot be on floor {room.shape.y}",
                f"it allows {listed(definition.allowed_zones)}",
            )
        in_the_way = [it for it in WALKABLE if it is not Function.CORRIDOR or not definition.pass_through]
        for cell in room.shape.cells():
            place = (definition.layer, *cell)
            others = [("rooms", self.taken[place])] if place in self.taken else []
            others += [("fixtures", self.pieces[it][place]) for it in in_the_way if place in self.pieces[it]]
            if others:
                mend = f"move it; it is {room.shape.width} cells wide"
                return self._error(path, f"this room overlaps {code(others[0][1])} at {_at(cell)}", mend, others[0])
        return self._ground(path, room.shape.cells())

    def _ground(self, path: FieldPath, cells: list[Cell]) -> Finding | None:
        bounds = self.bounds
        for cell in cells:
            if not bounds.holds(*cell):
                reach = (
                    f"columns {-bounds.half_width} to {bounds.half_width} and floors {-bounds.depth} to {bounds.top}"
                )
                return self._error(
                    path, f"{_at(cell)} is off the map", f"at rank {self.layout.rank} the map has {reach}"
                )
            if cell[1] < 0 and cell not in self.dug:
                return self._error(path, f"{_at(cell)} is solid ground", "add it under `excavated`")
        return None

    def _support(self) -> Iterator[Finding]:
        def is_tree(cell: Cell) -> bool:
            return abs(cell[0]) <= self.layout.trunk_half_width or cell in self.boughs

        weights: Counter[Cell] = Counter()
        for room in self.rooms:
            weights.update(
                dict.fromkeys(
                    room.shape.cells()[: room.shape.width], room.definition.weight_per_cell * room.shape.height
                )
            )
        failing = unsupported_cells(
            is_tree, {place[1:] for place in self.pieces[Function.FLOOR]}, self.capacities, weights
        )
        for name in dict.fromkeys(
            room.name for room in self.rooms if not failing.isdisjoint(room.shape.cells()[: room.shape.width])
        ):
            mend = "put it on a bough, or on floors that touch the tree and have the `support` for all that is on them"
            yield self._warning(name, "nothing holds this room up, so it starts broken", mend)

    def _access(self) -> Iterator[Finding]:
        reached = {staff: self._reachable(staff) for staff in (False, True)}
        cut_off = []
        for room in self.rooms:
            staff_only = not room.definition.capacity
            doors = [(room.definition.layer, *cell) for cell in room.shape.doors]
            doors += [(Layer.BACK, *cell) for cell in room.shape.staff_doors if staff_only]
            if reached[staff_only].isdisjoint(doors):
                cut_off.append((room.name, doors[0]))
        for name, door in dict(reversed(cut_off)).items():
            yield self._warning(
                name,
                f"no way leads from the entrance to this room's door, at {_at(door[1:])}",
                "lay a corridor or stairs to it",
            )

    def _reachable(self, staff: bool) -> set[Place]:
        ways = {place for function in WALKABLE for place in self.pieces[function]}
        frontier = [(Layer.FRONT, self.layout.entrance.x, self.layout.entrance.y)]
        reached = set(frontier)
        while frontier:
            place = layer, x, y = frontier.pop()
            steps = [(layer, x - 1, y), (layer, x + 1, y)]
            for shaft in (self.pieces[Function.STAIRS], self.pieces[Function.LIFT]):
                steps += [near for near in ((layer, x, y - 1), (layer, x, y + 1)) if place in shaft and near in shaft]
            if staff and (Layer.BACK, x, y) in self.pieces[Function.STAFF_DOOR]:
                steps += [(other, x, y) for other in Layer]
            new = ways.intersection(steps) - reached
            reached |= new
            frontier += new
        return reached

    def _error(self, path: FieldPath, message: str, mend: str, other: FieldPath | None = None) -> Finding:
        related = (Related(self.content.place(self.key, other, key=True), "this is there"),) if other else ()
        return Finding("impossible-layout", message, self.content.place(self.key, path, key=True), mend, related)

    def _warning(self, room: str, message: str, mend: str) -> Finding:
        return Finding(
            "idle-room", message, self.content.place(self.key, ("rooms", room), key=True), mend, (), "warning"
        )


def _at(cell: Cell) -> str:
    return f"column {cell[0]} of floor {cell[1]}"
