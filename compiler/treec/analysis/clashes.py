"""The findings for conditions that can never hold, wherever they are written."""

from collections.abc import Callable

from packc.diagnostics.finding import Finding, Place, Related, Severity
from packc.diagnostics.wording import code
from packc.read.nodes import NodePath
from treec.analysis.predicates import is_number
from treeschema.arithmetic import FormulaVar
from treeschema.terms import Predicate
from treeschema.values import ENDLESS

RULE = "impossible-condition"

Locate = Callable[[NodePath], Place]
"""Finds where the test with that path is written."""

_MOST_RELATED = 4


def span_of(path: NodePath) -> tuple[int, int] | None:
    """Returns the characters of a test that is part of an expression."""
    start, colon, end = str(path[-1] if path else "").partition(":")
    return (int(start), int(end)) if colon and start.isdigit() and end.isdigit() else None


def subject_of(test: Predicate) -> str:
    """Returns the start of the variable's label, which for a truth goes on to say what it is."""
    words = test.variable.describe(code, negated=True).partition(" not to ")[0]
    return words if "`" in words or (" " in words and not isinstance(test.variable, FormulaVar)) else code(words)


def no_value_passes(test: Predicate, locate: Locate, severity: Severity = "error") -> Finding:
    help, (lowest, highest) = None, test.variable.range
    if not test.variable.inputs:
        return Finding(RULE, "this comparison is always false", locate(test.path), severity=severity)
    if is_number(test) and lowest > -ENDLESS:
        extent = f"is never below {lowest}" if highest == ENDLESS else f"runs from {lowest} to {highest}"
        help = f"{subject_of(test)} {extent}"
        help += "" if span_of(test.path) else ", and all the tests in one pair of braces must hold together"
    passes = "fails this test, so `not` never holds" if test.negated else "passes this test"
    return Finding(RULE, f"no value of {subject_of(test)} {passes}", locate(test.path), help, severity=severity)


def never_holds(tests: list[Predicate], locate: Locate) -> Finding:
    """Words a dead end that `clash` has found."""
    *earlier, last = tests
    if not earlier:
        return no_value_passes(last, locate)
    message = f"this excludes an earlier condition on {subject_of(last)}, so they can never all hold"
    help = "every condition in a list must hold; put alternatives under `any`"
    if earlier[0].path == ("start_window",):
        message, help = "this never holds inside `start_window`, where it is tested", "keep one of the two"
    elif span_of(last.path) and earlier[-1].path[:-1] == last.path[:-1]:
        help = "both sides of `and` must hold; for alternatives, write `or`"
    return Finding(RULE, message, locate(last.path), help, related_tests(earlier, locate, "this must hold too"))


def related_tests(tests: list[Predicate], locate: Locate, note: str) -> tuple[Related, ...]:
    return tuple(Related(locate(test.path), note) for test in tests[-_MOST_RELATED:])
