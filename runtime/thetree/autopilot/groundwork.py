"""A draft of the digging, floors, ways and conduits that a room needs, on a map that it leaves unchanged."""

from collections import deque
from collections.abc import Collection, Iterable, Iterator
from heapq import heappop, heappush
from itertools import pairwise

from thetree.projections.ground import Ground, LayerCell
from treeschema.commands import BuildFixtures, ExcavateCells
from treeschema.kinds.fixture import WALKABLE, Function
from treeschema.registry import Registry
from treeschema.space import Cell, Layer, anchored_spans, neighbours, unsupported_cells

Routes = dict[LayerCell, tuple[int, LayerCell | None]]
"""What a new way to each place would cost, and the place that it would come from."""


class NoWayError(Exception):
    """The draft needs something that cannot be built."""


class Catalogue:
    """The fixtures that can be built now, and what things cost with their Materials."""

    def __init__(self, content: Registry, ground: Ground) -> None:
        self.content, self.ground = content, ground
        self.pieces: dict[tuple[Function, Layer], list[str]] = {}
        for key in sorted(ground.unlocked_fixtures, key=self.price):
            self.pieces.setdefault((content.fixtures[key].function, content.fixtures[key].layer), []).append(key)

    def price(self, fixture_id: str) -> int:
        piece = self.content.fixtures[fixture_id]
        return piece.build_gold + piece.build_materials * self.content.economy_balance.materials_price

    def cheapest(self, function: Function, layer: Layer = Layer.FRONT) -> str:
        if (function, layer) not in self.pieces:
            raise NoWayError
        return self.pieces[function, layer][0]

    def strongest(self, function: Function) -> str:
        self.cheapest(function)
        return max(self.pieces[function, Layer.FRONT], key=lambda it: self.content.fixtures[it].support or 0)

    def to_add(self, function: Function, place: LayerCell) -> int:
        return 0 if place in self.ground.fixtures[function] else 1 + self.price(self.cheapest(function, place[1]))

    def to_clear(self, cell: Cell, *, stood_on: bool = True) -> int:
        """Gives the cost of digging a cell, or of flooring it."""
        if not self.ground.is_open(cell):
            dig = self.content.construction_balance.excavation.by_hardness[self.ground.hardness(cell)]
            return dig.gold + dig.materials * self.content.economy_balance.materials_price
        return self.to_add(Function.FLOOR, (cell, Layer.FRONT)) if stood_on and not self.has_footing(cell) else 0

    def has_footing(self, cell: Cell) -> bool:
        ground = self.ground
        return cell[1] <= 0 or ground.is_tree(cell) or (cell, Layer.FRONT) in ground.fixtures[Function.FLOOR]

    def routes(
        self,
        layers: Collection[Layer],
        margin: int,
        walls: Collection[LayerCell] = (),
        rooms: Collection[LayerCell] = (),
    ) -> Routes:
        """Finds the cheapest new ways, up to a margin around the inn. None enters `walls`, and no stairs `rooms`."""
        ground, found = self.ground, Routes()
        columns, floors = (sorted(cell[axis] for cell, _ in ground.ways) for axis in (0, 1))
        waiting: list[tuple[int, LayerCell, LayerCell]] = [(0, it, it) for it in sorted(ground.ways) if it[1] in layers]
        while waiting:
            cost, place, source = heappop(waiting)
            if place in found:
                continue
            found[place] = cost, None if source == place else source
            for onward, step in self._steps(place, layers, rooms):
                x, y = onward[0]
                is_near = (
                    columns[0] - margin <= x <= columns[-1] + margin and floors[0] - margin <= y <= floors[-1] + margin
                )
                if is_near and ground.bounds.holds(x, y) and onward not in walls and onward not in ground.ways:
                    heappush(waiting, (cost + step, onward, place))
        return found

    def _steps(
        self, place: LayerCell, layers: Collection[Layer], rooms: Collection[LayerCell]
    ) -> Iterator[tuple[LayerCell, int]]:
        ground, (cell, layer) = self.ground, place
        for near in neighbours(cell):
            onward = near, layer
            try:
                if near[1] == cell[1]:
                    if ground.rooms.get(onward, True):
                        yield onward, self.to_clear(near) + self.to_add(Function.CORRIDOR, onward)
                elif self.has_footing(near) and not any(
                    it in ground.rooms or it in rooms or it in ground.fixtures[Function.LIFT] for it in (place, onward)
                ):
                    yield onward, self.to_clear(near) + sum(self.to_add(Function.STAIRS, it) for it in (place, onward))
            except NoWayError:
                continue
        back, can_cross = (cell, Layer.BACK), {(it, Layer.BACK) for it in (Function.CORRIDOR, Function.STAFF_DOOR)}
        if (
            layer is Layer.FRONT
            and Layer.BACK in layers
            and ground.rooms.get(back, True)
            and can_cross <= self.pieces.keys()
        ):
            yield back, self.to_add(Function.CORRIDOR, back) + self.to_add(Function.STAFF_DOOR, back)


class Draft:
    """Orders in the sequence in which the game will take them. Each method may raise `NoWayError`."""

    def __init__(self, catalogue: Catalogue, *, strong_floors: bool = False) -> None:
        self._catalogue, self._ground, self._content = catalogue, catalogue.ground, catalogue.content
        self._strong_floors = strong_floors
        self._added: set[tuple[Function, LayerCell]] = set()
        self._capacities = self._ground.capacities.copy()
        self.worked: list[Cell] = []
        """The cells that it digs or floors."""
        self.ways = {*self._ground.ways}
        self.orders: list[ExcavateCells | BuildFixtures] = []
        self.gold = self.materials = 0

    def has(self, function: Function, place: LayerCell) -> bool:
        return place in self._ground.fixtures[function] or (function, place) in self._added

    def add(self, function: Function, place: LayerCell, fixture_id: str = "") -> None:
        if not self.has(function, place):
            piece = self._content.fixtures[key := fixture_id or self._catalogue.cheapest(function, place[1])]
            self._added.add((function, place))
            self._capacities.update({place[0]: piece.support} if piece.support else {})
            self.orders.append(BuildFixtures(fixture=key, x=place[0][0], y=place[0][1]))
            self.gold, self.materials = self.gold + piece.build_gold, self.materials + piece.build_materials

    def is_open(self, cell: Cell) -> bool:
        return self._ground.is_open(cell) or cell in self.worked

    def dig(self, cell: Cell) -> None:
        if self.is_open(cell):
            return
        balance, hardness = self._content.construction_balance.excavation, self._ground.hardness(cell)
        self.worked.append(cell)
        self.orders.append(ExcavateCells(x=cell[0], y=cell[1]))
        dig = balance.by_hardness[hardness]
        self.gold, self.materials = self.gold + dig.gold, self.materials + dig.materials
        if hardness >= balance.shoring_hardness:
            self.add(Function.SHORING, (cell, Layer.FRONT))

    def make_footing(self, cell: Cell) -> None:
        self.dig(cell)
        if not self._catalogue.has_footing(cell) and cell not in self.worked:
            choose = self._catalogue.strongest if self._strong_floors else self._catalogue.cheapest
            self.worked.append(cell)
            self.add(Function.FLOOR, (cell, Layer.FRONT), choose(Function.FLOOR))

    def lay_way(self, routes: Routes, end: LayerCell) -> None:
        if end not in routes:
            raise NoWayError
        path = [end]
        while source := routes[path[-1]][1]:
            path.append(source)
        for source, place in pairwise(reversed(path)):
            self.make_footing(place[0])
            if source[0][1] != place[0][1]:
                self.add(Function.STAIRS, source)
                self.add(Function.STAIRS, place)
            elif not any(self.has(it, place) for it in WALKABLE):
                self.add(Function.CORRIDOR, place)
            if source[1] is not place[1]:
                self.add(Function.STAFF_DOOR, place)
            self.ways.add(place)

    def spread(self, cells: Iterable[Cell], *, stood_on: bool) -> None:
        """Digs or floors cells, each after one that it opens onto or hangs from."""

        def is_begun(cell: Cell, near: Cell) -> bool:
            if cell[1] < 0:
                return (near[1] < 0 and self.is_open(near)) or any((near, it) in self.ways for it in Layer)
            return cell[1] == 0 or not stood_on or self._ground.is_tree(near) or near in self._capacities

        left = sorted(cells)
        while left:
            ready = (it for it in left if any(is_begun(it, near) for near in (it, *neighbours(it))))
            if (cell := next(ready, None)) is None:
                raise NoWayError
            left.remove(cell)
            (self.make_footing if stood_on else self.dig)(cell)

    def hold_up(self, weights: dict[Cell, int]) -> None:
        """Adds pillars until a new load would stand, and all that stood before."""
        ground, is_tree = self._ground, self._ground.is_tree

        def failing(load: dict[Cell, int]) -> set[Cell]:
            floors = {cell for cell in self._capacities if self.has(Function.FLOOR, (cell, Layer.FRONT))}
            return unsupported_cells(is_tree, floors, self._capacities, load)

        before, load = failing(ground.weights), {**ground.weights}
        load |= {cell: load.get(cell, 0) + weight for cell, weight in weights.items()}
        while cells := failing(load) - before.difference(weights):
            spans = (span for span in anchored_spans(is_tree, self._capacities) if span & cells)
            bare = [cell for span in spans for cell in span if not self.has(Function.PILLAR, (cell, Layer.FRONT))]
            if not bare:
                raise NoWayError
            self.add(Function.PILLAR, (min(bare), Layer.FRONT), self._catalogue.strongest(Function.PILLAR))

    def lay_conduit(self, cells: Collection[Cell]) -> None:
        """Joins cells to the tree along the ways, where builders can go."""
        along, waiting = {cell for cell, _ in self.ways}, deque(sorted(cells))
        sources: dict[Cell, Cell | None] = dict.fromkeys(cells)
        while waiting:
            cell: Cell | None = waiting.popleft()
            assert cell
            if any(map(self._ground.is_tree, (cell, *neighbours(cell)))):
                while cell and cell not in cells:
                    self.add(Function.CONDUIT, (cell, Layer.FRONT))
                    cell = sources[cell]
                return
            for near in neighbours(cell):
                if near in along and near not in sources:
                    sources[near] = cell
                    waiting.append(near)
        raise NoWayError
