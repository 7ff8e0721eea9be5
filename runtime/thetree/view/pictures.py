"""The screen as a PNG file."""

import io

import pygame
from pygame import Surface

from thetree.game import Game
from thetree.view.atlas import Atlas, Size
from thetree.view.display import unseen_display
from thetree.view.keymap import Keymap
from thetree.view.screen import Screen, Surroundings
from thetree.view.settings import Settings
from thetree.view.ui.kit import Kit
from thetree.view.world.camera import Camera
from thetree.view.world.scene import Scene

_THUMBNAIL = (320, 180)


def screenshot_of(game: Game, size: Size, *, dialogs: bool = True) -> bytes:
    """One frame, as the window would show it with the default settings. It needs no display, and no time passes."""
    with unseen_display():
        settings, surface = Settings(), Surface(size)
        kit = Kit(game.bundle, game.language, Atlas(game.bundle), settings.scale_for(size))
        labels = Keymap({}, {}).labels(kit)
        kit.words.label_keys(labels)
        game.label_keys(labels)
        screen = Screen(game, kit, size, settings, Surroundings(dialogs=dialogs))
        screen.dialog.skip_waiting()
        screen.draw(surface)
        return _png(surface)


def thumbnail_of(game: Game, atlas: Atlas) -> bytes:
    """The whole inn, wherever the player is looking."""
    surface, snapshot = Surface((2 * _THUMBNAIL[0], 2 * _THUMBNAIL[1])), game.snapshot()
    scene = Scene(atlas, Camera(surface.get_rect()), snapshot, shares_stage=True)
    scene.update(snapshot, 0)
    scene.draw(surface, 0)
    return _png(pygame.transform.smoothscale(surface, _THUMBNAIL))


def _png(surface: Surface) -> bytes:
    output = io.BytesIO()
    pygame.image.save(surface, output, "png")
    return output.getvalue()
