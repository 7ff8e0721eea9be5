"""Conditions as demands on numbers: a flag is 0 or 1, and the clock is a minute of the day."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from msgspec import Struct

from packc.read.nodes import NodePath
from packschema.conditions import Comparison
from packschema.model import Keyed
from packschema.scalars import MINUTES_PER_DAY
from packschema.values import VALUE_RANGES

ENDLESS = 2**63
Spans = tuple[tuple[int, int], ...]
"""A set of whole numbers, as inclusive ranges in rising order."""

_ANY_NUMBER: Spans = ((-ENDLESS, ENDLESS),)
_WHOLE_DAY: Spans = ((0, MINUTES_PER_DAY - 1),)
_ON: Spans = ((1, 1),)
_OFF: Spans = ((0, 0),)
_EITHER: Spans = ((0, 1),)
_RANGES: dict[str, Spans] = {
    name: ((low, ENDLESS if high is None else high),) for name, (low, high) in VALUE_RANGES.items()
}
_SEARCH_STEPS = 2000


class Demand(Struct, frozen=True, gc=False):
    space: str
    """`value`, `clock`, `flag`, `counter`, `happened` or `exists`."""
    name: str
    allowed: Spans
    path: NodePath
    negated: bool

    @property
    def holds_at_zero(self) -> bool:
        return any(low <= 0 <= high for low, high in self.allowed)


class Group(Struct, frozen=True, gc=False):
    any: bool
    parts: "Sequence[Demand | Group]"


ALWAYS = Group(False, ())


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


def _minutes_in(start: int, end: int) -> Spans:
    if start < end:
        return ((start, end - 1),)
    return ((0, end - 1), (start, MINUTES_PER_DAY - 1)) if end else ((start, MINUTES_PER_DAY - 1),)


def during(start: int, end: int, path: NodePath) -> Demand:
    return Demand("clock", "", _minutes_in(start, end), path, False)


def all_of(conditions: Sequence[Keyed], path: NodePath) -> Group:
    return Group(False, [demands_of(each, (*path, index)) for index, each in enumerate(conditions)])


def demands_of(condition: Keyed, path: NodePath, negated: bool = False) -> Demand | Group:
    """With every `not` pushed down to the numbers. A condition that is not known here can go either way."""
    key, body = condition.key, condition.body
    path = (*path, key)
    if key in ("all", "any"):
        parts = [demands_of(each, (*path, index), negated) for index, each in enumerate(body)]
        return Group((key == "any") != negated, parts)
    if key == "not":
        return demands_of(body, path, not negated)
    test = _TESTS.get(key)
    if key in _RANGES:
        space, name, passing, possible = "value", key, _passing(body), _RANGES[key]
    elif test:
        space, name, passing, possible = test(body)
    else:
        return ALWAYS
    return Demand(space, name, both(_outside(passing) if negated else passing, possible), path, negated)


_TESTS: dict[str, Callable[[Any], tuple[str, str, Spans, Spans]]] = {
    "has_flag": lambda name: ("flag", name, _ON, _EITHER),
    "not_has_flag": lambda name: ("flag", name, _OFF, _EITHER),
    "happened": lambda event: ("happened", event, _ON, _EITHER),
    "entity_exists": lambda entity: ("exists", entity, _ON, _EITHER),
    "counter": lambda comparison: ("counter", comparison.name, _passing(comparison), _ANY_NUMBER),
    "time_in_window": lambda window: ("clock", "", _minutes_in(*window), _WHOLE_DAY),
}


def every_demand(term: Demand | Group) -> Iterator[Demand]:
    waiting = [term]
    while waiting:
        if isinstance(term := waiting.pop(), Demand):
            yield term
        else:
            waiting += reversed(term.parts)


def clash(term: Demand | Group) -> list[Demand] | None:
    """None if the term can hold, or is too tangled to tell. Otherwise the demands of the first dead end found."""
    first: list[Demand] | None = None
    trials: list[tuple[dict[tuple[str, str], Spans], list[Demand], list[Demand | Group]]] = [({}, [], [term])]
    for _ in range(_SEARCH_STEPS):
        if not trials:
            return first
        left, made, waiting = trials.pop()
        forks, dead_end = _assume(left, made, waiting)
        if dead_end is None and not forks:
            return None
        if dead_end is not None or not forks[0].parts:
            first = (dead_end or []) if first is None else first
        else:
            trials += [(dict(left), made[:], [*forks[1:], part]) for part in reversed(forks[0].parts)]
    return None


def _assume(
    left: dict[tuple[str, str], Spans], made: list[Demand], waiting: list[Demand | Group]
) -> tuple[list[Group], list[Demand] | None]:
    """Narrows what is `left` by all that must hold. Gives the forks still open, and the demands that clash, if any."""
    forks = []
    while waiting:
        term = waiting.pop()
        if isinstance(term, Demand):
            variable = term.space, term.name
            allowed = left[variable] = both(left[variable], term.allowed) if variable in left else term.allowed
            if not allowed:
                return [], [*(d for d in made if term.allowed and (d.space, d.name) == variable), term]
            made.append(term)
        elif term.any:
            forks.append(term)
        else:
            waiting += reversed(term.parts)
    return forks, None
