"""The pane that stops the clock. It shows a page whole, or a conversation line by line, and takes the answer."""

from dataclasses import replace

import pygame
from pygame import Event, Rect

from thetree.view import dialog_layout as layout
from thetree.view.dialog_page import DialogPage
from thetree.view.transcript import Transcript
from thetree.view.ui.kit import Ink, Kit
from thetree.view.ui.pane import Pane
from thetree.view.ui.widgets import Button, Column

_MARGIN = (34, 30)
_PLACE = (0.5, 0.15)
"""High up, it covers leaves and not rooms."""
_DELAY_MS = 350
"""A key or click that was meant for something else must not act on a page that has only just opened."""
_CHOICE_DELAY_MS = 500
"""Number keys wait longer, as does a click that may be one of a run through a conversation's lines."""
_INTERRUPTION_DELAY_MS = 900
"""The player may have been reaching for a speed key, or on an island clicking, when the page opened."""
_ANIMATION_STEP_MS = 30
_NUMBER_KEYS = range(pygame.K_1, pygame.K_1 + layout.NUMBERED_CHOICES)
_CARRY_ON_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE, pygame.K_ESCAPE)


class Dialog(Pane):
    def __init__(self, kit: Kit, space: Rect) -> None:
        super().__init__(kit, kit.theme.page, _MARGIN)
        self.page: DialogPage | None = None
        self._transcript: Transcript | None = None
        self._space = space
        self._clock_ms = self._clicks_at_ms = self._numbers_at_ms = 0
        self._interrupts = self._click_began = self._is_tall = False
        self._lines = Column()

    @property
    def has_more_lines(self) -> bool:
        return self._transcript is not None and not self._transcript.is_finished

    def turn_to(self, page: DialogPage | None, *, player_is_busy: bool = False) -> None:
        before, self.page = self.page, page
        if page == before:
            self._arrange()
            return
        self._transcript = Transcript(page.conversation) if page and page.conversation else None
        self._click_began = self._is_tall = False
        self.mirrored = page is not None and self._kit.type.fonts.is_right_to_left(page.opening)
        self.hide()
        self._hold_input()
        if player_is_busy and not before:
            self._clicks_at_ms = self._clock_ms + _INTERRUPTION_DELAY_MS
        if (player_is_busy or self._interrupts) and not before:
            self._numbers_at_ms = self._clock_ms + _INTERRUPTION_DELAY_MS
        self._go_to_newest()

    def take_over_from(self, other: "Dialog") -> None:
        """Keeps the reader's place when the window, the language or the bundle has changed."""
        if self.page and other.page and self.page.source_id == other.page.source_id and (theirs := other._transcript):
            self._show_lines(None if theirs.is_finished else theirs.shown)

    def age(self, elapsed_ms: int) -> None:
        before, self._clock_ms = self._clock_ms, self._clock_ms + elapsed_ms
        self._interrupts = self.page is None
        if before // _ANIMATION_STEP_MS != self._clock_ms // _ANIMATION_STEP_MS:
            self._arrange()

    def accepts_click(self) -> bool:
        """Says whether a click may act. One that comes too early puts off the next, so a run of them never answers."""
        if self._clock_ms >= self._clicks_at_ms:
            return True
        if self.page and self.page.choices and not self.has_more_lines:
            self._clicks_at_ms = max(self._clicks_at_ms, self._clock_ms + _DELAY_MS)
        return False

    def handle(self, event: Event) -> Button | None:
        """A click on no button brings the next line."""
        if button := super().handle(event):
            return button
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._click_began = not (self._gripped or self._pressed)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            began, self._click_began = self._click_began, False
            if began and self.has_more_lines and self.accepts_click():
                self.advance()
        self._lay_out_more()
        return None

    def press(self, key: int) -> None:
        if self._scroll(key) or not self.page:
            return
        if key in _NUMBER_KEYS:
            self._press_number(self.page, _NUMBER_KEYS.index(key))
        elif key in _CARRY_ON_KEYS and self._clock_ms >= self._clicks_at_ms:
            if self.has_more_lines:
                (self.show_all if key == pygame.K_ESCAPE else self.advance)()
            elif key != pygame.K_ESCAPE and self._transcript and self._read_on():
                return
            elif self.page.carry_on:
                self.page.carry_on.act()

    def advance(self) -> None:
        if self._transcript and self.has_more_lines and not self._read_on():
            self._show_lines(self._transcript.shown + 1)

    def show_all(self) -> None:
        self._show_lines(None)

    def skip_waiting(self) -> None:
        """Shows the page as it looks once it has been read and can be answered."""
        self.show_all()
        self.age(_INTERRUPTION_DELAY_MS)

    def _press_number(self, page: DialogPage, index: int) -> None:
        if self._clock_ms < self._numbers_at_ms:
            # A key that is held down or tapped again and again never gets through.
            self._numbers_at_ms = max(self._numbers_at_ms, self._clock_ms + _CHOICE_DELAY_MS)
        elif self.has_more_lines:
            self.show_all()
        elif index < len(page.choices) and not page.choices[index].refusal:
            page.choices[index].act()

    def _hold_input(self) -> None:
        asks = self._transcript and self._transcript.is_finished and self.page and self.page.choices
        self._clicks_at_ms = self._clock_ms + (_CHOICE_DELAY_MS if asks else _DELAY_MS)
        self._numbers_at_ms = max(self._numbers_at_ms, self._clock_ms + _CHOICE_DELAY_MS)

    def _show_lines(self, count: int | None) -> None:
        if transcript := self._transcript:
            had_more = self.has_more_lines
            transcript.show(count)
            if had_more and transcript.is_finished:
                self._hold_input()
            self._go_to_newest()

    def _go_to_newest(self) -> None:
        """Scrolls as far down as leaves the start of the newest line in view."""
        self._set_lines()
        if count := len(self._lines.children):
            self.scroll_to(self._top_of(count - 1))

    def _read_on(self) -> bool:
        """Scrolls a page on if part of the newest line is still below, and says whether it did."""
        if not (self._transcript and self._transcript.is_at_end and (count := len(self._lines.children))):
            return False
        _, top, line = self._body_box.children[count - 1]
        is_cut_off = top < self._offset + self.window.height < top + line.height
        return is_cut_off and self.scroll_by_key(pygame.K_PAGEDOWN)

    def _scroll(self, key: int) -> bool:
        if self._transcript and key == pygame.K_HOME:
            self._transcript.go_to_start()
            self._set_lines()
        elif self._transcript and key == pygame.K_END:
            self._show_lines(self._transcript.shown)
        if scrolled := self.scroll_by_key(key):
            self._lay_out_more()
        return scrolled

    def _lay_out_more(self) -> None:
        """Adds lines at whichever end the reader has scrolled near to."""
        if not (transcript := self._transcript):
            return
        offset, height = self._offset, self.window.height
        if offset < height and (added := transcript.reach_back()):
            self._set_lines()
            self.scroll_to(offset + self._top_of(added))
        elif offset + 2 * height > self._body_box.height and transcript.reach_on():
            self._set_lines()

    def _top_of(self, index: int) -> int:
        return self._body_box.children[index][1]

    def _set_lines(self) -> None:
        self._lines = Column(self._transcript.widgets() if self._transcript else ())
        self._arrange()

    def _arrange(self) -> None:
        if not (page := self.page):
            return
        kit, transcript, now = self._kit, self._transcript, self._clock_ms
        width = kit.px(layout.inner_width(page) + 2 * _MARGIN[0])
        numbers: Ink = "button_edge" if now >= self._numbers_at_ms else "button_off"
        if not transcript:
            foot = layout.standing_way_on(page.carry_on, self._space) if self._is_tall and page.carry_on else None
            whole = layout.whole_page(kit, replace(page, carry_on=None) if foot else page, now, numbers, self._is_tall)
            self.show(whole, self._space, width, _PLACE, surround=foot)
            if self._scrolls and not self._is_tall:
                self._is_tall = True
                self._arrange()
            return
        choices = transcript.is_finished and transcript.is_at_end and layout.choices(kit, page, numbers)
        surround = layout.conversation_surround(kit, page, transcript, now, self.advance, self.show_all)
        body = Column(self._lines.children, choices, gap=8)
        self.show(body, self._space, width, _PLACE, layout.conversation_head(page), surround)
