"""What a writer can ask about the game. A condition has a key, a body, and the variable that it reads."""

from abc import abstractmethod
from collections.abc import Iterable
from functools import cached_property
from itertools import repeat
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Self

from pydantic import AfterValidator, Field, model_validator

from packschema.markers import Ref
from packschema.model import ByKey, FieldPath, Keyed, Mistake, Model
from packschema.scalars import Change, Range, Tag
from treeschema import variables
from treeschema.arithmetic import compare
from treeschema.formulas import EXPRESSION, ConditionText, Formula, or_formula
from treeschema.keyed import define
from treeschema.scalars import (
    MINUTES_PER_DAY,
    AnnalId,
    CounterName,
    Deed,
    EventId,
    FacilityId,
    FixtureId,
    FlagName,
    GearId,
    Intent,
    IslandId,
    Person,
    QuestId,
    ResearchId,
    RouteLock,
    RumourId,
    TimeWindow,
)
from treeschema.space import Layer, Zone
from treeschema.terms import PASSING, Junction, Predicate, Spans, Term
from treeschema.values import PERSON_NUMBERS, VALUES
from treeschema.variables import Variable

_TESTS = frozenset({*PASSING, "in_range"})


Limit = Annotated[int | Formula, EXPRESSION, or_formula(Change)]


class Comparison(Model):
    """One or more tests of a number; all must hold."""

    eq: Limit | None = Field(None, description="Exactly this.")
    ne: Limit | None = Field(None, description="Anything but this.")
    lt: Limit | None = Field(None, description="Less than this.")
    lte: Limit | None = Field(None, description="This or less.")
    gt: Limit | None = Field(None, description="More than this.")
    gte: Limit | None = Field(None, description="This or more.")
    in_range: tuple[Limit, Limit] | None = Field(None, description="`[low, high]`, both included.")

    @model_validator(mode="after")
    def _tests_something(self) -> Self:
        if _TESTS.isdisjoint(self.model_fields_set):
            raise Mistake("this compares with nothing", help="add a test, such as `gte: 10`", code="missing-field")
        return self

    def bounds(self) -> list[tuple[str, int | Formula]]:
        bounds = [it for it in self.__dict__.items() if it[1] is not None and it[0] in PASSING]
        return [*bounds, ("gte", self.in_range[0]), ("lte", self.in_range[1])] if self.in_range else bounds


class BaseCondition(Keyed):
    """The base of every condition. Each subclass that has a field is one that writers can use."""

    @abstractmethod
    def normalize(self, path: FieldPath, negated: bool) -> Term:
        """Its normal form, or that of its opposite. `path` leads to its key."""

    @cached_property
    def term(self) -> Term:
        return self.normalize((), False)


if TYPE_CHECKING:
    ConditionExpression = ConditionText
else:
    ConditionExpression = Annotated[str, EXPRESSION, AfterValidator(ConditionText.checked)]
Condition = Annotated[ConditionExpression | BaseCondition, ByKey("condition")]
Conditions = tuple[Condition, ...]


def all_of(conditions: Iterable[Condition], path: FieldPath = (), negated: bool = False) -> Junction:
    """The normal form of the list of conditions at that path."""
    return Junction(negated, _terms_at(conditions, path, negated))


def _terms_at(conditions: Iterable[Condition], path: FieldPath, negated: bool) -> list[Term]:
    terms: list[Term] = []
    for it in conditions:
        terms.append(it.normalize((*path, len(terms)) if isinstance(it, str) else (*path, len(terms), it.key), negated))
    return terms


def term_at(condition: Condition, path: FieldPath, negated: bool = False) -> Term:
    return condition.normalize(path if isinstance(condition, str) else (*path, condition.key), negated)


class VariableTest(BaseCondition):
    """A condition on one variable, which is made from the like-named fields of its body, or from the ID there."""

    reads: ClassVar[type[Variable]]
    is_opposite: ClassVar[bool]

    def normalize(self, path: FieldPath, negated: bool) -> Term:
        body, negated = self.body, negated != self.is_opposite
        if isinstance(body, str):
            return Predicate.of(self.reads(*[body]), negated=negated, path=path)
        # One whose body does not say which number it means is told by its key.
        variable = self.reads(*map(body.__dict__.get, self.reads.__struct_fields__, repeat(self.key)))
        bounds: Any = body.bounds() if Comparison in type(body).__mro__ else ()
        for _, bound in bounds:
            if type(bound) is not int:
                return _against_formulas(variable, bounds, path, negated)
        return Predicate.of(variable, *bounds, negated=negated, path=path)


def _against_formulas(
    variable: Variable, bounds: list[tuple[str, int | Formula]], path: FieldPath, negated: bool
) -> Term:
    worked_out = ((test, bound if isinstance(bound, int) else bound.number) for test, bound in bounds)
    return Junction(negated, [compare(variable, *it, negated=negated, path=path) for it in worked_out])


def _define(key: str, body: Any, reads: type[Variable], description: str, *, is_opposite: bool = False) -> None:
    define(VariableTest, key, body, description, reads=reads, is_opposite=is_opposite)


class PersonComparison(Comparison):
    """A person, and one or more tests of a number about them."""

    person: Person = Field(alias="with", description="A character, or one of the event's roles.")


for _name, _measure in VALUES.items():
    _define(_name, Comparison, variables.ValueVar, _measure.description)
for _name, _measure in PERSON_NUMBERS.items():
    _define(_name, PersonComparison, variables.PersonVar, _measure.description)


class MemoryTest(Model):
    """A character, and something that the owner has said to them."""

    person: Person = Field(alias="with", description="A character, or one of the event's roles.")
    intent: Intent = Field(description="What the owner meant by it.")


_define("remembers", MemoryTest, variables.MemoryVar, "A character still has the memory of such a dialogue.")


class HasHeardTest(Model):
    """A person, and what they may have heard. With neither `rumour` nor `damning`, any rumour will do."""

    person: Person = Field(alias="with", description="A character, or one of the event's roles.")
    rumour: RumourId | None = Field(None, description="Only this rumour.")
    damning: bool = Field(False, description="Only one that an inspector would take as evidence.")


_define("has_heard", HasHeardTest, variables.HeardVar, "Someone has a rumour that they would pass on.")


class RumourComparison(Comparison):
    """A rumour, and one or more tests of it."""

    rumour: RumourId = Field(description="The rumour.")


_define(
    "rumour_hearers",
    RumourComparison,
    variables.HearersVar,
    "How many have a rumour and may still tell it, at the inn or gone from it. The hushed do not count.",
)
_define("rumour_strength", RumourComparison, variables.StrengthVar, "The most that anyone has of it, from 0 to 1,000.")


class AnnalComparison(Comparison):
    """An annal, and one or more tests of how often it has been written."""

    annal: AnnalId = Field(description="The annal.")


_define("annals", AnnalComparison, variables.AnnalsVar, "How often an annal has been written, kept or not.")


_DONE_TO = {
    Deed.MINED: "tile",
    Deed.PLACED: "tile",
    Deed.CRAFTED: "gear",
    Deed.BROUGHT_HOME: "gear",
    Deed.DEFEATED: "creature",
    Deed.NIGHTS: "island",
    Deed.TRIPS: "island",
}


class DeedCount(Comparison):
    """A deed, and one or more tests of how often it has been done."""

    deed: Deed = Field(description="`nights` are those spent on an island from dusk to dawn, undefeated.")
    what: Annotated[str, Ref(("tile", "gear", "creature", "island"))] | None = Field(
        None, description="Only to this tile, gear or creature, or on this island. Left out, any."
    )

    @model_validator(mode="after")
    def _can_be_done_to_it(self) -> Self:
        kind = self.what and self.what.partition(".")[0]
        if kind in _DONE_TO.values() and kind != _DONE_TO[self.deed]:
            raise Mistake(
                f"`{self.deed}` is counted for each `{_DONE_TO[self.deed]}`, and this is not one", at=("what",)
            )
        return self


_define("deeds", DeedCount, variables.DeedsVar, "How often the owner has done something on expeditions.")


class GearCount(Comparison):
    """Some gear, and one or more tests of how many."""

    gear: GearId = Field(description="The gear.")


_define("carrying", GearCount, variables.CarriedVar, "How much of some gear is in the owner's pack.")
_define("on_expedition", IslandId, variables.AwayVar, "The owner is away on this island.")


class RouteTest(Model):
    """A person, and the state of their route."""

    person: Person = Field(alias="with", description="A character, or one of the event's roles.")
    lock: RouteLock = Field(alias="is", description="The state.")


_define("route", RouteTest, variables.RouteVar, "The owner's route with someone is in this state.")


class RoomCount(Comparison):
    """Which facilities to count, and one or more tests of the count."""

    facility: FacilityId | None = Field(None, description="Only this one.")
    tag: Tag | None = Field(None, description="Only those with this tag.")
    zone: Zone = Field(Zone.ANY, description="Only those in this zone.")
    layer: Layer | None = Field(None, description="Only those in this layer.")
    min_level: Annotated[int, Range(1, 3)] = Field(1, description="Only those of this level or more.")
    working: bool = Field(False, description="Only those that are working now.")


_define("facilities", RoomCount, variables.RoomsVar, "How many facilities are built.")


class FixtureCount(Comparison):
    """A fixture, and one or more tests of how many cells have it."""

    fixture: FixtureId = Field(description="The fixture.")


_define("fixtures", FixtureCount, variables.FixturesVar, "How many cells have a fixture.")
_define("researched", ResearchId, variables.ResearchedVar, "This research is done.")
_define("quest_done", QuestId, variables.QuestDoneVar, "This quest's goals have been met.")
_define(
    "quest_active", QuestId, variables.QuestActiveVar, "This quest has been started, and is neither done nor failed."
)


class CounterComparison(Comparison):
    """A counter's name, and one or more tests of it."""

    name: CounterName = Field(description="The counter. It is 0 until an action changes it.")


_define(
    "counter", CounterComparison, variables.CounterVar, "Compares a number of your own, as in `{name: rats, gte: 3}`."
)
_define("has_flag", FlagName, variables.FlagVar, "This flag is set. Flags are off until set, and need no declaration.")
_define("not_has_flag", FlagName, variables.FlagVar, "This flag is off.", is_opposite=True)
_define(
    "happened",
    EventId,
    variables.HappenedVar,
    "This event has been resolved: at its choice, or its start if it has none.",
)
_define(
    "entity_exists",
    Annotated[str, Ref(("facility", "guest", "role", "character"))],
    variables.PresentVar,
    "This facility is built, this role is on the payroll, or this guest or character is at the inn.",
)


class PathEnds(Model):
    """Two facilities."""

    start: FacilityId = Field(alias="from", description="Where the walk starts.")
    to: FacilityId = Field(description="Where it ends.")


_define(
    "path_exists", PathEnds, variables.PathVar, "Both facilities are built, and a guest can walk from one to the other."
)


class TimeInWindow(BaseCondition):
    time_in_window: TimeWindow = Field(
        description="The clock is in `[start, end]`, start included and end not. It may cross midnight."
    )

    def normalize(self, path: FieldPath, negated: bool) -> Term:
        return during(self.time_in_window, path, negated)


def during(window: tuple[int, int], path: FieldPath = (), negated: bool = False) -> Predicate:
    start, end = window[::-1] if negated else window
    spans: Spans = ((start, end - 1),) if start < end else ((0, end - 1), (start, MINUTES_PER_DAY - 1))[end == 0 :]
    bounds = (("gte", window[0]), ("lt", window[1]))
    return Predicate(variables.ClockVar(), () if negated and start == end else spans, bounds, negated, path)


class AllOf(BaseCondition):
    all: Conditions = Field(description="Every one of these conditions holds.")

    def normalize(self, path: FieldPath, negated: bool) -> Term:
        return all_of(self.all, path, negated)


class AnyOf(BaseCondition):
    any: Conditions = Field(description="At least one of these conditions holds.")

    def normalize(self, path: FieldPath, negated: bool) -> Term:
        return Junction(not negated, _terms_at(self.any, path, negated))


class Not(BaseCondition):
    negated: Condition = Field(alias="not", description="This condition does not hold.")

    def normalize(self, path: FieldPath, negated: bool) -> Term:
        return term_at(self.negated, path, not negated)
