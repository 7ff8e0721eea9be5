"""An action or a text that names a role names one that its event has."""

from collections.abc import Iterator

from packc.analysis.braces import RULE
from packc.analysis.facts import NameUse
from packc.diagnostics.finding import Finding
from packc.diagnostics.wording import code, did_you_mean
from packschema.markers import Text
from treec.analysis.content import Content
from treec.analysis.text import faults
from treeschema.kinds.event import NO_SPEAKER
from treeschema.script import OWNER


def check(content: Content) -> Iterator[Finding]:
    for key, facts in content.in_game.items():
        for use in facts.names if facts.sound else ():
            if use.space != "role" or use.role == "shows" or _needs_no_role(use):
                continue
            if (roles := content.story.roles(key)) is not None and use.value not in roles:
                help = did_you_mean(use.value, roles) or "add it under `participants`"
                message = f"nobody plays the role {code(use.value)} here"
                finding = Finding("unknown-reference", message, content.place(key, use.path), help)
                yield content.traced(finding, content.former_uses(use.value))


def _needs_no_role(use: NameUse) -> bool:
    speaks = use.path[-1] == use.value and isinstance(use.path[-2], int) if use.path[1:] else False
    return (speaks and use.value == OWNER) or (use.path == ("speaker",) and use.value == NO_SPEAKER)


def check_text(content: Content) -> Iterator[Finding]:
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
