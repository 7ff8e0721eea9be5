"""How near a predicate came to holding, and what it asks for in a writer's words."""

from collections.abc import Iterable

from packc.diagnostics.wording import code
from treeschema.scalars import clock_face
from treeschema.terms import Junction, Predicate, Term, intersect
from treeschema.variables import ClockVar, Truth, Variable

_BOUNDS = {
    "eq": "exactly {}",
    "ne": "other than {}",
    "lt": "below {}",
    "lte": "{} or less",
    "gt": "above {}",
    "gte": "{} or more",
}

Extremes = dict[Variable, tuple[int, int]]
"""The lowest and highest reading of each variable."""


def is_number(test: Predicate) -> bool:
    return not isinstance(test.variable, Truth | ClockVar)


def describe(test: Predicate) -> str:
    """Completes "it needs ...". Unlike the player's words for it, these give IDs."""
    name, negation = test.variable.describe(code, negated=test.negated), "not " * test.negated
    if isinstance(test.variable, ClockVar):
        return f"the time {negation}to be from {' to '.join(clock_face(time) for _, time in test.bounds)}"
    bounds = " and ".join(_BOUNDS[operator].format(f"{bound:,}") for operator, bound in test.bounds)
    return f"{name} {'not to be ' * test.negated}{bounds}" if bounds else name


def widen(extremes: Extremes, others: Iterable[tuple[Variable, tuple[int, int]]]) -> None:
    for variable, (low, high) in others:
        lowest, highest = extremes.get(variable, (low, high))
        extremes[variable] = min(low, lowest), max(high, highest)


def never_met(term: Term, extremes: Extremes) -> list[Predicate]:
    """Returns the tests that stand in the way whatever the readings between the extremes. An unread one does not."""
    if isinstance(term, Junction):
        found = [never_met(part, extremes) for part in term.parts]
        return [] if term.any and not all(found) else [test for each in found for test in each]
    return [term] if term.variable in extremes and not intersect(term.allowed, (extremes[term.variable],)) else []
