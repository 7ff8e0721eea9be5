"""The parts of the map that a pack can name, and what a thing does to the cells around it."""

from typing import Annotated

from pydantic import Field

from packschema.model import Model
from packschema.scalars import Range
from treeschema.space import FARTHEST, Aspect, Cell, Coordinate, rectangle


class Spot(Model):
    """A cell. The trunk is at column 0, and the ground is floor 0."""

    x: Coordinate = Field(description="Column, from left to right.")
    y: Coordinate = Field(description="Floor, upwards.")


class Bounds(Model):
    """How far the inn may reach."""

    half_width: Annotated[int, Range(1, FARTHEST)] = Field(description="Columns on each side of column 0.")
    top: Annotated[int, Range(0, FARTHEST)] = Field(description="The highest floor.")
    depth: Annotated[int, Range(0, FARTHEST)] = Field(description="Floors below the ground.")

    def holds(self, x: int, y: int) -> bool:
        return abs(x) <= self.half_width and -self.depth <= y <= self.top


class Area(Spot):
    """A cell, or the rectangle from it to another."""

    to_x: Coordinate | None = Field(None, description="The column at its other end.")
    to_y: Coordinate | None = Field(None, description="The floor at its other end.")

    def cells(self) -> list[Cell]:
        return rectangle(
            self.x, self.y, self.x if self.to_x is None else self.to_x, self.y if self.to_y is None else self.to_y
        )


class EnvironmentSource(Model):
    """Something that makes the cells around it cleaner, prettier, louder, safer or better hidden."""

    aspect: Aspect = Field(description="What it changes.")
    strength: Annotated[int, Range(-100, 100)] = Field(description="Points that it adds at its own cells.")
    radius: Annotated[int, Range(0, 8)] = Field(0, description="How many cells further it reaches.")
    falloff_percent: Annotated[int, Range(0, 100)] = Field(30, description="Strength lost for each of those.")
    passes_partitions: bool = Field(False, description="Partitions and staff doors do not weaken it.")
