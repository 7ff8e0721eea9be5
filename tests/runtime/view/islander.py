"""A player who sits down in the middle of the camp's field."""

import pygame

from tests.runtime.expedition.camp import Camp
from tests.runtime.view.player import Player
from thetree.systems.expedition import space
from thetree.view.island.gear import GearSlot

SUBSTEP_MS = 50


class Islander(Player):
    """Squares are counted from the middle of the field, as the camp's are."""

    def __init__(self, camp=None, **options):
        self.camp = camp or Camp()
        super().__init__(self.camp.game, **options)

    @property
    def island(self):
        return self.screen.island

    @property
    def orders(self):
        """Since landing."""
        return [entry.command.type for entry in self.game.recorder.replay().entries if hasattr(entry, "command")][1:]

    def sees(self):
        return [*self.reads(), *(text for pane in self.island.slips_and_panes for text in pane.texts())]

    def click(self, *targets, **options):
        if self.page:
            self.wait(1000, 1000)
        super().click(*targets, **options)

    def play(self, seconds):
        self.wait(round(seconds * 1000), SUBSTEP_MS)

    def square(self, x, y=0):
        return self.island.scene.camera.to_screen([it / space.PIXEL for it in space.middle_of((32 + x, 32 + y))])

    def key_down(self, key):
        self.post(pygame.KEYDOWN, key=key, mod=0)

    def key_up(self, key):
        self.post(pygame.KEYUP, key=key, mod=0)

    def button_down(self, position, button=1):
        self.point(position)
        self.post(pygame.MOUSEBUTTONDOWN, pos=position, button=button)

    def button_up(self, position, button=1):
        self.post(pygame.MOUSEBUTTONUP, pos=position, button=button)

    def slot(self, index, pane=None):
        """In the open window, unless another pane is given."""
        targets = (pane or self.screen.panel).targets()
        faces = ((it.area, getattr(it.widget, "face", None)) for it in targets)
        return next(area.center for area, face in faces if isinstance(face, GearSlot) and face.index == index)

    def brightness(self, position):
        return sum(pygame.transform.average_color(self.picture(), pygame.Rect(position, (6, 6)))[:3])
