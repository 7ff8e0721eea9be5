"""Many seeded games, in rounds. Each round learns only from those before it, so the workers cannot change a result."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from functools import partial

from thetree.autopilot import Autopilot
from treec.playtest.games import Curiosity, GamePlan, Played, play
from treec.playtest.records import Coverage
from treec.playtest.search import Found, plans_for, try_plan
from treec.playtest.targets import Target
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
_SEEDS_AT_ONCE = 2
"""Most searches succeed in their first seed, and a job cannot be called off."""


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
            curiosities.append(Curiosity(seen, dict(known.taken), frozenset(known.offered), restless))
        for played in pool.map(partial(play, shipment), plans, curiosities):
            known.add(played.coverage)
            yield played


def search_for(
    pool: Executor, bundle: Bundle, targets: Sequence[Target], seeds: range, days: int
) -> Iterator[dict[int, Coverage]]:
    """Yields for each target what its search saw, by seed. One that an earlier search came to is passed over."""
    shipment, known, missed = pack_up(bundle), Coverage(games=0), set[str]()
    for target in targets:
        plans, seen = plans_for(bundle, target.event, seeds, days), {}
        for first in range(0, len(plans), _SEEDS_AT_ONCE):
            if known.times(target) or target.event in missed:
                break
            batch = plans[first : first + _SEEDS_AT_ONCE]
            for plan, result in zip(batch, pool.map(partial(try_plan, shipment, target), batch), strict=True):
                seen[plan.seed] = result.coverage if isinstance(result, Found) else result
                known.add(seen[plan.seed])
        missed.update([target.event] if target.kind == "event" and not known.times(target) else [])
        yield seen
