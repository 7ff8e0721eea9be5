"""What every widget is made with: words, colours, pictures and the interface's scale."""

from functools import lru_cache
from itertools import pairwise
from typing import Literal, cast

import pygame
from pygame import Color, Surface

from thetree.projections.words import Translator
from thetree.view.atlas import Atlas, Size, clear_surface, colour, read_png
from thetree.view.ui.emphasis import cut, emphases_of, emphasised, joined
from thetree.view.ui.text import Typesetter
from treeschema.bundle import Bundle
from treeschema.kinds.interface import Interface

Ink = Literal["ink", "faint_ink", "accent", "gain", "bar_ink", "button", "button_lit", "button_off", "button_edge"]
"""One of the theme's colours."""

_LARGEST_ICON = (16, 16)
_LARGEST_FRAME = (48, 48)
_REMEMBERED_FRAMES = 24
_REMEMBERED_FITTINGS = 64


class Kit:
    def __init__(self, bundle: Bundle, language: str, atlas: Atlas, scale_percent: int = 100) -> None:
        self.bundle = bundle
        self.language = language
        self.atlas = atlas
        self.scale_percent = scale_percent
        self.pixel = self.px(2)
        """Screen pixels for one pixel of an icon or a frame."""
        self.icons = atlas.scenery.icons
        self.theme = atlas.scenery.theme
        ((self._interface_id, self.interface),) = bundle.registry.all(Interface).items()
        self.words = Translator(bundle, language)
        self.phrase, self.numbers = self.words.phrase, self.words.numbers
        self.type = Typesetter(bundle, language)
        self.icon = lru_cache(None)(self._icon)
        self.cut_out = lru_cache(None)(self._cut_out)
        self.faint = lru_cache(None)(self._faint)
        self.scaled = lru_cache(_REMEMBERED_FITTINGS)(_scaled)
        self.thumbnail = lru_cache(_REMEMBERED_FITTINGS)(_thumbnail)
        self.shade = lru_cache(1)(self._shade)
        self.solid_inset = lru_cache(None)(self._solid_inset)
        self.frame = lru_cache(_REMEMBERED_FRAMES)(self._frame)

    def px(self, length: int) -> int:
        """Widgets are measured as they would be at a scale of 100%."""
        return (length * self.scale_percent + 50) // 100

    def colour(self, ink: Ink) -> Color:
        return colour(getattr(self.theme, ink))

    def say(self, key: str, /, **values: object) -> str:
        """Words a key of the `interface` catalogue, such as `dialog.carry_on`."""
        text = self.words.format(self.key_of(key), values)
        for value in values.values():
            if emphases_of(value) and (at := text.rfind(quoted := cast(str, value))) >= 0:
                text = joined("", (cut(text, 0, at), quoted, cut(text, at + len(quoted), len(text))))
        return text

    def key_of(self, key: str) -> str:
        """Gives the locale key of a key of the `interface` catalogue."""
        return f"{self._interface_id}.{key}"

    def island_say(self, island_id: str, key: str, /, **values: object) -> str:
        """Words a key of an island's `screen`, such as `pack.title`."""
        return self.words.format(f"{island_id}.screen.{key}", values)

    def text(self, key: str) -> str:
        """Words a text of a definition, such as its `display_name`."""
        return self.words.format(key, {})

    def value_name(self, name: str) -> str:
        """Gives the name of gold, Heat and the like."""
        return sentence(self.phrase(f"value.{name}"))

    def _icon(self, sprite_id: str) -> Surface:
        return pygame.transform.scale_by(self.atlas.whole(sprite_id, within=_LARGEST_ICON).frame(), self.pixel)

    def _cut_out(self, sprite_id: str) -> Surface:
        """Gives a sprite without the clear space around it."""
        frame = self.atlas.whole(sprite_id).frame()
        return frame.subsurface(frame.get_bounding_rect() or frame.get_rect())

    def _faint(self, sprite_id: str) -> Surface:
        faint = self.cut_out(sprite_id).copy()
        faint.fill((255, 255, 255, 110), special_flags=pygame.BLEND_RGBA_MULT)
        return faint

    def _shade(self, size: Size) -> Surface:
        """Gives the film that dims what is behind a dialog or a menu."""
        shade = clear_surface(size)
        shade.fill(colour(self.theme.shade))
        return shade

    def _frame(self, sprite_id: str, size: Size) -> Surface:
        """The sprite cut in three each way, with its middle parts stretched to the size."""
        source = pygame.transform.scale_by(self.atlas.whole(sprite_id, within=_LARGEST_FRAME).frame(), self.pixel)
        framed = clear_surface(size)
        for (x, width), (to_x, to_width) in self._thirds(source.width, size[0]):
            for (y, height), (to_y, to_height) in self._thirds(source.height, size[1]):
                part = pygame.transform.scale(source.subsurface(x, y, width, height), (to_width, to_height))
                framed.blit(part, (to_x, to_y))
        return framed

    def _solid_inset(self, sprite_id: str) -> int | None:
        """Gives how far in from its edges a frame hides all that is behind it, or None if its middle does not."""
        source = self.atlas.whole(sprite_id, within=_LARGEST_FRAME).frame()
        for inset in range(min(source.size) // 3 + 1):
            inner = source.subsurface(source.get_rect().inflate(-2 * inset, -2 * inset))
            if pygame.mask.from_surface(inner, 254).count() == inner.width * inner.height:
                return inset * self.pixel
        return None

    def _thirds(self, source: int, target: int) -> list[tuple[tuple[int, int], tuple[int, int]]]:
        edge = min(source // self.pixel // 3 * self.pixel, target // 2)
        spans = [[(a, b - a) for a, b in pairwise((0, edge, whole - edge, whole))] for whole in (source, target)]
        return list(zip(*spans, strict=True))


def sentence(phrase: str) -> str:
    capitalised = phrase[:1].upper() + phrase[1:]
    return (
        emphasised(capitalised, emphases, len(capitalised) - len(phrase))
        if (emphases := emphases_of(phrase))
        else capitalised
    )


def fitted_size(image: Surface, within: Size) -> Size:
    times = min(within[0] / image.width, within[1] / image.height)
    return max(1, round(image.width * times)), max(1, round(image.height * times))


def _thumbnail(png: bytes, side: int) -> Surface | None:
    image = read_png(png)
    return _scaled(image, fitted_size(image, (side, side))) if image else None


def _scaled(image: Surface, size: Size) -> Surface:
    if max(size) >= 3 * max(image.size) or not (size[0] % image.width or size[1] % image.height):
        return pygame.transform.scale(image, size)
    # Small pixels of uneven widths would show. Enlarged first, they are smoothed only at their edges.
    return pygame.transform.smoothscale(pygame.transform.scale_by(image, -(-max(size) // max(image.size))), size)
