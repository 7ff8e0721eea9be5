"""What the story's rules need to know of each definition. It is plain data, so that the cache can keep it."""

from typing import TYPE_CHECKING, Literal, Union

from packc.analysis import facts
from packc.analysis.facts import CachedRecord, Use
from packc.read.nodes import NodePath
from treeschema.formulas import REMEMBERED
from treeschema.variables import (
    CounterVar,
    FlagVar,
    PresentVar,
    Truth,
    Variable,
)

if TYPE_CHECKING:
    Milestone = Variable
else:
    # A variable that a game may come to have raised: a flag set, an event called or started, a room working.
    Milestone = Union[(*Variable.__subclasses__(), *Truth.__subclasses__())]


class Gate(CachedRecord, frozen=True, tag=True):
    """All, or `any`, of some milestones and other gates."""

    any: bool
    parts: "tuple[Milestone | Gate, ...]"


Prerequisite = Milestone | Gate
NOTHING = Gate(False, ())
NEVER = Gate(True, ())


class Grant(CachedRecord, frozen=True):
    """A milestone that an event brings about, and what else that takes."""

    milestone: Milestone
    guard: Prerequisite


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


class Casting(CachedRecord, frozen=True):
    """One of an event's own roles."""

    role: str
    players: tuple[str, ...]
    """The IDs of characters, or `guest` or `staff`."""
    remembered: str | None
    remember_as: str | None


class Question(CachedRecord, frozen=True):
    """Some characters of a string, which ask whether a person is a certain character, or for one of their numbers."""

    path: NodePath
    start: int
    end: int
    person: str
    about: str


class Barrier(CachedRecord, frozen=True):
    """The conditions of an `if` or a choice in a script, and what the story must supply for them."""

    path: NodePath
    needs: Prerequisite


class EventFacts(CachedRecord, frozen=True):
    needs: Prerequisite
    opening: Prerequisite
    """What its own trigger needs."""
    obstacle: Literal["", "scheduled", "chance", "morning"]
    """Why it cannot start by itself."""
    effects: tuple[Grant, ...]
    calls: tuple[Call, ...]
    castings: tuple[Casting, ...]
    replacement: str | None
    conditional: bool
    """When it falls due, it may not be able to start."""
    rated: bool
    disabled: bool
    category: str | None
    selectors: tuple[Selector, ...]
    barriers: tuple[Barrier, ...]
    choices: tuple[str, ...]

    @property
    def roles(self) -> list[str]:
        return [it.role for it in self.castings]


class Facts(facts.Facts, frozen=True):
    roles_shown: tuple[Use, ...] = ()
    """Placeholders in story text that can only be roles."""
    free_milestones: tuple[Milestone, ...] = ()
    """What it may bring about in ways that the analysis does not follow."""
    event: EventFacts | None = None
    questions: tuple[Question, ...] = ()
    doubtful_names: tuple[str, ...] = ()
    """Names that it seems to use, in a text that cannot be read or in an action that stands for a step."""
    is_at_odds_with_its_trigger: bool = False
    """Its trigger rules out some part of it, which matters if nothing schedules it."""


def named_variable(space: str, name: str) -> Variable:
    """Returns the milestone of a flag, a counter or a remembered person."""
    if space == "person":
        return PresentVar(REMEMBERED + name)
    return FlagVar(name) if space == "flag" else CounterVar(name)
