"""A year of the built-in game stays as quick and as small as its fifth month: python -m tests.benchmarks.long_game."""

import argparse
import gc
import resource
import statistics
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from packc.api import build_bundle
from tests.support import CORE, play
from thetree.autopilot import Autopilot
from thetree.game import Game
from treeschema.bundle import decode_bundle
from treeschema.scalars import MINUTES_PER_DAY

DAYS = 365
SETTLED_ON = 120
"""By now every log that is kept for so many days is full."""
COMPARED_DAYS = 14
TARGETS = {"Tick time": 1.25, "Save size": 1.25, "Allocations": 1.25, "Peak memory": 1.25}


def sizes(game, folder):
    game.saver.save(slot := folder / f"minute-{game.minute}")
    gc.collect()
    return {
        "Save size": sum(file.stat().st_size for file in slot.iterdir()),
        "Allocations": sys.getallocatedblocks(),
        "Peak memory": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss,
    }


def day_ms(game):
    started = time.process_time()
    play(game, MINUTES_PER_DAY, Autopilot.CAREFUL)
    return (time.process_time() - started) * 1000


def play_until(game, day):
    while game.top_bar().day <= day:
        day_ms(game)
        if faults := game.violations() or game.halted:
            sys.exit(f"The game broke off on day {game.top_bar().day}: {faults}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    # In another process, or the compiler's peak of memory would hide the game's.
    with ProcessPoolExecutor(1) as compiler:
        bundle = decode_bundle(compiler.submit(build_bundle, [CORE.with_name("rootlands")]).result())
    game = Game.new(bundle, parser.parse_args().seed)
    with tempfile.TemporaryDirectory() as scratch:
        play_until(game, SETTLED_ON)
        early, early_slot = sizes(game, Path(scratch)), Path(scratch, f"minute-{game.minute}")
        play_until(game, DAYS)
        late = sizes(game, Path(scratch))
        younger = Game.load(bundle, early_slot)
    # Day about, so that whatever else the machine is doing falls on both alike.
    days = [(day_ms(younger), day_ms(game)) for _ in range(COMPARED_DAYS)]
    for figures, times in zip((early, late), zip(*days, strict=True), strict=True):
        figures["Tick time"] = statistics.mean(times) * 1000 / MINUTES_PER_DAY
    units = {"Tick time": "µs", "Save size": "bytes", "Allocations": "blocks", "Peak memory": "kB"}
    missed = [name for name, target in TARGETS.items() if late[name] > target * early[name]]
    for name, target in TARGETS.items():
        print(
            f"{name} ({units[name]}): {early[name]:,.0f} after day {SETTLED_ON}, {late[name]:,.0f} after day {DAYS}: "
            f"{late[name] / early[name]:.2f} times  target {target}{', MISSED' * (name in missed)}"
        )
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
