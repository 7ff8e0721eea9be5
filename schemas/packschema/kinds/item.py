"""Goods."""

from pydantic import Field

from packschema.model import Definition
from packschema.scalars import Amount, Label


class Item(Definition):
    """Goods that the inn stocks."""

    display_name: Label = Field(description="Its name.")
    purchase_price: Amount | None = Field(None, description="Gold for one. Left out, it cannot be bought.")
