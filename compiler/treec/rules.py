"""The table of The Tree's rules."""

from packc.rules import Rules
from treec.analysis.content import Content
from treec.analysis.facts import Facts
from treec.analysis.survey import Survey
from treec.analysis.text import mentions
from treec.checks import (
    art,
    branches,
    conditions,
    economy,
    facilities,
    flags,
    floods,
    fonts,
    guards,
    idle_fields,
    islands,
    layouts,
    loops,
    order,
    participants,
    people,
    pileups,
    ratings,
    reachability,
    scenarios,
    schedule_profiles,
    scripts,
    selectors,
    staging,
    stranded,
    talk,
    timing,
)

RULES = Rules(
    per_definition=(conditions.check, idle_fields.check, ratings.check_marking, scripts.check, staging.check),
    per_kind={
        art.check: ("palette", "sprite"),
        facilities.check: ("facility", "role"),
        layouts.check: ("balance", "facility", "fixture", "layout"),
        schedule_profiles.check: ("balance", "guest"),
    },
    per_set=(
        art.check_images,
        branches.check_triggers,
        economy.check,
        flags.check,
        fonts.check,
        floods.check,
        islands.check,
        loops.check,
        order.check,
        participants.check,
        participants.check_text,
        people.check,
        pileups.check,
        ratings.check_events,
        reachability.check,
        scenarios.check,
        selectors.check,
        stranded.check,
        talk.check,
        timing.check,
    ),
    guards=guards.GUARDS,
    mentions=mentions,
    survey=Survey,
    facts=Facts,
    content=Content,
    prefetched_kinds=("event",),
)
