"""Times the real kernel on a crowded inn in which every system is busy."""

from collections.abc import Callable
from dataclasses import dataclass
from statistics import fmean, quantiles
from time import perf_counter

from thetree.autopilot.answers import answer_by_chance
from thetree.benchmark.builder import Builder
from thetree.benchmark.scaling import scaled
from thetree.benchmark.tally import HOUR, Tally, tally
from thetree.game import Game
from thetree.projections.load import load
from treeschema.bundle import Bundle

_FILLING_MINUTES = 3 * HOUR


@dataclass(frozen=True)
class BenchResult:
    load: Tally
    tick_ms: dict[str, float]


def filled(bundle: Bundle, minutes: int = _FILLING_MINUTES) -> Game:
    """Starts a game, and lets the guests come in."""
    game = Game.new(bundle)
    for _ in range(minutes):
        game.step()
        answer_by_chance(game)
    return game


def measure(
    bundle: Bundle, scale: int, minutes: int, clock: Callable[[], float] = perf_counter
) -> tuple[BenchResult, Game]:
    """Times a game, once it has filled."""
    game = filled(scaled(bundle, scale))
    builder, tick_ms, samples = Builder(game), [], [game.project(load)]
    for _ in range(minutes):
        # While the game runs, orders and answers are carried out inside the next tick, and so are timed with it.
        game.pacer.resume()
        answer_by_chance(game)
        if game.minute % HOUR == 0:
            builder.give_orders()
        started = clock()
        game.step()
        tick_ms.append((clock() - started) * 1000)
        samples.append(game.project(load))
    ranks = quantiles([*tick_ms, tick_ms[0]], n=20, method="inclusive")
    times = {"mean": fmean(tick_ms), "p95": ranks[-1], "max": max(tick_ms)}
    return BenchResult(tally(samples), {name: round(ms, 3) for name, ms in times.items()}), game
