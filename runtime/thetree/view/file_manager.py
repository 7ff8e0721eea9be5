"""Shows a folder in the system's file manager."""

import os
import subprocess
import sys
from pathlib import Path
from threading import Thread


def show_folder(folder: Path) -> None:
    """Makes the folder if need be. Raises `OSError`."""
    folder.mkdir(parents=True, exist_ok=True)
    if sys.platform == "win32":
        os.startfile(folder)
    else:
        opener = "open" if sys.platform == "darwin" else "xdg-open"
        quiet = subprocess.DEVNULL
        process = subprocess.Popen([opener, folder], stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True)
        Thread(target=process.wait, daemon=True).start()
