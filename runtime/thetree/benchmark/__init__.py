"""Times the real kernel on a crowded inn in which every system is busy."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean, quantiles
from time import perf_counter

from thetree.benchmark.builder import Builder
from thetree.benchmark.scaling import scaled
from thetree.game import Game
from thetree.projections import load
from treeschema.bundle import Bundle

_HOUR = 60
_FILLING_MINUTES = 3 * _HOUR


@dataclass(frozen=True)
class BenchResult:
    guests: int
    staff: int
    facilities: int
    services_completed: int
    hauls_completed: int
    constructions_completed: int
    hours_without_construction: int
    open_hauls: int
    queue_places: int
    scheduled_events: int
    tick_ms: dict[str, float]


def measure(
    bundle: Bundle, scale: int, minutes: int, clock: Callable[[], float] = perf_counter
) -> tuple[BenchResult, Game]:
    """Times a game, once it has filled. The counts of people, rooms, open hauls and events are means over that time."""
    game = Game.new(scaled(bundle, scale))
    for _ in range(_FILLING_MINUTES):
        game.step()
    builder, tick_ms, samples, first = Builder(game), [], [], game.project(load.load)
    for _ in range(minutes):
        if game.minute % _HOUR == 0:
            # While the game runs, orders are carried out inside the next tick, and so are timed with it.
            game.pacer.resume()
            builder.give_orders()
        started = clock()
        game.step()
        tick_ms.append((clock() - started) * 1000)
        samples.append(game.project(load.load))
    last, ranks = samples[-1], quantiles([*tick_ms, tick_ms[0]], n=20, method="inclusive")
    built_by_hour = [sample.constructions_completed for sample in [first, *samples][::_HOUR]]
    result = BenchResult(
        guests=round(fmean(sample.guests for sample in samples)),
        staff=round(fmean(sample.staff for sample in samples)),
        facilities=round(fmean(sample.facilities for sample in samples)),
        services_completed=last.services_completed - first.services_completed,
        hauls_completed=last.hauls_completed - first.hauls_completed,
        constructions_completed=last.constructions_completed - first.constructions_completed,
        hours_without_construction=sum(before == after for before, after in pairwise(built_by_hour)),
        open_hauls=round(fmean(sample.open_hauls for sample in samples)),
        queue_places=last.queue_places,
        scheduled_events=round(fmean(sample.scheduled_events for sample in samples)),
        tick_ms={"mean": round(fmean(tick_ms), 3), "p95": round(ranks[-1], 3), "max": round(max(tick_ms), 3)},
    )
    return result, game
