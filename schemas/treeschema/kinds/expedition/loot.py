"""What is found, as tables that may hold other tables."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from packschema.model import Definition, Mistake, Model
from packschema.scalars import Name, Percent, Range
from treeschema.kinds.expedition.units import ONE, SmallSpan
from treeschema.scalars import GearId, LootId

MOST_ROLLS = 1000
"""The most tables that one find rolls, nested ones included."""


class Drop(Model):
    """Some gear, or a roll of another table. With neither it is nothing."""

    gear: GearId | None = Field(None, description="This gear.")
    loot: LootId | None = Field(None, description="One roll of this table.")
    count: SmallSpan = Field(ONE, description="How many of the gear, or how many times over all that the roll gives.")
    chance: Percent = Field(100, description="The odds that it is there at all.")

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if self.gear and self.loot:
            raise Mistake("a drop is `gear` or `loot`, not both", at=("loot",))
        return self


class WeightedDrop(Drop):
    """A drop that competes with others."""

    weight: Annotated[int, Range(1, 1_000_000)] = Field(1, description="Its share of the odds.")


class Loot(Definition):
    """What a tile, a creature or a trap gives."""

    always: dict[Name, Drop] = Field(default_factory=dict, max_length=32, description="Each of these.")
    one_of: dict[Name, WeightedDrop] = Field(
        default_factory=dict, max_length=12, description="And one of these in each draw."
    )
    draws: SmallSpan = Field(ONE, description="How many draws are made from `one_of`.")
    no_repeats: bool = Field(False, description="No option is drawn twice.")

    @model_validator(mode="after")
    def _can_be_drawn(self) -> Self:
        if not (self.always or self.one_of):
            raise Mistake("this gives nothing", help="add `always` or `one_of`", code="missing-field")
        if not self.one_of and (self.draws != ONE or self.no_repeats):
            raise Mistake("there is no `one_of` to draw from", at=("no_repeats" if self.no_repeats else "draws",))
        if self.no_repeats and self.draws.max > len(self.one_of):
            raise Mistake(f"there are only {len(self.one_of)} options to draw without a repeat", at=("draws",))
        return self
