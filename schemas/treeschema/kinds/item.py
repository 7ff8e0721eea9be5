"""Goods: what they are, who sells them, and what is made of them."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from packschema.model import Definition, Mistake, Word
from packschema.scalars import Amount, Label, Percent, Range, Tag
from treeschema.scalars import Duration, FacilityId, Factor, ItemId, Quantity, Rank, ResearchId, Skill, Span, TimeOfDay

LIGHTEST_LOAD = 10
"""Any carrier can lift this much, so no item may weigh more."""


class LegalStatus(Word):
    LEGAL = "legal"
    ILLEGAL = "illegal"


class Item(Definition):
    """Goods that the inn stocks."""

    display_name: Label = Field(description="Its name.")
    purchase_price: Amount | None = Field(None, description="Gold for one. Left out, it cannot be bought.")
    base_sell_price: Amount = Field(0, description="Gold that the inn gets for selling one.")
    max_stack: Quantity = Field(100, description="How many make one stack.")
    unit_weight: Annotated[int, Range(1, LIGHTEST_LOAD)] = Field(1, description="A porter carries 10 to 20.")
    quality_range: Span = Field(Span(min=0, max=100), description="Its quality, however it is come by, stays in this.")
    shelf_life_minutes: Duration | None = Field(None, description="Game minutes until it spoils; left out, never.")
    legal_status: LegalStatus = Field(LegalStatus.LEGAL, description="Buying `illegal` goods draws Heat.")
    storage_tags: tuple[Tag, ...] = Field((), description="It is put away only in a store that has all of these.")
    consumption_tags: tuple[Tag, ...] = Field((), description="Added to the tags of a service that uses it.")

    @model_validator(mode="after")
    def _quality_is_a_percentage(self) -> Self:
        if self.quality_range.max > 100:
            raise Mistake("quality runs from 0 to 100", at=("quality_range", "max"))
        return self


class Supplier(Definition):
    """Someone who delivers goods to the entrance."""

    display_name: Label = Field(description="Their name.")
    items: tuple[ItemId, ...] = Field((), description="What they sell. Each needs a `purchase_price`.")
    sells_all_legal_items: bool = Field(False, description="They also sell every legal item that has a price.")
    price_percent: Factor = Field(100, description="Their prices, as a percentage of each `purchase_price`.")
    quality: Percent = Field(50, description="The quality of what they bring.")
    delivery_times: tuple[TimeOfDay, ...] = Field(min_length=1, description="An order comes at the next of these.")
    unlock_rank: Rank = Field(1, description="They deal with the inn from this rank.")

    def sells(self, item_id: str, item: Item) -> bool:
        listed = item_id in self.items or (self.sells_all_legal_items and item.legal_status is LegalStatus.LEGAL)
        return listed and item.purchase_price is not None


class Recipe(Definition):
    """Work that turns some goods into others. Staff do it whenever its station is short of the outputs."""

    inputs: dict[ItemId, Quantity] = Field(min_length=1, description="What one batch uses up.")
    outputs: dict[ItemId, Quantity] = Field(min_length=1, description="What one batch makes.")
    station: FacilityId = Field(description="Where it is made.")
    minutes: Duration = Field(description="Game minutes of work for one batch.")
    tool: ItemId | None = Field(None, description="An item that must be at the station, and is not used up.")
    skill: Skill = Field(Skill.COOKING, description="The skill that decides its quality, and that it trains.")
    difficulty: Percent = Field(0, description="Points of quality that it costs.")
    research_requirements: tuple[ResearchId, ...] = Field((), description="Research that must be done first.")
    stock_batches: Annotated[int, Range(1, 100)] = Field(2, description="How many batches are kept ready.")
