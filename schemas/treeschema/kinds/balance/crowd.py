"""The table of crowds."""

from typing import Annotated

from pydantic import Field

from packschema.model import Model, Word
from packschema.scalars import Percent
from treeschema.kinds.balance.table import BalanceTable, Positive, Weight


class KeepSide(Word):
    RIGHT = "right"
    LEFT = "left"
    NONE = "none"


class CrowdRules(Model):
    """How those who want one place sort themselves out. A tick is a minute at the inn, or an island's substep."""

    keep_side: KeepSide = Field(
        description="The side to which everyone steps. At the inn, `none` leaves one lane for both directions."
    )
    yield_ticks: Positive = Field(description="A loser gives way for this long, unless the winner is past sooner.")
    pressure_per_denial: Weight = Field(description="Pressure gained in each tick of being held up. Moving sheds 1.")
    burst_at: Positive = Field(description="The pressure at which someone bursts, and pushes through.")
    burst_bonus: Weight = Field(description="Added to their score by that, and 1 more in each tick after.")
    burst_ticks: Positive = Field(description="A burst ends after this long with nobody to push, or to no effect.")


class RightOfWay(Model):
    """Scores at doors and stairs. The highest goes first."""

    rescue: Weight = Field(description="Of someone on a rescue.")
    guard: Weight = Field(description="Of a guard who is called out.")
    owner: Weight = Field(description="Of the owner.")
    vip: Weight = Field(description="Of a VIP or an inspector.")
    ordinary: Weight = Field(description="Of anyone else.")
    laden: Weight = Field(description="Added for carrying goods.")


class CrowdBalance(BalanceTable):
    """Doors and stairs."""

    rules: CrowdRules = Field(description="How those who want the same lane sort themselves out.")
    scores: RightOfWay = Field(description="Who goes first.")
    loser_pace_percent: Annotated[Percent, Field(ge=1)] = Field(description="The pace of whoever has to give way.")
    jostle_satisfaction: Percent = Field(
        description="Points off a guest's satisfaction with their stay, for each time that they are pushed aside."
    )
    most_jostles: Weight = Field(description="How many of those a guest holds against the inn.")
