"""Conditions that can never hold."""

from collections.abc import Iterator

from packc.diagnostics.finding import Finding, Related, Severity
from packc.diagnostics.wording import code
from packc.read.nodes import NodePath
from treec.analysis.constraints import Constraint
from treec.analysis.survey import Survey
from treeschema.values import MEASURE_RANGES, VALUE_RANGES

RULE = "impossible-condition"

_MOST_RELATED = 4


def check(survey: Survey) -> Iterator[Finding]:
    for path, demands in survey.clashes.items():
        yield _never_holds(survey, path, demands)
    for demand in survey.demands:
        if demand.allowed or demand.negated:
            continue
        if not any(demand.path[:length] in survey.clashes for length in range(len(demand.path))):
            # Another branch of its `any` can hold, so the pack still works.
            yield _alone(survey, demand, "warning")


def _subject(demand: Constraint) -> str:
    return {
        "clock": "the time of day",
        "flag": f"the flag {code(demand.name)}",
        "counter": f"the counter {code(demand.name)}",
    }.get(demand.space, code(demand.space if demand.space in MEASURE_RANGES else demand.name))


def _alone(survey: Survey, demand: Constraint, severity: Severity) -> Finding:
    help = None
    if limits := VALUE_RANGES[demand.name] if demand.space == "value" else MEASURE_RANGES.get(demand.space):
        lowest, highest = limits
        extent = f"is never below {lowest}" if highest is None else f"runs from {lowest} to {highest}"
        help = f"{_subject(demand)} {extent}, and all the tests in one pair of braces must hold together"
    passes = "fails this test, so `not` never holds" if demand.negated else "passes this test"
    message = f"no value of {_subject(demand)} {passes}"
    return Finding(RULE, message, survey.linked.place(demand.path), help, severity=severity)


def _never_holds(survey: Survey, path: NodePath, demands: list[Constraint]) -> Finding:
    linked = survey.linked
    if not demands:
        return Finding(
            RULE, "an empty `any` never holds", linked.place(path, key=True), "list its conditions, or delete it"
        )
    *earlier, last = demands
    if not earlier:
        return _alone(survey, last, "error")
    message = f"this excludes an earlier condition on {_subject(last)}, so they can never all hold"
    related = tuple(Related(linked.place(demand.path), "this must hold too") for demand in earlier[-_MOST_RELATED:])
    help = "every condition in a list must hold; put alternatives under `any`"
    if earlier[0].path == ("start_window",):
        message, help = "this never holds inside `start_window`, where it is tested", "keep one of the two"
    return Finding(RULE, message, linked.place(last.path), help, related)
