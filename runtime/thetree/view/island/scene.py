"""The island as it is drawn: everything at the art's own size, and then enlarged at once."""

from collections.abc import Callable
from operator import itemgetter

import pygame
from pygame import Rect, Surface, Vector2

from thetree.projections.island import IslandView, MapPoint
from thetree.view.island import figures, marks, pieces
from thetree.view.island.art import Art
from thetree.view.island.camera import IslandCamera
from thetree.view.island.effects import Effects
from thetree.view.island.ground import GroundLayer
from thetree.view.island.marks import AimCursor
from thetree.view.island.night import Night, darkness
from thetree.view.ui.kit import Kit
from treeschema.kinds.expedition.units import MINUTE_MS, TILE_PIXELS

_PAIN, _SWOON = (255, 190, 180), (150, 90, 100)


class IslandRenderer:
    def __init__(self, art: Art, screen: Rect, island: IslandView, play_tune: Callable[[str], None]) -> None:
        self.art, self.island, self.camera = art, island, IslandCamera(screen)
        self.effects = Effects(art, play_tune)
        self.cursor: AimCursor | None = None
        self.pieces: list[pieces.IslandPiece] = []
        """The pieces as they were last drawn, from the back to the front."""
        self.places = self._came_from = _places(island)
        """Where each creature is shown, and under an empty ID the owner."""
        self._ground, self._night = GroundLayer(art), Night(art)
        self._time_ms = self._work_ms = 0
        self.update(island, 0, 0)

    def update(self, island: IslandView, progress_percent: int, elapsed_ms: int) -> None:
        """Everyone is shown on the way from the last substep but one to the last."""
        if island.now_ms != self.island.now_ms:
            self._came_from = _places(self.island)
        self._work_ms = self._work_ms + elapsed_ms if self.island.owner.is_working else 0
        self.island, self._time_ms = island, self._time_ms + elapsed_ms
        self.places = {
            key: _between(self._came_from.get(key, at), at, progress_percent) for key, at in _places(island).items()
        }
        self.camera.follow(self.places[""], island)
        self.effects.age(elapsed_ms)

    def draw(self, surface: Surface, kit: Kit) -> None:
        art, camera, island, effects = self.art, self.camera, self.island, self.effects
        canvas = Surface(camera.view.size, 0, surface)
        self._ground.draw(canvas, camera, island, self._time_ms)
        bodies = self._stand_up(canvas)
        effects.draw_chips(canvas, camera)
        dark = darkness(island.now_ms / MINUTE_MS, art.registry.time_balance.night)
        self._night.draw(canvas, camera, island, dark, self.places)
        effects.draw_sweep(canvas, camera, self.places[""])
        if self.cursor:
            marks.draw_cursor(canvas, camera, art, self.cursor)
        marks.draw_work(canvas, camera, art, island, bodies)
        if island.owner.is_asleep:
            icon = art.atlas.whole(kit.icons.sleep, within=bodies[""].size).frame()
            canvas.blit(icon, icon.get_rect(midleft=bodies[""].topright))
        if island.owner.is_down or effects.is_flashing():
            veil = Surface(canvas.size, 0, canvas)
            veil.fill(_SWOON if island.owner.is_down else _PAIN)
            canvas.blit(veil, special_flags=pygame.BLEND_RGB_MULT)
        enlarge(canvas, surface, camera)
        effects.draw_figures(surface, camera, kit)

    def _stand_up(self, canvas: Surface) -> dict[str, Rect]:
        """Returns where each body was drawn."""
        art, camera, island, now, flashing = self.art, self.camera, self.island, self._time_ms, self.effects.is_flashing
        owner = figures.owner(art, camera, island.owner, self.places[""], now, self._work_ms, flashing())
        beasts = {
            it.id: figures.creature(art, camera, it, self.places[it.id], now, flashing(it.id))
            for it in island.creatures
        }
        standing = (*pieces.objects(art, camera, island, now, owner[0].area), *beasts.values(), *owner)
        self.pieces = sorted(standing, key=itemgetter(0))
        canvas.fblits([(it.image, it.area) for it in self.pieces])
        return {"": owner[0].area} | {key: it.area for key, it in beasts.items()}


def enlarge(canvas: Surface, surface: Surface, camera: IslandCamera) -> None:
    """Straight onto the surface where it fits, which saves a copy of the whole screen."""
    area = Rect(camera.screen.topleft, (canvas.width * camera.zoom, canvas.height * camera.zoom))
    if surface.get_rect().contains(area):
        pygame.transform.scale(canvas, area.size, surface.subsurface(area))
    else:
        surface.blit(pygame.transform.scale(canvas, area.size), area)


def _places(island: IslandView) -> dict[str, MapPoint]:
    return {"": island.owner.at} | {it.id: it.at for it in island.creatures}


def _between(start: MapPoint, end: MapPoint, percent: int) -> MapPoint:
    """Someone who wakes by the boat has not walked there."""
    x, y = end if Vector2(start).distance_to(end) > 2 * TILE_PIXELS else Vector2(start).lerp(end, percent / 100)
    return x, y
