"""Variables: the numbers and truths of a game that conditions read and actions write.

Every analysis, and the waking of events, works from these and knows no condition or action by name.
"""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import ClassVar, Self

from msgspec import Struct
from msgspec.structs import asdict, astuple, replace

from treeschema.scalars import MINUTES_PER_DAY, Deed, Intent, RouteLock
from treeschema.space import Layer, Zone
from treeschema.values import ANY_NUMBER, FEELINGS, PERSON_NUMBERS, VALUES, ValueRange

_ZERO_OR_ONE = ValueRange(0, 1)


class MovedBy(Enum):
    STORY = auto()
    """Only what is written in events and their like moves it, so an analysis can follow every change."""
    BOTH = auto()
    """The story moves it, and so does the course of play."""
    PLAY = auto()
    """Play moves it all the time, so that the story has little say."""
    EXPEDITION = auto()
    """The owner's doings on an island move it."""


class Variable(Struct, frozen=True, tag=lambda name: name.removesuffix("Var").lower(), array_like=True, gc=False):
    label: ClassVar[str]
    """A writer's words for it, with its fields in braces."""
    moved_by: ClassVar[MovedBy] = MovedBy.PLAY

    @property
    def subject(self) -> str:
        """The name or ID that it is chiefly about, if there is one."""
        return str(fields[0]) if (fields := astuple(self)) else ""

    @property
    def inputs(self) -> "tuple[Variable, ...]":
        """The variables of the game that it is read from."""
        return (self,)

    @property
    def range(self) -> ValueRange:
        return ValueRange()

    @property
    def only_rises(self) -> bool:
        return False

    @property
    def is_previewed(self) -> bool:
        """Whether a choice shows the player what it would add to this."""
        return False

    def cast(self, characters: Mapping[str, str]) -> Self:
        """Returns this variable about the character who plays its role, if it has one and that is known."""
        role = getattr(self, "person", "")
        return replace(self, person=characters[role]) if role in characters else self

    def describe(self, quote: Callable[[str], str], *, negated: bool = False) -> str:
        fields = {name: quote(str(value)) if value else f"some {name}" for name, value in asdict(self).items()}
        return self.label.format_map(fields | {"not": "not " * negated})

    def _narrowings(self) -> str:
        usual = dict(zip(reversed(self.__struct_fields__), reversed(self.__struct_defaults__), strict=False))
        given = [f"{name}: {value}" for name, value in asdict(self).items() if value != usual.get(name)]
        return f" ({', '.join(given)})" if given else ""


class Truth(Variable, frozen=True):
    """A variable that is 1 or 0. Its label completes "it needs", and has a place for `{not}`."""

    @property
    def range(self) -> ValueRange:
        return _ZERO_OR_ONE


class ValueVar(Variable, frozen=True):
    name: str

    @property
    def range(self) -> ValueRange:
        return VALUES[self.name].range

    @property
    def only_rises(self) -> bool:
        return VALUES[self.name].only_rises

    @property
    def is_previewed(self) -> bool:
        return True

    def describe(self, quote: Callable[[str], str], *, negated: bool = False) -> str:
        return self.name


class ClockVar(Variable, frozen=True):
    """The minute of the day."""

    label = "the time of day"

    @property
    def range(self) -> ValueRange:
        return ValueRange(0, MINUTES_PER_DAY - 1)


class FlagVar(Truth, frozen=True):
    name: str
    label, moved_by = "the flag {name} {not}to be set", MovedBy.STORY


class CounterVar(Variable, frozen=True):
    name: str
    label, moved_by = "the counter {name}", MovedBy.STORY

    @property
    def range(self) -> ValueRange:
        return ANY_NUMBER


class HappenedVar(Truth, frozen=True):
    event: str
    label, moved_by = "{event} {not}to have happened", MovedBy.STORY


class DueVar(Truth, frozen=True):
    """Whether an event or a raid has been called for, and has yet to start."""

    key: str
    label, moved_by = "{key} {not}to be due", MovedBy.BOTH


class ResearchedVar(Truth, frozen=True):
    research: str
    label, moved_by = "{research} {not}to be done", MovedBy.STORY


class QuestDoneVar(Truth, frozen=True):
    quest: str
    label, moved_by = "{quest} {not}to be done", MovedBy.STORY


class QuestActiveVar(Truth, frozen=True):
    quest: str
    label, moved_by = "{quest} {not}to be under way", MovedBy.BOTH


class AnnalsVar(Variable, frozen=True):
    annal: str
    label, moved_by = "the entries of {annal}", MovedBy.BOTH


class FilterVar(Variable, frozen=True):
    """The player's content filter, by its place among the settings."""

    label = "the content filter"


class PresentVar(Truth, frozen=True):
    """Whether a facility is built, a role is on the payroll, or a guest or character is at the inn."""

    key: str
    label = "{key} {not}to be at the inn"


class PathVar(Truth, frozen=True):
    start: str
    to: str
    label = "a way from {start} to {to} {not}to be open"


class RoomsVar(Variable, frozen=True):
    """How many facilities of some description are built."""

    facility: str | None = None
    tag: str | None = None
    zone: Zone = Zone.ANY
    layer: Layer | None = None
    min_level: int = 1
    working: bool = False

    def describe(self, quote: Callable[[str], str], *, negated: bool = False) -> str:
        return f"facilities{self._narrowings()}"


class FixturesVar(Variable, frozen=True):
    fixture: str
    label = "the cells with {fixture}"


class StockVar(Variable, frozen=True):
    item: str
    label = "the stock of {item}"

    @property
    def is_previewed(self) -> bool:
        return True


class PersonVar(Variable, frozen=True):
    """A feeling, an axis of personality, or another number about someone."""

    person: str
    name: str

    @property
    def range(self) -> ValueRange:
        return PERSON_NUMBERS[self.name].range

    @property
    def is_previewed(self) -> bool:
        return self.name in FEELINGS

    def describe(self, quote: Callable[[str], str], *, negated: bool = False) -> str:
        return f"the {self.name} of {quote(self.person)}"


class SameVar(Truth, frozen=True):
    """Whether two roles, remembered people or characters are one person."""

    person: str
    other: str
    label = "{person} {not}to be {other}"


class RouteVar(Truth, frozen=True):
    person: str
    lock: RouteLock
    label, moved_by = "the route with {person} {not}to be {lock}", MovedBy.BOTH


class MemoryVar(Truth, frozen=True):
    person: str
    intent: Intent
    label, moved_by = "{person} {not}to remember {intent}", MovedBy.BOTH


class HeardVar(Truth, frozen=True):
    person: str
    rumour: str | None = None
    damning: bool = False
    label, moved_by = "{person} {not}to have heard {rumour}", MovedBy.BOTH


class HearersVar(Variable, frozen=True):
    rumour: str
    label, moved_by = "the hearers of {rumour}", MovedBy.BOTH


class StrengthVar(Variable, frozen=True):
    rumour: str
    label, moved_by = "the strength of {rumour}", MovedBy.BOTH

    @property
    def range(self) -> ValueRange:
        return ValueRange(0, 1000)


class DeedsVar(Variable, frozen=True):
    deed: Deed
    what: str | None = None
    moved_by = MovedBy.EXPEDITION

    def describe(self, quote: Callable[[str], str], *, negated: bool = False) -> str:
        return f"deeds{self._narrowings()}"


class CarriedVar(Variable, frozen=True):
    gear: str
    label, moved_by = "the owner's {gear}", MovedBy.EXPEDITION


class AwayVar(Truth, frozen=True):
    island: str
    label, moved_by = "the owner {not}to be on {island}", MovedBy.EXPEDITION
