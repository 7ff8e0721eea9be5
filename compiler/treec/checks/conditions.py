"""Conditions that can never hold."""

from collections.abc import Iterator

from packc.diagnostics.finding import Finding
from treec.analysis.clashes import RULE, never_holds, no_value_passes
from treec.analysis.survey import Survey
from treec.checks import branches


def check(survey: Survey) -> Iterator[Finding]:
    for path, tests in survey.clashes.items():
        if tests:
            yield never_holds(tests, survey.place_of_test)
        else:
            place = survey.linked.place(path, key=True)
            yield Finding(RULE, "an empty `any` never holds", place, "list its conditions, or delete it")
    for test in survey.predicates:
        if test.allowed or test.negated:
            continue
        if not any(test.path[:length] in survey.clashes for length in range(len(test.path))):
            # Another branch of its `any` can hold, so the pack still works.
            yield no_value_passes(test, survey.place_of_test, "warning")
    yield from branches.check(survey)
