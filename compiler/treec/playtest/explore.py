"""Many seeded games, in rounds. Each round learns only from those before it, so the workers cannot change a result."""

from collections.abc import Iterator
from concurrent.futures import Executor
from functools import partial

from thetree.autopilot import Autopilot
from treec.playtest.games import Curiosity, GamePlan, Played, play
from treec.playtest.records import Coverage
from treec.playtest.workers import pack_up
from treeschema.bundle import Bundle
from treeschema.scalars import ContentFilter

_TURNS = (
    (Autopilot.CAREFUL, False),
    (Autopilot.GREEDY, False),
    (Autopilot.CAREFUL, True),
    (Autopilot.GREEDY, True),
    (Autopilot.CAREFUL, True),
    (Autopilot.GREEDY, True),
    (Autopilot.RANDOM, True),
    (Autopilot.NONE, False),
)
"""Who plays, and whether restlessly. The quickest are last, so that the workers end a round together."""
_REPLACING_TURNS = (4, 5)


def explore(pool: Executor, bundle: Bundle, seeds: range, days: int, round_size: int) -> Iterator[Played]:
    shipment, known = pack_up(bundle), Coverage(games=0)
    has_replacements = any(it.replacement_event_id in bundle.registry.events for it in bundle.registry.events.values())
    for first in range(0, len(seeds), round_size):
        plans, curiosities, seen = [], [], frozenset(known.starts)
        for number in range(first, min(first + round_size, len(seeds))):
            autopilot, restless = _TURNS[turn := number % len(_TURNS)]
            replacing = has_replacements and turn in _REPLACING_TURNS
            plans.append(
                GamePlan(seeds[number], days, autopilot, ContentFilter.REPLACE if replacing else ContentFilter.NONE)
            )
            curiosities.append(Curiosity(seen, dict(known.taken), restless))
        for played in pool.map(partial(play, shipment), plans, curiosities):
            known.add(played.coverage)
            yield played
