"""Many seeded games, in rounds. Each round learns only from those before it, so the workers cannot change a result."""

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor
from enum import Enum, auto
from functools import partial
from typing import TypeVar

from thetree.autopilot import Autopilot
from treec.playtest.games import Curiosity, GamePlan, Played, play
from treec.playtest.records import Coverage
from treec.playtest.scope import Scope
from treec.playtest.search import Found, plans_for, try_plan
from treec.playtest.targets import Target
from treec.playtest.workers import pack_up
from treeschema.bundle import Bundle
from treeschema.scalars import ContentFilter

Goal = TypeVar("Goal")
_TURNS: tuple[tuple[Autopilot, set[str]], ...] = (
    (Autopilot.CAREFUL, {"pursues"}),
    (Autopilot.GREEDY, set()),
    (Autopilot.CAREFUL, {"pursues", "restless", "replaces"}),
    (Autopilot.GREEDY, {"pursues", "restless"}),
    (Autopilot.CAREFUL, {"pursues", "restless"}),
    (Autopilot.GREEDY, {"restless", "replaces"}),
    (Autopilot.RANDOM, {"restless"}),
    (Autopilot.NONE, set()),
)
"""Who plays, and how. The quickest are last, so that the workers end a round together."""
_FIRST_ROUND = 2
_STRIDE, _PLACES = 8, 21
_MEASURED_GAMES = 4
_SEEDS_AT_ONCE = 2
"""Most searches succeed in their first seed, and a job cannot be called off."""


class Stop(Enum):
    """When `explore` stops short of its last seed."""

    NEVER = auto()
    WHEN_SEEN = auto()
    AFTER_A_WHOLE_GAME = auto()
    """When all has been seen, but the first game is played to its end, for what goes wrong only later."""


def explore(
    pool: Executor, scope: Scope, seeds: range, days: int, round_size: int, stop: Stop = Stop.NEVER
) -> Iterator[Played]:
    shipment, known, used = pack_up(scope.bundle), Coverage(games=0), set[str]()
    has_replacements, played_so_far = _has_replacements(scope.bundle), 0
    missing, unused = scope.targets, scope.usables
    while played_so_far < len(seeds):
        # Small rounds learn sooner which choices are left to take.
        size = round_size if stop is Stop.NEVER else min(round_size, max(_FIRST_ROUND, played_so_far))
        plans, curiosities = [], []
        for number in range(played_so_far, min(played_so_far + size, len(seeds))):
            autopilot, manner = _TURNS[number % len(_TURNS)]
            setting = ContentFilter.REPLACE if has_replacements and "replaces" in manner else ContentFilter.NONE
            plans.append(GamePlan(seeds[number], days, autopilot, setting))
            curiosities.append(
                Curiosity(
                    taken=dict(known.taken),
                    offered=frozenset(known.offered),
                    own=scope.own,
                    usables=tuple(scope.usables),
                    missing=_rotated(missing, number),
                    unused=_rotated(unused, number),
                    hopeless=frozenset(scope.hopeless),
                    restless="restless" in manner,
                    pursues="pursues" in manner,
                    ends_early=stop is Stop.WHEN_SEEN or (stop is Stop.AFTER_A_WHOLE_GAME and number > 0),
                    effort_rotation=number if number < _MEASURED_GAMES else None,
                )
            )
        for played in pool.map(partial(play, shipment), plans, curiosities):
            known.add(played.coverage)
            used.update(played.usage.first_days)
            missing, unused = [it for it in missing if not known.times(it)], [it for it in unused if it not in used]
            played_so_far += 1
            yield played
            if stop is not Stop.NEVER and not missing and scope.hopeless.issuperset(unused):
                return


def _rotated(goals: Sequence[Goal], number: int) -> tuple[Goal, ...]:
    """A game pursues its goals in order, and may not get to the last. So each starts at another."""
    first = len(goals) * (number * _STRIDE % _PLACES) // _PLACES
    return (*goals[first:], *goals[:first])


def has_seen_all(scope: Scope, games: Iterable[Played]) -> bool:
    known, used = Coverage(games=0), {*scope.hopeless}
    for played in games:
        known.add(played.coverage)
        used.update(played.usage.first_days)
    return used.issuperset(scope.usables) and all(map(known.times, scope.targets))


def _has_replacements(bundle: Bundle) -> bool:
    content = bundle.registry
    has_rooms = any(it.content_replacement_id for it in content.facilities.values())
    return has_rooms or any(it.replacement_event_id in content.events for it in content.events.values())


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
