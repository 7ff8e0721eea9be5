"""The player's settings, kept between runs."""

import contextlib
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct
from platformdirs import user_config_path

from thetree.game import AutoPause
from thetree.saves import disk
from thetree.view import sizes
from treeschema.scalars import ContentFilter

Scale = Literal[0, 100, 125, 150, 200]
SaveInterval = Literal[0, 5, 10, 30]

_LARGEST_FILE = 2**16


class Settings(Struct, frozen=True):
    language: str = ""
    """Until the player chooses one, the game follows the system's."""
    content_filter: ContentFilter = ContentFilter.NONE
    auto_pause: frozenset[AutoPause] = frozenset(AutoPause) - {AutoPause.FACILITY_STOPPED}
    day_summary: bool = True
    autosave_minutes: SaveInterval = 10
    """The minutes of real time between autosaves; 0 is off."""
    volume_percent: Annotated[int, Meta(ge=0, le=100)] = 60
    music_percent: Annotated[int, Meta(ge=0, le=100)] = 60
    scale_percent: Scale = 0
    """The interface's scale; 0 follows the window's size."""
    full_screen: bool = False
    keys: dict[str, tuple[str, ...]] = {}
    """The first and second key of each control that the player has changed."""

    def scale_for(self, size: sizes.Size, system_percent: int = 100) -> int:
        return sizes.scale_for(size, self.scale_percent, system_percent)


def settings_path() -> Path:
    return user_config_path("the-tree", appauthor=False) / "settings.json"


def read_settings() -> Settings:
    """Whatever is missing or damaged takes its default, and the rest is kept."""
    try:
        with settings_path().open("rb") as file:
            written = msgspec.json.decode(file.read(_LARGEST_FILE).decode("utf-8-sig"), type=dict[str, Any])
    except (OSError, ValueError, RecursionError, msgspec.DecodeError):
        return Settings()
    sound = {}
    for name, value in written.items():
        with contextlib.suppress(msgspec.ValidationError):
            msgspec.convert({name: value}, Settings)
            sound[name] = value
    # One volume once served for both, and whoever turned that down wants no louder music.
    return msgspec.convert({"music_percent": sound.get("volume_percent", Settings().music_percent)} | sound, Settings)


def write_settings(settings: Settings) -> None:
    """Writes the settings. If that raises `OSError`, the file is as it was."""
    disk.replace_file(settings_path(), msgspec.json.format(msgspec.json.encode(settings)) + b"\n")
