"""Copies the licences of what a frozen folder ships into it: python -m tools.standalone.licences FOLDER."""

import platform
import re
import shutil
import sys
import sysconfig
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

_LICENCE = re.compile(r"licen[cs]e|copying|notice|lgpl", re.IGNORECASE)
_INTRODUCTION = """\
The Tree comes with the software below. Each one's licence, and its own, is in a folder beside this file.
The licences of the Noto and Fira fonts are in pygame-gui and pymupdf-fonts, and that of Unicode's data is in babel.

python-bidi, pygame-ce, and some of the native libraries that pygame-ce brings, are under the LGPL. They are unchanged,
and the native ones are separate files in _internal, which you may replace. For the source and licence of each, see
https://github.com/MeirKriheli/python-bidi, and https://github.com/pygame-community/pygame-ce with its docs/licenses.
"""


def shipped() -> dict[str, Distribution]:
    """The project, and all that it requires on this platform."""
    found: dict[str, Distribution] = {}
    wanted = ["the-tree"]
    while wanted:
        if (name := canonicalize_name(wanted.pop())) not in found:
            found[name] = distribution(name)
            required = map(Requirement, found[name].requires or ())
            wanted += [it.name for it in required if not it.marker or it.marker.evaluate({"extra": ""})]
    return found


def _texts(package: Distribution) -> list[Path]:
    files = (it for it in package.files or () if it.suffix not in (".py", ".pyc") and _LICENCE.search(it.name))
    return [Path(it.locate()) for it in files]


def write(folder: Path) -> None:
    # PyInstaller's loader is a part of each program.
    packages = shipped() | {"pyinstaller": distribution("pyinstaller")}
    python = Path(sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib"), "LICENSE.txt")
    texts = {"python": [python]} | {name: _texts(it) for name, it in packages.items()}
    if missing := [name for name, files in texts.items() if not files]:
        sys.exit(f"These come with no licence to pass on: {', '.join(missing)}")
    for name, files in texts.items():
        (folder / name).mkdir(parents=True)
        for file in files:
            shutil.copyfile(file, folder / name / file.name)
    versions = {"python": platform.python_version()} | {name: it.version for name, it in packages.items()}
    listing = "".join(f"{name} {version}\n" for name, version in sorted(versions.items()))
    (folder / "README.txt").write_text(f"{_INTRODUCTION}\n{listing}", encoding="utf-8")


if __name__ == "__main__":
    write(Path(sys.argv[1], "licences"))
