"""Dusk, dawn, and the mask of light and dark between them."""

from collections.abc import Iterable
from functools import lru_cache

import pygame
from pygame import Color, Surface

from thetree.projections.island import FIRST_CODE, IslandView, MapPoint
from thetree.view.atlas import colour
from thetree.view.island.art import FINENESS, TILE, Art
from thetree.view.island.camera import IslandCamera
from treeschema.kinds.expedition.tile import TileLayer
from treeschema.scalars import MINUTES_PER_DAY, in_window

_DAYLIGHT, _TWILIGHT, _FLAME = Color("white"), Color(255, 222, 200), Color(255, 214, 164)
_SHEEN = Color(140, 146, 186)
"""On the owner and on hunters, so that no fight is fought blind."""
_SHEEN_RADIUS = 20
_TWILIGHT_MINUTES = 50
"""To each side of nightfall and of dawn."""
_RINGS = 7
_MOST_LIGHTS = 400
_FARTHEST_TILES = 13


def darkness(minute: float, night: tuple[int, int]) -> float:
    """Gives the darkness, from 0 by day to 1 at night. It is a half as night falls, and as it ends."""
    nearest = min(min((minute - it) % MINUTES_PER_DAY, (it - minute) % MINUTES_PER_DAY) for it in night)
    away = min(1, nearest / _TWILIGHT_MINUTES) / 2
    return 0.5 + away if in_window(int(minute), night) else 0.5 - away


class Night:
    def __init__(self, art: Art) -> None:
        self._art = art
        self._pool = lru_cache(None)(self._make_pool)
        self._lamps = Surface((0, 0))
        self._lit: object = None

    def draw(
        self, canvas: Surface, camera: IslandCamera, island: IslandView, dark: float, places: dict[str, MapPoint]
    ) -> None:
        """`places` has where each creature is shown, and under an empty ID the owner."""
        if not dark:
            return
        columns, rows = camera.squares(island)
        if (lit := (columns, rows, island.ground, island.objects)) != self._lit:
            self._lit = lit
            self._light_lamps(camera, island)
        night = colour(self._art.island.signs.night)
        mask = Surface(canvas.size)
        mask.fill(_DAYLIGHT.lerp(_TWILIGHT, dark / 0.4) if dark < 0.4 else _TWILIGHT.lerp(night, (dark - 0.4) / 0.6))
        mask.blit(self._lamps, camera.area_of((columns.start, rows.start)), special_flags=pygame.BLEND_RGB_MAX)
        for pool, place in self._carried(island, places):
            mask.blit(pool, pool.get_rect(center=camera.local(place)), special_flags=pygame.BLEND_RGB_MAX)
        canvas.blit(mask, special_flags=pygame.BLEND_RGB_MULT)

    def _carried(self, island: IslandView, places: dict[str, MapPoint]) -> Iterable[tuple[Surface, MapPoint]]:
        registry = self._art.registry
        yield self._pool(_SHEEN_RADIUS * 2, False), places[""]
        if (held := registry.gear.get(island.owner.held_id)) and held.light_radius:
            yield self._pool(held.light_radius // FINENESS, True), places[""]
        for it in island.creatures:
            kind = registry.creatures[it.definition_id]
            if glow := self._art.figure(kind.figure, it.facing).glow:
                yield self._pool(glow // 2, True), places[it.id]
            if kind.attack:
                yield self._pool(_SHEEN_RADIUS, False), places[it.id]

    def _light_lamps(self, camera: IslandCamera, island: IslandView) -> None:
        """Lamps stand still, so their light is gathered only when they or the squares in view change."""
        art, lamps = self._art, []
        (columns, rows), (near_columns, near_rows) = camera.squares(island), camera.squares(island, _FARTHEST_TILES)
        self._lamps = Surface((len(columns) * TILE, len(rows) * TILE))
        for index, key in enumerate(island.tile_ids):
            tile, code = art.registry.tiles.get(key), chr(FIRST_CODE + index)
            if tile and (radius := tile.light_radius // FINENESS or art.thing(key).glow // 2):
                pool, layer = (
                    self._pool(radius, True),
                    island.ground if tile.layer is TileLayer.GROUND else island.objects,
                )
                for row in near_rows:
                    column = near_columns.start - 1
                    while (column := layer[row].find(code, column + 1, near_columns.stop)) >= 0:
                        at = (column - columns.start) * TILE + TILE // 2, (row - rows.start) * TILE + TILE // 2
                        lamps.append((pool, pool.get_rect(center=at)))
        seen = [it for it in lamps if it[1].colliderect(self._lamps.get_rect())]
        # So many overlap that a field of them looks the same with some left out.
        self._lamps.fblits(seen[:: len(seen) // _MOST_LIGHTS + 1], pygame.BLEND_RGB_MAX)

    def _make_pool(self, radius: int, is_flame: bool) -> Surface:
        """Makes a pool of light that is half bright at `radius`, where the simulation's light ends."""
        night, rim = colour(self._art.island.signs.night), max(1, radius * 13 // 10)
        pool = Surface((2 * rim, 2 * rim))
        for ring in range(_RINGS):
            shade = night.lerp(_FLAME if is_flame else _SHEEN, (ring + 1) / _RINGS)
            pygame.draw.circle(pool, shade, (rim, rim), rim - ring * rim * 0.55 / (_RINGS - 1))
        return pool
