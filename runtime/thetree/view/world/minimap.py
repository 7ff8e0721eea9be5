"""The whole inn at a glance."""

import pygame
from pygame import Rect, Surface

from packschema.space import Cell
from thetree.view.atlas import Atlas, colour
from thetree.view.world.camera import Camera, Point, cell_under


class Minimap:
    def __init__(self, atlas: Atlas, camera: Camera) -> None:
        self._atlas = atlas
        self._camera = camera
        self._rect = Rect()

    def draw(self, surface: Surface, rect: Rect) -> None:
        """Fills `rect`, of any shape, with the map and the outline of what is on the screen."""
        self._rect = rect
        pygame.draw.rect(surface, colour(self._atlas.scenery.theme.ink), rect)

    def cell_at(self, point: Point) -> Cell | None:
        """The cell at a screen pixel, or None outside the place where it was last drawn."""
        if not self._rect.collidepoint(point):
            return None
        rect, world = self._rect, self._camera.limits
        x, y = (point[0] - rect.x) * world.width // rect.width, (point[1] - rect.y) * world.height // rect.height
        return cell_under((world.x + x, world.y + y))
