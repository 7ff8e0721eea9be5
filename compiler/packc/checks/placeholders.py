"""Every pair of braces in a text can be filled in."""

import re
from collections.abc import Collection, Iterator
from unicodedata import normalize

from packc.analysis.content import Content
from packc.analysis.survey import Survey
from packc.diagnostics.finding import Finding, Place
from packc.diagnostics.wording import code, listed, nearest
from packc.read.nodes import Scalar
from packschema.markers import Text
from packschema.placeholders import BRACES, COUNTER_PREFIX
from packschema.scalars import NAME_PATTERN
from treeschema.values import VALUE_RANGES

RULE = "placeholder"

_FULL_WIDTH = re.compile(r"｛([a-z][a-z0-9_.]*)｝")
_MOST_IN_ONE_TEXT = 10


def has_braces(text: str) -> bool:
    return "{" in text or "}" in text or "｛" in text


def check_braces(survey: Survey) -> Iterator[Finding]:
    for mark in survey.linked.marks:
        if isinstance(mark.marker, Text) and has_braces(mark.node.text):
            yield from faults(mark.node, mark.marker.placeholders, mark.marker.story, roles=None)


def check_roles(content: Content) -> Iterator[Finding]:
    for key, facts in content.in_game.items():
        roles = content.story.roles(key) if facts.roles_shown and facts.sound else None
        suspects = {use.path for use in facts.roles_shown if roles is not None and use.value not in roles}
        for mark in content.linker.link(key).marks if suspects else ():
            if mark.path in suspects and isinstance(mark.marker, Text):
                names = [use.value for use in facts.roles_shown if use.path == mark.path]
                causes = [cause for name in names for cause in content.former_uses(name) if cause[1] == "participants"]
                yield from (
                    content.traced(it, causes) for it in faults(mark.node, mark.marker.placeholders, True, roles)
                )
        if roles and key in content.events:
            yield from _sometimes_uncast(content, key, roles)


def _sometimes_uncast(content: Content, key: str, roles: set[str]) -> Iterator[Finding]:
    """Inherited roles that one of the ways into an event does not hand on. Conditions may make that harmless."""
    event, story = content.events[key], content.story
    inherited = {use.value: use for use in reversed(content.facts[key].roles_shown) if use.value in roles}
    for role in inherited.keys() - event.roles:
        lacking = (
            each for each in story.callers.get(key, ()) if (had := story.roles(each)) is not None and role not in had
        )
        way = "by its own trigger" if not event.obstacle else next((f"from {code(each)}" for each in lacking), None)
        if way:
            message = f"nobody plays the role {code(role)} when this event starts {way}"
            help = "list the role under this event's `participants` too; one that it inherits is kept"
            yield Finding(RULE, message, content.place(key, inherited[role].path), help, severity="warning")


def faults(
    node: Scalar, placeholders: Collection[str], story: bool, roles: Collection[str] | None
) -> Iterator[Finding]:
    """With `roles` of None, any name that could be a role passes."""
    known = [*placeholders, *(roles or ()), *(VALUE_RANGES if story else ())]
    seen = set(known)
    if wide := _FULL_WIDTH.search(node.text):
        message = f"the braces of {code(wide[0])} are full-width, so it is shown as it is, and not filled in"
        yield Finding(RULE, message, place_of(node, wide), f"write `{{{wide[1]}}}`", severity="warning")
    for match in BRACES.finditer(node.text):
        name = match["name"]
        if match["broken"]:
            help = f"close it, or write `{match[0] * 2}` to show the brace itself"
            yield Finding(RULE, f"this {code(match[0])} has no partner", place_of(node, match), help)
            return
        if name is None or name in seen:
            continue
        may_be_coined = story and (roles is None or name.startswith(COUNTER_PREFIX))
        if not (may_be_coined and re.fullmatch(NAME_PATTERN, name.removeprefix(COUNTER_PREFIX))):
            yield Finding(RULE, f"nothing fills in {code(match[0])}", place_of(node, match), _mend(name, known, story))
            seen.add(name)
            if len(seen) - len(known) >= _MOST_IN_ONE_TEXT:
                return


def _mend(name: str, known: list[str], story: bool) -> str:
    if meant := nearest(normalize("NFKC", name).strip(), known):
        return f"did you mean `{{{meant}}}`?"
    if story:
        return (
            "text may hold a value such as `{gold}`, `{counter.NAME}`, or a role under `participants`; `{{` is a brace"
        )
    allowed = listed(f"{{{each}}}" for each in known) if known else "no placeholders"
    return f"this text may hold {allowed}; write `{{{{` to show a brace"


def place_of(node: Scalar, match: re.Match[str]) -> Place:
    """The braces themselves, which may be lines into the text, unless an escape has changed how they were typed."""
    nth = node.text.count(match[0], 0, match.start())
    typed = [found.start() for found in re.finditer(re.escape(match[0]), node.as_typed)]
    if nth >= len(typed):
        return node.place
    return node.source.place(node.start + typed[nth], node.start + typed[nth] + len(match[0]))
