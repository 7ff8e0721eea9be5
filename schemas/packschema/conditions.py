"""What a writer can ask about the game."""

import operator
from collections.abc import Callable
from typing import Annotated, Self

from pydantic import Field, model_validator

from packschema.markers import Ref
from packschema.model import ByKey, Keyed, Mistake, Model
from packschema.scalars import Change, CounterName, EventId, FacilityId, FlagName, TimeWindow

OPERATORS: dict[str, Callable[[int, int], bool]] = {
    "eq": operator.eq,
    "ne": operator.ne,
    "lt": operator.lt,
    "lte": operator.le,
    "gt": operator.gt,
    "gte": operator.ge,
}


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
        if self.model_fields_set <= {"name"}:
            raise Mistake("this compares with nothing", mend="add a test, such as `gte: 10`", code="missing-field")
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


class Way(Model):
    """Two facilities."""

    start: FacilityId = Field(alias="from", description="Where the walk starts.")
    to: FacilityId = Field(description="Where it ends.")


class PathExists(Keyed):
    path_exists: Way = Field(description="Both facilities are built, and a guest can walk from one to the other.")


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
