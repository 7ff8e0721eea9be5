"""The sky, which turns with the clock."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache

import pygame
from pygame import Color, Rect, Surface

from thetree.view.atlas import Atlas, colour
from thetree.view.world.canvas import Canvas
from thetree.view.world.lighting import Lighting, run_length_encoded
from treeschema.kinds.art import Sky
from treeschema.scalars import MINUTES_PER_DAY, in_window

_BANDS = 24
_GRADIENT_HEIGHT = 264
_STARS_FADE_MINUTES = 75
_STAR_STEPS = 16
_CLOUD_SPACING = 190
_CLOUD_LAYER_HEIGHT = 380


@dataclass(frozen=True)
class Daylight:
    top: Color
    horizon: Color
    light: Color
    night: bool
    progress: float
    """How far the sun, or at night the moon, is on its way: 0 to 1."""
    starlight: float

    def dimmed(self, tint: Color) -> "Daylight":
        """The light is left alone where it is dimmer already."""
        light = Color([min(pair) for pair in zip(self.light, tint, strict=True)])
        top, horizon = (
            Color([mine * theirs // 255 for mine, theirs in zip(it, tint, strict=True)])
            for it in (self.top, self.horizon)
        )
        return replace(self, top=top, horizon=horizon, light=light)

    def drained(self) -> "Daylight":
        return replace(self, top=self.top.grayscale(), horizon=self.horizon.grayscale())


def daylight_at(sky: Sky, minute: float) -> Daylight:
    def since(time: float) -> float:
        return (minute - time) % MINUTES_PER_DAY

    last = min(sky.colours.values(), key=lambda colours: since(colours.at))
    coming = max(sky.colours.values(), key=lambda colours: since(colours.at))
    blend = since(last.at) / ((coming.at - last.at) % MINUTES_PER_DAY or MINUTES_PER_DAY)
    night = not in_window(int(minute), (sky.sunrise, sky.sunset))
    start, end = (sky.sunset, sky.sunrise) if night else (sky.sunrise, sky.sunset)
    length = (end - start) % MINUTES_PER_DAY or MINUTES_PER_DAY
    return Daylight(
        top=colour(last.top).lerp(colour(coming.top), blend),
        horizon=colour(last.horizon).lerp(colour(coming.horizon), blend),
        light=colour(last.light).lerp(colour(coming.light), blend),
        night=night,
        progress=since(start) / length,
        starlight=min(1, min(since(start), length - since(start)) / _STARS_FADE_MINUTES) if night else 0,
    )


def draw_sky(canvas: Canvas, daylight: Daylight) -> None:
    """The part that gives its own light."""
    sky, view = canvas.atlas.scenery.sky, canvas.view
    height = _GRADIENT_HEIGHT // _BANDS
    # Copying a strip over and over is four times as fast as filling.
    strip = Surface((view.width, height), 0, canvas.surface)
    strip.fill(daylight.top)
    canvas.surface.fblits([(strip, (0, y)) for y in range(0, min(view.height, -_GRADIENT_HEIGHT - view.top), height)])
    for band in range(_BANDS):
        shade = daylight.horizon.lerp(daylight.top, max(0, band - 4) / (_BANDS - 4))
        area = Rect(view.x, -(band + 1) * height, view.width, height).clip(view)
        pygame.draw.rect(canvas.surface, shade, canvas.local(area))
    if daylight.starlight:
        sheet = _stars(canvas.atlas, canvas.still(sky.stars), math.ceil(daylight.starlight * _STAR_STEPS))
        for x in range(0, view.width, sheet.width):
            for y in range(0, min(view.height, -view.top), sheet.height):
                canvas.surface.blit(sheet, (x, y))
    # A low arc keeps the sun and the moon in sight under the crown.
    across = view.centerx + (daylight.progress - 0.5) * view.width * 0.95
    height = max(0, math.sin(math.pi * daylight.progress)) ** 0.5 * 138
    canvas.put(canvas.still(sky.moon if daylight.night else sky.sun), (round(across), -round(height)))


def draw_distance(canvas: Canvas, lit_by: Lighting, minute: float) -> None:
    """Clouds and hills, which no lamp reaches. They slide by more slowly than the tree."""
    sky, view, lit = canvas.atlas.scenery.sky, canvas.view, lit_by.under()
    clouds = [lit[canvas.still(cloud)] for cloud in sky.clouds]
    for layer in range(max(0, -view.bottom // _CLOUD_LAYER_HEIGHT), -view.top // _CLOUD_LAYER_HEIGHT + 1):
        # Higher up they are fewer.
        spacing = _CLOUD_SPACING * (2 if layer else 1)
        drift = round(minute * 0.7) + view.centerx // 2 + layer * 131
        first = (view.left - drift) // spacing - 1
        for index in range(first, first + view.width // spacing + 4) if clouds else ():
            height = 88 + index * 83 % 140 + index % 3 // 2 * 60 + layer * _CLOUD_LAYER_HEIGHT
            canvas.put(clouds[index % len(clouds)], (index * spacing + drift, -height))
    hills = lit[canvas.atlas.repeated(canvas.still(sky.hills), (_CLOUD_SPACING, 1))]
    for x in range(view.left - (view.left - view.centerx // 2) % hills.width, view.right, hills.width):
        canvas.put(hills, (x + hills.width // 2, 0))


@lru_cache(maxsize=8)
def _stars(atlas: Atlas, tile: Surface, steps: int) -> Surface:
    sheet = atlas.repeated(tile, (256, 256)).copy()
    sheet.fill((255, 255, 255, 255 * steps // _STAR_STEPS), special_flags=pygame.BLEND_RGBA_MULT)
    return run_length_encoded(sheet)
