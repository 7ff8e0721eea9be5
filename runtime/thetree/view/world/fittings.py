"""What is in one cell: its boards, ways, roof and fixtures, as seen with one layer in front."""

from thetree.view.atlas import Atlas
from thetree.view.world.camera import FLOOR_THICKNESS, area_of, foot_of
from thetree.view.world.pieces import Depth, Lamp, PieceGroup
from thetree.view.world.plan import Plan
from treeschema.kinds.art import Scenery
from treeschema.kinds.fixture import Function
from treeschema.pixels import CELL_HEIGHT, CELL_WIDTH
from treeschema.space import Cell, Layer

_CELLS_PER_LAMP = 3
_CELLS_PER_CLUTTER = 4
_SHORING_HEAD = 10
_ON_THE_BOARDS = (Function.STAFF_DOOR, Function.PARTITION, Function.DECORATION)
_DEPTHS = {
    Function.PILLAR: Depth.CLUTTER,
    Function.SHORING: Depth.CLUTTER,
    Function.CONDUIT: Depth.PIPE,
    Function.FLOOR: Depth.PIPE,
    Function.CORRIDOR: Depth.BOARDS,
}


def stand_in_for(scenery: Scenery, function: Function, layer: Layer) -> str:
    if function is Function.STAIRS:
        return scenery.backstage.stairs if layer is Layer.BACK else scenery.building.stairs
    return scenery.building.walkway if function is Function.CORRIDOR else getattr(scenery.fittings, function)


def add_fixture(group: PieceGroup, function: Function, layer: Layer, sprite: str | None, cell: Cell) -> None:
    sprite_id = group.atlas.or_stand_in(sprite, stand_in_for(group.atlas.scenery, function, layer))
    depth, (middle, bottom) = _DEPTHS.get(function, Depth.FITTING), foot_of(*cell)
    if function is Function.FLOOR:
        group.hang(depth, sprite_id, (middle, bottom - 1))
    elif function is Function.CONDUIT:
        group.hang(depth, sprite_id, (middle, bottom - CELL_HEIGHT + 3))
    else:
        group.stand(depth, sprite_id, (middle, bottom - FLOOR_THICKNESS * (function in _ON_THE_BOARDS)))


class Fittings:
    def __init__(self, atlas: Atlas, plan: Plan, shown: Layer) -> None:
        self._atlas = atlas
        self._art = atlas.scenery
        self._plan = plan
        self._shown = shown
        both_layers = (Function.FLOOR, Function.PILLAR, Function.SHORING, Function.CONDUIT, Function.STAFF_DOOR)
        self._fixtures = [
            (layer, function, placed)
            for (layer, function), placed in reversed(plan.fixtures.items())
            if placed and function is not Function.CORRIDOR and (layer is shown or function in both_layers)
        ]

    def of(self, cell: Cell) -> PieceGroup:
        group, plan = PieceGroup(self._atlas), self._plan
        if cell in plan.world.excavated:
            self._add_hollow(group, cell)
        if cell in plan.floors:
            sprite = plan.fixtures[self._shown, Function.CORRIDOR].get(cell)
            add_fixture(group, Function.CORRIDOR, self._shown, sprite, cell)
        elif self._is_roof(cell):
            self._add_roof(group, cell)
        if cell not in plan.indoors[self._shown]:
            (self._add_front_way if self._shown is Layer.FRONT else self._add_back_way)(group, cell)
        for layer, function, placed in self._fixtures:
            if cell in placed and not self._is_hidden(function, cell):
                add_fixture(group, function, layer, placed[cell], cell)
        if cell in plan.indoors[self._shown]:
            self._add_shoring_head(group, cell)
        self._add_riser(group, cell)
        if cell == plan.world.entrance:
            middle, bottom = foot_of(*cell)
            group.stand(Depth.CLUTTER, self._art.building.entrance, (middle, bottom - FLOOR_THICKNESS))
        return group

    def _is_hidden(self, function: Function, cell: Cell) -> bool:
        """A staff door would cover the stairs or the furniture that it opens on."""
        if function is not Function.STAFF_DOOR or self._shown is not Layer.FRONT:
            return False
        ways = (self._plan.fixtures[self._shown, it] for it in (Function.STAIRS, Function.LIFT))
        return cell in self._plan.indoors[Layer.FRONT] or any(cell in it for it in ways)

    def _is_roof(self, cell: Cell) -> bool:
        return cell[1] > 0 and cell not in self._plan.built and (cell[0], cell[1] - 1) in self._plan.roofed

    def _add_roof(self, group: PieceGroup, cell: Cell) -> None:
        middle, bottom = foot_of(*cell)
        group.stand(Depth.ROOF, self._art.building.roof, (middle, bottom))
        for side in (-1, 1):
            if not self._is_roof((cell[0] + side, cell[1])):
                group.stand(Depth.ROOF, self._art.building.eave, (middle + side * CELL_WIDTH // 2, bottom), side < 0)

    def _add_hollow(self, group: PieceGroup, cell: Cell) -> None:
        area = area_of(*cell)
        group.tile(Depth.HOLLOW, self._atlas.whole(self._art.ground.hollow), area, (cell[1] * 17, area.top))
        for side, edge in ((-1, area.left), (1, area.right)):
            if (cell[0] + side, cell[1]) not in self._plan.world.excavated:
                middle = edge + side * (self._atlas.whole(self._art.ground.rim).size[0] // 2)
                group.stand(Depth.HOLLOW, self._art.ground.rim, (middle - (side < 0), area.bottom), side < 0)

    def _add_front_way(self, group: PieceGroup, cell: Cell) -> None:
        plan, building, (x, y), (middle, bottom) = self._plan, self._art.building, cell, foot_of(*cell)
        if cell in plan.roofed and cell not in plan.indoors[Layer.BACK]:
            screen = self._atlas.whole(self._art.backstage.screen)
            group.tile(Depth.OTHER_LAYER, screen, area_of(x, y), area_of(0, 0).topleft)
        if cell not in plan.fixtures[Layer.FRONT, Function.CORRIDOR] or cell == plan.world.entrance:
            return
        if y > 0 or (y < 0 and cell not in plan.roofed):
            group.stand(Depth.WAY, building.railing if y > 0 else building.tunnel, (middle, bottom))
        if (y < 0 or cell in plan.roofed) and not x % _CELLS_PER_LAMP:
            group.hang(Depth.CLUTTER, self._art.backstage.lamp, (middle + 6, bottom - CELL_HEIGHT + 4))
        for side in (-1, 1):
            if y >= 0 and (x + side, y) not in plan.ways[Layer.FRONT] and (x + side, y) not in plan.roofed:
                group.stand(Depth.CLUTTER, building.lamp, (middle + side * 10, bottom - FLOOR_THICKNESS), side > 0)

    def _add_back_way(self, group: PieceGroup, cell: Cell) -> None:
        plan, art, (x, y), area = self._plan, self._art.backstage, cell, area_of(*cell)
        if cell not in plan.indoors[Layer.FRONT]:
            self._add_front_shaft(group, cell)
        if cell not in plan.ways[Layer.BACK]:
            return
        group.lamps.append(Lamp(area, is_room=True))
        if cell not in plan.indoors[Layer.FRONT]:
            group.wash(Depth.OTHER_LAYER, art.veil, area)
        group.stand(Depth.WAY, art.passage, area.midbottom)
        if (x + 1, y) not in plan.ways[Layer.BACK]:
            group.stand(Depth.FRAME, self._art.building.post, area.bottomright)
        if not x % _CELLS_PER_LAMP:
            group.hang(Depth.CLUTTER, art.lamp, (area.centerx + 3, area.top + 3))
        elif art.clutter and not (x + y * 3) % _CELLS_PER_CLUTTER:
            group.stand(Depth.CLUTTER, art.clutter[(x // _CELLS_PER_CLUTTER + y) % len(art.clutter)], area.midbottom)

    def _add_front_shaft(self, group: PieceGroup, cell: Cell) -> None:
        for function in (Function.STAIRS, Function.LIFT):
            if cell in (placed := self._plan.fixtures[Layer.FRONT, function]):
                sprite_id = self._atlas.or_stand_in(placed[cell], stand_in_for(self._art, function, Layer.FRONT))
                area = area_of(*cell)
                group.place(Depth.OTHER_LAYER, self._atlas.parts(sprite_id), area.midbottom, area, still=True)
                if cell not in self._plan.ways[Layer.BACK]:
                    group.wash(Depth.OTHER_LAYER, self._art.backstage.veil, area)

    def _add_shoring_head(self, group: PieceGroup, cell: Cell) -> None:
        """A room hides the shoring in it, so its top is drawn again before the ceiling."""
        if cell in (placed := self._plan.fixtures[Layer.FRONT, Function.SHORING]):
            sprite_id, area = self._atlas.or_stand_in(placed[cell], self._art.fittings.shoring), area_of(*cell)
            group.place(Depth.FITTING, self._atlas.parts(sprite_id), area.midbottom, area.move_to(height=_SHORING_HEAD))

    def _add_riser(self, group: PieceGroup, cell: Cell) -> None:
        """One riser is enough for two rows of conduits that lie one on the other."""
        conduits, (x, y) = self._plan.fixtures[Layer.FRONT, Function.CONDUIT], cell
        if cell in conduits and (x, y - 1) in conduits and not ((x - 1, y) in conduits and (x - 1, y - 1) in conduits):
            middle, bottom = foot_of(x, y)
            group.stand(Depth.PIPE, self._art.fittings.riser, (middle, bottom + 5))
