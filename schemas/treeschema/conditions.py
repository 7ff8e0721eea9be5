"""What a writer can ask about the game."""

import operator
from collections.abc import Callable
from typing import Annotated, Self

from pydantic import Field, model_validator

from packschema.markers import Ref
from packschema.model import ByKey, Keyed, Mistake, Model
from packschema.scalars import Change, Tag
from treeschema.scalars import (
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

OPERATORS: dict[str, Callable[[int, int], bool]] = {
    "eq": operator.eq,
    "ne": operator.ne,
    "lt": operator.lt,
    "lte": operator.le,
    "gt": operator.gt,
    "gte": operator.ge,
}
_TESTS = frozenset({*OPERATORS, "in_range"})


class Comparison(Model):
    """One or more tests of a number; all must hold."""

    eq: Change | None = Field(None, description="Exactly this.")
    ne: Change | None = Field(None, description="Anything but this.")
    lt: Change | None = Field(None, description="Less than this.")
    lte: Change | None = Field(None, description="This or less.")
    gt: Change | None = Field(None, description="More than this.")
    gte: Change | None = Field(None, description="This or more.")
    in_range: tuple[Change, Change] | None = Field(None, description="`[low, high]`, both included.")

    @model_validator(mode="after")
    def _tests_something(self) -> Self:
        if self.model_fields_set.isdisjoint(_TESTS):
            raise Mistake("this compares with nothing", help="add a test, such as `gte: 10`", code="missing-field")
        return self

    def tests(self) -> list[tuple[str, int]]:
        """Each test as a key of `OPERATORS` and its bound."""
        tests = [(name, bound) for name in OPERATORS if (bound := getattr(self, name)) is not None]
        return [*tests, ("gte", self.in_range[0]), ("lte", self.in_range[1])] if self.in_range else tests

    def holds(self, number: int) -> bool:
        return all(OPERATORS[name](number, bound) for name, bound in self.tests())


class CounterComparison(Comparison):
    """A counter's name, and one or more tests of it."""

    name: CounterName = Field(description="The counter. It is 0 until an action changes it.")


class ValueIs(Keyed):
    """Compares the game value that its key names."""


class DayIs(ValueIs):
    day: Comparison = Field(description="The calendar day, from 1. It turns at midnight.")


class GoldIs(ValueIs):
    gold: Comparison = Field(description="The inn's cash.")


class MaterialsIs(ValueIs):
    materials: Comparison = Field(description="Building Materials in store.")


class ReputationIs(ValueIs):
    reputation: Comparison = Field(description="Reputation, from 0 to 100.")


class FaithIs(ValueIs):
    faith: Comparison = Field(description="Faith in hand.")


class InfluenceIs(ValueIs):
    influence: Comparison = Field(description="Influence, from 0 to 100.")


class HeatIs(ValueIs):
    heat: Comparison = Field(description="Heat, from 0 to 100.")


class SuspicionIs(ValueIs):
    suspicion: Comparison = Field(description="Suspicion, from 0 to 100.")


class RankIs(ValueIs):
    rank: Comparison = Field(description="The tree's rank, from 1 to 7.")


class GuestsIs(ValueIs):
    guests: Comparison = Field(description="How many guests are in the inn.")


class StaffCountIs(ValueIs):
    staff_count: Comparison = Field(description="How many are on the payroll.")


class AssetsIs(ValueIs):
    assets: Comparison = Field(description="Cash and a share of what is built, less debts.")


class DebtIs(ValueIs):
    debt: Comparison = Field(description="What the inn owes, the loan included.")


class FaithLifetimeIs(ValueIs):
    faith_lifetime: Comparison = Field(description="All the Faith ever gained, spent or not.")


class GuestsLifetimeIs(ValueIs):
    guests_lifetime: Comparison = Field(description="All the guests who have ever come.")


class ConvictionsIs(ValueIs):
    convictions: Comparison = Field(description="How many inspections have ended in a fine or worse.")


class FeelingComparison(Comparison):
    """A person, and one or more tests of a number about them."""

    person: Person = Field(alias="with", description="A character, or one of the event's roles.")


class PersonIs(Keyed):
    """Compares the number about someone that its key names."""


class FeelingIs(PersonIs):
    """Compares the feeling that its key names."""


class AffinityIs(FeelingIs):
    affinity: FeelingComparison = Field(description="How much someone likes the owner, from -100 to 100.")


class TrustIs(FeelingIs):
    trust: FeelingComparison = Field(description="How much someone trusts the owner, from 0 to 100.")


class FearIs(FeelingIs):
    fear: FeelingComparison = Field(description="How much someone fears the owner, from 0 to 100.")


class ObligationIs(FeelingIs):
    obligation: FeelingComparison = Field(
        description="How much someone feels that they owe the owner, from -100 to 100."
    )


class JealousyIs(FeelingIs):
    jealousy: FeelingComparison = Field(description="How jealous someone is, from 0 to 100.")


class ShieldIs(FeelingIs):
    shield: FeelingComparison = Field(description="What is left of someone's reserve.")


class AxisIs(PersonIs):
    """Compares the axis of personality that its key names."""


class SociabilityIs(AxisIs):
    sociability: FeelingComparison = Field(description="How sociable someone is, from 0 to 100.")


class KindnessIs(AxisIs):
    kindness: FeelingComparison = Field(description="How kind someone is, from 0 to 100.")


class BoldnessIs(AxisIs):
    boldness: FeelingComparison = Field(description="How bold someone is, from 0 to 100.")


class ThriftIs(AxisIs):
    thrift: FeelingComparison = Field(description="How thrifty someone is, from 0 to 100.")


class CuriosityIs(AxisIs):
    curiosity: FeelingComparison = Field(description="How curious someone is, from 0 to 100.")


class MoodIs(PersonIs):
    mood: FeelingComparison = Field(
        description="What a character's recent memories of the owner add up to. It fades, and is 0 for anyone else."
    )


class GrievancesIs(PersonIs):
    grievances: FeelingComparison = Field(description="How often a guest has been jostled or let down.")


class WaresIs(PersonIs):
    wares: FeelingComparison = Field(description="How many kinds of goods a guest will still buy or sell.")


class MemoryTest(Model):
    """A character, and something that the owner has said to them."""

    person: Person = Field(alias="with", description="A character, or one of the event's roles.")
    intent: Intent = Field(description="What the owner meant by it.")


class Remembers(Keyed):
    remembers: MemoryTest = Field(description="A character still has the memory of such a dialogue.")


class HasHeardTest(Model):
    """A person, and what they may have heard. With neither `rumour` nor `damning`, any rumour will do."""

    person: Person = Field(alias="with", description="A character, or one of the event's roles.")
    rumour: RumourId | None = Field(None, description="Only this rumour.")
    damning: bool = Field(False, description="Only one that an inspector would take as evidence.")


class HasHeard(Keyed):
    has_heard: HasHeardTest = Field(description="Someone has a rumour that they would pass on.")


class RumourComparison(Comparison):
    """A rumour, and one or more tests of it."""

    rumour: RumourId = Field(description="The rumour.")


class HearersIs(Keyed):
    rumour_hearers: RumourComparison = Field(
        description="How many have a rumour and may still tell it, at the inn or gone from it. The hushed do not count."
    )


class StrengthIs(Keyed):
    rumour_strength: RumourComparison = Field(description="The most that anyone has of it, from 0 to 1,000.")


class AnnalComparison(Comparison):
    """An annal, and one or more tests of how often it has been written."""

    annal: AnnalId = Field(description="The annal.")


class AnnalsIs(Keyed):
    annals: AnnalComparison = Field(description="How often an annal has been written, kept or not.")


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


class DeedsIs(Keyed):
    deeds: DeedCount = Field(description="How often the owner has done something on expeditions.")


class GearCount(Comparison):
    """Some gear, and one or more tests of how many."""

    gear: GearId = Field(description="The gear.")


class CarryingIs(Keyed):
    carrying: GearCount = Field(description="How much of some gear is in the owner's pack.")


class OnExpedition(Keyed):
    on_expedition: IslandId = Field(description="The owner is away on this island.")


class RouteTest(Model):
    """A person, and the state of their route."""

    person: Person = Field(alias="with", description="A character, or one of the event's roles.")
    lock: RouteLock = Field(alias="is", description="The state.")


class RouteIs(Keyed):
    route: RouteTest = Field(description="The owner's route with someone is in this state.")


class RoomCount(Comparison):
    """Which facilities to count, and one or more tests of the count."""

    facility: FacilityId | None = Field(None, description="Only this one.")
    tag: Tag | None = Field(None, description="Only those with this tag.")
    zone: Zone = Field(Zone.ANY, description="Only those in this zone.")
    layer: Layer | None = Field(None, description="Only those in this layer.")
    min_level: Annotated[int, Field(ge=1, le=3)] = Field(1, description="Only those of this level or more.")
    working: bool = Field(False, description="Only those that are working now.")


class FacilitiesIs(Keyed):
    facilities: RoomCount = Field(description="How many facilities are built.")


class FixtureCount(Comparison):
    """A fixture, and one or more tests of how many cells have it."""

    fixture: FixtureId = Field(description="The fixture.")


class FixturesIs(Keyed):
    fixtures: FixtureCount = Field(description="How many cells have a fixture.")


class Researched(Keyed):
    researched: ResearchId = Field(description="This research is done.")


class QuestDone(Keyed):
    quest_done: QuestId = Field(description="This quest's goals have been met.")


class QuestActive(Keyed):
    quest_active: QuestId = Field(description="This quest has been started, and is neither done nor failed.")


class CounterIs(Keyed):
    counter: CounterComparison = Field(description="Compares a number of your own, as in `{name: rats, gte: 3}`.")


class HasFlag(Keyed):
    has_flag: FlagName = Field(description="This flag is set. Flags are off until set, and need no declaration.")


class NotHasFlag(Keyed):
    not_has_flag: FlagName = Field(description="This flag is off.")


class Happened(Keyed):
    happened: EventId = Field(description="This event has been resolved: at its choice, or its start if it has none.")


class TimeInWindow(Keyed):
    time_in_window: TimeWindow = Field(
        description="The clock is in `[start, end]`, start included and end not. It may cross midnight."
    )


class EntityExists(Keyed):
    entity_exists: Annotated[str, Ref(("facility", "guest", "role", "character"))] = Field(
        description="This facility is built, this role is on the payroll, or this guest or character is at the inn."
    )


class PathEnds(Model):
    """Two facilities."""

    start: FacilityId = Field(alias="from", description="Where the walk starts.")
    to: FacilityId = Field(description="Where it ends.")


class PathExists(Keyed):
    path_exists: PathEnds = Field(description="Both facilities are built, and a guest can walk from one to the other.")


class AllOf(Keyed):
    all: "tuple[Condition, ...]" = Field(description="Every one of these conditions holds.")


class AnyOf(Keyed):
    any: "tuple[Condition, ...]" = Field(description="At least one of these conditions holds.")


class Not(Keyed):
    negated: "Condition" = Field(alias="not", description="This condition does not hold.")


Condition = Annotated[
    DayIs
    | GoldIs
    | MaterialsIs
    | ReputationIs
    | FaithIs
    | InfluenceIs
    | HeatIs
    | SuspicionIs
    | RankIs
    | GuestsIs
    | StaffCountIs
    | AssetsIs
    | DebtIs
    | FaithLifetimeIs
    | GuestsLifetimeIs
    | ConvictionsIs
    | AffinityIs
    | TrustIs
    | FearIs
    | ObligationIs
    | JealousyIs
    | ShieldIs
    | SociabilityIs
    | KindnessIs
    | BoldnessIs
    | ThriftIs
    | CuriosityIs
    | MoodIs
    | GrievancesIs
    | WaresIs
    | Remembers
    | HasHeard
    | HearersIs
    | StrengthIs
    | AnnalsIs
    | DeedsIs
    | CarryingIs
    | OnExpedition
    | RouteIs
    | FacilitiesIs
    | FixturesIs
    | Researched
    | QuestDone
    | QuestActive
    | CounterIs
    | HasFlag
    | NotHasFlag
    | Happened
    | TimeInWindow
    | EntityExists
    | PathExists
    | AllOf
    | AnyOf
    | Not,
    ByKey("condition"),
]
Conditions = tuple[Condition, ...]
