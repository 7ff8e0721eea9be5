"""Kinds of guest."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from packschema.model import Definition, Mistake
from packschema.scalars import Amount, Duration, Factor, Label, Name, Need, Percent, Span, SpriteId, Tag


class Guest(Definition):
    """A kind of guest."""

    display_name: Label = Field(description="What such a guest is called.")
    names: dict[Name, Label] = Field(default_factory=dict, description="Personal names, one drawn for each guest.")
    tags: tuple[Tag, ...] = Field((), description="Free words, by which a modifier can pick them out.")
    arrivals_per_day: Annotated[int, Field(ge=0, le=100_000)] = Field(
        description="How many come in a day, before Reputation, Heat and events scale it."
    )
    schedule_profile: Name = Field(
        "steady", description="When they come: one of `balance.guest`'s `schedule_profiles`."
    )
    wealth_min: Amount = Field(description="The least gold that one brings.")
    wealth_max: Amount = Field(description="The most gold that one brings.")
    stay_minutes: Span = Field(
        Span(min=120, max=300), description="How long one means to stay, unless they take a bed."
    )
    base_patience: Duration = Field(30, description="Game minutes that one will stand in a queue.")
    starting_needs: dict[Need, Percent] = Field(default_factory=dict, description="Each need on arrival, on average.")
    need_rates: dict[Need, Annotated[int, Field(ge=0, le=1000)]] = Field(
        default_factory=dict, description="How fast each need grows, in tenths of a point per game minute."
    )
    preference_weights: dict[Tag, Annotated[int, Field(ge=-100, le=100)]] = Field(
        default_factory=dict, description="How much they like facilities with each tag."
    )
    quality_sensitivity: Factor = Field(
        100, description="Percent by which a facility's quality counts in their choice."
    )
    adult_verified: bool = Field(
        False, description="House members, who may use rated facilities and join rated events."
    )
    sprite: SpriteId | None = Field(None, description="How they look. Left out, they get a stand-in.")
    disabled: bool = Field(False, description="They never arrive. The ID stays good for references and saves.")

    @model_validator(mode="after")
    def _wealth_is_a_range(self) -> Self:
        if self.wealth_min > self.wealth_max:
            message = f"`wealth_min` ({self.wealth_min}) is above `wealth_max` ({self.wealth_max})"
            raise Mistake(message, at=("wealth_min",))
        return self
