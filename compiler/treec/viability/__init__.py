"""Which rooms, recipes, roles and guests cannot work by their own numbers."""

from collections.abc import Iterator, Mapping
from enum import Enum, auto
from typing import NamedTuple

from packc.diagnostics.finding import Finding
from treec.analysis.content import Content

_KINDS = (
    *("balance", "facility", "fixture", "guest", "item", "layout"),
    *("owner_action", "race", "recipe", "role", "scenario", "trait"),
)


class Stage(Enum):
    """The first stage of its life that a definition never comes to."""

    EXISTS = auto()
    """It is built, is on the payroll, or is at the inn."""
    WORKS = auto()
    USED = auto()
    """A room serves a guest, a guest is served, a batch is finished, or an action is taken."""


class Fault(NamedTuple):
    key: str
    stage: Stage | None
    """None if it can work after all, in part or in some corner."""
    finding: Finding | None
    """None if it follows from another fault."""


def unworkable(content: Content) -> Mapping[str, Stage]:
    """Gives what certainly cannot work. Its cause is among the findings of `check`."""
    return {it.key: it.stage for it in content.cached(_faults) if it.stage}


def check(content: Content) -> Iterator[Finding]:
    return (it.finding for it in content.cached(_faults) if it.finding)


def _faults(content: Content) -> list[Fault]:
    """It reads little of the story, so it has often passed when the rules that ask for it have to run."""
    return content.check(_find_faults)


def _find_faults(content: Content) -> Iterator[Fault]:
    from treec.checks.suppression import is_any_broken
    from treec.viability import goods, guests, rooms, services, staff
    from treec.viability.inn import Inn

    if is_any_broken(content, _KINDS) or (inn := Inn.of(content)) is None:
        return
    for rule in (rooms.faults, staff.faults, services.faults, guests.faults, goods.faults):
        yield from (faults := list(rule(inn)))
        inn.dead.update(it.key for it in faults if it.stage in (Stage.EXISTS, Stage.WORKS))
