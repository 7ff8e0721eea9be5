"""Proves that a condition can never hold, by a search for values that fit all of its tests."""

from bisect import bisect_left
from functools import partial

from treeschema.terms import Junction, Predicate, Term, complement
from treeschema.values import ENDLESS
from treeschema.variables import Variable

_SEARCH_STEPS = 20_000


def clash(term: Term) -> list[Predicate] | None:
    """Returns the tests of the first dead end found, or None if the term can hold or is too tangled to tell."""
    if _is_plainly_possible(term):
        return None
    first: list[Predicate] | None = None
    trials: list[tuple[list[Predicate], list[Term]]] = [([], [term])]
    steps = 0
    while trials:
        made, waiting = trials.pop()
        tests, forks = _split(waiting)
        made = made + tests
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


def _is_plainly_possible(term: Term) -> bool:
    """Most conditions test each variable once, if the first way of each `any` is taken, and need no search."""
    seen: set[Variable] = set()
    parts = [term]
    for part in parts:
        if isinstance(part, Predicate):
            if part.variable in seen or not part.allowed:
                return False
            seen.add(part.variable)
        elif part.any and not part.parts:
            return False
        else:
            parts += part.parts[:1] if part.any else part.parts
    return True


def _split(waiting: list[Term]) -> tuple[list[Predicate], list[Junction]]:
    """Returns what must hold, and the forks that are still open."""
    tests, forks = [], []
    while waiting:
        term = waiting.pop()
        if isinstance(term, Predicate):
            tests.append(term)
        elif term.any:
            forks.append(term)
        else:
            waiting += reversed(term.parts)
    return tests, forks


def _dead_end(tests: list[Predicate]) -> list[Predicate] | None:
    """Returns the tests of one variable, up to the first that leaves it no value."""
    by_variable: dict[Variable, list[Predicate]] = {}
    for test in tests:
        if not test.allowed:
            return [test]
        by_variable.setdefault(test.variable, []).append(test)
    for rivals in by_variable.values():
        if len(rivals) > 1 and _exclusive(rivals):
            return rivals[: bisect_left(range(len(rivals)), True, lo=1, key=partial(_exclusive, rivals))]
    return None


def _exclusive(tests: list[Predicate], first: int | None = None) -> bool:
    """Whether every value is barred by one of them, or by one of the `first` so many."""
    lowest = -ENDLESS
    for low, high in sorted(span for test in tests[:first] for span in complement(test.allowed)):
        if low > lowest:
            return False
        lowest = max(lowest, high + 1)
    return lowest > ENDLESS
