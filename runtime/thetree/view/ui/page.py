"""A dialog: a heading, text, a table and choices in one scrolling column, with a portrait beside them."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame
from pygame import Color, Event, Rect, Surface
from pygame_gui.elements import UIVerticalScrollBar

from thetree.view.atlas import clear_surface, colour
from thetree.view.ui.kit import BODY, HEADING, PIXEL, SMALL, Button, Kit, Panel, Sheet

_MARGIN = 34
_GAP = 14
_COLUMN = 560
_PORTRAIT = 144
_SCROLL_BAR = 14
_SCROLL_STEP = 54
_ROW_HEIGHT = 28
_NUMBER_WIDTH = 38
_MOST_BUTTON_LINES = 200
_KEY_DELAY_MS = 350
"""A key that was meant for the speed controls must not answer a dialog that has only just opened."""
_NUMBER_KEYS = range(pygame.K_1, pygame.K_9 + 1)
_CARRY_ON_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE, pygame.K_ESCAPE)


@dataclass(frozen=True)
class Option:
    text: str
    act: Callable[[], None]
    cost: str = ""
    refusal: str = ""
    """Why it cannot be taken."""


@dataclass(frozen=True)
class Row:
    name: str
    value: str
    ink: Color | None = None
    total: bool = False


@dataclass(frozen=True)
class Content:
    title: str
    text: str = ""
    portrait: str | None = None
    caption: str = ""
    tables: tuple[tuple[Row, ...], ...] = ()
    """Side by side."""
    choices: tuple[Option, ...] = ()
    carry_on: Option | None = None
    """The plain way out of a page that asks nothing."""


class Page:
    def __init__(self, kit: Kit, content: Content, space: Rect) -> None:
        self.content = content
        self._kit = kit
        self._age_ms = 0
        self._offset = 0
        self._title = kit.type.block(content.title, HEADING, kit.accent, _COLUMN, bold=True)
        self._text = kit.type.block(content.text, BODY, kit.ink, _COLUMN)
        self._tables = _tables(kit, content.tables)
        self._tables_top = self._title.height + _GAP + (self._text.height + _GAP if content.text else 0)
        self._options = [*content.choices, *filter(None, [content.carry_on])]
        faces = [_choice_face(kit, number, choice) for number, choice in enumerate(content.choices, 1)]
        if content.carry_on:
            faces.append(_plain_face(kit, content.carry_on.text))
        self._places = self._stack(faces, self._tables_top + self._tables.height + 4)
        self._height = self._places[-1].bottom if faces else self._tables_top + self._tables.height
        self._bar: UIVerticalScrollBar | None = None
        self._shown_frame: Surface | None = None
        self._build(space, faces)

    def handle(self, event: Event) -> bool:
        """Whether the event was the page's."""
        if event.type == pygame.MOUSEWHEEL:
            self._scroll_by(-event.y * _SCROLL_STEP)
            return True
        if event.type != pygame.KEYDOWN:
            return False
        leap = self.column.height - _SCROLL_STEP
        scrolls = {
            pygame.K_UP: -_SCROLL_STEP,
            pygame.K_DOWN: _SCROLL_STEP,
            pygame.K_PAGEUP: -leap,
            pygame.K_PAGEDOWN: leap,
            pygame.K_HOME: -self._height,
            pygame.K_END: self._height,
        }
        if event.key in scrolls:
            self._scroll_by(scrolls[event.key])
        elif self._age_ms >= _KEY_DELAY_MS and (option := self._option_for(event.key)) and not option.refusal:
            option.act()
        return True

    def update(self, elapsed_ms: int) -> None:
        self._age_ms += elapsed_ms
        if self._bar and self._bar.check_has_moved_recently():
            self._show_from(round(self._bar.start_percentage * self._height))
        if self._portrait and self.content.portrait:
            frame = self._portrait_frame(self.content.portrait)
            if frame is not self._shown_frame:
                self._shown_frame = frame
                self._portrait.set_image(_mounted(self._kit, frame))

    def close(self) -> None:
        self._root.close()

    def _option_for(self, key: int) -> Option | None:
        if key in _NUMBER_KEYS[: len(self.content.choices)]:
            return self.content.choices[_NUMBER_KEYS.index(key)]
        return self.content.carry_on if key in _CARRY_ON_KEYS else None

    @staticmethod
    def _stack(faces: list[Surface], top: int) -> list[Rect]:
        places = []
        for face in faces:
            places.append(face.get_rect(topright=(_COLUMN, top)))
            top += face.height + 8
        return places

    def _build(self, space: Rect, faces: list[Surface]) -> None:
        kit, content = self._kit, self.content
        left = _MARGIN + (_PORTRAIT + 2 * _GAP + 4 if content.portrait else 0)
        caption = kit.type.block(content.caption, SMALL, kit.faint_ink, _PORTRAIT, bold=True)
        least = _PORTRAIT + 2 * _GAP + caption.height if content.portrait else 0
        shown = max(_ROW_HEIGHT, min(max(self._height, least), space.height - 2 * _MARGIN - 2 * _GAP))
        scrolls = self._height > shown
        self.area = Rect(0, 0, left + _COLUMN + _MARGIN + scrolls * _SCROLL_BAR, shown + 2 * _MARGIN)
        # High up, it covers leaves and not rooms.
        self.area.midtop = space.centerx, space.top + max(_GAP, (space.height - self.area.height) // 6)
        self.column = Rect(self.area.x + left, self.area.y + _MARGIN, _COLUMN, shown)
        self._root = Panel(kit, self.area)
        page = kit.frame(kit.theme.page, self.area.size)
        caption.draw(page.subsurface(page.get_rect().inflate(0, -2 * _GAP)), _MARGIN, _MARGIN + _PORTRAIT + 4)
        Sheet(kit, page.get_rect(), page, self._root)
        self._portrait = None
        if content.portrait:
            self._shown_frame = self._portrait_frame(content.portrait)
            mounted = _mounted(kit, self._shown_frame)
            self._portrait = Sheet(kit, mounted.get_rect(topleft=(_MARGIN, _MARGIN)), mounted, self._root)
        window = Panel(kit, Rect(left, _MARGIN, _COLUMN, shown), self._root)
        self._words = Sheet(kit, Rect(0, 0, _COLUMN, shown), self._drawn_words(), window)
        self.buttons = [
            Button(kit, place, face, option.act, window)
            for option, face, place in zip(self._options, faces, self._places, strict=True)
        ]
        for option, button in zip(self._options, self.buttons, strict=True):
            if option.refusal:
                button.grey_out()
        track = Rect(left + _COLUMN + 8, _MARGIN, _SCROLL_BAR, shown)
        self._bar = UIVerticalScrollBar(track, shown / self._height, kit.manager, self._root) if scrolls else None

    def _portrait_frame(self, sprite_id: str) -> Surface:
        return self._kit.atlas.whole(sprite_id, within=(_PORTRAIT, _PORTRAIT)).frame(time_ms=self._age_ms)

    def _scroll_by(self, pixels: int) -> None:
        if self._bar:
            self._show_from(self._offset + pixels)
            self._bar.set_scroll_from_start_percentage(self._offset / self._height)
            self._bar.has_moved_recently = False

    def _show_from(self, offset: int) -> None:
        self._offset = max(0, min(self._height - self.column.height, offset))
        self._words.set_image(self._drawn_words())
        for button, place in zip(self.buttons, self._places, strict=True):
            button.move_to((place.x, place.y - self._offset))

    def _drawn_words(self) -> Surface:
        words = clear_surface(self.column.size)
        self._title.draw(words, 0, -self._offset)
        rule = Rect(0, self._title.height + 3 - self._offset, _COLUMN, PIXEL)
        pygame.draw.rect(words, colour(self._kit.theme.button), rule)
        self._text.draw(words, 0, self._title.height + _GAP - self._offset)
        words.blit(self._tables, (0, self._tables_top - self._offset))
        return words


def _mounted(kit: Kit, portrait: Surface) -> Surface:
    mount = clear_surface((_PORTRAIT + 4 * PIXEL, _PORTRAIT + 4 * PIXEL))
    mount.fill(kit.ink)
    mount.fill(colour(kit.theme.button_edge), mount.get_rect().inflate(-2 * PIXEL, -2 * PIXEL))
    mount.fill(colour(kit.theme.button), mount.get_rect().inflate(-4 * PIXEL, -4 * PIXEL))
    enlarged = pygame.transform.scale_by(portrait, _PORTRAIT // max(portrait.get_size()))
    mount.blit(enlarged, enlarged.get_rect(center=mount.get_rect().center))
    return mount


def _choice_face(kit: Kit, number: int, choice: Option) -> Surface:
    width = _COLUMN - _NUMBER_WIDTH - _GAP
    ink = kit.faint_ink if choice.refusal else kit.ink
    blocks = [kit.type.block(choice.text, BODY, ink, width, most_lines=_MOST_BUTTON_LINES)]
    if choice.cost:
        blocks.append(kit.type.block(choice.cost, SMALL, kit.faint_ink if choice.refusal else kit.accent, width, True))
    if choice.refusal:
        blocks.append(kit.type.block(choice.refusal, SMALL, kit.accent, width, most_lines=_MOST_BUTTON_LINES))
    face = clear_surface((_COLUMN, sum(block.height for block in blocks) + 16))
    if number <= len(_NUMBER_KEYS):
        kit.type.block(str(number), BODY, colour(kit.theme.button_edge), _NUMBER_WIDTH, True).draw(face, _GAP, 8)
    top = 8
    for block in blocks:
        block.draw(face, _NUMBER_WIDTH, top)
        top += block.height
    return face


def _plain_face(kit: Kit, text: str) -> Surface:
    label = kit.label(text, _COLUMN - 2 * _GAP)
    face = clear_surface((min(_COLUMN, max(160, label.width + 4 * _GAP)), 42))
    face.blit(label, label.get_rect(center=face.get_rect().center))
    return face


def _tables(kit: Kit, tables: tuple[tuple[Row, ...], ...]) -> Surface:
    if not tables:
        return clear_surface((0, 0))
    surface = clear_surface((_COLUMN, max(map(len, tables)) * _ROW_HEIGHT + _GAP))
    width = (_COLUMN + _MARGIN) // len(tables) - _MARGIN
    for column, rows in enumerate(tables):
        for index, row in enumerate(rows):
            area = Rect(column * (width + _MARGIN), index * _ROW_HEIGHT, width, _ROW_HEIGHT)
            if row.total:
                surface.fill(colour(kit.theme.button), area)
            value = kit.type.line(row.value, BODY - 1, row.ink or kit.ink, bold=True)
            name = kit.type.line(row.name, BODY - 1, kit.ink, row.total, max(2 * BODY, width - value.width - 12))
            surface.blit(name, name.get_rect(midleft=(area.left + 6, area.centery)))
            surface.blit(value, value.get_rect(midright=(area.right - 6, area.centery)))
    return surface
