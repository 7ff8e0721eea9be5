"""Starting with 20 mods, and the memory that 200 take, as whole processes: python -m tests.benchmarks.mods_speed."""

import os
import statistics
import sys
import tempfile
import zipfile
from collections import defaultdict
from pathlib import Path

from tests.benchmarks.compiler_speed import PACKC, timed
from tests.benchmarks.large_pack import EVENT
from thetree.mods import mods_folder

THETREE = PACKC.with_name("thetree")
ROOTLANDS = Path(__file__).parents[2] / "packs" / "rootlands"
FEW, MANY, EVENTS_EACH = 20, 200, 5
ROUNDS = 7
FIRST_TARGET, LATER_TARGET, MEMORY_TARGET_MB = 2, 1.1, 500
UNTIL_THE_TITLE_HAS = """
import sys
from thetree.cli import main
from thetree.view.window import Window

mods, draw = int(sys.argv.pop()), Window.frame

def frame(window, elapsed_ms):
    draw(window, elapsed_ms)
    window.session.wants_to_quit |= len(window.session.bundle.packs) > mods

Window.frame = frame
main()
"""


def write_mod(folder, number, release=0):
    path = folder / f"mod{number}.pack"
    events = (
        EVENT.format(book=number, page=page, priority=page, price=10 + release, gate=f"day: {{gte: {1 + page}}}")
        for page in range(EVENTS_EACH)
    )
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("pack.yaml", f'pack_id: mod{number}\nversion: 1.{release}\ndependencies: {{core: ">=1.0"}}\n')
        archive.writestr("events.yaml", "".join(events))
    return path


def write_mods(folder, count):
    folder.mkdir()
    return [write_mod(folder, number) for number in range(count)]


def as_options(mods):
    return [word for mod in mods for word in ("--mod", mod)]


def judged(figure, target, text):
    """Prints a figure, and says whether it missed."""
    print(f"{text}  target {target}{', MISSED' if figure > target else ''}")
    return figure > target


def starts(scratch):
    mods = write_mods(scratch / "few", FEW)
    ways = {"run": ["--minutes", "0"], "screenshot": ["-o", scratch / "frame.png"]}
    seconds = {way: defaultdict(list) for way in ways}
    # The first round only fills the compiler's caches, of which each command has its own.
    for turn in range(ROUNDS + 1):
        for number, (way, words) in enumerate(ways.items()):
            write_mod(scratch / "few", 0, release=1 + turn * len(ways) + number)
            start = [THETREE, way, *words]
            commands = {
                "build": [PACKC, "build", ROOTLANDS, *mods, "-o", scratch / "few.bundle"],
                "first": start + as_options(mods),
                "later": start + as_options(mods),
                "bare": start,
            }
            for name, command in commands.items():
                seconds[way][name].append(timed(command, scratch / f"cache-{way}-{name}").cpu_seconds)
    return [missed for way in ways for missed in compared(f"thetree {way}", seconds[way])]


def compared(way, seconds):
    missed = []
    for name, against, target, text in (
        ("first", "build", FIRST_TARGET, "first start after a change, against `packc build`"),
        ("later", "bare", LATER_TARGET, "later start, against no mods"),
    ):
        ours, theirs = seconds[name][1:], seconds[against][1:]
        ratio = statistics.median(a / b for a, b in zip(ours, theirs, strict=True))
        times = f"{statistics.median(ours):.2f} s and {statistics.median(theirs):.2f} s"
        missed.append(judged(ratio, target, f"{way}, {text}: {times}, {ratio:.2f} times"))
    return missed


def window_starts(scratch):
    """From the command to the first frame of the title that has the mods folder's mods."""
    if not os.environ.get("DISPLAY"):
        print("The window's start is not measured, since there is no X display.")
        return []
    folder, seconds = mods_folder(), defaultdict(list)
    folder.parent.mkdir(parents=True, exist_ok=True)
    mods = write_mods(folder, FEW)
    start = [sys.executable, "-c", UNTIL_THE_TITLE_HAS]
    for turn in range(ROUNDS + 1):
        write_mod(folder, 0, release=1 + turn)
        commands = {
            "build": [PACKC, "build", ROOTLANDS, *mods, "-o", scratch / "few.bundle"],
            "first": [*start, str(FEW)],
            "later": [*start, str(FEW)],
            "bare": ["env", f"XDG_DATA_HOME={scratch / 'no-mods'}", *start, "0"],
        }
        for name, command in commands.items():
            seconds[name].append(timed(command, scratch / f"cache-window-{name}").wall_seconds)
    return compared("the window, by the clock", seconds)


def memory(scratch):
    mods = write_mods(scratch / "many", MANY)
    commands = {
        "thetree run --mod": [THETREE, "run", "--minutes", "0", *as_options(mods)],
        "packc build": [PACKC, "build", ROOTLANDS, *mods, "-o", scratch / "many.bundle"],
        "packc validate --each": [PACKC, "validate", "--each", scratch / "many"],
    }
    missed = []
    for name, command in commands.items():
        timing = timed(command, scratch / f"cache-{name}")
        text = f"{name}, {MANY} mods: {timing.cpu_seconds:.1f} s, {timing.peak_mb:.0f} MB"
        missed.append(judged(timing.peak_mb, MEMORY_TARGET_MB, text))
    return missed


def main():
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["HOME"] = scratch
        os.environ.update({f"XDG_{it}_HOME": f"{scratch}/{it}" for it in ("CACHE", "CONFIG", "DATA", "STATE")})
        return any(starts(Path(scratch)) + window_starts(Path(scratch)) + memory(Path(scratch)))


if __name__ == "__main__":
    sys.exit(main())
