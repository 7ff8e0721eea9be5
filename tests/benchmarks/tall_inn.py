"""The long game reaches the last rank, and its lifts, back ways and depths pay: python -m tests.benchmarks.tall_inn."""

import argparse
import statistics
import sys
from typing import NamedTuple

from tests.support import core_bundle
from thetree.autopilot import play_minute
from thetree.engine.grid import cell_of, layer_of
from thetree.game import Game
from thetree.systems.place import changes, world
from treeschema.kinds.fixture import Function
from treeschema.kinds.strategy import Running
from treeschema.scalars import MINUTES_PER_DAY
from treeschema.space import Layer

STRATEGY = "strategy.long_game"
LAST_RANK, LEAST_GUESTS = 7, 150
DAYS_AT_LAST_RANK, MOST_DAYS = 6, 70
SETTLING_DAYS, COMPARED_DAYS = 1, 4


class LongGame(NamedTuple):
    rank: int
    peak_guests: int
    rank_days: dict[int, int]


def play(game):
    """Plays until the rooms of the last rank have had some days' use."""
    strategy, rank_days, peak = game.bundle.registry.strategies[STRATEGY], {}, 0
    while not game.halted:
        if game.minute % 30 == 0:
            bar = game.top_bar()
            rank_days.setdefault(bar.rank, bar.day)
            peak = max(peak, bar.guests)
            if bar.day > min(MOST_DAYS, rank_days.get(LAST_RANK, MOST_DAYS) + DAYS_AT_LAST_RANK):
                break
        play_minute(game, strategy)
    return LongGame(game.top_bar().rank, peak, rank_days)


def take_up(game, function, is_doomed):
    changes.remove_fixtures(game._sim, function, [*filter(is_doomed, game._sim.cached(world.fixtures)[function])])


def as_it_is(game):
    return ()


def without_lifts(game):
    take_up(game, Function.LIFT, lambda node: layer_of(node) is Layer.FRONT)
    return ()


def without_back_ways(game):
    """Leaves only the passages from the trunk to the rooms that stand at the back."""
    rooms = [it for it in game._sim.state.facilities.values() if it.layer is Layer.BACK]
    needed = {(x, it.y) for it in rooms for x in range(min(0, it.x), max(1, it.x + it.width))}
    take_up(game, Function.LIFT, lambda node: layer_of(node) is Layer.BACK)
    for function in (Function.STAFF_DOOR, Function.CORRIDOR):
        take_up(game, function, lambda node: layer_of(node) is Layer.BACK and cell_of(node) not in needed)
    return ()


def without_the_depths(game):
    return [key for key, it in game.bundle.registry.facilities.items() if it.highest_floor is not None]


def trial(game, change):
    """Gives the mean profit and satisfaction of a changed copy of the inn, in which nothing more is built or hired."""
    game, strategy = game.fork(), game.bundle.registry.strategies[STRATEGY]
    shut = {str(number): Running(facility=key, closed=True) for number, key in enumerate(change(game))}
    remedies = {key: it for key, it in strategy.remedies.items() if not (it.build or it.upgrade or it.hire)}
    frozen = strategy.model_copy(update={"build_order": {}, "investments": {}, "remedies": remedies, "policies": shut})
    for _ in range((SETTLING_DAYS + COMPARED_DAYS + 1) * MINUTES_PER_DAY):
        play_minute(game, frozen)
    days = game._sim.state.days.entries[-COMPARED_DAYS:]
    return statistics.mean(it.profit for it in days), statistics.mean(it.mean_satisfaction for it in days)


def compare(game):
    """Prints what the inn loses with each part, and says whether it loses by all."""
    profit, satisfaction = trial(game, as_it_is)
    print(f"  as it is              {profit:,.0f} gold a day, satisfaction {satisfaction:.0f}", flush=True)
    pays = True
    for change in (without_lifts, without_back_ways, without_the_depths):
        less, content = trial(game, change)
        name = change.__name__.replace("_", " ")
        print(f"  {name:<22}{less - profit:+,.0f} gold a day, satisfaction {content - satisfaction:+.0f}", flush=True)
        pays &= less < profit
    return pays


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", nargs=2, type=int, default=(181, 183), metavar=("FIRST", "LAST"))
    first, last = parser.parse_args().seeds
    met = True
    for seed in range(first, last + 1):
        result = play(game := Game.new(core_bundle(), seed))
        days = ", ".join(f"{rank} on day {day}" for rank, day in result.rank_days.items() if rank > 1)
        print(f"seed {seed}: rank {days}; {result.peak_guests} guests at the peak", flush=True)
        met &= result.rank == LAST_RANK and result.peak_guests >= LEAST_GUESTS
        met &= seed != first or compare(game)
    print("met" if met else "MISSED")
    return not met


if __name__ == "__main__":
    sys.exit(main())
