"""What the player's system says of its screen and its languages."""

import os
import re
import sys
from dataclasses import dataclass

import pygame

from thetree.view.sizes import USUAL_SIZE, Size, opening_size

_USUAL_DPI = 96


@dataclass(frozen=True)
class Host:
    window_size: Size = USUAL_SIZE
    maximised: bool = False
    scale_percent: int = 100
    """How much the system enlarges its own windows, where it leaves that to the game."""
    languages: tuple[str, ...] = ()
    """Those that the user reads, the best first."""


def read_host() -> Host:
    """Needs a display that has been started."""
    scale = _scale_percent()
    return Host(*opening_size(pygame.display.get_desktop_sizes()[0], scale), scale, _languages())


def _scale_percent() -> int:
    """macOS and Wayland enlarge a window themselves."""
    if sys.platform == "win32":
        import ctypes

        return int(ctypes.windll.user32.GetDpiForSystem()) * 100 // _USUAL_DPI
    return 100


def _languages() -> tuple[str, ...]:
    if sys.platform in ("win32", "darwin"):
        preferred = pygame.system.get_pref_locales()
        return tuple("-".join(filter(None, (it["language"], it["country"]))) for it in preferred)
    # These are in gettext's order. SDL would put LANG before LANGUAGE, and pass over the other two.
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    named = (re.split("[.@]", it)[0] for it in (*os.environ.get("LANGUAGE", "").split(":"), locale))
    return tuple(filter(None, named))
