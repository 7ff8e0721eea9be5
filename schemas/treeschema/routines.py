"""Shifts and standing orders, which the player sets and an opening layout may too."""

from typing import Self

from pydantic import Field, model_validator

from packschema.model import Mistake, Model, Word
from packschema.scalars import Amount
from treeschema.scalars import Quantity, SupplierId, TimeWindow


class ShiftKind(Word):
    DAY = "day"
    NIGHT = "night"
    FLEX = "flex"
    OFF = "off"


class Shift(Model):
    """When someone works. `day` is 06:00 to 18:00, and `night` the rest."""

    kind: ShiftKind = Field(description="`day`, `night`, `off`, or `flex` with its own `hours`.")
    hours: TimeWindow | None = Field(None, description="For `flex`: its start and end. It may cross midnight.")

    @model_validator(mode="after")
    def _flex_has_hours(self) -> Self:
        if (self.kind is ShiftKind.FLEX) != (self.hours is not None):
            raise Mistake("a `flex` shift needs `hours`, and no other shift takes them", at=("kind",))
        return self


class AutoOrder(Model):
    """A standing order."""

    reorder_point: Quantity = Field(description="It orders when fewer than this are there or on their way.")
    target_quantity: Quantity = Field(description="It orders up to this many.")
    max_unit_price: Amount | None = Field(None, description="It does not order at a higher price.")
    preferred_supplier: SupplierId | None = Field(None, description="Left out, or if they cannot, the cheapest.")

    @model_validator(mode="after")
    def _orders_something(self) -> Self:
        if self.target_quantity < self.reorder_point:
            raise Mistake(f"`target_quantity` is below `reorder_point` ({self.reorder_point})", at=("target_quantity",))
        return self
