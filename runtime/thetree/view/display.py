"""Starts and stops pygame."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

LEAST_SIZE = (1280, 720)

_DRIVER = "SDL_VIDEODRIVER"
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


@contextmanager
def seen_display() -> Iterator[bool]:
    """Says whether anybody could see a window. With no display, SDL does not fail, but picks a blind driver."""
    if sys.platform == "linux" and not {"XDG_RUNTIME_DIR", "WAYLAND_DISPLAY"} & os.environ.keys():
        # Wayland cannot work here, and trying it would print an error of its own.
        os.environ.setdefault(_DRIVER, "x11,kmsdrm")
    try:
        pygame.display.init()
    except pygame.error:
        yield False
        return
    pygame.font.init()
    try:
        yield pygame.display.get_driver() not in _UNSEEN_DRIVERS
    finally:
        pygame.quit()


@contextmanager
def unseen_display() -> Iterator[None]:
    """Starts pygame for drawing on surfaces, whether or not there is a display."""
    before = os.environ.get(_DRIVER)
    os.environ[_DRIVER] = "dummy"
    try:
        pygame.display.init()
    finally:
        del os.environ[_DRIVER]
        if before is not None:
            os.environ[_DRIVER] = before
    pygame.font.init()
    # Surfaces take their pixel format from a window.
    pygame.display.set_mode((1, 1))
    try:
        yield
    finally:
        pygame.quit()
