"""All that is in the window: the title or the game, and the menu over it."""

import gc
from functools import partial
from pathlib import Path

import pygame
from pygame import Event, Rect, Surface

from thetree.saves.errors import SaveError
from thetree.view.atlas import Size
from thetree.view.keyboard import toggles_full_screen
from thetree.view.menu import Menu
from thetree.view.menus import controls, new_game, show_menu
from thetree.view.menus.mods import ModsScreen
from thetree.view.screen import Screen, Surroundings
from thetree.view.session import Session
from thetree.view.title_backdrop import TitleBackdrop
from thetree.view.ui.pane import Desktop, Pane, is_click
from treeschema.bundle import Bundle
from treeschema.scalars import ContentFilter

_OF_THE_KEYBOARD = (pygame.KEYDOWN, pygame.KEYMAPCHANGED, pygame.TEXTINPUT, pygame.TEXTEDITING)


class Shell:
    def __init__(self, session: Session, size: Size, *, debug: bool = False) -> None:
        self.session = session
        self.screen: Screen | None = None
        self._size = size
        self._around = Surroundings(
            open_menu=partial(session.show, Menu.MAIN),
            leave=self._leave,
            play_sound=self._play_sound,
            play_tune=lambda sound_id: session.sounds.play_tune(sound_id),
            note_order=session.note_order,
            quick_save=session.quick_save,
            keymap=lambda: session.keymap,
            debug=debug,
        )
        self._backdrop: TitleBackdrop | None = None
        self._staged: tuple[object, ...] = ()
        self._fitted: tuple[object, ...] = ()
        self._has_input = False
        self._follow_session()

    def resize(self, size: Size) -> None:
        self._size = size
        self.session.resize(size)
        self._follow_session()

    def reload(self, bundle: Bundle) -> None:
        """Swaps the bundle, or raises `SaveError`. The view stays where it was."""
        before = self.screen
        self.session.reload(bundle)
        self._follow_session()
        if before and self.screen:
            self.screen.take_over_from(before)

    def load(self, path: Path, content_filter: ContentFilter | None) -> None:
        self.session.load(path, content_filter)
        self._follow_session()

    def handle(self, event: Event) -> None:
        session = self.session
        if event.type == pygame.DROPFILE:
            session.mods.drop(Path(event.file))
        elif event.type == pygame.KEYMAPCHANGED:
            session.read_layout()
        elif event.type == pygame.KEYDOWN and toggles_full_screen(event):
            session.change(full_screen=not session.settings.full_screen)
        elif event.type == pygame.WINDOWFOCUSGAINED and session.menu is Menu.MODS and not session.task:
            # The player may have been at work in the folder.
            session.mods.open_screen()
        elif session.menu:
            self._handle_menu(event)
        elif self.screen:
            self.screen.handle(event)
        if is_click(event) or event.type in _OF_THE_KEYBOARD:
            self._has_input = True
            self._follow_session()

    def update(self, elapsed_ms: int) -> None:
        if self.session.update(elapsed_ms):
            self._follow_session()
        session, screen = self.session, self.screen
        session.save_clock.age_ms += elapsed_ms
        answers_input, self._has_input = self._has_input, False
        if self._backdrop:
            self._backdrop.update(elapsed_ms)
        if screen and not session.menu:
            busy = screen.update(elapsed_ms)
            session.sounds.hear(screen.game.sounds())
            session.sounds.follow(None if screen.island else screen.scene.snapshot, busy=busy)
            self._note_ending(screen)
            try:
                if not answers_input:
                    session.autosave_if_due(busy=busy)
            except SaveError as error:
                screen.report_failed_save(session.save_failure(error))

    def draw(self, surface: Surface) -> None:
        if behind := self.screen or self._backdrop:
            behind.draw(surface)
        if self.session.menu:
            if self.screen:
                surface.blit(self.session.kit.shade(surface.size))
            for pane in self.panes:
                pane.draw(surface)
            self._desktop.draw_tip(surface, self.panes)

    @property
    def panes(self) -> list[Pane]:
        """Those of the menu, from the back to the front."""
        return [self.menu, self._mods.list, self._mods.details]

    @property
    def text_field(self) -> Rect | None:
        """Where what is typed goes, if anywhere."""
        return self.menu.window if self.session.menu is Menu.NEW_GAME else self._mods.search_field

    def _note_ending(self, screen: Screen) -> None:
        if failure := self.session.note_ending():
            screen.notices.add(failure)

    def _leave(self) -> None:
        self.session.to_title()

    def _handle_menu(self, event: Event) -> None:
        session, button = self.session, self._desktop.handle(event, self.panes)
        if session.task:
            if (button and session.task.is_seen) or (event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE):
                session.cancel_task()
        elif controls.listen(session, event):
            return
        elif button and not button.refusal:
            button.act()
            self._play_sound("click")
        elif (session.menu is Menu.MODS and self._mods.handle(event)) or (
            session.menu is Menu.NEW_GAME and new_game.handle(session, event)
        ):
            return
        elif event.type == pygame.KEYDOWN and not self.menu.scroll_by_key(event.key) and event.key == pygame.K_ESCAPE:
            session.back()

    def _follow_session(self) -> None:
        session, size, kit = self.session, self._size, self.session.kit
        if (staged := (session.game, session.atlas)) != self._staged:
            had_a_game = self.screen is not None
            self._staged, self._backdrop, self.screen = staged, None, None
            if had_a_game:
                # Its pictures are large, and held in cycles that would otherwise wait long to be collected.
                gc.collect()
            if session.game:
                self.screen = Screen(session.game, kit, size, session.settings, self._around)
                if session.game.pacer.awaits_player:
                    self.screen.paused_by_player = True
                    self.screen.fit(kit, size, session.settings)
            else:
                self._backdrop = TitleBackdrop(session.bundle, session.atlas, size, session.settings.content_filter)
        if (fitted := (kit, size, session.settings, session.keymap)) != self._fitted:
            if fitted[:2] != self._fitted[:2]:
                self.menu, self._desktop = Pane(kit, kit.theme.page, (34, 26)), Desktop(kit)
                self._mods = ModsScreen(session, kit)
            self._fitted = fitted
            if self.screen:
                self.screen.fit(kit, size, session.settings)
            if self._backdrop:
                self._backdrop.resize(size)
        if session.menu and self.screen:
            self.screen.step_back()
        show_menu(session, self.menu, self._mods, Rect((0, 0), size).inflate(0, -2 * kit.px(24)))

    def _play_sound(self, cue: str) -> None:
        self.session.sounds.play(cue)
