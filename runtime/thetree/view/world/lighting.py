"""Night falls on everything but what a lamp lights."""

from collections.abc import Iterable
from functools import lru_cache

import pygame
from pygame import Color, Rect, Surface

from thetree.view.atlas import colour
from thetree.view.world.camera import Point
from thetree.view.world.canvas import Canvas
from thetree.view.world.sky import Daylight

_RINGS = 5
_FULL_DAY = Color("white")


def light(canvas: Canvas, shade: Surface, daylight: Daylight, lit_rooms: Iterable[Rect]) -> None:
    """`shade` is a spare surface of the canvas's size."""
    if daylight.light == _FULL_DAY:
        return
    lamplight = canvas.atlas.scenery.sky.lamplight
    shade.fill(daylight.light)
    for (x, y), radius in canvas.glows if daylight.night else ():
        area = Rect(x - radius, y - radius, 2 * radius, 2 * radius)
        shade.blit(_halo(lamplight, radius), canvas.local(area), special_flags=pygame.BLEND_RGB_MAX)
    for room in lit_rooms:
        if shown := room.clip(canvas.view):
            shade.fill(colour(lamplight), canvas.local(shown), special_flags=pygame.BLEND_RGB_MAX)
    canvas.surface.blit(shade, (0, 0), special_flags=pygame.BLEND_RGB_MULT)


def draw_haze(sky: Canvas, glows: Iterable[tuple[Point, int]]) -> None:
    """The air around each lamp shines a little."""
    lamplight = sky.atlas.scenery.sky.lamplight
    for (x, y), radius in glows:
        haze = _haze(lamplight, radius * 2 // 3)
        sky.surface.blit(haze, sky.local(haze.get_rect(center=(x, y))), special_flags=pygame.BLEND_RGB_ADD)


@lru_cache(maxsize=64)
def _haze(lamplight: str, radius: int) -> Surface:
    haze = Surface((2 * radius, 2 * radius))
    # Multiplying the colour by itself deepens it, so that it stays warm on a blue sky.
    warm = Color([round(255 * (channel / 255) ** 5) for channel in colour(lamplight)])
    for ring in range(1, _RINGS):
        strength = Color("black").lerp(warm, 0.012 * ring * (ring + 1))
        pygame.draw.circle(haze, strength, (radius, radius), radius * (_RINGS - ring) // (_RINGS - 1))
    return haze


@lru_cache(maxsize=64)
def _halo(lamplight: str, radius: int) -> Surface:
    """Rings, not a smooth fall-off, to match the art."""
    halo = Surface((2 * radius, 2 * radius))
    for ring in range(_RINGS):
        strength = Color("black").lerp(colour(lamplight), 0.44 + 0.56 * ring / (_RINGS - 1))
        pygame.draw.circle(halo, strength, (radius, radius), radius * (_RINGS + 1 - ring) // (_RINGS + 1))
    return halo
