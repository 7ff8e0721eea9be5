"""A `send_away` names a role that a guest could play, and `genders` names people that there are."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, cast

from packc.diagnostics.finding import Finding
from packc.diagnostics.wording import code, did_you_mean
from packc.link.linker import Linked
from packc.read.nodes import descend
from packschema.kinds import kind_of
from treec.analysis.survey import Survey
from treeschema.kinds import TARGET
from treeschema.kinds.event import Event

if TYPE_CHECKING:
    from treeschema.kinds.character import OwnerAction
    from treeschema.kinds.guest import Guest
    from treeschema.kinds.staff import Race


def check(survey: Survey) -> Iterator[Finding]:
    linked = survey.linked
    if linked.definition is None:
        return
    kind = kind_of(linked.id)
    if kind in ("guest", "race"):
        yield from _check_genders(linked, cast("Guest | Race", linked.definition))
    elif kind == "owner_action" and not cast("OwnerAction", linked.definition).target_filter.guests:
        yield from _check_departures(linked, {TARGET: "never one, as `target_filter` stands"})
    elif isinstance(linked.definition, Event) and linked.definition.participants:
        yield from _check_departures(linked, _never_guests(linked.definition))


def _check_genders(linked: Linked, people: "Guest | Race") -> Iterator[Finding]:
    """Only what was written for this very definition: whoever replaces a name need not remove its gender."""
    writers = [it.fields for it in linked.stages[-1].edits or (linked.entry,) if "*" not in (it.header.select or "")]
    spellings = set(people.names.values())
    for name in (it for it in people.genders if it not in spellings):
        if any((key := descend(it, ("genders", name))[0]) and key.text == name for it in writers):
            help = f"write the name itself, {code(people.names[name])}" if name in people.names else None
            place, help = linked.place(("genders", name), key=True), help or did_you_mean(name, spellings)
            yield Finding("unknown-reference", f"none of `names` is {code(name)}", place, help or "add it to `names`")


def _check_departures(linked: Linked, others: Mapping[str, str]) -> Iterator[Finding]:
    """`others` says who plays each role that no guest can."""
    for mark in linked.marks:
        path, role = mark.path, mark.node.text
        if path[-1] == "send_away" and isinstance(path[-2], int) and not mark.is_key and role in others:
            message = f"only a guest can be sent away, and {code(role)} is {others[role]}"
            help = "cast a guest in this role; a character is kept away by their `conditions`"
            yield Finding("invalid-value", message, linked.place(path), help)


def _never_guests(event: Event) -> dict[str, str]:
    return {
        role: "one of the staff" if it.staff else "a character"
        for role, it in event.participants.items()
        if it.staff or it.character
    }
