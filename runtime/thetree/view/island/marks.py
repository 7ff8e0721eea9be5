"""What is drawn over the island to help the hand: the aimed square, the ghost, and bars."""

from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from thetree.projections.island import IslandView
from thetree.view.island.art import TILE, Art
from thetree.view.island.camera import IslandCamera, Point
from treeschema.kinds.expedition.tile import TileLayer

GOOD, MIDDLING, BAD = "#6cc24a", "#ffd23f", "#e8493a"
_IN_REACH, _OUT_OF_REACH, _SHADOW = "#fff6dc", "#8d8798", "#2b1b30"
_CORNER = 4


@dataclass(frozen=True, slots=True)
class AimCursor:
    square: Point
    is_in_reach: bool
    ghost_id: str = ""
    """The tile that could be put down there."""


def health_colour(points: int, most: int) -> str:
    return BAD if 4 * points <= most else MIDDLING if 2 * points <= most else GOOD


def draw_cursor(canvas: Surface, camera: IslandCamera, art: Art, cursor: AimCursor) -> None:
    area = camera.area_of(cursor.square)
    if cursor.ghost_id:
        is_ground = art.registry.tiles[cursor.ghost_id].layer is TileLayer.GROUND
        ghost = art.faded((art.ground(cursor.ghost_id) if is_ground else art.thing(cursor.ghost_id)).frame())
        canvas.blit(ghost, ghost.get_rect(midbottom=area.midbottom))
    for x, across in ((area.left, 1), (area.right - 1, -1)):
        for y, down in ((area.top, 1), (area.bottom - 1, -1)):
            arm = _CORNER - 1 if cursor.is_in_reach else 1
            corner = ((x + across * arm, y), (x, y), (x, y + down * arm))
            pygame.draw.lines(canvas, _IN_REACH if cursor.is_in_reach else _OUT_OF_REACH, False, corner)


def draw_work(canvas: Surface, camera: IslandCamera, art: Art, island: IslandView, bodies: dict[str, Rect]) -> None:
    """`bodies` has where each creature is drawn."""
    for it in island.creatures:
        if it.wounds and (most := art.registry.creatures[it.definition_id].health):
            _bar(canvas, bodies[it.id], (most - it.wounds) * 100 // most, health_colour(most - it.wounds, most))
    if not (work := island.work):
        return
    if work.square:
        area = camera.area_of(work.square)
        canvas.blit(art.cracks(work.percent), area)
        pygame.draw.rect(canvas, MIDDLING, area, 1)
        _bar(canvas, area, work.percent, MIDDLING)
    elif work.creature_id in bodies:
        _bar(canvas, bodies[work.creature_id], work.percent, MIDDLING)


def _bar(canvas: Surface, over: Rect, percent: int, ink: str) -> None:
    area = Rect(0, 0, TILE + 2, 4).move_to(midbottom=(over.centerx, over.top - 1))
    pygame.draw.rect(canvas, _SHADOW, area)
    pygame.draw.rect(canvas, ink, area.inflate(-2, -2).move_to(width=TILE * max(0, min(100, percent)) // 100))
