"""Plays the real window by posting mouse and key events."""

import pygame

from thetree.view.settings import read_settings
from thetree.view.ui.widgets import Button
from thetree.view.window import Window
from thetree.view.world.camera import area_of
from treeschema.controls import Control

READING_MS = 500


class Player:
    def __init__(self, game=None, *, bundle=None, language=None, debug=False, follows_mods=False, host=None):
        """With a bundle and no game, they sit at the title."""
        self.window = Window(
            bundle or game.bundle, game, read_settings(), language, debug, follows_mods=follows_mods, host=host
        )
        self.session, self.shell = self.window.session, self.window.shell
        self.wait(0)

    @property
    def game(self):
        return self.session.game

    @property
    def screen(self):
        return self.shell.screen

    @property
    def page(self):
        return self.screen.dialog.page

    @property
    def panes(self):
        """Those that take the mouse, the front one first."""
        return self.shell.panes if self.session.menu else self.screen.panes[::-1]

    def say(self, key, **values):
        return self.session.kit.say(key, **values)

    def reads(self):
        return [text for pane in self.panes for text in pane.texts()]

    def wait(self, ms, frame_ms=100):
        for _ in range(max(1, ms // frame_ms)):
            self.window.frame(min(ms, frame_ms))

    def settle(self):
        """Waits for whatever the menu has set going."""
        self.wait(0)
        while task := self.session.task:
            task.job.result()
            self.wait(0)
            self.wait(0)
        return self

    def drop(self, *paths):
        for path in paths:
            pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
        self.settle()

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))
        self.wait(0)

    def press(self, key, mod=0):
        """Takes a key code, or a control whose usual key is a letter."""
        key = ord(key.value.key) if isinstance(key, Control) else key
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=mod))
        self.post(pygame.KEYUP, key=key, mod=mod)

    def point(self, position):
        self.post(pygame.MOUSEMOTION, pos=position, rel=(0, 0), buttons=(0, 0, 0))

    def drag(self, start, end, button=1):
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=start, button=button))
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=end, rel=(0, 0), buttons=(0, 0, 0)))
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=button)

    def scroll(self, notches):
        self.post(pygame.MOUSEWHEEL, x=0, y=notches)

    def buttons(self, caption):
        """Each with its pane. A caption that ends in … matches whatever starts with the rest."""

        def fits(text):
            return text.startswith(caption[:-1]) if caption.endswith("…") else text == caption

        return [
            (pane, target)
            for pane in self.panes
            for target in pane.targets()
            if isinstance(target.widget, Button) and any(map(fits, target.widget.texts()))
        ]

    def find(self, caption, nth=0):
        """Scrolls to a button."""
        assert self.buttons(caption), f"no button reads {caption!r} among {self.reads()}"
        pane, target = self.buttons(caption)[nth]
        if not pane.window.collidepoint(target.area.center):
            self.point(pane.window.center)
            self.scroll((pane.window.centery - target.area.centery) // 54)
            pane, target = self.buttons(caption)[nth]
        assert pane.area.collidepoint(target.area.center)
        return target

    def click(self, *targets, nth=0, button=1):
        """Each is a button's caption or a point on the screen."""
        for target in targets:
            if not self.session.menu and self.page:
                self.wait(READING_MS, READING_MS)
            position = target if isinstance(target, tuple) else self.find(target, nth).area.center
            self.drag(position, position, button)

    def resize(self, size):
        self.window.native.size = size
        self.wait(0)

    def room(self, definition_id):
        return next(room for room in self.game.snapshot().rooms if room.definition_id == definition_id)

    def centre_of(self, definition_id):
        """Of its upper part, where nobody stands."""
        area = self.screen.scene.screen_area(self.room(definition_id).id)
        return area.centerx, area.top + area.height // 5

    def at(self, x, y):
        return self.screen.camera.to_screen(area_of(x, y)).center

    def picture(self):
        return self.window.native.get_surface().copy()
