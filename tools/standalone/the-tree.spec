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
# Of pygame_gui the game wants only these fonts, and never imports it.
FONTS = [it for it in distribution("pygame_gui").files if it.match("pygame_gui/data/NotoSans*")]
# BudouX reads its model of Thai from beside itself.
WORD_MODELS = [it for it in distribution("budoux").files if it.name in ("th.json", "skip_nodes.json")]

analysis = Analysis(
    ["start_thetree.py", "start_packc.py"],
    # Commands, games and editors' words are imported by name.
    hiddenimports=[".".join(it.with_suffix("").parts).removesuffix(".__init__") for it in SOURCES],
    # The source goes in too: a replay's digest of the rules, and the cache's of the compiler, are made from it.
    datas=[
        (str(it.locate()), str(it.parent))
        for it in (*FILES, *FONTS, *WORD_MODELS)
        if not it.parts[0].endswith(".dist-info") or it.name in METADATA
    ],
    excludes=UNUSED,
)
datas = [
    (name, *rest)
    for name, *rest in analysis.datas
    if not (path := Path(name)).parts[0].endswith(".dist-info") or path.name in METADATA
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
