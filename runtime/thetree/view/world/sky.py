"""The sky, which turns with the clock."""

import math
from dataclasses import dataclass

import pygame
from pygame import Color, Rect

from packschema.kinds.art import Sky
from packschema.scalars import MINUTES_PER_DAY, in_window
from thetree.view.atlas import colour
from thetree.view.world.canvas import Canvas

_BANDS = 24
_GRADIENT_HEIGHT = 264
_STARS_FADE_MINUTES = 75
_CLOUD_SPACING = 190


@dataclass(frozen=True)
class Daylight:
    top: Color
    horizon: Color
    light: Color
    night: bool
    progress: float
    """How far the sun, or at night the moon, is on its way: 0 to 1."""
    starlight: float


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
    canvas.surface.fill(daylight.top)
    height = _GRADIENT_HEIGHT // _BANDS
    for band in range(_BANDS):
        shade = daylight.horizon.lerp(daylight.top, max(0, band - 4) / (_BANDS - 4))
        area = Rect(view.x, -(band + 1) * height, view.width, height).clip(view)
        pygame.draw.rect(canvas.surface, shade, canvas.local(area))
    if daylight.starlight:
        stars = canvas.still(sky.stars)
        sheet = canvas.atlas.repeated(stars, (256, 256))
        sheet.set_alpha(round(255 * daylight.starlight))
        for x in range(0, view.width, sheet.width):
            for y in range(0, view.height, sheet.height):
                canvas.surface.blit(sheet, (x, y))
    # A low arc keeps the sun and the moon in sight under the crown.
    across = view.centerx + (daylight.progress - 0.5) * view.width * 0.95
    height = max(0, math.sin(math.pi * daylight.progress)) ** 0.5 * 138
    canvas.put(canvas.still(sky.moon if daylight.night else sky.sun), (round(across), -round(height)))


def draw_distance(canvas: Canvas, daylight: Daylight, minute: float) -> None:
    """Clouds and hills, which no lamp reaches. They slide by more slowly than the tree."""
    sky, view = canvas.atlas.scenery.sky, canvas.view
    drift = round(minute * 0.7) + view.centerx // 2
    first = (view.left - drift) // _CLOUD_SPACING - 1
    for index in range(first, first + view.width // _CLOUD_SPACING + 4) if sky.clouds else ():
        foot = index * _CLOUD_SPACING + drift, -88 - index * 83 % 140 - index % 3 // 2 * 60
        canvas.put(canvas.atlas.tinted(canvas.still(sky.clouds[index % len(sky.clouds)]), daylight.light), foot)
    hills = canvas.atlas.tinted(canvas.atlas.repeated(canvas.still(sky.hills), (_CLOUD_SPACING, 1)), daylight.light)
    for x in range(view.left - (view.left - view.centerx // 2) % hills.width, view.right, hills.width):
        canvas.put(hills, (x + hills.width // 2, 0))
