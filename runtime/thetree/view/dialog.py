"""A page that stops the clock: a portrait, text, and choices."""

from dataclasses import dataclass, field

import pygame
from pygame import Rect

from thetree.view.ui import parts
from thetree.view.ui.kit import Ink, Kit
from thetree.view.ui.pane import Pane
from thetree.view.ui.widgets import BODY, SMALL, Act, Button, Column, Row, Space, TextBlock, TopRow, Widget

_COLUMN = 580
_PORTRAIT = 144
_GAP = 22
_MARGIN = (34, 30)
_DELAY_MS = 350
"""A key or click that was meant for something else must not answer a dialog that has only just opened."""
_BUSY_DELAY_MS = 900
"""On an island the player is clicking, and pressing numbers, all the time."""
_NUMBER_KEYS = range(pygame.K_1, pygame.K_9 + 1)
_CARRY_ON_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE, pygame.K_ESCAPE)


@dataclass(frozen=True)
class DialogOption:
    text: str
    act: Act = field(compare=False)
    details: tuple[tuple[str, Ink], ...] = ()
    """Its cost, and what would come of it."""
    refusal: str = ""


@dataclass(frozen=True)
class DialogPage:
    title: str
    text: str = ""
    portrait: str | None = None
    speaker: str = ""
    """Whoever has a name has a portrait, if only the stand-in."""
    extra: Widget | None = None
    choices: tuple[DialogOption, ...] = ()
    carry_on: DialogOption | None = None
    """The plain way out of a page that asks nothing."""


class Dialog(Pane):
    def __init__(self, kit: Kit, space: Rect) -> None:
        super().__init__(kit, kit.theme.page, _MARGIN)
        self.page: DialogPage | None = None
        self._space = space
        self._age_ms = 0
        self._delay_ms = _DELAY_MS

    def turn_to(self, page: DialogPage | None, *, player_is_busy: bool = False) -> None:
        if page != self.page:
            self._delay_ms = _BUSY_DELAY_MS if player_is_busy and not self.page else _DELAY_MS
            self._age_ms = 0
            self.hide()
        self.page = page
        self.age(0)

    def age(self, elapsed_ms: int) -> None:
        self._age_ms += elapsed_ms
        if page := self.page:
            width = _COLUMN + 2 * _MARGIN[0] + (_PORTRAIT + 8 + _GAP if page.speaker else 0)
            # High up, it covers leaves and not rooms.
            self.show(self._widgets(page), self._space, self._kit.px(width), (0.5, 0.15))

    @property
    def settled(self) -> bool:
        return self._age_ms >= self._delay_ms

    def press(self, key: int) -> None:
        if self.scroll_by_key(key) or not (self.page and self.settled):
            return
        numbered = dict(zip(_NUMBER_KEYS, self.page.choices, strict=False))
        option = self.page.carry_on if key in _CARRY_ON_KEYS else numbered.get(key)
        if option and not option.refusal:
            option.act()

    def _widgets(self, page: DialogPage) -> Widget:
        last = page.carry_on is not None and Button(page.carry_on.text, page.carry_on.act, wide=False, padding=(36, 9))
        column = Column(
            parts.title(page.title),
            bool(page.text) and TextBlock(page.text, BODY),
            page.extra,
            Column(
                (_choice(number, option) for number, option in enumerate(page.choices, 1)),
                last is not False and Row(Space(), last),
                gap=8,
            ),
            gap=12,
        )
        if not page.speaker:
            return column
        name = TextBlock(page.speaker, SMALL + 1, "faint_ink", bold=True)
        return TopRow(parts.portrait(self._kit, page.portrait, _PORTRAIT, self._age_ms, name), column, gap=_GAP)


def _choice(number: int, option: DialogOption) -> Widget:
    key = Column(
        TextBlock(str(number) if number <= len(_NUMBER_KEYS) else "", BODY, "button_edge", bold=True), width=18
    )
    lines = Column(
        TextBlock(option.text, BODY, "faint_ink" if option.refusal else "ink"),
        [TextBlock(text, SMALL, "faint_ink" if option.refusal else ink, bold=True) for text, ink in option.details],
        parts.note(option.refusal, "accent"),
        gap=0,
    )
    return Button(TopRow(key, lines), option.act, option.refusal, padding=(14, 8))
