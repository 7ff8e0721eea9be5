"""`thetree run` of 14 days on the first release's bundle, as a whole process: python -m tests.benchmarks.run_speed."""

import statistics
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.compiler_speed import timed
from tests.benchmarks.floor_tick import floor_ms
from tests.benchmarks.mods_speed import THETREE, judged
from tests.released import unpack_bundle

DAYS, ROUNDS = 14, 5
TARGET_FLOOR_TICKS = 12_000


def main():
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        run = [THETREE, "run", unpack_bundle(scratch)]
        # This compiles any bytecode that is missing.
        timed([*run, "--days", "1"], scratch)
        floors, starts, games = [floor_ms()], [], []
        for _ in range(ROUNDS):
            starts.append(timed([*run, "--minutes", "0"], scratch).wall_seconds)
            games.append(timed([*run, "--days", str(DAYS)], scratch).wall_seconds)
            floors.append(floor_ms())
    floor, start, game = map(statistics.median, (floors, starts, games))
    print(f"Floor tick: {floor:.3f} ms. Starting and stopping, with no play: {start:.2f} s")
    ticks = game * 1000 / floor
    return judged(ticks, TARGET_FLOOR_TICKS, f"{DAYS} days: {game:.2f} s, {ticks:,.0f} floor ticks")


if __name__ == "__main__":
    sys.exit(main())
