"""What the story's rules need to know of each definition. It is plain data, so that the cache can keep it."""

from typing import Literal

from packc.analysis import facts
from packc.analysis.facts import CachedRecord, Use
from packc.read.nodes import NodePath


class Gate(CachedRecord, frozen=True):
    """All, or `any`, of some milestones and other gates."""

    any: bool
    parts: "tuple[str | Gate, ...]"


Need = str | Gate
"""A milestone is something that a game may come to, such as `flag met_reeve` or `started event.fair.opening`."""
NOTHING = Gate(False, ())
NEVER = Gate(True, ())


class Effect(CachedRecord, frozen=True):
    milestone: str
    guard: Need


class Call(CachedRecord, frozen=True):
    """One `schedule_event`."""

    event: str
    path: NodePath
    repeat: bool
    instant: bool
    """No time passes and no choice is made between its event's start and the start of the one it calls."""
    waits_if_unmet: bool


class Selector(CachedRecord, frozen=True):
    """A free word by which an event picks out others: an event's category, or a guest's or a facility's tag."""

    path: NodePath
    kind: Literal["event", "guest", "facility"]
    word: str


class EventFacts(CachedRecord, frozen=True):
    needs: Need
    opening: Need
    """What its own trigger needs."""
    obstacle: Literal["", "scheduled", "chance", "morning"]
    """Why it cannot start by itself."""
    effects: tuple[Effect, ...]
    calls: tuple[Call, ...]
    roles: tuple[str, ...]
    replacement: str | None
    conditional: bool
    """When it falls due, it may not be able to start."""
    rated: bool
    disabled: bool
    category: str | None
    selectors: tuple[Selector, ...]


class Facts(facts.Facts, frozen=True):
    roles_shown: tuple[Use, ...] = ()
    """Placeholders in story text that can only be roles."""
    free_milestones: tuple[str, ...] = ()
    """What it may bring about in ways that the analysis does not follow."""
    event: EventFacts | None = None


def started(event_id: str) -> str:
    return f"started {event_id}"


def called(event_id: str) -> str:
    return f"called {event_id}"


def touched(space: str, name: str) -> str:
    return f"{space} {name}"


def working(facility_id: str) -> str:
    return f"working {facility_id}"


def subject_of(milestone: str) -> tuple[str, str]:
    """Its kind, and the ID or name that it is about."""
    kind, _, name = milestone.partition(" ")
    return kind, name
