"""What `make run`, `make test` and their steps do, on any system: python -m tools.tasks TASK.

It runs before anything is installed, so it uses only the standard library.
"""

from __future__ import annotations

import argparse
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if sys.platform == "win32" else "bin")

_LINT = ["ruff check .", "ruff format --check .", "mypy", "lint-imports"]
_BUNDLE = [
    "packc build packs/rootlands -o runtime/thetree/builtin.bundle",
    "packc build bench/crowded_inn -o runtime/thetree/bench.bundle",
]
_TEST = [
    # Many tests start a command, and each would compile the source again where Python is told to write no bytecode.
    "python -m compileall -q schemas compiler runtime",
    "python -m tools.validate",
    "packc test packs --each",
    "packc test packs/harvest_fair packs/hard_times",
    "pytest --numprocesses auto --dist loadfile",
]
_BUILD = [*_BUNDLE, "python -m tools.prime"]
TASKS = {"install": [], "lint": _LINT, "bundle": _BUILD, "run": [*_BUNDLE, "thetree"], "test": _LINT + _BUILD + _TEST}


def _call(program: str | Path, *words: str | Path) -> None:
    print(Path(program).name, *words, flush=True)
    if status := subprocess.run([program, *words], cwd=ROOT, check=False).returncode:
        sys.exit(status)


def _install() -> None:
    stamp = ENVIRONMENT / ".installed"
    if stamp.exists() and stamp.stat().st_mtime >= (ROOT / "pyproject.toml").stat().st_mtime:
        return
    if not stamp.exists():
        if sys.version_info < (3, 11):  # noqa: UP036 - macOS comes with an older one
            sys.exit(f"This needs Python 3.11 or later, and {sys.executable} is {sys.version.split()[0]}.")
        _call(sys.executable, "-m", "venv", ENVIRONMENT)
    _call(PROGRAMS / "python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", ".[dev]")
    stamp.touch()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.tasks", description="Each task sets up .venv if need be.")
    parser.add_argument("task", choices=TASKS)
    task = parser.parse_args().task
    # Ctrl-C reaches the step too, and the game needs time to save.
    signal.signal(signal.SIGINT, lambda *_: None)
    # The tests and the tools then read their own files as UTF-8 on Windows too.
    os.environ["PYTHONUTF8"] = "1"
    _install()
    for step in TASKS[task]:
        program, *words = step.split()
        _call(PROGRAMS / program, *words)


if __name__ == "__main__":
    main()
