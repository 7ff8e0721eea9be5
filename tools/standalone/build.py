"""Builds dist/the-tree, and with --smoke tries it: python -m tools.standalone.build.

It freezes the package as pip installs it, in an environment of its own, so no tool of development can get in.
"""

import argparse
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).parents[2]
ENVIRONMENT = ROOT / ".venv" / "standalone"
FOLDER = ROOT / "dist" / "the-tree"


def _python(*words: str | Path) -> None:
    python = ENVIRONMENT / ("Scripts" if sys.platform == "win32" else "bin") / "python"
    if status := subprocess.run([python, "-m", *words], cwd=ROOT, check=False).returncode:
        sys.exit(status)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--smoke", action="store_true", help="try the folder afterwards")
    options = parser.parse_args()
    venv.create(ENVIRONMENT, clear=True, symlinks=sys.platform != "win32", with_pip=True)
    _python("pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile", ".[standalone]")
    places = "--distpath", FOLDER.parent, "--workpath", ENVIRONMENT / "work"
    _python("PyInstaller", "--noconfirm", "--log-level=WARN", *places, Path(__file__).with_name("the-tree.spec"))
    _python("tools.standalone.licences", FOLDER)
    print(f"Built {FOLDER.relative_to(ROOT)}")
    if options.smoke:
        _python("tools.standalone.smoke", FOLDER)


if __name__ == "__main__":
    main()
