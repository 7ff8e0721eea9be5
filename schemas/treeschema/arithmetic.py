"""Numbers that are worked out from variables: their values, their ranges, and the normal form of comparing two."""

import operator
from collections.abc import Callable, Mapping
from math import gcd
from typing import Any, Self

from msgspec import Struct

from packschema.model import FieldPath
from treeschema.terms import Bound, Predicate
from treeschema.values import ANY_NUMBER, ENDLESS, ValueRange
from treeschema.variables import Variable

_OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda dividend, divisor: dividend // divisor if divisor else 0,
    "min": min,
    "max": max,
}
MIRRORED = {"eq": "eq", "ne": "ne", "lt": "gt", "lte": "gte", "gt": "lt", "gte": "lte"}
_BOUNDS = ValueRange(-ENDLESS + 2, ENDLESS - 2)


class Operation(Struct, frozen=True):
    op: str
    left: "Number"
    right: "Number"


Number = int | Variable | Operation


def evaluate(number: Number, read: Callable[[Variable], int]) -> int:
    if isinstance(number, Operation):
        return _OPERATIONS[number.op](evaluate(number.left, read), evaluate(number.right, read))
    return number if isinstance(number, int) else read(number)


def inputs_of(number: Number) -> tuple[Variable, ...]:
    if isinstance(number, Operation):
        return inputs_of(number.left) + inputs_of(number.right)
    return () if isinstance(number, int) else (number,)


def range_of(number: Number) -> ValueRange:
    """Returns a range that holds every value that it can have. Each variable in it is taken to move freely."""
    if not isinstance(number, Operation):
        return ValueRange(number, number) if isinstance(number, int) else number.range
    left, right = range_of(number.left), range_of(number.right)
    near_zero = [it for it in (-1, 0, 1) if number.op == "/" and right.lowest <= it <= right.highest]
    corners = [_OPERATIONS[number.op](one, other) for one in left for other in (*right, *near_zero)]
    return ValueRange(min(corners), max(corners))


class FormulaVar(Variable, frozen=True):
    """A number that is worked out from other variables."""

    number: Any

    @property
    def range(self) -> ValueRange:
        return ValueRange(*map(ANY_NUMBER.clamp, range_of(self.number)))

    @property
    def inputs(self) -> tuple[Variable, ...]:
        return inputs_of(self.number)

    def worked_out(self, read: Callable[[Variable], int]) -> int:
        return ANY_NUMBER.clamp(evaluate(self.number, read))

    def cast(self, characters: Mapping[str, str]) -> Self:
        return type(self)(_cast(self.number, characters))

    def describe(self, quote: Callable[[str], str], *, negated: bool = False) -> str:
        return _written(self.number, quote).removeprefix("(").removesuffix(")" * isinstance(self.number, Operation))


def _cast(number: Number, characters: Mapping[str, str]) -> Number:
    if isinstance(number, Operation):
        return Operation(number.op, _cast(number.left, characters), _cast(number.right, characters))
    return number if isinstance(number, int) else number.cast(characters)


def _written(number: Number, quote: Callable[[str], str]) -> str:
    if not isinstance(number, Operation):
        return f"{number:,}" if isinstance(number, int) else number.describe(quote)
    left, right = _written(number.left, quote), _written(number.right, quote)
    return f"({number.op}({left}, {right}))" if number.op.isalpha() else f"({left} {number.op} {right})"


def compare(left: Number, test: str, right: Number, *, negated: bool = False, path: FieldPath = ()) -> Predicate:
    """Moves the variables to one side and the constants to the other, so that `5 < gold` is just `gold > 5`."""
    terms, constant = _linear(Operation("-", left, right))
    ordered = sorted(((it, times) for it, times in terms.items() if times), key=repr)
    scale = gcd(*(times for _, times in ordered)) * (-1 if ordered and ordered[0][1] < 0 else 1) or 1
    total: Number = 0
    for it, times in ordered:
        part = it if abs(times) == abs(scale) else Operation("*", abs(times // scale), it)
        total = part if total == 0 else Operation("+" if times // scale > 0 else "-", total, part)
    variable = total if isinstance(total, Variable) else FormulaVar(total)
    bounds, is_flipped = _whole_bounds(MIRRORED[test] if scale < 0 else test, -constant, scale)
    found = Predicate.of(variable, *bounds, negated=negated != is_flipped, path=path)
    if isinstance(variable, FormulaVar) and isinstance(left, Variable):
        return Predicate(found.variable, found.allowed, found.bounds, found.negated, path, (left, test, right, negated))
    return found


def _whole_bounds(test: str, numerator: int, denominator: int) -> tuple[list[Bound], bool]:
    """Turns a comparison with a fraction into one with whole numbers, and says whether that is its opposite."""
    floor, ceiling = _BOUNDS.clamp(numerator // denominator), _BOUNDS.clamp(-(-numerator // denominator))
    if floor != ceiling and test in ("eq", "ne"):
        return [("gt", floor), ("lt", ceiling)], test == "ne"
    return [(test, ceiling if test in ("gte", "lt") else floor)], False


def _linear(number: Number) -> tuple[dict[Variable | Operation, int], int]:
    """Returns a number as multiples of parts that cannot be taken further apart, and a constant."""
    if not isinstance(number, Operation):
        return ({}, number) if isinstance(number, int) else ({number: 1}, 0)
    (left, first), (right, second) = _linear(number.left), _linear(number.right)
    if not (left or right):
        return {}, _OPERATIONS[number.op](first, second)
    if number.op in ("+", "-"):
        add = _OPERATIONS[number.op]
        return {it: add(left.get(it, 0), right.get(it, 0)) for it in left | right}, add(first, second)
    if number.op == "*" and not (left and right):
        return {it: times * (second if left else first) for it, times in (left or right).items()}, first * second
    return {number: 1}, 0
