"""Slips of text that take no clicks: notices, the pause banner, and the name under the pointer."""

from collections import deque
from dataclasses import dataclass

from pygame import Rect, Surface

from thetree.view.atlas import clear_surface, colour
from thetree.view.ui.kit import PIXEL, SMALL, Kit

_WIDTH = 380
_PADDING = 8
_NOTICE_MS = 9000
_MOST_NOTICES = 4


def tag(kit: Kit, heading: str, text: str = "", icon_id: str | None = None, width: int = _WIDTH) -> Surface:
    blocks = [
        kit.type.block(words, SMALL, kit.ink, width, bold, most_lines=6)
        for words, bold in ((heading, True), (text, False))
        if words
    ]
    icon = kit.icon(icon_id) if icon_id else clear_surface((0, 0))
    left = icon.width + _PADDING * (2 if icon_id else 1) + PIXEL
    widest = max((block.width for block in blocks), default=0)
    surface = clear_surface((left + widest + _PADDING + PIXEL, sum(block.height for block in blocks) + 2 * _PADDING))
    surface.fill(kit.ink)
    surface.fill(colour(kit.theme.bar_ink), surface.get_rect().inflate(-2 * PIXEL, -2 * PIXEL))
    surface.blit(icon, (_PADDING + PIXEL, _PADDING + PIXEL))
    top = _PADDING
    for block in blocks:
        block.draw(surface, left, top)
        top += block.height
    return surface


@dataclass
class _Slip:
    text: str
    surface: Surface
    left_ms: int = _NOTICE_MS


class Notices:
    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._slips: deque[_Slip] = deque(maxlen=_MOST_NOTICES)

    @property
    def texts(self) -> list[str]:
        return [slip.text for slip in self._slips]

    def add(self, text: str, alarming: bool = True) -> None:
        self._slips.append(_Slip(text, tag(self._kit, "", text, self._kit.icons.trouble if alarming else None)))

    def age(self, elapsed_ms: int) -> None:
        for slip in self._slips:
            slip.left_ms -= elapsed_ms
        while self._slips and self._slips[0].left_ms <= 0:
            self._slips.popleft()

    def draw(self, screen: Surface, space: Rect) -> None:
        bottom = space.bottom - 12
        for slip in reversed(self._slips):
            bottom = screen.blit(slip.surface, slip.surface.get_rect(bottomleft=(space.left + 12, bottom))).top - 6
