"""Tells PyInstaller how to freeze the installed package as two programs that share one folder of libraries."""

import subprocess
import sys
from importlib.metadata import distribution
from pathlib import Path

PROJECT = distribution("the-tree")
FILES = [it for it in PROJECT.files if it.parts[0] != ".." and "__pycache__" not in it.parts]
SOURCES = [it for it in FILES if it.suffix == ".py"]
# The other records of an install name the machine that made it.
METADATA = {"METADATA", "entry_points.txt"}
# Libraries import these if they can, for features that we do not use.
UNUSED = ["_hashlib", "curses", "pkg_resources", "readline", "setuptools", "ssl", "tkinter"]
# A player's graphics driver may need newer ones than the builder has.
SYSTEM_LIBRARIES = ("libgcc_s.", "libstdc++.")


def is_unused_font(path):
    """pygame_gui brings 30 MB of fonts whose families the game never names."""
    if path.parts[0] != "pygame_gui" or path.suffix not in (".otf", ".ttf"):
        return False
    family = path.name.partition("-")[0]
    return not any(f"{family}-" in it.read_text("utf-8") for it in SOURCES)


analysis = Analysis(
    ["start_thetree.py", "start_packc.py"],
    # Commands, games and editors' words are imported by name.
    hiddenimports=[".".join(it.with_suffix("").parts).removesuffix(".__init__") for it in SOURCES],
    # The source goes in too: a replay's digest of the rules, and the cache's of the compiler, are made from it.
    datas=[
        (str(it.locate()), str(it.parent))
        for it in FILES
        if not it.parts[0].endswith(".dist-info") or it.name in METADATA
    ],
    excludes=UNUSED,
)
datas = [
    (name, *rest)
    for name, *rest in analysis.datas
    if not is_unused_font(path := Path(name)) and (not path.parts[0].endswith(".dist-info") or path.name in METADATA)
]
binaries = [it for it in analysis.binaries if not it[0].startswith(SYSTEM_LIBRARIES)]
modules = PYZ(analysis.pure)


def program(name, console):
    scripts = [it for it in analysis.scripts if it[0] == f"start_{name}" or not it[0].startswith("start_")]
    return EXE(modules, scripts, exclude_binaries=True, name=name, console=console, upx=False)


programs = program("thetree", console=sys.platform != "win32"), program("packc", console=True)
folder = COLLECT(*programs, binaries, datas, name="the-tree", upx=False)

if sys.platform == "linux":
    # Only Python's own are stripped of their symbols, since `strip` can break a library that a wheel has patched.
    own = [name for name, source, kind in binaries if kind != "SYMLINK" and Path(source).is_relative_to(sys.base_prefix)]
    subprocess.run(["strip", *own], cwd=Path(folder.name, "_internal"), check=True)
