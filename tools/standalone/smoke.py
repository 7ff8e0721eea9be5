"""Tries a frozen folder as a player and a writer would, with no Python on the PATH.

python -m tools.standalone.smoke FOLDER, where that Python has the same commit installed.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from packc.prefetch import LEAST_SHARED_BYTES

_EVENT = "event.cats.{name}:\n  title: Cats\n  text: {text}\n  trigger: morning\n  priority: 100\n"
_SCRIPTS = "猫が来た。 们 고양이 แมวมาแล้ว बिल्ली قطة חתול კატა ★ ⚔ ⨁ 𝄞"
"""Between them these need every font, and each library that lays out text."""
_BRIEFLY = ("--minutes", "120", "--autopilot", "none")
_MOST_SECONDS = 300
_SUFFIX = ".exe" if sys.platform == "win32" else ""


class Machine:
    """A machine is an empty home with a copy of the folder in it, under an awkward name."""

    def __init__(self, home: Path, folder: Path) -> None:
        self.home = home
        self.programs = Path(shutil.copytree(folder, home / "The Tree, 世界樹 é", symlinks=True))
        homes = ("HOME", "USERPROFILE", "WIN_PD_OVERRIDE_LOCAL_APPDATA", "WIN_PD_OVERRIDE_APPDATA")
        self._environment = {
            **{name: os.environ[name] for name in ("SYSTEMROOT", "TEMP") if name in os.environ},
            **dict.fromkeys(homes, str(home)),
            "PATH": "",
            "PACKC_CACHE_DIR": str(home / "cache"),
        }

    def run(self, program: str | Path, *words: str, given: str = "") -> subprocess.CompletedProcess[str]:
        print(Path(program).name, *words, flush=True)
        done = subprocess.run(
            [f"{self.programs / program}{_SUFFIX}", *words],
            input=given,
            cwd=self.home,
            env=self._environment,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_MOST_SECONDS,
            check=False,
        )
        require(done.returncode == 0, f"it exited with {done.returncode}:\n{done.stdout}{done.stderr}")
        return done

    def write_pack(self, name: str, files: dict[str, str]) -> None:
        manifest = f'pack_id: {name}\nversion: 1.0\ndependencies: {{core: ">=1.0"}}\n'
        (self.home / name).mkdir()
        for file, text in (files | {"pack.yaml": manifest}).items():
            (self.home / name / file).write_text(text, encoding="utf-8")


def require(holds: object, failure: str) -> None:
    if not holds:
        sys.exit(f"Failed: {failure}")


def play_a_mod(machine: Machine) -> None:
    machine.write_pack("cats", {"events.yaml": _EVENT.format(name="arrive", text=_SCRIPTS)})
    packaged = machine.run("packc", "package", "cats", "-o", "cats.pack")
    require("missing-glyph" not in packaged.stdout + packaged.stderr, "a font is missing")
    shutil.rmtree(machine.home / "cats")
    played = machine.run("thetree", "run", "--mod", "cats.pack", *_BRIEFLY, "--format", "json")
    require("event.cats.arrive" in json.loads(played.stdout)["events_happened"], "the mod's event did not happen")
    for language in ("en", "ja"):
        machine.run("thetree", "screenshot", "--mod", "cats.pack", "--lang", language, "-o", f"{language}.png")
    require((machine.home / "en.png").read_bytes() != (machine.home / "ja.png").read_bytes(), "no language was drawn")


def share_a_replay(machine: Machine) -> None:
    machine.run("thetree", "run", *_BRIEFLY, "--record", "inn.replay")
    played = machine.run(Path(sys.executable).with_name("thetree"), "run", "--replay", "inn.replay")
    require("was recorded" not in played.stderr, f"the installed package takes it for another's:\n{played.stderr}")


def write_packs(machine: Machine) -> None:
    """Each command here needs a data file, a module that is imported by name, or a worker."""
    machine.run("packc", "new", "fair")
    machine.run("packc", "test", "fair")
    machine.run("packc", "locale", "pl", "fair")
    machine.run("packc", "explain", "unknown-game")
    machine.run("packc", "graph", "fair", "-o", "graph.html")
    machine.run("packc", "balance", "fair", "-o", "balance.html")
    machine.run("packc", "explore", "fair", "--runs", "2", "--days", "1", "--workers", "2", "-o", "explore.html")
    start = {"id": 1, "method": "initialize", "params": {"capabilities": {}}}
    messages = (json.dumps({"jsonrpc": "2.0", **it}) for it in (start, {"id": 2, "method": "shutdown"}))
    # A pipe in text mode adds the carriage returns on Windows.
    end = "\n" if sys.platform == "win32" else "\r\n"
    served = machine.run("packc", "lsp", given="".join(f"Content-Length: {len(it)}{end}{end}{it}" for it in messages))
    require("capabilities" in served.stdout, "the language server did not answer")


def check_a_large_pack(machine: Machine) -> None:
    """It is large enough to be read by several processes. What is cached of it must go when the compiler changes."""
    padding = "# padding\n" * (LEAST_SHARED_BYTES // 40)
    machine.write_pack("large", {f"{it}.yaml": padding + _EVENT.format(name=it, text="Cats.") for it in "abcde"})

    def seals() -> set[bytes]:
        shutil.rmtree(machine.home / "cache", ignore_errors=True)
        machine.run("packc", "validate", "large")
        return {it.read_bytes()[:16] for it in (machine.home / "cache").iterdir()}

    before = seals()
    with (machine.programs / "_internal/packc/api.py").open("a", encoding="utf-8") as source:
        source.write("# Another build.\n")
    require(before and before.isdisjoint(seals()), "the cache does not follow the compiler's source")


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        machine = Machine(Path(home), Path(sys.argv[1]))
        for trial in (share_a_replay, write_packs, check_a_large_pack, play_a_mod):
            trial(machine)
    print("The folder works.")


if __name__ == "__main__":
    main()
