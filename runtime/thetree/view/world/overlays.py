"""Colours laid over the inn, to show what the picture cannot."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import lru_cache, partial

import pygame
from pygame import Color, Rect, Surface

from thetree.bundles import find_text
from thetree.game import Game
from thetree.projections import debug_overlays, overlays
from thetree.projections.overlays import Focus, OverlayView, Tone
from thetree.view.atlas import Atlas, Size, clear_surface, colour
from thetree.view.ui.kit import Kit
from thetree.view.ui.text import Typesetter
from thetree.view.world.camera import Camera, area_of
from thetree.view.world.canvas import Canvas
from treeschema.kinds.legends import Legends

_OPACITIES = {Tone.GOOD: 85, Tone.PLAIN: 75, Tone.FAIR: 135, Tone.BAD: 145}
_LABEL_SIZE, _WIDEST_LABEL = 12, 400
_LARGEST_FILM = (384, 160)


@dataclass(frozen=True)
class LegendView:
    """An overlay's name and what its colours mean, in the player's language."""

    title: str
    entries: tuple[tuple[Color, str], ...]


class Overlay(StrEnum):
    CROWDING = auto()
    DIRT = auto()
    MANA = auto()
    SUPPORT = auto()
    HEAT = auto()
    PATHS = auto()
    UNREACHABLE = auto()
    ZONES = auto()
    SUPPORT_GRAPH = auto()
    MANA_NETWORKS = auto()
    QUEUES = auto()
    RESERVATIONS = auto()
    UTILITY = auto()
    TASKS = auto()
    SCRUTINY = auto()
    LOCKS = auto()

    @property
    def debug(self) -> bool:
        """The debug overlay is for those who make the game, and is offered only behind the debug switch."""
        return self not in (Overlay.CROWDING, Overlay.DIRT, Overlay.MANA, Overlay.SUPPORT, Overlay.HEAT)

    def legend(self, kit: Kit) -> LegendView:
        """A colour that a legend leaves out is not listed, so only a whole legend falls back to the built-in game's."""
        (stem,) = (f"{it}.{self}" for it in kit.bundle.registry.all(Legends))
        is_own = f"{stem}.title" in kit.bundle.source_text
        listed = kit.bundle.source_text.__contains__ if is_own else partial(find_text, kit.bundle)
        keys = ((digits, f"{stem}.{tone}") for tone, digits in kit.atlas.legends.tones)
        entries = ((colour(digits), kit.text(key)) for digits, key in keys if listed(key))
        return LegendView(kit.text(f"{stem}.title"), tuple(entries))


class OverlayReading:
    """The overlay's latest reading of the game."""

    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self._tones = dict(atlas.legends.tones)
        self._view = OverlayView(())
        self._areas: list[Rect] = []
        self._of: Overlay | None = None
        self._type: Typesetter | None = None
        self._labels: dict[str, Surface] = {}

    def refresh(self, game: Game, overlay: Overlay | None, focus: Focus) -> None:
        self._of = overlay
        if overlay:
            self._view = game.project(getattr(debug_overlays if overlay.debug else overlays, overlay), focus)
            self._areas = [area_of(*patch.block) for patch in self._view.patches]
            self._labels = {it.label: self._labels[it.label] for it in self._view.patches if it.label in self._labels}

    def is_of(self, overlay: Overlay | None) -> bool:
        return overlay is not None and self._of is overlay

    def draw(self, canvas: Canvas) -> None:
        for index in canvas.view.collidelistall(self._areas):
            tone = self._view.patches[index].tone
            tint(canvas, self._areas[index], self._tones[tone], _OPACITIES[tone])
        for link in self._view.links:
            ends = [canvas.local(area_of(*cell)).center for cell in (link.start, link.end)]
            shade = colour(self._tones[link.tone])
            pygame.draw.line(canvas.surface, shade, ends[0], ends[1], 2)
            pygame.draw.circle(canvas.surface, shade, ends[1], 4)

    def draw_labels(self, screen: Surface, camera: Camera) -> None:
        """Draws the labels at the screen's own size, which keeps them sharp and small."""
        view, zoom, (left, top) = camera.view, camera.zoom, camera.screen.topleft
        for index in view.collidelistall(self._areas):
            if text := self._view.patches[index].label:
                label = self._labels.get(text) or self._labels.setdefault(text, self._render(text))
                x, y = self._areas[index].clip(view).center
                screen.blit(label, label.get_rect(center=(left + (x - view.x) * zoom, top + (y - view.y) * zoom)))

    def _render(self, text: str) -> Surface:
        theme, self._type = self._atlas.scenery.theme, self._type or Typesetter()
        line = self._type.block(text, _LABEL_SIZE, theme.bar_ink, _WIDEST_LABEL, True, 1)
        label = Surface((line.width + 6, line.height))
        label.fill(colour(theme.ink))
        line.draw(label, label.get_rect(), 0.5)
        return label


def tint(canvas: Canvas, area: Rect, digits: str, opacity: int) -> None:
    """A film of colour, with a solid edge."""
    whole = canvas.local(area)
    if area.width <= _LARGEST_FILM[0] and area.height <= _LARGEST_FILM[1]:
        canvas.surface.blit(_film(area.size, digits, opacity, edged=True), whole)
        return
    shown, film = whole.clip(canvas.surface.get_rect()), _film(_LARGEST_FILM, digits, opacity, edged=False)
    for x in range(shown.left, shown.right, film.width):
        for y in range(shown.top, shown.bottom, film.height):
            canvas.surface.blit(film, (x, y), (0, 0, shown.right - x, shown.bottom - y))
    pygame.draw.rect(canvas.surface, colour(digits), whole, 1)


@lru_cache(maxsize=128)
def _film(size: Size, digits: str, opacity: int, *, edged: bool) -> Surface:
    film = clear_surface(size)
    film.fill((*colour(digits)[:3], opacity))
    if edged:
        pygame.draw.rect(film, colour(digits), film.get_rect(), 1)
    return film
