"""The campaign's balance and speed, over seeds that it is never tuned on: python -m tests.benchmarks.campaign.

Tune with `--seeds 1 10`.
"""

import argparse
import statistics
import sys
import time
from collections import Counter
from typing import NamedTuple

from tests.benchmarks.floor_tick import floor_ms
from tests.support import core_bundle
from thetree.autopilot import Autopilot, play_minute
from thetree.game import Game
from thetree.projections import books, law, progress
from treeschema.commands import AdvanceRank

LAST_MINUTE = 20_520
MOST_FLOOR_TICKS = 45_000
PLAYERS = {"careful": Autopilot.CAREFUL, "greedy": Autopilot.GREEDY, "rank only": Autopilot.NONE}


class Result(NamedTuple):
    won: bool
    ending: str
    rank_days: dict[int, int]
    guests: list[int]
    revenue: int
    profit: int
    early_profit: int
    fines: int
    convictions: int
    floor_ticks: float


def play_campaign(autopilot, seed):
    floor, started = floor_ms(), time.process_time()
    game, rank_days = Game.new(core_bundle(), seed), {}
    while game.minute < LAST_MINUTE and not (game.halted or game.ended):
        if game.minute % 30 == 0:
            bar = game.top_bar()
            rank_days.setdefault(bar.rank, bar.day)
            if autopilot is Autopilot.NONE:
                game.submit(AdvanceRank(rank=bar.rank + 1))
        play_minute(game, autopilot)
    floor_ticks = (time.process_time() - started) * 1000 / floor
    days, ending = game.project(books.books).days, game.project(progress.ending)
    return Result(
        won=game.top_bar().outcome == "won",
        ending=ending.definition_id if ending else game.top_bar().outcome,
        rank_days=rank_days,
        guests=[day.guests for day in game._sim.state.days.entries],
        revenue=sum(day.totals.get("revenue", 0) for day in days),
        profit=sum(day.profit for day in days),
        early_profit=sum(day.profit for day in days[:2]),
        fines=-sum(day.totals.get("fines", 0) for day in days),
        convictions=game.project(law.law).convictions,
        floor_ticks=floor_ticks,
    )


def mean(results, field):
    return statistics.mean(getattr(result, field) for result in results)


def describe(results):
    def rank_day(rank):
        days = sorted(it.rank_days[rank] for it in results if rank in it.rank_days)
        return f"{statistics.median_low(days)} ({days[0]} to {days[-1]}; {len(days)} games)" if days else "never"

    def guests_on(day):
        return f"{statistics.mean(it.guests[day - 1] for it in results if len(it.guests) >= day):.0f}"

    ticks = [it.floor_ticks for it in results]
    return {
        "Wins": f"{sum(it.won for it in results)} of {len(results)}",
        "Day of rank 2": rank_day(2),
        "Day of rank 3": rank_day(3),
        "Guests on days 1, 7, 13, 14": ", ".join(map(guests_on, (1, 7, 13, 14))),
        "Revenue for each guest": f"{sum(it.revenue for it in results) / sum(sum(it.guests) for it in results):.0f}",
        "Revenue": f"{mean(results, 'revenue'):,.0f}",
        "Profit": f"{mean(results, 'profit'):,.0f}",
        "Profit of days 1 and 2": f"{mean(results, 'early_profit'):,.0f}",
        "Convictions, fines": f"{mean(results, 'convictions'):.1f}, {mean(results, 'fines'):,.0f}",
        "Floor ticks: median, most": f"{statistics.median(ticks):,.0f}, {max(ticks):,.0f}",
        "Endings": ", ".join(f"{key} {count}" for key, count in Counter(it.ending for it in results).most_common()),
    }


def targets(played):
    careful, greedy, rank_only = played.values()
    seeds, everyone = len(careful), [*careful, *greedy, *rank_only]
    return {
        "careful wins four games in five": sum(it.won for it in careful) * 5 >= seeds * 4,
        "greedy earns more": all(mean(greedy, it) > mean(careful, it) for it in ("revenue", "profit")),
        "greedy wins some and loses some": 0 < sum(it.won for it in greedy) < seeds,
        "advancing rank alone wins at most one in ten": sum(it.won for it in rank_only) * 10 <= seeds,
        f"no game passes {MOST_FLOOR_TICKS:,} floor ticks": all(it.floor_ticks <= MOST_FLOOR_TICKS for it in everyone),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", nargs=2, type=int, default=(161, 180), metavar=("FIRST", "LAST"))
    first, last = parser.parse_args().seeds
    core_bundle()
    played = {}
    for name, autopilot in PLAYERS.items():
        played[name] = [play_campaign(autopilot, seed) for seed in range(first, last + 1)]
        print(
            name, *(f"  {label:<30}{figure}" for label, figure in describe(played[name]).items()), sep="\n", flush=True
        )
    met = targets(played)
    for target, is_met in met.items():
        print(f"{'met' if is_met else 'MISSED':<8}{target}")
    return not all(met.values())


if __name__ == "__main__":
    sys.exit(main())
