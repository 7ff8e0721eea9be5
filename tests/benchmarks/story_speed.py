"""What 5,000 more events add to a tick: python -m tests.benchmarks.story_speed."""

import statistics
import sys
import tempfile
import time
from pathlib import Path

from packc.api import build_bundle
from tests.benchmarks import large_pack
from tests.support import core_bundle, play
from thetree.game import Game
from treeschema.bundle import decode_bundle

MINUTES = 3 * 1440
ROUNDS = 3
TARGET = 3


def mean_tick_ms(bundle):
    """Answering the events that open is counted too."""
    game = Game.new(bundle)
    started = time.process_time()
    play(game, MINUTES)
    return (time.process_time() - started) * 1000 / MINUTES, len(game.history.events_happened())


def main():
    with tempfile.TemporaryDirectory() as scratch:
        large_pack.write(Path(scratch))
        large = decode_bundle(build_bundle([Path(scratch)]))
    ratios = []
    for _ in range(ROUNDS):
        (alone, few), (loaded, many) = mean_tick_ms(core_bundle()), mean_tick_ms(large)
        print(f"core: {alone:.3f} ms, {few} events played; with 5,000 more: {loaded:.3f} ms, {many} played")
        ratios.append(loaded / alone)
    ratio = statistics.median(ratios)
    print(f"Mean tick, times core's: {ratio:.2f}  target {TARGET}{'' if ratio <= TARGET else ', MISSED'}")
    return ratio > TARGET


if __name__ == "__main__":
    sys.exit(main())
