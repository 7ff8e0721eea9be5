"""The table of The Tree's rules."""

from packc.rules import Rules
from treec.analysis.content import Content
from treec.analysis.facts import Facts
from treec.analysis.survey import Survey
from treec.analysis.text import mentions
from treec.checks import conditions, guards, idle_fields, ratings, scripts, staging

_PER_SET = (
    "art:check",
    "facilities:check",
    "layouts:check",
    "schedule_profiles:check",
    "art:check_images",
    "branches:check_triggers",
    "economy:check",
    "flags:check",
    "fonts:check",
    "islands:check",
    "pack_tests:check",
    "selectors:check",
    "setups:check",
    "talk:check",
    "participants:check",
    "participants:check_text",
    "people:check",
    "ratings:check_events",
    # A second process starts from the end, and then it alone works out what the story can reach.
    "floods:check",
    "loops:check",
    "order:check",
    "pileups:check",
    "reachability:check",
    "rivals:check",
    "stranded:check",
    "timing:check",
)

RULES = Rules(
    per_definition=(conditions.check, idle_fields.check, ratings.check_marking, scripts.check, staging.check),
    per_set=[f"treec.checks.{it}" for it in _PER_SET],
    guards=guards.GUARDS,
    mentions=mentions,
    survey=Survey,
    facts=Facts,
    content=Content,
    prefetched_kinds=("event",),
)
