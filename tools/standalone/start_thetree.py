"""Starts the frozen `thetree`."""

import os
import sys

from thetree.cli import main

if __name__ == "__main__":
    # PyInstaller puts our libraries first. A file manager that the game opens needs the system's own.
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if before := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = before
    main()
