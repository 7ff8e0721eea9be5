"""Whether the game needs its player, over seeds that it is never tuned on: python -m tests.benchmarks.campaign.

Tune with `--seeds 1 20 --no-long-game`. The counts, and what it means for a room to gain, are in `tally.py`.
"""

import argparse
import statistics
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

from tests.benchmarks import tall_inn
from tests.benchmarks.floor_tick import floor_ms
from tests.benchmarks.tally import SYSTEMS, TRACED, Counting, Tally, has_a_price
from tests.support import core_bundle
from thetree.autopilot import Autopilot, play_minute
from thetree.engine.clock import FIRST_MINUTE, day_of
from thetree.game import Game
from treeschema.scalars import MINUTES_PER_DAY

DAYS = 14
MOST_FLOOR_TICKS = 45_000
PEAK_GUESTS = 150
IDLE_FROM = {2: "careful for 2 days, then idle", 7: "careful for 7 days, then idle"}
WINS_IN_20 = {"careful": (15, 19), "greedy": (6, 14), IDLE_FROM[2]: (0, 0), IDLE_FROM[7]: (0, 5)}


class Result(NamedTuple):
    won: bool
    ending: str
    gold: int
    faith: int
    convictions: int
    rank_days: dict[int, int]
    satisfaction: list[int | None]
    """Each day's mean."""
    tally: Tally
    """What happened while this player had the inn."""
    floor_ticks: float


class Campaign:
    def __init__(self, game):
        self.game, self.tally, self.seconds = game, Counting(game).tally, 0

    def play(self, autopilot, days=DAYS):
        game, started = self.game, time.process_time()
        while game.minute < FIRST_MINUTE + days * MINUTES_PER_DAY and not (game.halted or game.ended):
            play_minute(game, autopilot)
        self.seconds += time.process_time() - started
        return self

    def result(self):
        state, bar = self.game._sim.state, self.game.top_bar()
        return Result(
            won=bar.outcome == "won",
            ending=state.progress.ending.definition_id.partition(".")[2] if state.progress.ending else bar.outcome,
            gold=bar.gold,
            faith=state.standing.faith_lifetime,
            convictions=state.authority.convictions,
            rank_days={it.rank: day_of(it.minute) for it in state.progress.advances},
            satisfaction=[it.mean_satisfaction for it in state.days.entries],
            tally=self.tally,
            floor_ticks=self.seconds * 1000 / floor_ms(),
        )


def new_game(seed):
    return Game.new(core_bundle(), seed, timetable=TRACED)


def play_seed(seed):
    """Plays all four. The idle games are forks of the careful one."""
    careful, results = Campaign(new_game(seed)), {}
    for days, name in IDLE_FROM.items():
        results[name] = Campaign(careful.play(Autopilot.CAREFUL, days).game.fork()).play(Autopilot.IDLE).result()
    results["careful"] = careful.play(Autopilot.CAREFUL).result()
    results["greedy"] = Campaign(new_game(seed)).play(Autopilot.GREEDY).result()
    return results


def play_long_game(seed):
    campaign = Campaign(new_game(seed))
    tall_inn.play(campaign.game)
    return campaign.result()


def spread(numbers):
    ordered = sorted(it for it in numbers if it is not None)
    return f"{statistics.median_low(ordered):,} ({ordered[0]:,} to {ordered[-1]:,})" if ordered else "none"


def describe(results):
    def rank_day(rank):
        days = [it.rank_days[rank] for it in results if rank in it.rank_days]
        return f"{spread(days)} in {len(days)} games" if days else "never"

    def satisfaction(day):
        return spread(it.satisfaction[day - 1] for it in results if len(it.satisfaction) >= day)

    return {
        "Day of rank 2": rank_day(2),
        "Day of rank 3": rank_day(3),
        "Gold, in wins": spread(it.gold for it in results if it.won),
        "Gold, in losses": spread(it.gold for it in results if not it.won),
        "Faith earned": spread(it.faith for it in results),
        "Convictions": spread(it.convictions for it in results),
        **{f"Satisfaction on day {day}": satisfaction(day) for day in (1, 7, 13)},
        "Satisfaction on any day": spread(day for it in results for day in it.satisfaction),
        "Guests present: mean": spread(round(statistics.mean(it.tally.present)) for it in results),
        "Guests present: peak": spread(max(it.tally.present) for it in results),
        "Floor ticks": spread(round(it.floor_ticks) for it in results),
        "Endings": ", ".join(f"{key} {count}" for key, count in Counter(it.ending for it in results).most_common()),
    }


def print_rows(heading, rows):
    print(f"\n{heading}", *(f"  {label:<40}{figure}" for label, figure in rows.items()), sep="\n")


def judge_wins(played):
    seeds, met, rows = len(played["careful"]), {}, {}
    for name, (fewest, most) in WINS_IN_20.items():
        wins = sum(it.won for it in played[name])
        rows[name] = f"{wins} of {seeds}"
        met[f"{name}: {fewest} to {most} wins in 20"] = fewest * seeds <= wins * 20 <= most * seeds
    others = [played[name] for name in WINS_IN_20 if name != "greedy"]
    won = {seed: it.gold for seed, it in enumerate(played["greedy"]) if it.won}
    rivals = [[it.gold for it in games if it.won or not only_wins] for games in others for only_wins in (True, False)]
    richest = sum(gold > max(games[seed].gold for games in others) for seed, gold in won.items())
    rows["greedy's wins, richest of their seed"] = f"{richest} of {len(won)}"
    print_rows("Wins", rows)
    met["greedy's wins end with the most gold, by mean and by median"] = bool(won) and all(
        average(won.values()) > average(gold)
        for gold in filter(None, rivals)
        for average in (statistics.mean, statistics.median)
    )
    ticks = [it.floor_ticks for name in WINS_IN_20 for it in played[name]]
    return met | {f"no campaign passes {MOST_FLOOR_TICKS:,} floor ticks": max(ticks) <= MOST_FLOOR_TICKS}


def judge_systems(played):
    counts = {name: sum((it.tally.systems for it in results), Counter()) for name, results in played.items()}
    batches = sum((it.tally.recipes for results in played.values() for it in results), Counter())
    recipes = core_bundle().registry.recipes
    print_rows(
        f"Counts: {' | '.join(counts)}",
        {system: " | ".join(f"{it[system]:,}" for it in counts.values()) for system in SYSTEMS},
    )
    print_rows("Batches", {key: f"{batches[key]:,}" for key in recipes})
    absent = [system for system in SYSTEMS if not any(it[system] for it in counts.values())]
    return dict(
        [none_of("every system occurs", absent), none_of("every recipe is made", recipes.keys() - batches.keys())]
    )


def judge_rooms(played):
    """Takes each player's median over the games in which it had the room, so that no one lucky game counts."""
    content, rows, idle = core_bundle().registry, {}, []
    for key in content.facilities:
        is_priced, found = has_a_price(content, key), []
        for name in played.keys() - IDLE_FROM.values():
            if tallies := [it.tally for it in played[name] if key in it.tally.building]:
                gain = statistics.median_low(it.gains()[key] if is_priced else it.served[key] for it in tallies)
                found.append((gain, name, len(tallies), statistics.median_low(it.building[key] for it in tallies)))
        gain, name, games, building = max(found, default=(0, "", 0, 0))
        what = f"{gain:+,} gold, for {building:,} built" if is_priced else f"served {gain:,} times"
        rows[key] = f"{what} ({name}, {games} games)" if found else "never built"
        idle += [key] * (gain <= 0)
    print_rows("Rooms", rows)
    return dict([none_of("some strategy gains from each room", idle)])


def none_of(target, exceptions):
    return f"{target}: not {', '.join(sorted(exceptions))}" if exceptions else target, not exceptions


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", nargs=2, type=int, default=(221, 240), metavar=("FIRST", "LAST"))
    parser.add_argument("--no-long-game", action="store_true", help="leave it out, and miss what only it can meet")
    options = parser.parse_args()
    first, last = options.seeds
    core_bundle()
    with ProcessPoolExecutor() as pool:
        long_game = None if options.no_long_game else pool.submit(play_long_game, first)
        by_seed = [*pool.map(play_seed, range(first, last + 1))]
    played = {name: [it[name] for it in by_seed] for name in WINS_IN_20}
    print(f"Seeds {first} to {last}. A figure is a median, with the least and the most.")
    for name, results in played.items():
        print_rows(name, describe(results))
    met, rank, peak = judge_wins(played), 0, 0
    if long_game:
        (tall,) = played["long game"] = [long_game.result()]
        rank, peak = max(tall.rank_days), max(tall.tally.present)
        days = ", ".join(map(str, tall.rank_days.values()))
        print_rows("long game", {"Day of each rank": days, "Guests present: peak": peak, "Gold": f"{tall.gold:,}"})
    met[f"the long game reaches rank 7, with {PEAK_GUESTS} guests present"] = rank == 7 and peak >= PEAK_GUESTS
    met |= judge_systems(played) | judge_rooms(played)
    print()
    for target, is_met in met.items():
        print(f"{'met' if is_met else 'MISSED':<8}{target}")
    return not all(met.values())


if __name__ == "__main__":
    sys.exit(main())
