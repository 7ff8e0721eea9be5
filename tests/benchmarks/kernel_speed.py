"""The kernel's speed, as ratios to a bare-bones tick in the same run: python -m tests.benchmarks.kernel_speed."""

import resource
import statistics
import sys
import tempfile
import time
from pathlib import Path

from packc.api import build_bundle
from packschema.bundle import decode_bundle
from tests.benchmarks.floor_tick import floor_ms
from thetree.benchmark import measure
from thetree.game import Game
from thetree.systems.place import paths

PACK = Path(__file__).parents[2] / "bench" / "crowded_inn"
DAY = 1440


def seconds(action):
    started = time.perf_counter()
    action()
    return time.perf_counter() - started


def path_search_p95_ms(game):
    sim = game._sim
    doors = [facility.staff_doors for facility in sim.state.facilities.values()]
    trips = [(doors[n * 7 % len(doors)][0], doors[n * 13 % len(doors)]) for n in range(1000)]
    times = [seconds(lambda trip=trip: paths.find_route(sim, *trip, staff=True)) for trip in trips]
    return statistics.quantiles(times, n=20)[-1] * 1000


def main():
    bundle = decode_bundle(build_bundle([PACK]))
    floor = floor_ms()
    one, game = measure(bundle, 1, DAY)
    floor = (floor + floor_ms()) / 2
    print(one, f"floor tick: {floor:.3f} ms", sep="\n")
    print(f"mean tick: {one.tick_ms['mean'] / floor:.1f} floor ticks (target 8)")
    print(f"95th percentile: {one.tick_ms['p95'] / floor:.1f} floor ticks (target 20)")
    print(f"longest tick: {one.tick_ms['max']:.0f} ms (target 50)")
    print(f"route search, 95th percentile: {path_search_p95_ms(game):.2f} ms (target 2)")
    with tempfile.TemporaryDirectory() as scratch:
        slot = Path(scratch, "slot")
        print(f"save: {seconds(lambda: game.save(slot)):.2f} s (target 5)")
        print(f"load: {seconds(lambda: Game.load(game.bundle, slot)):.2f} s (target 8)")
    ten, _ = measure(bundle, 10, DAY)
    print(
        ten, f"ten times the load: {ten.tick_ms['mean'] / one.tick_ms['mean']:.1f} times the tick (target 15)", sep="\n"
    )
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"peak memory: {peak:.0f} MB (target 1,000)")


if __name__ == "__main__":
    main()
