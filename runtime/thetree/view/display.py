"""Starts and stops pygame."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

_DRIVER = "SDL_VIDEODRIVER"
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


@contextmanager
def seen_display() -> Iterator[bool]:
    """Says whether anybody could see a window. With no display, SDL does not fail, but picks a blind driver."""
    if sys.platform == "linux" and not {"XDG_RUNTIME_DIR", "WAYLAND_DISPLAY"} & os.environ.keys():
        # Wayland cannot work here, and trying it would print an error of its own.
        os.environ.setdefault(_DRIVER, "x11,kmsdrm")
    # Windows stretches and blurs a program that does not say that it can cope, and shows it a smaller screen.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    # An input method then shows its own list of candidates.
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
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
