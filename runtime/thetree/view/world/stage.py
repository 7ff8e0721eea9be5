"""The tree, the earth, and the boards and roofs that join the rooms."""

from pygame import Rect

from packschema.pixels import CELL_HEIGHT, CELL_WIDTH
from thetree.view.atlas import Atlas
from thetree.view.world.camera import FLOOR_THICKNESS, Point, area_of, foot_of
from thetree.view.world.canvas import Canvas, Stamp, stamps_of
from thetree.view.world.plan import Plan

_LOWEST_CROWN_FLOOR = 2
_BOUGH_INSET = 14
"""A bough thins to its tip this far inside the end of its floor."""
_TIP_DROP = 14


class Stage:
    def __init__(self, atlas: Atlas, plan: Plan) -> None:
        self._atlas = atlas
        self._plan = plan
        tree = atlas.scenery.tree
        self._trunk_top = -max(_LOWEST_CROWN_FLOOR, plan.top_floor) * CELL_HEIGHT - CELL_HEIGHT // 2
        self._boughs = self._lay_boughs()
        self._roots = self._at(tree.roots, (0, atlas.whole(tree.roots).size[1]))
        self._tree = self._at(tree.foot, (0, 0)) + self._at(tree.crown, (0, self._trunk_top))
        self._tips = [stamp for bough in self._boughs for stamp in self._tip(bough)]
        self._behind_rooms = self._roofs() + self._open_ways()
        self._over_rooms = self._stairs() + self._boards() + self._posts()
        areas = [stamp.area for stamp in self._tree + self._roots] + [area_of(*cell) for cell in plan.floors]
        self.extent = area_of(*plan.entrance).unionall(areas)

    def draw_behind_rooms(self, canvas: Canvas) -> None:
        scenery = self._atlas.scenery
        self._draw_earth(canvas)
        meadow = canvas.still(scenery.ground.meadow)
        canvas.band(meadow, -meadow.height)
        canvas.stamp(self._tips)
        for bough in self._boughs:
            tile = canvas.still(scenery.tree.bough)
            canvas.fill(tile, bough.move_to(height=tile.height), (0, bough.top))
        trunk = canvas.still(scenery.tree.trunk)
        canvas.fill(
            trunk, Rect(-trunk.width // 2, self._trunk_top, trunk.width, -self._trunk_top), (-trunk.width // 2, 0)
        )
        canvas.stamp(self._tree)
        canvas.stamp(self._behind_rooms)

    def draw_over_rooms(self, canvas: Canvas) -> None:
        canvas.stamp(self._over_rooms)

    def _draw_earth(self, canvas: Canvas) -> None:
        ground, view, top = self._atlas.scenery.ground, canvas.view, 0
        for number, stratum in enumerate(ground.strata.values(), 1):
            depth = max(0, view.bottom - top) if number == len(ground.strata) else stratum.floors * CELL_HEIGHT
            canvas.fill(canvas.still(stratum.sprite), Rect(view.x, top, view.width, depth), (0, top))
            top += depth
        canvas.stamp(self._roots)
        canvas.band(canvas.still(ground.turf), 0)

    def _at(self, sprite_id: str, foot: Point, flip: bool = False) -> list[Stamp]:
        return stamps_of(self._atlas.parts(sprite_id, flip), foot)

    def _lay_boughs(self) -> list[Rect]:
        """For each side of each upper floor, the line from the trunk to its end."""
        boughs = []
        for side in (-1, 1):
            reach: dict[int, int] = {}
            for x, y in self._plan.floors:
                if y > 0 and x * side > 1:
                    reach[y] = max(reach.get(y, 0), abs(x) * CELL_WIDTH - _BOUGH_INSET)
            boughs += [Rect(min(0, side * far), foot_of(0, y)[1] - 2, far, 1) for y, far in sorted(reach.items())]
        return boughs

    def _tip(self, bough: Rect) -> list[Stamp]:
        leftwards = bough.left < 0
        foot = bough.left if leftwards else bough.right, bough.top + _TIP_DROP
        return self._at(self._atlas.scenery.tree.bough_tip, foot, leftwards)

    def _roofs(self) -> list[Stamp]:
        building, plan, stamps = self._atlas.scenery.building, self._plan, []
        bare = {(x, y + 1) for x, y in plan.indoors if y >= 0} - plan.indoors - plan.floors
        for x, y in sorted(bare):
            middle, bottom = foot_of(x, y)
            stamps += self._at(building.roof, (middle, bottom))
            for side in (-1, 1):
                if (x + side, y) not in bare:
                    stamps += self._at(building.eave, (middle + side * CELL_WIDTH // 2, bottom), side < 0)
        return stamps

    def _open_ways(self) -> list[Stamp]:
        building, plan = self._atlas.scenery.building, self._plan
        backs, lamps = [], []
        for x, y in sorted(plan.walkways - plan.indoors - plan.stairs - {plan.entrance}):
            if y != 0:
                backs += self._at(building.railing if y > 0 else building.tunnel, foot_of(x, y))
            for side in (-1, 1):
                if (x + side, y) not in plan.floors:
                    middle, bottom = foot_of(x, y)
                    lamps += self._at(building.lamp, (middle + side * 10, bottom - FLOOR_THICKNESS), side > 0)
        middle, bottom = foot_of(*plan.entrance)
        return backs + lamps + self._at(building.entrance, (middle, bottom - FLOOR_THICKNESS))

    def _stairs(self) -> list[Stamp]:
        stairs = self._atlas.scenery.building.stairs
        return [stamp for cell in sorted(self._plan.stairs) for stamp in self._at(stairs, foot_of(*cell))]

    def _boards(self) -> list[Stamp]:
        walkway, plan = self._atlas.scenery.building.walkway, self._plan
        return [stamp for cell in sorted(plan.floors) for stamp in self._at(walkway, foot_of(*cell))]

    def _posts(self) -> list[Stamp]:
        post = self._atlas.scenery.building.post
        return [
            stamp
            for room in self._plan.rooms
            for edge in (room.area.left, room.area.right)
            for floor in range(room.height)
            for stamp in self._at(post, (edge, room.area.bottom - floor * CELL_HEIGHT))
        ]
