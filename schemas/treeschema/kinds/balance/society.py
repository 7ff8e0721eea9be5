"""The table of personalities, talk and trade."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from packschema.model import Mistake, Model
from packschema.scalars import Count, Percent, Range
from treeschema.kinds.balance.table import BalanceTable, Positive, Weight
from treeschema.scalars import Axis, Duration, Factor, Minutes, Need, Points

FULL_STRENGTH = 1000
Strength = Annotated[int, Range(1, FULL_STRENGTH)]


class PersonalityRules(Model):
    """How people differ. An axis runs from 0 to 100, and at 50 it changes nothing."""

    spread: Percent = Field(description="How far a guest or one of the staff may be from the mean of their kind.")
    sway_percent: Percent = Field(
        description="How much an axis at either end adds to or takes from what it weighs in a guest's choice: "
        "sociability company, kindness a wait, boldness risk, thrift price, and curiosity novelty."
    )
    need_axes: dict[Need, Axis] = Field(description="The axis that weighs the relief of each of these needs.")


class Chats(Model):
    """Talk between those who share a room. A guest who starts to be served may chat with one of the others there."""

    chance: Percent = Field(description="The odds of that, for two people of middling sociability.")
    minutes: Minutes = Field(description="How long it lasts, in which neither is free for another.")
    range_cells: Annotated[int, Range(0, 30)] = Field(description="How far along a floor the owner can talk.")
    questioning_chance: Percent = Field(
        description="The odds that someone of middling sociability tells an inspector what they have heard."
    )
    loyal_from: Annotated[int, Range(0, 101)] = Field(
        description="Staff this loyal, and anyone this fond of the owner, tell an inspector nothing."
    )


class Rumours(Model):
    """How rumours fade. A witness has one at strength 1,000."""

    half_life_minutes: Duration = Field(description="Its strength halves in this time.")
    retold_percent: Percent = Field(description="How much of its strength survives each telling.")
    weakest: Strength = Field(description="Under this strength it is forgotten.")
    lasts_minutes: Duration = Field(description="It ends this long after it was witnessed, however strong.")
    most_tellings: Annotated[int, Range(1, 16_384)] = Field(
        description="How many are kept, witnesses included. Past that, the oldest rumours are dropped whole."
    )
    most_demand: Percent = Field(description="The most that word of mouth adds to or takes from the demand for a tag.")


class Memories(Model):
    """What named characters remember."""

    capacity: Positive = Field(description="How many memories each keeps.")
    kept_sights: Weight = Field(
        description="Of a full memory, the most that is kept for things only seen. Chats and dialogues have the rest."
    )
    half_life_minutes: Duration = Field(description="The mood that a memory leaves halves in this time.")
    chat_mood: Points = Field(description="Left by a chat with someone of middling kindness.")
    kindness_percent: Factor = Field(description="Of how much kinder than that they are, added to it.")
    incident_mood: Points = Field(description="Towards the owner, left by seeing an incident.")
    close_from: Positive = Field(
        description="Two are friends from this regard for each other, and foes from its negative."
    )


class Haggling(Model):
    """What moves a merchant's quote, always in the merchant's favour."""

    thrift_percent: Percent = Field(description="At thrift 100. At 0 it moves as far the other way.")
    dislike_percent: Percent = Field(description="At affinity -100. At 100 it moves as far the other way.")
    scarcity_percent: Percent = Field(description="Once they have all but sold out, or bought all that they want.")
    lowest_price: Count = Field(description="No quote is below this.")
    highest_price: Count = Field(description="No quote is above this.")

    @model_validator(mode="after")
    def _ordered(self) -> Self:
        if self.lowest_price > self.highest_price:
            raise Mistake(f"this is above `highest_price` ({self.highest_price})", at=("lowest_price",))
        return self


class Annals(Model):
    """The inn's own history."""

    capacity: Positive = Field(description="How many entries are kept. The oldest of the least weight goes first.")
    told_at_the_end: Weight = Field(description="How many of the weightiest are read out at the ending.")


class SocietyBalance(BalanceTable):
    """Personalities, talk and trade."""

    personalities: PersonalityRules = Field(description="How people differ.")
    chats: Chats = Field(description="Talk between those who share a room.")
    rumours: Rumours = Field(description="How rumours fade.")
    memories: Memories = Field(description="What named characters remember.")
    haggling: Haggling = Field(description="What moves a merchant's quote.")
    annals: Annals = Field(description="The inn's own history.")
