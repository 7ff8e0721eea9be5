"""Facilities: the rooms of the inn."""

from typing import Annotated

from pydantic import Field

from packschema.model import Definition, Model, Word
from packschema.scalars import (
    Amount,
    ContentTag,
    Count,
    Duration,
    ItemId,
    Label,
    Need,
    Percent,
    SpriteId,
    Tag,
    TimeWindow,
)

Places = Annotated[int, Field(ge=0, le=1000)]


class Footprint(Model):
    """A size in cells. A cell is one step wide and one floor high."""

    width: Annotated[int, Field(ge=1, le=16)] = Field(description="Cells across.")
    height: Annotated[int, Field(ge=1, le=4)] = Field(1, description="Floors.")


class PaymentMode(Word):
    PREPAID = "prepaid"
    POSTPAID = "postpaid"


class Facility(Definition):
    """A room that serves guests."""

    display_name: Label = Field(description="Its name.")
    tags: tuple[Tag, ...] = Field((), description="Free words, which guests' preferences and modifiers pick out.")
    footprint: Footprint = Field(description="Its size. Its door is its lower left cell.")
    build_gold: Amount = Field(description="What it costs to build. Half of this counts in the inn's assets.")
    maintenance_gold: Amount = Field(0, description="Gold that it costs each day.")
    capacity: Annotated[Places, Field(ge=1)] = Field(1, description="How many guests it serves at once.")
    queue_capacity: Places = Field(4, description="How many more may wait at its door.")
    opening_hours: TimeWindow | None = Field(None, description="When it takes new guests; left out, always.")
    base_service_minutes: Duration = Field(30, description="Game minutes that a service takes, other than lodging.")
    lodging: bool = Field(False, description="Its places are beds, and a service lasts until the morning's checkout.")
    base_quality: Percent = Field(50, description="How good the service is. Guests choose by it and are pleased by it.")
    base_price: Amount = Field(0, description="Gold for one service.")
    payment_mode: PaymentMode = Field(PaymentMode.PREPAID, description="Whether guests pay at the start or at the end.")
    need_effects: dict[Need, Annotated[int, Field(ge=-100, le=100)]] = Field(
        default_factory=dict, description="Points that a service adds to each need; relief is negative."
    )
    inventory_inputs: dict[ItemId, Count] = Field(default_factory=dict, description="Goods that one service uses up.")
    heat_per_service: Annotated[int, Field(ge=0, le=1000)] = Field(0, description="Tenths of Heat for each service.")
    adult_content: bool = Field(False, description="Marks it as rated: for house members, and subject to the filter.")
    content_tags: tuple[ContentTag, ...] = Field((), description="Why it is rated.")
    sprite: SpriteId | None = Field(None, description="How it looks. Left out, it gets a stand-in.")
