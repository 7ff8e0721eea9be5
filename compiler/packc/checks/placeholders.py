"""Every pair of braces in a text can be filled in."""

import re
from collections.abc import Collection, Iterator

from packc.analysis.content import Content
from packc.analysis.survey import Survey
from packc.diagnostics.finding import Finding, Place
from packc.diagnostics.wording import code, listed, nearest
from packc.read.nodes import Scalar
from packschema.markers import Text
from packschema.placeholders import BRACES, COUNTER_PREFIX
from packschema.scalars import NAME_PATTERN
from packschema.values import VALUE_RANGES

RULE = "placeholder"

_MOST_IN_ONE_TEXT = 10


def check_braces(survey: Survey) -> Iterator[Finding]:
    for mark in survey.linked.marks:
        text = mark.node.text
        if isinstance(mark.marker, Text) and ("{" in text or "}" in text):
            yield from faults(mark.node, mark.marker.placeholders, mark.marker.story, roles=None)


def check_roles(content: Content) -> Iterator[Finding]:
    for key, facts in content.in_game.items():
        roles = content.story.roles(key) if facts.roles_shown and facts.sound else None
        suspects = {use.path for use in facts.roles_shown if roles is not None and use.value not in roles}
        for mark in content.linker.link(key).marks if suspects else ():
            if mark.path in suspects and isinstance(mark.marker, Text):
                yield from faults(mark.node, mark.marker.placeholders, True, roles)


def faults(
    node: Scalar, placeholders: Collection[str], story: bool, roles: Collection[str] | None
) -> Iterator[Finding]:
    """With `roles` of None, any name that could be a role passes."""
    known = [*placeholders, *(roles or ()), *(VALUE_RANGES if story else ())]
    seen = set(known)
    for match in BRACES.finditer(node.text):
        name = match["name"]
        if match["broken"]:
            mend = f"close it, or write `{match[0] * 2}` to show the brace itself"
            yield Finding(RULE, f"this {code(match[0])} has no partner", _place(node, match), mend)
            return
        if name is None or name in seen:
            continue
        may_be_coined = story and (roles is None or name.startswith(COUNTER_PREFIX))
        if not (may_be_coined and re.fullmatch(NAME_PATTERN, name.removeprefix(COUNTER_PREFIX))):
            yield Finding(RULE, f"nothing fills in {code(match[0])}", _place(node, match), _mend(name, known, story))
            seen.add(name)
            if len(seen) - len(known) >= _MOST_IN_ONE_TEXT:
                return


def _mend(name: str, known: list[str], story: bool) -> str:
    if meant := nearest(name.strip(), known):
        return f"did you mean `{{{meant}}}`?"
    if story:
        return (
            "text may hold a value such as `{gold}`, `{counter.NAME}`, or a role under `participants`; `{{` is a brace"
        )
    allowed = listed(f"{{{each}}}" for each in known) if known else "no placeholders"
    return f"this text may hold {allowed}; write `{{{{` to show a brace"


def _place(node: Scalar, match: re.Match[str]) -> Place:
    """The braces themselves, which may be lines into the text, unless an escape has changed how they were typed."""
    nth = node.text.count(match[0], 0, match.start())
    typed = [found.start() for found in re.finditer(re.escape(match[0]), node.as_typed)]
    if nth >= len(typed):
        return node.place
    return node.source.place(node.start + typed[nth], node.start + typed[nth] + len(match[0]))
