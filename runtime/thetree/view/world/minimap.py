"""The whole inn at a glance."""

from collections.abc import Callable

import pygame
from pygame import Color, Rect, Surface

from thetree.projections.overlays import runs
from thetree.view.atlas import Atlas, colour
from thetree.view.world import sky, terrain, tree
from thetree.view.world.backdrop_sync import BackdropSync
from thetree.view.world.camera import Camera, Point, area_of, cell_under
from treeschema.kinds.fixture import Function
from treeschema.pixels import CELL_HEIGHT, CELL_WIDTH
from treeschema.space import Cell, Layer

_NOON = 720
_MARGIN = (12 * CELL_WIDTH, 2 * CELL_HEIGHT)


class Minimap:
    def __init__(self, atlas: Atlas, camera: Camera, stage: BackdropSync, layer: Callable[[], Layer]) -> None:
        self._atlas = atlas
        self._camera = camera
        self._stage = stage
        self._layer = layer
        self._rect = Rect()
        self._world = Rect()
        """The part of the world that it shows."""
        self._map = Surface((0, 0))
        self._made_from: tuple[object, ...] = ()
        self._averages: dict[str, Color] = {}

    def draw(self, surface: Surface, rect: Rect) -> None:
        """Fills `rect`, of any shape, with the inn, a dot on each room in trouble, and the outline of the screen."""
        self._rect, scenery = Rect(rect), self._atlas.scenery
        if not rect:
            return
        if (made_from := (self._stage.plan, self._stage.tree_art, rect.size, self._layer())) != self._made_from:
            self._made_from = made_from
            self._paint()
        surface.blit(self._map, rect)
        for room, interior in self._stage.rooms.values():
            if not room.working and room.cause != "outside_hours":
                dot = Rect(0, 0, 3, 3).move_to(center=self._shrunk(interior.area).center).move(rect.topleft)
                pygame.draw.rect(surface, colour(self._atlas.legends.tones.bad), dot)
        if seen := self._shrunk(self._camera.view).move(rect.topleft).clip(rect):
            pygame.draw.rect(surface, colour(scenery.theme.button_lit), seen, 1)

    def cell_at(self, point: Point) -> Cell | None:
        """The cell at a screen pixel, or None outside the place where it was last drawn."""
        if not self._rect.collidepoint(point):
            return None
        rect, world = self._rect, self._world
        x, y = (
            (point[0] - rect.x + 0.5) * world.width / rect.width,
            (point[1] - rect.y + 0.5) * world.height / rect.height,
        )
        return cell_under((world.x + int(x), world.y + int(y)))

    def _paint(self) -> None:
        plan, art, extent = self._stage.plan, self._atlas.scenery, self._stage.occupied.inflate(_MARGIN)
        scale = max(extent.width / self._rect.width, extent.height / self._rect.height)
        self._world = Rect(0, 0, round(self._rect.width * scale), round(self._rect.height * scale))
        self._world.center = extent.center
        self._map = Surface(self._rect.size)
        noon = sky.daylight_at(art.sky, _NOON)
        self._map.fill(noon.top.lerp(noon.horizon, 0.35))
        self._paint_ground_and_tree()
        pygame.draw.rect(self._map, noon.horizon, self._shrunk(terrain.area_within(plan.world.bounds)), 1)
        for run in runs(plan.world.excavated):
            self._fill(area_of(*run), self._average(art.ground.hollow))
        shown, veil = self._layer(), colour(art.backstage.veil)
        for room, interior in sorted(self._stage.rooms.values(), key=lambda it: it[0].layer is shown):
            wall = self._average(interior.wall or art.backstage.facade)
            self._fill(interior.area, colour(art.theme.ink))
            inside = self._shrunk(interior.area)
            self._map.fill(
                wall if room.layer is shown else wall.lerp(veil, 0.7), inside.move_to(width=inside.width - 1)
            )
        for run in runs(plan.ways[shown]):
            self._fill(area_of(*run).move(0, CELL_HEIGHT - 6).move_to(height=6), self._average(art.building.walkway))
        for cell in (*plan.fixtures[shown, Function.STAIRS], *plan.fixtures[shown, Function.LIFT]):
            self._fill(area_of(*cell).inflate(-CELL_WIDTH // 2, 0), colour(art.theme.button))

    def _paint_ground_and_tree(self) -> None:
        plan, art, world, top = self._stage.plan, self._atlas.scenery, self._world, 0
        for stratum in art.ground.strata.values():
            self._fill(Rect(world.x, top, world.width, world.height), self._average(stratum.sprite))
            top += stratum.floors * CELL_HEIGHT
        self._fill(Rect(world.x, 0, world.width, 8), self._average(art.ground.turf))
        grown = self._stage.tree_art
        bark, top = self._average(grown.trunk), tree.trunk_top(plan)
        half = max((plan.world.trunk_half_width + 1) * CELL_WIDTH, self._atlas.whole(grown.trunk).size[0] // 2)
        self._fill(Rect(-half, top - 2 * CELL_HEIGHT, 2 * half, 2 * CELL_HEIGHT - top), bark)
        for run in runs(plan.world.boughs):
            self._fill(area_of(*run).move(0, CELL_HEIGHT).move_to(height=12), bark)
        crown = self._atlas.whole(grown.crown).frame()
        width = crown.width if grown.stages else max(crown.width, 2 * plan.reach * CELL_WIDTH)
        place = self._shrunk(Rect(0, 0, width, crown.height * width // crown.width).move_to(midbottom=(0, top)))
        self._map.blit(pygame.transform.scale(crown, place.size), place)

    def _fill(self, area: Rect, shade: Color) -> None:
        pygame.draw.rect(self._map, shade, self._shrunk(area))

    def _shrunk(self, area: Rect) -> Rect:
        world, (width, height) = self._world, self._rect.size
        left, right = ((x - world.x) * width // world.width for x in (area.left, area.right))
        top, bottom = ((y - world.y) * height // world.height for y in (area.top, area.bottom))
        return Rect(left, top, max(1, right - left), max(1, bottom - top))

    def _average(self, sprite_id: str) -> Color:
        if sprite_id not in self._averages:
            frame = self._atlas.whole(sprite_id).frame()
            self._averages[sprite_id] = Color(pygame.transform.average_color(frame, consider_alpha=True)[:3])
        return self._averages[sprite_id]
