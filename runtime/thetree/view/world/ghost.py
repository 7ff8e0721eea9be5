"""The preview of building."""

from dataclasses import dataclass

import pygame

from packschema.space import Cell, Layer
from thetree.projections.overlays import runs
from thetree.view.atlas import colour
from thetree.view.world.camera import area_of
from thetree.view.world.canvas import Canvas
from thetree.view.world.overlays import tint
from thetree.view.world.plan import RoomPlan
from thetree.view.world.works import fixture_picture, room_picture

_OPACITY = 215
_OPACITY_IN_OTHER_LAYER = 120
_TINT_OPACITY = 85
_MOST_PICTURES = 400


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
        # A cross, for those who cannot tell the two colours apart.
        for area in [area_of(*cell) for cell in self.problem if area_of(*cell).colliderect(canvas.view)]:
            cross = canvas.local(area).inflate(8 - area.width, 8 - area.height)
            for ink, width in ((canvas.atlas.scenery.theme.bar_ink, 4), (tones.bad, 2)):
                pygame.draw.line(canvas.surface, colour(ink), cross.topleft, cross.bottomright, width)
                pygame.draw.line(canvas.surface, colour(ink), cross.bottomleft, cross.topright, width)

    def _draw_sprite(self, canvas: Canvas, cells: frozenset[Cell], layer: Layer, opacity: int) -> None:
        atlas = canvas.atlas
        if function := atlas.fixture_functions.get(self.sprite or ""):
            picture, areas = fixture_picture(atlas, function, layer, self.sprite), [area_of(*cell) for cell in cells]
        else:
            plan = RoomPlan.around(cells, layer, self.sprite)
            picture, areas = room_picture(atlas, self.sprite, plan.width, plan.height), [plan.area]
        image = picture.frames[0].copy()
        image.set_alpha(opacity)
        for area in [area for area in areas if area.colliderect(canvas.view)][:_MOST_PICTURES]:
            canvas.surface.blit(image, canvas.local(image.get_rect(center=area.center)))
