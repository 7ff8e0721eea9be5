"""An action or a text that names a role names one that its event has."""

from collections.abc import Iterator

from packc.analysis.braces import RULE
from packc.analysis.facts import NameUse, Use
from packc.diagnostics.finding import Finding
from packc.diagnostics.wording import code, did_you_mean, quote_it
from packc.read.nodes import descend
from packschema.markers import Text
from treec.analysis.content import Content
from treec.analysis.survey import ACTION_KEYS
from treec.analysis.text import faults
from treeschema.kinds.event import NO_SPEAKER
from treeschema.script import OWNER, STEP_KEYS


def check(content: Content) -> Iterator[Finding]:
    for key, facts in content.in_game.items():
        for use in facts.names if facts.sound else ():
            if use.space != "role" or use.role == "shows" or _needs_no_role(use):
                continue
            if (roles := content.story.roles(key)) is not None and use.value not in roles:
                message = f"nobody plays the role {code(use.value)} here"
                place, help = content.place_of(key, use), _mend(content, key, use, roles)
                yield content.traced(Finding("unknown-reference", message, place, help), content.former_uses(use.value))


def _mend(content: Content, key: str, use: NameUse, roles: set[str]) -> str:
    if not _speaks(use):
        return did_you_mean(use.value, roles) or "add it under `participants`"
    line = descend(content.linked(key).tree, use.path)[1].as_typed
    if use.value in ACTION_KEYS:
        return f"an action goes in a `do` step: write {code(f'do: [{{{use.value}: {line}}}]')}"
    if use.value in ("then", "else"):
        return f"`{use.value}` takes a list, and goes under an `if` with no `-` of its own"
    if use.value == "text":
        return "narration has no name before it: delete `text: `"
    narration = f"add it under `participants`; or if this is narration, {quote_it(f'{use.value}: {line}')}"
    return did_you_mean(use.value, [*roles, OWNER, *STEP_KEYS]) or narration


def _speaks(use: Use) -> bool:
    """Whether the role is the key of a line in a script."""
    return len(use.path) > 2 and use.path[-1] == use.value and use.path[-3] in ("script", "then", "else")


def _is_speaker(use: NameUse) -> bool:
    return (_speaks(use) or use.path == ("speaker",)) and not _needs_no_role(use)


def _needs_no_role(use: NameUse) -> bool:
    return (use.value == OWNER and _speaks(use)) or (use.path == ("speaker",) and use.value == NO_SPEAKER)


def check_text(content: Content) -> Iterator[Finding]:
    for key, facts in content.in_game.items():
        shown = [*facts.roles_shown]
        for use in facts.names:
            if use.space == "role" and _is_speaker(use):
                shown.append(use)
        if not (shown and facts.sound):
            continue
        roles = content.story.roles(key)
        suspects = {use.path for use in facts.roles_shown if roles is not None and use.value not in roles}
        for mark in content.linked(key).marks if suspects else ():
            if mark.path in suspects and isinstance(mark.marker, Text):
                names = [use.value for use in facts.roles_shown if use.path == mark.path]
                causes = [cause for name in names for cause in content.former_uses(name) if cause[1] == "participants"]
                yield from (
                    content.traced(it, causes) for it in faults(mark.node, mark.marker.placeholders, True, roles)
                )
        if roles and key in content.events:
            yield from _sometimes_uncast(content, key, [it for it in shown if it.value in roles])


def _sometimes_uncast(content: Content, key: str, shown: list[Use]) -> Iterator[Finding]:
    """Inherited roles that one of the ways into an event does not hand on. Conditions may make that harmless."""
    event, story = content.events[key], content.story
    inherited = {use.value: use for use in reversed(shown)}
    for role in inherited.keys() - event.roles:
        lacking = (
            each for each in story.callers.get(key, ()) if (had := story.roles(each)) is not None and role not in had
        )
        way = "by its own trigger" if not event.obstacle else next((f"from {code(each)}" for each in lacking), None)
        if way:
            message = f"nobody plays the role {code(role)} when this event starts {way}"
            help = "list the role under this event's `participants` too; one that it inherits is kept"
            yield Finding(RULE, message, content.place_of(key, inherited[role]), help, severity="warning")
