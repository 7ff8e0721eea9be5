"""Colours laid over the inn, to show what the picture cannot."""

from dataclasses import dataclass
from enum import StrEnum, auto

from pygame import Color

from thetree.view.atlas import Atlas, colour


@dataclass(frozen=True)
class LegendView:
    """The words are text keys, for `Game.text`."""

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
        """It is for those who make the game, and is offered only behind the debug switch."""
        return self not in (Overlay.CROWDING, Overlay.DIRT, Overlay.MANA, Overlay.SUPPORT, Overlay.HEAT)

    def legend(self, atlas: Atlas) -> LegendView:
        words = getattr(atlas.legends, self)
        entries = ((colour(digits), key) for tone, digits in atlas.legends.tones if (key := getattr(words, tone)))
        return LegendView(words.title, tuple(entries))
