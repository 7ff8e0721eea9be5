"""Kinds of guest."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from packschema.model import Definition, Mistake, Model
from packschema.scalars import Amount, Count, Label, Name, Percent, Range, Tag
from treeschema.conditions import Conditions
from treeschema.kinds.personality import Personality
from treeschema.scalars import Days, Duration, Factor, Gender, ItemId, Need, Quantity, Rank, Span, SpriteId, TimeWindow

Share = Annotated[int, Range(0, 1000)]


class Deal(Model):
    """What one merchant will do with one item."""

    price: Count = Field(description="Gold for one, before their thrift, their liking for the owner and scarcity.")
    count: Quantity = Field(description="How many, in one visit.")


class Wish(Model):
    """Something that a guest comes for. They seek it out, and judge their stay by whether they had it."""

    tag: Tag = Field(description="A finished service with this tag grants it.")
    asks: Label = Field(description="How they ask for it, in their own words.")
    points: Annotated[Percent, Field(ge=1)] = Field(
        10, description="Satisfaction gained if it is granted, and lost if they leave without."
    )
    max_price: Amount | None = Field(None, description="A dearer service does not grant it.")
    min_quality: Percent = Field(0, description="Nor does a worse one.")
    arriving: TimeWindow | None = Field(None, description="Only those who arrive in these hours ask for it.")
    from_day: Annotated[Days, Field(ge=1)] = Field(1, description="Nobody asks for it before this day's 06:00.")
    from_rank: Rank = Field(1, description="Nor below this rank.")


class Guest(Definition):
    """A kind of guest."""

    display_name: Label = Field(description="What such a guest is called.")
    names: dict[Name, Label] = Field(default_factory=dict, description="Personal names, one drawn for each guest.")
    genders: dict[str, Gender] = Field(
        default_factory=dict,
        description="By each of `names` as it is spelt, as in `{Odo: male}`. Any other is `other`.",
    )
    tags: tuple[Tag, ...] = Field((), description="Free words, by which a modifier can pick them out.")
    arrivals_per_day: Annotated[int, Range(0, 100_000)] = Field(
        description="How many come in a day, before Reputation, Heat and events scale it."
    )
    unlock_rank: Rank = Field(1, description="They start to come at this rank.")
    conditions: Conditions = Field((), description="They come only while all hold. Those who are here stay.")
    group_size_weights: tuple[Share, Share, Share, Share] = Field(
        (1, 0, 0, 0), description="The odds of coming alone, and in twos, threes and fours."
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
    need_rates: dict[Need, Annotated[int, Range(0, 1000)]] = Field(
        default_factory=dict,
        description="Tenths of a point by which each need grows a minute, on top of `balance.guest`'s.",
    )
    preference_weights: dict[Tag, Annotated[int, Range(-100, 100)]] = Field(
        default_factory=dict, description="How much they like facilities with each tag."
    )
    quality_sensitivity: Factor = Field(
        100, description="Percent by which a facility's quality counts in their choice."
    )
    wishes: dict[Name, Wish] = Field(default_factory=dict, max_length=8, description="What they come for.")
    expected_quality: Percent | None = Field(
        None,
        description="A better service delights them, and a worse one disappoints. `balance.economy`'s `rises` add to "
        "it. Left out, they take each service as they find it.",
    )
    price_sensitivity: Factor = Field(
        100, description="Percent by which a markup or a bargain counts in their verdict."
    )
    min_quality: Percent = Field(0, description="They refuse a service that is worse than this.")
    risk_tolerance: Percent = Field(50, description="They refuse a facility whose `risk_level` is above this.")
    legal_sensitivity: Percent = Field(30, description="How much they mind an illicit facility; at 100 they refuse it.")
    credit_limit_gold: Amount = Field(0, description="The most that one may owe facilities that give credit.")
    extend_stay_percent: Percent = Field(0, description="The odds that a satisfied lodger stays another night.")
    personality: Personality = Field(Personality(), description="What they are like, on average.")
    sells: dict[ItemId, Deal] = Field(default_factory=dict, description="Goods that the owner can buy from one.")
    buys: dict[ItemId, Deal] = Field(default_factory=dict, description="Goods that one will buy, from their own purse.")
    vip: bool = Field(False, description="They go first in lifts, and in queues that go by priority.")
    adult_verified: bool = Field(
        False, description="House members, who may use rated facilities and join rated events."
    )
    sprite: SpriteId | None = Field(None, description="How they look. Left out, they get a stand-in.")
    disabled: bool = Field(False, description="They never arrive. The ID stays good for references and saves.")

    @model_validator(mode="after")
    def _can_arrive(self) -> Self:
        if self.wealth_min > self.wealth_max:
            message = f"`wealth_min` ({self.wealth_min}) is above `wealth_max` ({self.wealth_max})"
            raise Mistake(message, at=("wealth_min",))
        if not any(self.group_size_weights):
            raise Mistake("they come in groups of no size", at=("group_size_weights",), help="give one size a weight")
        for item_id in sorted(self.buys.keys() & self.sells.keys()):
            raise Mistake("they sell this too, and a merchant deals in an item one way only", at=("buys", item_id))
        return self
