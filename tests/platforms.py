"""What lets the tests run on Linux, Windows and macOS alike."""

import os
import sys
from pathlib import Path

import pytest

FOLDER_VARIABLES = {it: f"XDG_{it.upper()}_HOME" for it in ("data", "config", "cache", "state")}


def not_on_windows(reason):
    return pytest.mark.skipif(sys.platform == "win32", reason=f"Windows {reason}")


class MovableFolders:
    """It stands in for platformdirs' folders, so that the same variables move them on every system."""

    def __init__(self, appname, **_):
        for kind, variable in FOLDER_VARIABLES.items():
            setattr(self, f"user_{kind}_path", Path(os.environ[variable], appname))
        self.user_log_path = self.user_state_path / "log"
