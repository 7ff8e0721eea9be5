"""The preview of building."""

from dataclasses import dataclass
from functools import lru_cache

import pygame
from pygame import Surface

from thetree.projections.overlays import runs
from thetree.view.atlas import clear_surface, colour
from thetree.view.world.camera import area_of
from thetree.view.world.canvas import Canvas
from thetree.view.world.overlays import tint
from thetree.view.world.plan import RoomPlan
from thetree.view.world.works import fixture_picture, room_picture
from treeschema.space import Cell, Layer

_OPACITY = 215
_OPACITY_IN_OTHER_LAYER = 120
_TINT_OPACITY = 85
_MOST_PICTURES = 400
"""A drag over more cells than this shows only their colour, to keep up with the pointer."""


@dataclass(frozen=True)
class Ghost:
    fine: frozenset[Cell]
    problem: frozenset[Cell]
    sprite: str | None
    layer: Layer | None

    def draw(self, canvas: Canvas, shown: Layer) -> None:
        tones, layer = canvas.atlas.legends.tones, self.layer or shown
        if self.sprite and (cells := self.fine | self.problem):
            self._draw_sprite(canvas, cells, layer, _OPACITY if layer is shown else _OPACITY_IN_OTHER_LAYER)
        for cells, digits in ((self.fine - self.problem, tones.good), (self.problem, tones.bad)):
            for area in [area_of(*run) for run in runs(cells)]:
                tint(canvas, area, digits, _TINT_OPACITY)
        cross = _cross(tones.bad, canvas.atlas.scenery.theme.bar_ink)
        for x, y in [area_of(*cell).center for cell in self.problem]:
            canvas.put(cross, (x, y + cross.height // 2))

    def _draw_sprite(self, canvas: Canvas, cells: frozenset[Cell], layer: Layer, opacity: int) -> None:
        atlas = canvas.atlas
        if function := atlas.fixture_functions.get(self.sprite or ""):
            picture, areas = fixture_picture(atlas, function, layer, self.sprite), [area_of(*cell) for cell in cells]
        else:
            plan = RoomPlan.around(cells, layer, self.sprite)
            picture, areas = room_picture(atlas, self.sprite, plan.width, plan.height), [plan.area]
        image = picture.frames[0].copy()
        image.set_alpha(opacity)
        for area in areas if len(areas) <= _MOST_PICTURES else ():
            canvas.surface.blit(image, canvas.local(image.get_rect(center=area.center)))


@lru_cache(maxsize=4)
def _cross(ink: str, edge: str) -> Surface:
    """Draws a cross, for those who cannot tell the two colours apart."""
    cross = clear_surface((14, 10))
    for digits, width in ((edge, 4), (ink, 2)):
        pygame.draw.line(cross, colour(digits), (2, 0), (11, 9), width)
        pygame.draw.line(cross, colour(digits), (2, 9), (11, 0), width)
    return cross
