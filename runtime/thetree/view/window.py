"""The window and its loop."""

from collections.abc import Callable
from pathlib import Path

import pygame

from thetree.game import Game
from thetree.view.host import Host
from thetree.view.session import Session
from thetree.view.settings import Settings
from thetree.view.shell import Shell
from thetree.view.sizes import LEAST_SIZE
from thetree.view.ui.kit import Kit
from treeschema.bundle import Bundle

_FRAMES_PER_SECOND = 60
_WAITING_FRAMES_PER_SECOND = 15
"""Without a graphics card, showing frames at the full rate takes a core from the build that the player waits for."""
_LONGEST_FRAME_MS = 1000
"""A longer gap means that the machine slept or the window was being dragged, and the player saw none of it."""


class Window:
    """Needs a display that has been started. With no game, it opens at the title."""

    def __init__(
        self,
        bundle: Bundle,
        game: Game | None,
        settings: Settings,
        language: str | None = None,
        debug: bool = False,
        *,
        follows_mods: bool = False,
        host: Host | None = None,
    ) -> None:
        """With `follows_mods`, the title has the mods that the player has chosen, and builds them if need be."""
        host = host or Host()
        self.native = pygame.Window(size=host.window_size, resizable=True, maximized=host.maximised)
        self.native.minimum_size = LEAST_SIZE
        self._size = self.native.get_surface().size
        self._titled_by: Kit | None = None
        self._is_full_screen, self._is_maximised = False, host.maximised
        self.text_field: pygame.Rect | None = None
        """Text input is on only while there is one, or an input method would take the letter keys."""
        pygame.key.stop_text_input()
        self.session = Session(bundle, game, settings, language, self._size, follows_mods, host)
        self.shell = Shell(self.session, self._size, debug=debug)

    def run(self, between_frames: Callable[[], None] = lambda: None) -> Path | None:
        """Plays until the window is closed, then saves any game. Returns the save's folder, or raises `SaveError`."""
        clock = pygame.Clock()
        try:
            while not self.session.wants_to_quit:
                between_frames()
                is_waiting = self.session.task and self.session.task.is_seen
                self.frame(clock.tick(_WAITING_FRAMES_PER_SECOND if is_waiting else _FRAMES_PER_SECOND))
            return self.session.autosave()
        finally:
            self.session.cancel_task()
            self.native.destroy()

    def frame(self, elapsed_ms: int) -> None:
        for event in pygame.event.get():
            self.session.wants_to_quit |= event.type in (pygame.QUIT, pygame.WINDOWCLOSE)
            if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED) and not self._is_full_screen:
                self._is_maximised = event.type == pygame.WINDOWMAXIMIZED
            self.shell.handle(event)
        self._follow_full_screen()
        self._follow_text_field()
        surface = self.native.get_surface()
        if surface.size != self._size:
            self._size = surface.size
            self.shell.resize(self._size)
        if (kit := self.session.kit) is not self._titled_by:
            self._titled_by = kit
            self.native.title = kit.say("title").replace("\0", "")
            self.native.set_icon(kit.icon(kit.icons.reputation))
        self.shell.update(min(elapsed_ms, _LONGEST_FRAME_MS))
        self.shell.draw(surface)
        self.native.flip()

    def _follow_full_screen(self) -> None:
        if (wanted := self.session.settings.full_screen) != self._is_full_screen:
            self._is_full_screen = wanted
            if wanted:
                self.native.set_fullscreen(desktop=True)
            else:
                self.native.set_windowed()
                # It would keep a maximised window's size but not its place, and so hang off the screen.
                if self._is_maximised:
                    self.native.maximize()

    def _follow_text_field(self) -> None:
        if (field := self.shell.text_field) != self.text_field:
            self.text_field = field
            if field:
                pygame.key.set_text_input_rect(field)
                pygame.key.start_text_input()
            else:
                pygame.key.stop_text_input()
