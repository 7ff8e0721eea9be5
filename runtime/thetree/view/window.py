"""The window, its loop and its autosaves."""

from pathlib import Path

import pygame

from thetree.game import Game
from thetree.saves.errors import SaveError
from thetree.view.display import LEAST_SIZE
from thetree.view.pictures import thumbnail_of
from thetree.view.screen import Screen

_FRAMES_PER_SECOND = 60
_LONGEST_FRAME_MS = 1000
"""A longer gap means that the machine slept or the window was being dragged, and the player saw none of it."""


class Window:
    """Needs a display that has been started."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._window = pygame.Window(size=LEAST_SIZE, resizable=True)
        self._window.minimum_size = LEAST_SIZE
        self._size = self._window.get_surface().size
        self.screen = screen = Screen(game, self._size)
        self._window.title = screen.kit.say(screen.kit.words.title).replace("\0", "")
        self._window.set_icon(screen.kit.icon(screen.kit.icons.reputation))

    def run(self) -> Path:
        """Plays until the window is closed, then saves. Returns the save's folder, or raises `SaveError`."""
        clock = pygame.Clock()
        try:
            while not self.screen.wants_to_quit:
                self.frame(clock.tick(_FRAMES_PER_SECOND))
            return self._autosave()
        finally:
            self._window.destroy()

    def frame(self, elapsed_ms: int) -> None:
        screen = self.screen
        for event in pygame.event.get():
            screen.wants_to_quit |= event.type in (pygame.QUIT, pygame.WINDOWCLOSE)
            screen.handle(event)
        surface = self._window.get_surface()
        if surface.size != self._size:
            self._size = surface.size
            screen.resize(self._size)
        screen.update(min(elapsed_ms, _LONGEST_FRAME_MS))
        screen.draw(surface)
        self._window.flip()
        if self._game.wants_autosave:
            try:
                self._autosave()
            except SaveError as error:
                screen.notices.add(screen.kit.say(screen.kit.phrases.notice.save_failed, cause=error))

    def _autosave(self) -> Path:
        return self._game.autosave(thumbnail_of(self.screen))
