"""Conditions as demands on numbers: a flag is 0 or 1, and the clock is a minute of the day."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from msgspec import Struct

from packc.read.nodes import NodePath
from packschema.model import Keyed
from treeschema.conditions import Comparison
from treeschema.scalars import MINUTES_PER_DAY
from treeschema.values import MEASURE_RANGES, VALUE_RANGES

ENDLESS = 2**63
Spans = tuple[tuple[int, int], ...]
"""A set of whole numbers, as inclusive ranges in rising order."""

_ANY_NUMBER: Spans = ((-ENDLESS, ENDLESS),)
_WHOLE_DAY: Spans = ((0, MINUTES_PER_DAY - 1),)
_ON: Spans = ((1, 1),)
_OFF: Spans = ((0, 0),)
_EITHER: Spans = ((0, 1),)
_RANGES: dict[str, Spans] = {
    name: ((low, ENDLESS if high is None else high),) for name, (low, high) in (VALUE_RANGES | MEASURE_RANGES).items()
}
_SEARCH_STEPS = 20_000


class Constraint(Struct, frozen=True, gc=False):
    space: str
    """`value`, `clock`, `flag`, `counter`, `happened`, `exists`, or a key of `MEASURE_RANGES`."""
    name: str
    allowed: Spans
    path: NodePath
    negated: bool

    @property
    def holds_at_zero(self) -> bool:
        return any(low <= 0 <= high for low, high in self.allowed)


class ConstraintGroup(Struct, frozen=True, gc=False):
    any: bool
    parts: "Sequence[Constraint | ConstraintGroup]"


ALWAYS = ConstraintGroup(False, ())


def both(one: Spans, other: Spans) -> Spans:
    return tuple([(max(a, c), min(b, d)) for a, b in one for c, d in other if a <= d and c <= b])


def _outside(spans: Spans) -> Spans:
    edges = [-ENDLESS - 1, *(edge for span in spans for edge in span), ENDLESS + 1]
    return tuple((low + 1, high - 1) for low, high in zip(edges[::2], edges[1::2], strict=True) if high - low > 1)


def _passing(comparison: Comparison) -> Spans:
    low, high = comparison.in_range or (-ENDLESS, ENDLESS)
    if comparison.gte is not None:
        low = max(low, comparison.gte)
    if comparison.gt is not None:
        low = max(low, comparison.gt + 1)
    if comparison.lte is not None:
        high = min(high, comparison.lte)
    if comparison.lt is not None:
        high = min(high, comparison.lt - 1)
    if comparison.eq is not None:
        low, high = max(low, comparison.eq), min(high, comparison.eq)
    spans: Spans = ((low, high),) if low <= high else ()
    return spans if comparison.ne is None else both(spans, _outside(((comparison.ne, comparison.ne),)))


def _measured(comparison: Comparison) -> str:
    """Whom or what it is about. Two tests are of one number only if they agree in all of that."""
    return repr([value for name, value in comparison if name not in Comparison.model_fields])


def _minutes_in(start: int, end: int) -> Spans:
    if start < end:
        return ((start, end - 1),)
    return ((0, end - 1), (start, MINUTES_PER_DAY - 1)) if end else ((start, MINUTES_PER_DAY - 1),)


def during(start: int, end: int, path: NodePath) -> Constraint:
    return Constraint("clock", "", _minutes_in(start, end), path, False)


def all_of(conditions: Sequence[Keyed], path: NodePath) -> ConstraintGroup:
    return ConstraintGroup(False, [demands_of(each, (*path, index)) for index, each in enumerate(conditions)])


def demands_of(condition: Keyed, path: NodePath, negated: bool = False) -> Constraint | ConstraintGroup:
    """With every `not` pushed down to the numbers. A condition that is not known here can go either way."""
    key, body = condition.key, condition.body
    path = (*path, key)
    if key in ("all", "any"):
        parts = [demands_of(each, (*path, index), negated) for index, each in enumerate(body)]
        return ConstraintGroup((key == "any") != negated, parts)
    if key == "not":
        return demands_of(body, path, not negated)
    test = _TESTS.get(key)
    if key in VALUE_RANGES:
        space, name, passing, possible = "value", key, _passing(body), _RANGES[key]
    elif key in MEASURE_RANGES:
        space, name, passing, possible = key, _measured(body), _passing(body), _RANGES[key]
    elif test:
        space, name, passing, possible = test(body)
    else:
        return ALWAYS
    return Constraint(space, name, both(_outside(passing) if negated else passing, possible), path, negated)


_TESTS: dict[str, Callable[[Any], tuple[str, str, Spans, Spans]]] = {
    "has_flag": lambda name: ("flag", name, _ON, _EITHER),
    "not_has_flag": lambda name: ("flag", name, _OFF, _EITHER),
    "happened": lambda event: ("happened", event, _ON, _EITHER),
    "entity_exists": lambda entity: ("exists", entity, _ON, _EITHER),
    "counter": lambda comparison: ("counter", comparison.name, _passing(comparison), _ANY_NUMBER),
    "time_in_window": lambda window: ("clock", "", _minutes_in(*window), _WHOLE_DAY),
}


def every_demand(term: Constraint | ConstraintGroup) -> Iterator[Constraint]:
    waiting = [term]
    while waiting:
        if isinstance(term := waiting.pop(), Constraint):
            yield term
        else:
            waiting += reversed(term.parts)


def clash(term: Constraint | ConstraintGroup) -> list[Constraint] | None:
    """None if the term can hold, or is too tangled to tell. Otherwise the demands of the first dead end found."""
    first: list[Constraint] | None = None
    trials: list[tuple[list[Constraint], list[Constraint | ConstraintGroup]]] = [([], [term])]
    steps = 0
    while trials:
        made, waiting = trials.pop()
        demands, forks = _split(waiting)
        made = made + demands
        dead_end = _dead_end(made)
        if dead_end is None and not forks:
            return None
        if dead_end is not None or not forks[0].parts:
            first = (dead_end or []) if first is None else first
        else:
            steps += len(forks[0].parts) * (len(made) + len(forks))
            if steps > _SEARCH_STEPS:
                return None
            trials += [(made, [*forks[1:], part]) for part in reversed(forks[0].parts)]
    return first


def _split(waiting: list[Constraint | ConstraintGroup]) -> tuple[list[Constraint], list[ConstraintGroup]]:
    """What must hold, and the forks that are still open."""
    demands, forks = [], []
    while waiting:
        term = waiting.pop()
        if isinstance(term, Constraint):
            demands.append(term)
        elif term.any:
            forks.append(term)
        else:
            waiting += reversed(term.parts)
    return demands, forks


def _dead_end(demands: list[Constraint]) -> list[Constraint] | None:
    """The demands on one number, up to the first that leaves it no value."""
    by_number: dict[tuple[str, str], list[Constraint]] = {}
    for demand in demands:
        if not demand.allowed:
            return [demand]
        by_number.setdefault((demand.space, demand.name), []).append(demand)
    for rivals in by_number.values():
        if len(rivals) > 1 and _exclusive(rivals):
            return rivals[: bisect_left(range(len(rivals)), True, lo=1, key=partial(_exclusive, rivals))]
    return None


def _exclusive(demands: list[Constraint], first: int | None = None) -> bool:
    """Whether every value is barred by one of them, or by one of the `first` so many."""
    lowest = -ENDLESS
    for low, high in sorted(span for demand in demands[:first] for span in _outside(demand.allowed)):
        if low > lowest:
            return False
        lowest = max(lowest, high + 1)
    return lowest > ENDLESS
