"""What rules across definitions need to know of each one. It is plain data, so that the cache can keep it."""

from typing import Literal

from msgspec import Struct

from packc.read.nodes import NodePath


class CachedRecord(Struct, frozen=True, array_like=True, gc=False):
    pass


class Use(CachedRecord, frozen=True):
    """A marked string, and the pack that wrote it."""

    path: NodePath
    value: str
    pack_id: str


class Reference(Use, frozen=True):
    kinds: tuple[str, ...]
    is_key: bool
    role: Literal["needs", "gives", "names"]
    """What the definition does with it. Whatever the analysis does not know `gives`, which can cause no error."""


class NameUse(Use, frozen=True):
    space: str
    role: Literal["sets", "clears", "needs", "reads", "unknown"]
    """A condition `needs` a name if it fails while the name is untouched."""


class AssetUse(Use, frozen=True):
    suffixes: tuple[str, ...]


class TextUse(CachedRecord, frozen=True):
    key: str
    pack_id: str
    """The pack that wrote these words."""
    story: bool = False
    placeholders: tuple[str, ...] = ()
    earlier_keys: tuple[str, ...] = ()
    """The keys that the same words have in templates, or had before a list was edited; the nearest first."""
    moved: bool = False
    """An edit to a list has changed its key within this definition."""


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


class Facts(CachedRecord, frozen=True):
    sound: bool
    """It is in the game and has a typed definition: it is no template, and has no mistake of form."""
    references: tuple[Reference, ...] = ()
    names: tuple[NameUse, ...] = ()
    texts: tuple[TextUse, ...] = ()
    assets: tuple[AssetUse, ...] = ()
    roles_shown: tuple[Use, ...] = ()
    """Placeholders in story text that can only be roles."""
    former_keys: tuple[str, ...] = ()
    """Keys that an edit has taken away, which other packs' translations may still hold."""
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
