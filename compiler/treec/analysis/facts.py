"""What the story's rules need to know of each definition. It is plain data, so that the cache can keep it."""

from typing import TYPE_CHECKING, Literal, Union

from packc.analysis import facts
from packc.analysis.facts import CachedRecord, Use
from packc.read.nodes import NodePath
from treec.analysis.milestones import MILESTONES
from treeschema.formulas import REMEMBERED
from treeschema.terms import Spans
from treeschema.values import ENDLESS
from treeschema.variables import (
    CounterVar,
    FlagVar,
    PresentVar,
    Variable,
)
from treeschema.writes import Emission

if TYPE_CHECKING:
    Milestone = Variable
else:
    # A variable that a game may come to have raised: a flag set, an event called or started, a room working.
    Milestone = Union[MILESTONES]  # noqa: UP007 - it is made from a tuple


class Gate(CachedRecord, frozen=True, tag=True):
    """All, or `any`, of some milestones and other gates."""

    any: bool
    parts: "tuple[Milestone | Gate, ...]"
    opens: int = 0
    closes: int = ENDLESS
    """The first and the last minute of the game at which it can be passed."""
    delay: int = 0
    """The least time from then until what lies behind it."""


Prerequisite = Milestone | Gate
NOTHING = Gate(False, ())
NEVER = Gate(True, ())


class Grant(CachedRecord, frozen=True):
    """A milestone that a definition brings about, and all that this takes."""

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


class Delay(CachedRecord, frozen=True):
    """The least and the most minutes until something falls due."""

    least: int = 0
    most: int = 0
    at: int | None = None
    """It is then moved to this time of day."""


class Summons(CachedRecord, frozen=True):
    """Any way in which one definition sets another going: a schedule, a duel, a chore, a `start_quest`."""

    target: str
    path: NodePath
    delay: Delay
    is_prompt: bool
    """It is made as its definition starts, or is answered."""
    may_recur: bool
    """It can be made again and again for one start of its definition."""
    waits_if_unmet: bool = False
    flags: tuple[str, ...] = ()
    """The flags that are set along with it."""


class Push(CachedRecord, frozen=True):
    """The most that one start of a definition can do to a counter, in one direction."""

    gain: int
    level: int
    """The furthest that it sets it to."""
    limit: int
    """Its own conditions fail once the counter is beyond this."""


class CounterChange(CachedRecord, frozen=True):
    counter: str
    guard: Prerequisite
    rise: Push
    fall: Push
    stride: int
    """Whatever it adds is a multiple of this."""
    levels: tuple[int, ...]
    is_at_once: bool
    """No dialog stands between its conditions and its change."""


class Ban(CachedRecord, frozen=True):
    """A milestone that must not have been reached yet, if the `target` is to be."""

    target: Milestone
    milestone: Milestone
    path: NodePath


class Pace(CachedRecord, frozen=True):
    """When a definition can start, and how often."""

    trigger: str = ""
    wanted: dict[str, int | str] | None = None
    """The filter of its trigger."""
    scope: str = "none"
    cooldown: int = 0
    opens: int = 0
    closes: int = ENDLESS
    hours: Spans | None = None
    """The times of day at which its conditions can hold, if they say."""
    window: tuple[int, int] | None = None
    expires_after: int | None = None
    by_chance: bool = False
    is_sure: bool = False
    """Nothing but the calendar can keep it from starting."""
    attended: tuple[str, ...] = ()
    """The characters who must be at the inn, and the facilities that must be working."""


class Selector(CachedRecord, frozen=True):
    """A free word by which a definition picks out others: an event's category, or the tag of something."""

    path: NodePath
    kind: Literal["event", "guest", "facility", "service", "taste", "liking"]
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
    """Conditions inside a definition, or an action, and what the game must supply for them."""

    path: NodePath
    needs: Prerequisite
    hours: Spans | None = None


Obstacle = Literal[
    "", "scheduled", "chance", "morning", "midnight", "rank", "away", "absent", "cause", "twins", "uncalled"
]


class Source(CachedRecord, frozen=True):
    """A definition that waits for something, or brings something about."""

    start: Milestone
    needs: Prerequisite
    """What it needs however it starts."""
    opening: Prerequisite
    """What it needs to start without being called for."""
    obstacle: Obstacle
    """Why it cannot start by itself."""
    pace: Pace
    effects: tuple[Grant, ...]
    summonses: tuple[Summons, ...]
    counter_changes: tuple[CounterChange, ...]
    barriers: tuple[Barrier, ...]
    selectors: tuple[Selector, ...]
    awaited: tuple[Milestone, ...]
    """Those of the milestones that it waits for whose ways must be worked out from other definitions."""
    bans: tuple[Ban, ...]
    sets: tuple[str, ...]
    """The flags that are sure to be set once it has happened."""
    clears: tuple[Milestone, ...]


class EventFacts(Source, frozen=True):
    emits: tuple[Emission, ...]
    """It is kept only for an event that can repeat."""
    calls: tuple[Call, ...]
    castings: tuple[Casting, ...]
    replacement: str | None
    conditional: bool
    """When it falls due, it may not be able to start."""
    foreground: bool
    rated: bool
    disabled: bool
    category: str | None
    choices: tuple[str, ...]
    outcomes: tuple[tuple[str | None, str], ...]
    """Each way that a `random` can fall, after its choice. In a script it may follow any."""

    @property
    def roles(self) -> list[str]:
        return [it.role for it in self.castings]


class Facts(facts.Facts, frozen=True):
    roles_shown: tuple[Use, ...] = ()
    """Placeholders in story text that can only be roles."""
    free_milestones: tuple[Milestone, ...] = ()
    """What it may bring about in ways that the analysis does not follow."""
    event: EventFacts | None = None
    source: Source | None = None
    """It is for any kind but an event."""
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
