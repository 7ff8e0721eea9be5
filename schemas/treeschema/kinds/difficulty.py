"""Difficulties: how hard a game is."""

from typing import Annotated

from pydantic import Field

from packschema.model import Definition
from packschema.scalars import Label, Range
from treeschema.scalars import FlagName

Share = Annotated[int, Range(10, 500)]


class Offered(Definition):
    """Something that the player picks on the New game page."""

    display_name: Label = Field(description="Its name.")
    description: Label = Field(description="What the player reads while choosing.")
    order: Annotated[int, Range(0, 1000)] = Field(100, description="The lower are listed first.")
    default: bool = Field(False, description="A game has this one unless another is chosen. Only one may say so.")
    flags: tuple[FlagName, ...] = Field((), description="Flags that are set at the start, for `has_flag` to read.")


class Difficulty(Offered):
    """How hard a game is. It goes with any scenario, and what is left out is as the packs have it."""

    starting_gold_percent: Share = Field(100, description="Of the cash with which a game starts.")
    costs_percent: Share = Field(100, description="Of wages, the rent, and the upkeep of rooms.")
    expectation_points: Annotated[int, Range(-30, 30)] = Field(
        0, description="Added to each kind of guest's `expected_quality`."
    )
    wear_percent: Share = Field(100, description="Of the wear that use gives a room.")
    law_percent: Share = Field(100, description="Of the odds of an inspection, of fines, and of raiders' strength.")
    score_percent: Share = Field(100, description="Of the score.")
