"""The kernel's speed, as ratios to a bare-bones tick in the same run: python -m tests.benchmarks.kernel_speed."""

import resource
import statistics
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from tests.benchmarks.floor_tick import floor_ms
from thetree.benchmark import measure
from thetree.bundles import BUILT_IN_BUNDLE, open_bundle
from thetree.cli.tuning import for_play
from thetree.game import Game
from thetree.systems.place import paths

BUNDLE = BUILT_IN_BUNDLE.with_name("bench.bundle")
DAY = 1440
ROUNDS = 5


def seconds(action):
    started = time.process_time()
    action()
    return time.process_time() - started


def path_search_p95_ms(game):
    sim = game._sim
    doors = [facility.staff_doors for facility in sim.state.facilities.values()]
    trips = [(doors[n * 7 % len(doors)][0], doors[n * 13 % len(doors)]) for n in range(1000)]
    times = [seconds(lambda trip=trip: paths.find_route(sim, *trip, staff=True)) for trip in trips]
    return statistics.quantiles(times, n=20)[-1] * 1000


def afresh(function):
    """In a process of its own, as `thetree bench` runs: what an earlier round leaves in memory slows the next."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function).result()


def one_round():
    """Each figure is its name, its value and its target."""
    bundle, floor = open_bundle(BUNDLE), floor_ms()
    with for_play():
        one, game = measure(bundle, 1, DAY, time.process_time)
    floor = (floor + floor_ms()) / 2
    print(one, f"floor tick: {floor:.3f} ms", sep="\n", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        slot = Path(scratch, "slot")
        return one.tick_ms["mean"], [
            ("Parts of the load under their floors", len(one.load.shortfalls()), 0),
            ("Mean tick (floor ticks)", one.tick_ms["mean"] / floor, 7),
            ("95th percentile (floor ticks)", one.tick_ms["p95"] / floor, 15),
            ("Longest tick (ms)", one.tick_ms["max"], 50),
            ("Route search, 95th percentile (ms)", path_search_p95_ms(game), 2),
            ("Copy of the state for an autosave (ms)", seconds(lambda: game.saver._capture(None)) * 1000, 50),
            ("Save (s)", seconds(lambda: game.saver.save(slot)), 5),
            ("Load (s)", seconds(lambda: Game.load(game.bundle, slot)), 8),
        ]


def main():
    bundle = open_bundle(BUNDLE)
    means, rounds = zip(*(afresh(one_round) for _ in range(ROUNDS)), strict=True)
    figures = [sorted(same)[ROUNDS // 2] for same in zip(*rounds, strict=True)]
    with for_play():
        ten, _ = measure(bundle, 10, DAY, time.process_time)
    print(ten)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    figures += [
        ("Mean tick at scale 10 (times that at scale 1)", ten.tick_ms["mean"] / statistics.median(means), 15),
        ("Peak memory (MB)", peak, 1000),
    ]
    for name, value, target in figures:
        print(f"{name:<48}{value:>8.2f}  target {target}{'' if value <= target else ', MISSED'}")
    return any(value > target for _, value, target in figures)


if __name__ == "__main__":
    sys.exit(main())
