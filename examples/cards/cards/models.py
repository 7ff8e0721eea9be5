"""What a pack of this game may define."""

from typing import Annotated

from pydantic import Field

from packschema.kinds import Kind, Schema
from packschema.markers import Named, Ref, Text
from packschema.model import Definition
from packschema.scalars import Label, Name

CardId = Annotated[str, Ref(("card",))]
Keyword = Annotated[Name, Named("keyword")]
Small = Annotated[int, Field(ge=1, le=100)]


class Card(Definition):
    """One card."""

    name: Label = Field(description="What is printed on it.")
    power: Small = Field(description="The higher power takes the trick.")
    keywords: tuple[Keyword, ...] = Field((), description="Words for which a deck may give a bonus.")


class Deck(Definition):
    """The cards from which both hands are dealt."""

    cards: dict[CardId, Small] = Field(description="How many of each card it holds.")
    hand_size: Small = Field(3, description="How many cards each player is dealt.")
    bonuses: dict[Keyword, Small] = Field(default_factory=dict, description="Power added for each keyword.")
    result: Annotated[str, Text(("won", "lost"))] = Field(description="What is said after the last trick.")


SCHEMA = Schema({"card": Kind(Card), "deck": Kind(Deck)})
