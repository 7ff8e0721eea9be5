"""The policies that a facility offers its keeper."""

from typing import Annotated

from pydantic import Field

from packschema.model import Model
from packschema.scalars import Amount, Label, Name, Percent, Range
from treeschema.scalars import Factor, Minutes, Points, Speed

Level = Annotated[int, Range(1, 3)]


class PolicyOption(Model):
    """A policy that can be set."""

    unlock_level: Level = Field(1, description="The facility's level from which it can be set.")


class PriceOption(PolicyOption):
    """The price. A change applies at once, to those who have not yet joined the queue."""

    min_percent: Percent = Field(50, description="The lowest that it can be set, as a percentage.")
    max_percent: Annotated[int, Range(100, 1000)] = Field(200, description="The highest.")


class PolicyMode(PolicyOption):
    """A way of running the facility, and what it does to each service."""

    quality: Points = Field(0, description="Points of quality.")
    price_percent: Factor = Field(100, description="The price.")
    speed_percent: Speed = Field(100, description="How fast it is over.")
    risk_level: Points = Field(0, description="Points of risk.")
    heat_per_service: Annotated[int, Range(0, 1000)] = Field(0, description="Tenths of Heat.")
    addiction_percent: Factor = Field(100, description="How habit-forming it is.")


class Mode(PolicyMode):
    """One of several ways of running the facility, of which at most one is in force."""

    display_name: Label = Field(description="Its name.")


class Compensation(PolicyOption):
    """Something free for a guest who is about to give up on the queue, once each."""

    gold: Amount = Field(description="What it costs the inn.")
    patience_minutes: Minutes = Field(description="How much longer they will wait.")


class PolicySchema(Model):
    """Which policies can be set. All but `price` and `admit_only` are offered only if they are written here."""

    price: PriceOption = Field(PriceOption(), description="The price, as a percentage.")
    admit_only: PolicyOption = Field(
        PolicyOption(), description="Admits only guests with one tag. Those inside may stay."
    )
    modes: dict[Name, Mode] = Field(default_factory=dict, description="A change waits until nobody is being served.")
    high_risk: PolicyMode | None = Field(None, description="A change waits for the next half hour.")
    serve_expired: PolicyMode | None = Field(
        None,
        description="Keeps and serves spoiled goods. Its price and speed apply to every service, and the rest only to"
        " a spoiled one. A change waits for the next half hour.",
    )
    safeguards: PolicyMode | None = Field(None, description="House rules. A service keeps those that it started under.")
    compensation: Compensation | None = Field(None, description="Keeps guests in the queue, at a cost.")
