"""Rated content has a stand-in for players who filter it, and only verified people in it."""

from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING

from packc.diagnostics.finding import Finding, Related
from packc.diagnostics.wording import code
from packc.read.nodes import NodePath
from packschema.model import Definition
from treec.analysis.survey import Survey
from treeschema.kinds.event import Event
from treeschema.triggers import trigger_filter

if TYPE_CHECKING:
    from treec.analysis.content import Content

RULE = "content-rating"


def check_marking(survey: Survey) -> Iterator[Finding]:
    linked = survey.linked
    definition = linked.definition
    if definition is None or "adult_content" not in vars(definition):
        return
    is_rated, tags = getattr(definition, "adult_content", False), getattr(definition, "content_tags", ())
    if is_rated and isinstance(definition, Event) and definition.replacement_event_id is None:
        help = "add `replacement_event_id` with an unrated event, or with `none` to drop it for those players"
        message = "a rated event needs a replacement, for players who filter it out"
        yield Finding(RULE, message, linked.place(("adult_content",)), help)
    if is_rated and not tags:
        help = "add `content_tags`, such as `[gambling]`"
        yield Finding(
            RULE, "this is rated, but does not say why", linked.place(("adult_content",)), help, (), "warning"
        )
    for name in ("content_tags", "replacement_event_id") if not is_rated else ():
        if getattr(definition, name, None):
            message = f"`{name}` does nothing here, since no content filter applies to what is not rated"
            yield Finding(RULE, message, linked.place((name,), key=True), "add `adult_content: true`", (), "warning")
            return


def check_events(content: "Content") -> Iterator[Finding]:
    for key, facts in content.events.items():
        if not facts.rated:
            continue
        if facts.replacement in content.events and content.events[facts.replacement].rated:
            message = f"the replacement {code(facts.replacement)} is rated too"
            related = (Related(content.place(facts.replacement, ("adult_content",)), "rated here"),)
            place = content.place(key, ("replacement_event_id",))
            finding = Finding(RULE, message, place, "name an unrated event, or `none`", related)
            yield content.traced(finding, [(facts.replacement, "adult_content")])
        for person, path in _unverified_cast(content, key):
            message = f"{code(person)} is not `adult_verified`, and so cannot take part in a rated event"
            finding = Finding(RULE, message, content.place(key, path), "cast someone who is verified")
            yield content.traced(finding, [(person, "adult_verified"), (key, "adult_content")])
    for key, facts in content.events.items():
        if not facts.rated and facts.roles:
            yield from _handed_on(content, key)


def _handed_on(content: "Content", key: str) -> Iterator[Finding]:
    """A scheduled event inherits every role, and a rated one does not start with an unverified person in any."""
    events = content.events
    calls = [call for call in events[key].calls if call.event in events and events[call.event].rated]
    for person, path in islice(_unverified_cast(content, key), 1) if calls else ():
        for call in calls:
            message = f"the rated {code(call.event)} would inherit {code(person)}, who is not `adult_verified`"
            related = (Related(content.place(key, path), "cast here"),)
            yield Finding(RULE, message, content.place(key, call.path), "cast someone who is verified", related)


def _unverified_cast(content: "Content", key: str) -> Iterator[tuple[str, NodePath]]:
    for person, path in _cast(content, key):
        if not getattr(content.get(person, Definition), "adult_verified", True):
            yield person, path


def _cast(content: "Content", key: str) -> Iterator[tuple[str, NodePath]]:
    """The people whom an event names for its roles."""
    for reference in content.facts[key].references:
        if reference.path[0] == "participants":
            yield reference.value, reference.path
        elif reference.path[0] == "trigger" and (event := content.get(key, Event)):
            takes_part = any(participant.source for participant in event.participants.values())
            if takes_part and trigger_filter(event.trigger).get("guest") == reference.value:
                yield reference.value, reference.path
