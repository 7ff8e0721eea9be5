"""Night falls on everything but what a lamp lights."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Color, Rect, Surface

from thetree.view.atlas import clear_surface, colour
from thetree.view.world.pieces import Lamp

_RINGS = 5
_MASKS = (0xFF0000, 0xFF00, 0xFF, 0)
_STEP = 3
"""Light changes in steps too small to see, so that most frames need nothing lit anew."""
_VISIBLE_CHANGE = 16
_FULL_DAY = (255, 255, 255)
_UNDER_OVERLAY = (190, 190, 190)

Rgb = tuple[int, int, int]


class Light(NamedTuple):
    ambient: Rgb
    night: bool
    lamps_lit: bool
    grey: bool = False

    @classmethod
    def of(cls, ambient: Color, *, night: bool, lamps_lit: bool) -> "Light":
        red, green, blue = (channel - channel % _STEP for channel in (ambient.r, ambient.g, ambient.b))
        return cls((red, green, blue), night, lamps_lit)

    @property
    def is_even(self) -> bool:
        """Lamps make no difference."""
        return self.grey or self.ambient == _FULL_DAY

    def for_overlay(self) -> "Light":
        """Gives a light drained of colour, the same at every hour, so that the overlay's colours are the only ones."""
        return self._replace(ambient=_UNDER_OVERLAY, grey=True)

    def is_far_from(self, other: "Light") -> bool:
        changes = (abs(mine - theirs) for mine, theirs in zip(self.ambient, other.ambient, strict=True))
        return self.grey != other.grey or max(changes) > _VISIBLE_CHANGE

    def fall_on(self, surface: Surface, glow: Surface | None) -> Surface:
        """`glow` is the lamplight at each pixel."""
        if self.ambient == _FULL_DAY:
            return surface.copy()
        lit = greyed(surface) if self.grey else surface.copy()
        if glow and not self.grey:
            shade = glow.copy()
            shade.fill(self.ambient, special_flags=pygame.BLEND_RGB_MAX)
            lit.blit(shade, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        else:
            lit.fill(self.ambient, special_flags=pygame.BLEND_RGB_MULT)
        return lit


class Variants(dict[Surface, Surface]):
    """Frames changed in one way, each when it is first wanted."""

    def __init__(self, change: Callable[[Surface], Surface]) -> None:
        super().__init__()
        self._change = change

    def __missing__(self, frame: Surface) -> Surface:
        changed = self[frame] = run_length_encoded(self._change(frame))
        return changed


class Lighting:
    """Lights the small things that move, each evenly all over."""

    def __init__(self, light: Light) -> None:
        self.light = light
        self._by_glow: dict[int, Variants] = {}

    def under(self, glow: int = 0) -> Variants:
        """`glow` is the lamplight there, as 0xRRGGBB."""
        if glow not in self._by_glow:
            red, green, blue = map(max, glow.to_bytes(3), self.light.ambient)
            light = self.light if self.light.grey else self.light._replace(ambient=(red, green, blue))
            self._by_glow[glow] = Variants(lambda frame: light.fall_on(frame, None))
        return self._by_glow[glow]


def run_length_encoded(surface: Surface) -> Surface:
    """Has its blits skip what is clear, and copy what is solid."""
    if surface.get_flags() & pygame.SRCALPHA:
        surface.set_alpha(255, pygame.RLEACCEL)
    return surface


def greyed(surface: Surface) -> Surface:
    # pygame's own shears a subsurface, and leaves stripes in the opacity. So only the colours of a copy are taken.
    grey = surface.copy()
    colours = pygame.transform.grayscale(grey)
    grey.fill("black", special_flags=pygame.BLEND_RGB_MIN)
    grey.blit(colours, special_flags=pygame.BLEND_RGB_ADD)
    return grey


def glow_of(lamps: Iterable[Lamp], area: Rect, lamplight: str) -> Surface:
    glow, rooms = Surface(area.size, 0, 32, _MASKS), []
    for lamp in lamps:
        if lamp.is_room:
            rooms.append(lamp.area.clip(area).move(-area.x, -area.y))
        else:
            at = lamp.area.move(-area.x, -area.y)
            glow.blit(_halo(lamplight, lamp.area.width // 2), at, special_flags=pygame.BLEND_RGB_MAX)
    for room in rooms:
        glow.fill(colour(lamplight), room)
    return glow


@lru_cache(maxsize=64)
def haze(lamplight: str, radius: int) -> Surface:
    """The air around a lamp shines a little."""
    air = clear_surface((2 * radius, 2 * radius))
    # Multiplying the colour by itself deepens it, so that it stays warm on a blue sky.
    warm = [round(255 * (channel / 255) ** 4) for channel in colour(lamplight)[:3]]
    for ring in range(1, _RINGS):
        reach = radius * (_RINGS - ring) // (_RINGS - 1)
        pygame.draw.circle(air, (*warm, 4 * ring * (ring + 1)), (radius, radius), reach)
    return air


@lru_cache(maxsize=64)
def _halo(lamplight: str, radius: int) -> Surface:
    """Rings, not a smooth fall-off, to match the art."""
    halo = Surface((2 * radius, 2 * radius), 0, 32, _MASKS)
    for ring in range(_RINGS):
        strength = Color("black").lerp(colour(lamplight), 0.44 + 0.56 * ring / (_RINGS - 1))
        pygame.draw.circle(halo, strength, (radius, radius), radius * (_RINGS + 1 - ring) // (_RINGS + 1))
    return halo
