"""How an island is generated. The steps run in the order of `Terrain`'s fields."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from packschema.model import Mistake, Model, Word
from packschema.scalars import Name, Percent, Range
from treeschema.kinds.expedition.units import ONE, Few, SmallSpan
from treeschema.scalars import TileId

LARGEST_SIDE = 256
Extent = Annotated[int, Range(32, LARGEST_SIDE)]
Tiles = Annotated[int, Range(1, 32)]


class HeightBand(Model):
    """One range of heights."""

    share: Annotated[int, Range(1, 1000)] = Field(description="Its share of the land inside the beach.")
    ground: TileId = Field(description="Its ground.")
    object: TileId | None = Field(None, description="What covers all of it, as rock does a hill.")


class Coast(Model):
    """The sea, and the beach inside it. Rivers and ponds have the same water, and their banks the same sand."""

    water: TileId = Field(description="The ground of the sea.")
    sea_tiles: Tiles = Field(description="How far in from the map's edge the sea always reaches.")
    ragged_tiles: Few = Field(description="How much farther it reaches in places.")
    bay_tiles: Annotated[Tiles, Field(ge=2)] = Field(9, description="The breadth of those bays.")
    sand: TileId = Field(description="The ground of the beach.")
    beach_tiles: Annotated[Tiles, Field(ge=2)] = Field(description="The width of the beach.")
    boat: TileId = Field(description="Put on the southern beach, where the owner lands. Its `use` is `boat`.")


class Rivers(Model):
    """Rivers, each of which wanders from somewhere inland."""

    count: Few = Field(description="How many.")
    length: Annotated[int, Range(1, 2000)] = Field(description="Steps that each takes, unless it meets the sea.")
    turn_percent: Percent = Field(description="The odds that a step strays from its course.")
    bend_steps: Tiles = Field(6, description="The side to which it strays changes about once in so many steps.")


class Ponds(Model):
    """Ponds, each of which is an ellipse."""

    count: Few = Field(description="How many.")
    radius_x: SmallSpan = Field(description="Tiles from its middle, across.")
    radius_y: SmallSpan = Field(description="Tiles from its middle, down.")


class Ore(Model):
    """An object that is scattered through another."""

    tile: TileId = Field(description="The ore.")
    within: TileId = Field(description="The object whose place it takes.")
    per_thousand: Annotated[int, Range(1, 1000)] = Field(description="Of those. If any are there, at least one.")
    deepest_percent: Annotated[Percent, Field(ge=1)] = Field(
        100, description="Only in this share of them, at the heart of the hills."
    )


class Forests(Model):
    """Round, dense stands of trees."""

    count: Few = Field(description="How many.")
    radius: Tiles = Field(description="Tiles.")
    spacing: Tiles = Field(description="Tiles from one place for a tree to the next.")
    percent: Percent = Field(description="The odds of a tree at each.")


class Woods(Model):
    """One kind of tree."""

    tree: TileId = Field(description="The tree.")
    leaves: TileId | None = Field(None, description="Spread on the free squares around each.")
    on: TileId = Field(description="The only ground on which it grows.")
    percent: Percent = Field(description="The odds of a lone tree on any such square.")
    spacing: Tiles = Field(description="Tiles that lone trees keep between them.")
    forests: Forests | None = Field(None, description="Left out, there are only lone trees.")


class RuinSpot(Word):
    CENTRE = "centre"
    SIDES = "sides"
    ANYWHERE = "anywhere"


class Furnishing(Model):
    """Something inside a building."""

    tile: TileId = Field(description="The object.")
    at: RuinSpot = Field(RuinSpot.ANYWHERE, description="At the `centre`, at both `sides`, or `anywhere` that is free.")
    tries: Tiles = Field(1, description="For `anywhere`: how many there may be.")
    chance: Percent = Field(100, description="The odds of each.")


class Ruin(Model):
    """A mine, a village, or any other group of rectangular buildings."""

    count: Few = Field(description="How many such groups.")
    among: tuple[TileId, ...] = Field(min_length=1, description="The ground or objects in which it is sited.")
    least_among: Annotated[int, Range(0, 4096)] = Field(
        description="A building wants this many of those under it. If no site has them, it takes the best found."
    )
    buildings: SmallSpan = Field(ONE, description="How many in each group, side by side.")
    spread_tiles: Tiles = Field(10, description="How far the others may stand from the first.")
    width: SmallSpan = Field(description="Tiles, with the walls.")
    height: SmallSpan = Field(description="Tiles, with the walls.")
    floor: TileId | None = Field(None, description="The ground inside. Left out, it stays, unless it is water.")
    walls: tuple[TileId, ...] = Field(min_length=1, description="Each building is of one of these.")
    fallen_percent: Percent = Field(0, description="The odds that a piece of wall is missing.")
    contents: dict[Name, Furnishing] = Field(default_factory=dict, max_length=16, description="Put in, in order.")

    @model_validator(mode="after")
    def _is_a_building(self) -> Self:
        for name, span in (("width", self.width), ("height", self.height)):
            if not 3 <= span.min <= span.max <= 16:
                raise Mistake("a building is from 3 to 16 tiles each way", at=(name,))
        if self.buildings.max > 8:
            raise Mistake("a group has at most 8 buildings", at=("buildings", "max"))
        return self


class Terrain(Model):
    """How an island is generated from the game's seed."""

    width: Extent = Field(description="Tiles.")
    height: Extent = Field(description="Tiles.")
    hill_tiles: Annotated[int, Range(2, 128)] = Field(description="The breadth of the largest hills.")
    octaves: Annotated[int, Range(1, 6)] = Field(description="Layers of noise, each half as broad and as high.")
    bands: dict[Name, HeightBand] = Field(
        min_length=1, max_length=16, description="From the lowest land to the highest."
    )
    coast: Coast = Field(description="The sea and the beach.")
    rivers: Rivers = Field(description="Rivers.")
    ponds: Ponds = Field(description="Ponds.")
    ores: dict[Name, Ore] = Field(default_factory=dict, max_length=32, description="Ores.")
    woods: dict[Name, Woods] = Field(default_factory=dict, max_length=8, description="Trees.")
    ruins: dict[Name, Ruin] = Field(default_factory=dict, max_length=8, description="Buildings.")

    @property
    def margin(self) -> int:
        """The tiles from the map's edge to land that is never sea or beach."""
        return self.coast.sea_tiles + self.coast.ragged_tiles + self.coast.beach_tiles

    @model_validator(mode="after")
    def _has_land(self) -> Self:
        if min(self.width, self.height) < 2 * self.margin + 16:
            help = f"make the map at least {2 * self.margin + 16} tiles each way, or the coast narrower"
            raise Mistake("the coast leaves too little land", at=("coast",), help=help)
        return self
