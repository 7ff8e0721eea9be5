"""A `send_away` names a role that a guest could play."""

from collections.abc import Iterator

from packc.diagnostics.finding import Finding
from packc.diagnostics.wording import code
from packschema.walk import marked_values
from treec.analysis.survey import Survey
from treeschema.kinds.character import TARGET, OwnerAction
from treeschema.kinds.event import Event


def check(survey: Survey) -> Iterator[Finding]:
    linked = survey.linked
    others = _never_guests(linked.definition)
    for path, _, role, is_key in marked_values(linked.definition) if others and linked.definition else ():
        if path[-1] == "send_away" and isinstance(path[-2], int) and not is_key and role in others:
            message = f"only a guest can be sent away, and {code(role)} is {others[role]}"
            help = "cast a guest in this role; a character is kept away by their `conditions`"
            yield Finding("invalid-value", message, linked.place(path), help)


def _never_guests(definition: object) -> dict[str, str]:
    """Says who plays each role that no guest can."""
    if isinstance(definition, OwnerAction) and not definition.target_filter.guests:
        return {TARGET: "never one, as `target_filter` stands"}
    roles = definition.participants if isinstance(definition, Event) else {}
    return {
        role: "one of the staff" if it.staff else "a character"
        for role, it in roles.items()
        if it.staff or it.character
    }
