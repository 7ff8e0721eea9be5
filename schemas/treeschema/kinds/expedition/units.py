"""An island's measures. Lengths are in pixels, and times in milliseconds at the usual pace of the game."""

from typing import Annotated

from pydantic import Field

from packschema.scalars import Range
from treeschema.scalars import Span

TILE_PIXELS = 32
SUBSTEP_MS = 50
"""A tenth of a game minute."""
MINUTE_MS = 10 * SUBSTEP_MS

Pixels = Annotated[int, Range(1, 10 * TILE_PIXELS)]
LightRadius = Annotated[int, Range(0, 10 * TILE_PIXELS)]
Milliseconds = Annotated[int, Range(1, 3_600_000)]
Pace = Annotated[int, Range(0, 400)]
"""Pixels a second. Even at the most, a step is shorter than a tile, so nobody passes through a wall."""
Vital = Annotated[int, Range(1, 1000)]
Loss = Annotated[int, Range(0, 1000)]
Few = Annotated[int, Range(0, 32)]


class SmallSpan(Span):
    """A range from which the game draws a whole number, both ends included."""

    min: Annotated[int, Range(1, 64)] = Field(description="The least.")
    max: Annotated[int, Range(1, 64)] = Field(description="The most.")


ONE = SmallSpan(min=1, max=1)
