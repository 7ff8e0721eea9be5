"""Whether a write helps a test to pass, or works against it."""

from collections.abc import Iterable
from typing import Literal

from treeschema.arithmetic import FormulaVar, Number, Operation, range_of
from treeschema.formulas import extent
from treeschema.terms import Predicate, Spans, complement, contains, intersect
from treeschema.values import ValueRange
from treeschema.variables import CounterVar, Variable
from treeschema.writes import Write

Influence = Literal["helps", "hinders", "either"]


def range_in_play(variable: Variable, writes: Iterable[Write]) -> ValueRange:
    """A counter starts at 0, and stays on one side of it unless something can take it to the other."""
    if not isinstance(variable, CounterVar):
        return variable.range
    amounts = [end for it in writes for end in extent(it.amount)]
    lowest, highest = variable.range
    return ValueRange(lowest * any(it < 0 for it in amounts), highest * any(it > 0 for it in amounts))


def influence(write: Write, test: Predicate, variable: Variable, possible: ValueRange) -> Influence:
    """`variable` is the one of the test's inputs that is written, and `possible` is its range in play."""
    least, most = extent(write.amount)
    if isinstance(formula := test.variable, FormulaVar):
        direction = (least >= possible.highest) - (most <= possible.lowest) if write.sets else write.direction
        return _of_a_move(direction * _slope(formula.number, variable), test, formula.range)
    if not write.sets:
        return _of_a_move(write.direction, test, possible)
    if passing := intersect(test.allowed, ((least, most),)):
        return "helps" if passing == ((least, most),) else "either"
    # The test fails for now, but the new value may be a step on the way from a new game's 0.
    goal = test.nearest(0) or 0
    is_on_the_way = (most > 0 and least < goal) if goal > 0 else (goal < 0 and least < 0 and most > goal)
    return "either" if is_on_the_way else "hinders"


def _of_a_move(direction: int, test: Predicate, possible: ValueRange) -> Influence:
    passing, failing = (intersect(it, (possible,)) for it in (test.allowed, complement(test.allowed)))
    if not direction:
        return "either"
    if not (passing and failing):
        return "either" if possible == test.variable.range else _of_a_move(direction, test, test.variable.range)
    enters, leaves = _leads(failing, passing, direction), _leads(passing, failing, direction)
    if not (enters and leaves):
        return "helps" if enters else "hinders"
    is_on_the_way = not contains(passing, 0) and _leads(((0, 0),), passing, direction)
    return "helps" if is_on_the_way else "either"


def _leads(start: Spans, end: Spans, direction: int) -> bool:
    return start[0][0] < end[-1][1] if direction > 0 else start[-1][1] > end[0][0]


def _slope(number: Number, variable: Variable) -> int:
    """Returns 1 if the number rises with the variable, -1 if it falls, and 0 if it may do either."""
    slopes = _slopes(number, variable)
    return slopes.pop() if len(slopes) == 1 else 0


def _slopes(number: Number, variable: Variable) -> set[int]:
    if not isinstance(number, Operation):
        return {1} if number == variable else set()
    left, right = _slopes(number.left, variable), _slopes(number.right, variable)
    if number.op in ("*", "/"):
        left = {it * _sign(number.right) for it in left}
        right = {it * _sign(number.left) for it in right}
    return left | {-it if number.op in ("-", "/") else it for it in right}


def _sign(number: Number) -> int:
    lowest, highest = range_of(number)
    return (lowest >= 0) - (highest <= 0)
