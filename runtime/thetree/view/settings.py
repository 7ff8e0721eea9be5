"""The player's settings, kept between runs."""

import contextlib
import os
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct
from platformdirs import user_config_path

from thetree.game import AutoPause
from thetree.view.atlas import Size
from thetree.view.display import LEAST_SIZE
from treeschema.scalars import ContentFilter

Scale = Literal[0, 100, 125, 150, 200]
SaveInterval = Literal[0, 5, 10, 30]

_LARGEST_FILE = 2**16


class Settings(Struct, frozen=True):
    language: str = "en"
    content_filter: ContentFilter = ContentFilter.NONE
    auto_pause: frozenset[AutoPause] = frozenset(AutoPause) - {AutoPause.FACILITY_STOPPED}
    day_summary: bool = True
    autosave_minutes: SaveInterval = 10
    """The minutes of real time between autosaves; 0 is off."""
    volume_percent: Annotated[int, Meta(ge=0, le=100)] = 60
    scale_percent: Scale = 0
    """The interface's scale; 0 follows the window's size."""

    def scale_for(self, size: Size) -> int:
        """Gives the scale, which is never so large that less fits than in the smallest window."""
        most = min(size[0] * 100 // LEAST_SIZE[0], size[1] * 100 // LEAST_SIZE[1])
        return max(100, min(most, self.scale_percent or most * 5 // 6 // 25 * 25))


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
    return msgspec.convert(sound, Settings)


def write_settings(settings: Settings) -> None:
    """Writes the settings. If that raises `OSError`, the file is as it was."""
    path = settings_path()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        draft.write_bytes(msgspec.json.format(msgspec.json.encode(settings)) + b"\n")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
