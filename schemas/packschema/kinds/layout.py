"""What stands on the tree when a game begins."""

from typing import Annotated

from pydantic import Field

from packschema.model import Definition, Model
from packschema.scalars import Amount, FacilityId, ItemId, Name

Column = Annotated[int, Field(ge=-12, le=12)]
Floor = Annotated[int, Field(ge=0, le=6)]
Cell = tuple[int, int]


class Spot(Model):
    """A cell. The trunk is at column 0, and the ground is floor 0."""

    x: Column = Field(description="Column, from left to right.")
    y: Floor = Field(description="Floor, upwards.")


class Room(Spot):
    """A facility that is already built, placed by its lower left cell, which is its door."""

    facility: FacilityId = Field(description="The facility.")


class Walkway(Model):
    """A stretch of one floor that people can walk along. It may pass in front of rooms."""

    y: Floor = Field(description="Its floor.")
    from_x: Column = Field(description="The column at one end.")
    to_x: Column = Field(description="The column at the other.")

    def cells(self) -> list[Cell]:
        return [(x, self.y) for x in range(min(self.from_x, self.to_x), max(self.from_x, self.to_x) + 1)]


class Stairs(Model):
    """A stairwell, which joins every floor that it passes."""

    x: Column = Field(description="Its column.")
    from_y: Floor = Field(description="The floor at one end.")
    to_y: Floor = Field(description="The floor at the other.")

    def cells(self) -> list[Cell]:
        return [(self.x, y) for y in range(min(self.from_y, self.to_y), max(self.from_y, self.to_y) + 1)]


class Layout(Definition):
    """The inn as a new game finds it."""

    entrance: Spot = Field(description="Where guests come and go. It must be on a walkway.")
    walkways: dict[Name, Walkway] = Field(description="The ways along each floor.")
    stairs: dict[Name, Stairs] = Field(default_factory=dict, description="The ways between floors.")
    rooms: dict[Name, Room] = Field(description="The facilities. Each door must be on a walkway.")
    stock: dict[ItemId, Amount] = Field(
        default_factory=dict,
        description="Goods in store. Each morning the inn buys back up to this what can be bought.",
    )
