"""The whole island at a pixel to a tile, with the owner and the boat."""

import pygame
from pygame import Rect, Surface

from thetree.projections.island import FIRST_CODE, IslandView, MapPoint
from thetree.view.atlas import colour
from thetree.view.island.pieces import middle_of
from thetree.view.ui.kit import Kit
from treeschema.kinds.expedition.units import TILE_PIXELS

_SIZE = (160, 100)


class IslandMinimap:
    def __init__(self, kit: Kit, island: IslandView, boat_sign: str, corner: tuple[int, int]) -> None:
        """`corner` is its bottom left."""
        self.picture = Surface((len(island.ground[0]), len(island.ground)))
        fitted = self.picture.get_rect().fit((0, 0), tuple(map(kit.px, _SIZE)))
        self.area = fitted.inflate(2 * kit.pixel, 2 * kit.pixel).move_to(bottomleft=corner)
        self._inside = self.area.inflate(-2 * kit.pixel, -2 * kit.pixel)
        self._kit, self._boat = kit, kit.atlas.whole(boat_sign, within=(12, 12)).frame()
        self._rows = [("", "")] * len(island.ground)
        self._shown = self.picture

    def draw(self, surface: Surface, island: IslandView) -> None:
        kit = self._kit
        if (rows := [*zip(island.ground, island.objects, strict=True)]) != self._rows:
            self._repaint(island, rows)
        pygame.draw.rect(surface, kit.colour("ink"), self.area)
        surface.blit(self._shown, self._inside)
        surface.blit(self._boat, self._boat.get_rect(midtop=self._point(middle_of(island.landing))))
        dot = Rect(0, 0, 2 * kit.pixel, 2 * kit.pixel).move_to(center=self._point(island.owner.at))
        pygame.draw.rect(surface, kit.colour("ink"), dot.inflate(kit.pixel, kit.pixel))
        pygame.draw.rect(surface, "white", dot)

    def _repaint(self, island: IslandView, rows: list[tuple[str, str]]) -> None:
        tiles = self._kit.bundle.registry.tiles
        inks = {
            chr(FIRST_CODE + index): bytes(colour(tiles[key].colour))[:3]
            for index, key in enumerate(island.tile_ids)
            if key
        }
        for y, (row, before) in enumerate(zip(rows, self._rows, strict=True)):
            if row != before:
                pixels = b"".join([inks.get(over) or inks[under] for under, over in zip(*row, strict=True)])
                self.picture.blit(pygame.image.frombytes(pixels, (len(row[0]), 1), "RGB"), (0, y))
        self._rows, self._shown = rows, pygame.transform.scale(self.picture, self._inside.size)

    def _point(self, place: MapPoint) -> tuple[float, float]:
        times = self._inside.width / (self.picture.width * TILE_PIXELS)
        return self._inside.x + place[0] * times, self._inside.y + place[1] * times
