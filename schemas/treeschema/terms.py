"""The normal form of conditions: tests of single variables, under `all` and `any`, with every `not` pushed inwards."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from packschema.model import FieldPath
from treeschema.values import ENDLESS
from treeschema.variables import Variable

Spans = tuple[tuple[int, int], ...]
"""A set of whole numbers, as inclusive ranges in rising order."""
Bound = tuple[str, int]
"""A key of `PASSING`, and the number that it compares with."""

PASSING: dict[str, Callable[[int], Spans]] = {
    "eq": lambda bound: ((bound, bound),),
    "ne": lambda bound: ((-ENDLESS, bound - 1), (bound + 1, ENDLESS)),
    "lt": lambda bound: ((-ENDLESS, bound - 1),),
    "lte": lambda bound: ((-ENDLESS, bound),),
    "gt": lambda bound: ((bound + 1, ENDLESS),),
    "gte": lambda bound: ((bound, ENDLESS),),
}


def intersect(one: Spans, other: Spans) -> Spans:
    return tuple([(max(a, c), min(b, d)) for a, b in one for c, d in other if a <= d and c <= b])


def complement(spans: Spans) -> Spans:
    edges = [-ENDLESS - 1, *(edge for span in spans for edge in span), ENDLESS + 1]
    return tuple((low + 1, high - 1) for low, high in zip(edges[::2], edges[1::2], strict=True) if high - low > 1)


def contains(spans: Spans, number: int) -> bool:
    for low, high in spans:
        if number <= high:
            return low <= number
    return False


@lru_cache(maxsize=4096)
def _allowed(possible: tuple[int, int], bounds: tuple[Bound, ...], negated: bool) -> Spans:
    passing: Spans = (possible,)
    for operator, bound in bounds or (("eq", 1),):
        passing = intersect(passing, PASSING[operator](bound))
    return intersect(complement(passing), (possible,)) if negated else passing


class Predicate(Struct, frozen=True, gc=False):
    """A test of one variable."""

    variable: Variable
    allowed: Spans
    bounds: Sequence[Bound] = ()
    """What was written, for putting it into words."""
    negated: bool = False
    path: FieldPath = ()
    as_written: tuple[Variable, str, Any, bool] | None = None
    """For a variable that is compared with a formula: it, the test, the formula, and whether that is negated."""

    @classmethod
    def of(cls, variable: Variable, *bounds: Bound, negated: bool = False, path: FieldPath = ()) -> Self:
        """With no bounds, it asks for a truth to be 1."""
        return cls(variable, _allowed(variable.range, bounds, negated), bounds, negated, path)

    def passes(self, reading: int) -> bool:
        return contains(self.allowed, reading)

    def nearest(self, reading: int) -> int | None:
        """The nearest reading that would pass."""
        ends = (max(low, min(high, reading)) for low, high in reversed(self.allowed))
        return min(ends, key=lambda it: abs(it - reading), default=None)

    def predicates(self) -> list["Predicate"]:
        return [self]

    def cast(self, characters: Mapping[str, str]) -> Self:
        return replace(self, variable=self.variable.cast(characters))


class Junction(Struct, frozen=True, gc=False):
    """All, or `any`, of its parts."""

    any: bool
    parts: "Sequence[Predicate | Junction]"

    def predicates(self) -> list[Predicate]:
        tests: list[Predicate] = []
        for part in self.parts:
            tests += part.predicates()
        return tests

    def cast(self, characters: Mapping[str, str]) -> Self:
        return replace(self, parts=[part.cast(characters) for part in self.parts])


Term = Predicate | Junction
