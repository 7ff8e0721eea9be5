"""Conditions that can never hold."""

from collections.abc import Iterator

from packc.diagnostics.finding import Finding, Related, Severity
from packc.diagnostics.wording import code
from packc.read.nodes import NodePath
from treec.analysis.predicates import is_number
from treec.analysis.survey import Survey
from treeschema.terms import Predicate
from treeschema.values import ENDLESS

RULE = "impossible-condition"

_MOST_RELATED = 4


def check(survey: Survey) -> Iterator[Finding]:
    for path, tests in survey.clashes.items():
        yield _never_holds(survey, path, tests)
    for test in survey.predicates:
        if test.allowed or test.negated:
            continue
        if not any(test.path[:length] in survey.clashes for length in range(len(test.path))):
            # Another branch of its `any` can hold, so the pack still works.
            yield _alone(survey, test, "warning")


def _subject(test: Predicate) -> str:
    """Returns the start of the variable's label, which for a truth goes on to say what it is."""
    words = test.variable.describe(code, negated=True).partition(" not to ")[0]
    return words if " " in words or "`" in words else code(words)


def _alone(survey: Survey, test: Predicate, severity: Severity) -> Finding:
    help, (lowest, highest) = None, test.variable.range
    if is_number(test) and lowest > -ENDLESS:
        extent = f"is never below {lowest}" if highest == ENDLESS else f"runs from {lowest} to {highest}"
        help = f"{_subject(test)} {extent}, and all the tests in one pair of braces must hold together"
    passes = "fails this test, so `not` never holds" if test.negated else "passes this test"
    message = f"no value of {_subject(test)} {passes}"
    return Finding(RULE, message, survey.linked.place(test.path), help, severity=severity)


def _never_holds(survey: Survey, path: NodePath, tests: list[Predicate]) -> Finding:
    linked = survey.linked
    if not tests:
        return Finding(
            RULE, "an empty `any` never holds", linked.place(path, key=True), "list its conditions, or delete it"
        )
    *earlier, last = tests
    if not earlier:
        return _alone(survey, last, "error")
    message = f"this excludes an earlier condition on {_subject(last)}, so they can never all hold"
    related = tuple(Related(linked.place(test.path), "this must hold too") for test in earlier[-_MOST_RELATED:])
    help = "every condition in a list must hold; put alternatives under `any`"
    if earlier[0].path == ("start_window",):
        message, help = "this never holds inside `start_window`, where it is tested", "keep one of the two"
    return Finding(RULE, message, linked.place(last.path), help, related)
