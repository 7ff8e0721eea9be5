"""Plays the real window by posting mouse and key events."""

import pygame

from thetree.view.window import Window


class Player:
    def __init__(self, game):
        self.game = game
        self.window = Window(game)
        self.screen = self.window.screen
        self.wait(0)

    @property
    def content(self):
        return self.screen.page.content

    def wait(self, ms, frame_ms=100):
        for _ in range(max(1, ms // frame_ms)):
            self.window.frame(min(ms, frame_ms))

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))
        self.wait(0)

    def press(self, key):
        self.post(pygame.KEYDOWN, key=key)
        self.post(pygame.KEYUP, key=key)

    def point(self, position):
        pygame.mouse.set_pos(position)
        self.post(pygame.MOUSEMOTION, pos=position, rel=(0, 0), buttons=(0, 0, 0))

    def click(self, target):
        position = target if isinstance(target, tuple) else target.rect.center
        self.point(position)
        self.post(pygame.MOUSEBUTTONDOWN, pos=position, button=1)
        self.post(pygame.MOUSEBUTTONUP, pos=position, button=1)

    def scroll(self, notches):
        self.post(pygame.MOUSEWHEEL, x=0, y=notches)

    def room(self, definition_id):
        return next(room for room in self.game.snapshot().rooms if room.definition_id == definition_id)

    def centre_of(self, definition_id):
        return self.screen.scene.screen_area(self.room(definition_id).id).center

    def picture(self):
        surface = pygame.Surface(self.screen.camera.screen.bottomright)
        self.screen.draw(surface)
        return surface
