"""The rules. Each file holds one rule or a close family."""

from collections.abc import Callable, Iterable

from packc.analysis.content import Content
from packc.analysis.survey import Survey
from packc.checks import assets, cosmetic, former_names, placeholders, references, renames, required, translations
from packc.diagnostics.finding import Finding
from treec.checks import (
    art,
    conditions,
    economy,
    facilities,
    flags,
    idle_fields,
    islands,
    layouts,
    loops,
    participants,
    ratings,
    reachability,
    scenarios,
    schedule_profiles,
    selectors,
    stranded,
    talk,
)

DEFINITION_RULES: tuple[Callable[[Survey], Iterable[Finding]], ...] = (
    conditions.check,
    idle_fields.check,
    placeholders.check_braces,
    ratings.check_marking,
)
"""They see one definition and nothing else, so they run only when it has changed."""

SetRule = Callable[[Content], Iterable[Finding]]

KIND_RULES: dict[SetRule, tuple[str, ...]] = {
    art.check: ("palette", "sprite"),
    facilities.check: ("facility", "role"),
    layouts.check: ("balance", "facility", "fixture", "layout"),
    schedule_profiles.check: ("balance", "guest"),
}
"""They see the definitions of these kinds and nothing else, so they run only when one of those has changed."""

SET_RULES: tuple[SetRule, ...] = (
    art.check_images,
    assets.check,
    cosmetic.check,
    economy.check,
    flags.check,
    former_names.check,
    islands.check,
    loops.check,
    participants.check,
    placeholders.check_roles,
    ratings.check_events,
    reachability.check,
    references.check,
    renames.check,
    required.check,
    scenarios.check,
    selectors.check,
    stranded.check,
    talk.check,
    translations.check,
)


def judge(survey: Survey) -> list[Finding]:
    """All that is wrong with one definition by itself."""
    return [*survey.linked.findings, *(finding for rule in DEFINITION_RULES for finding in rule(survey))]
