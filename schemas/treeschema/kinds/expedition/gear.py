"""What the owner carries on an island, and what is made of it."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from packschema.model import Definition, Mistake, Model
from packschema.scalars import Label, Name, Range
from treeschema.kinds.expedition.units import LightRadius, Loss, Milliseconds, Pixels, Vital
from treeschema.scalars import GearId, ItemId, SpriteId, TileId

LARGEST_BATCH = 1000
Batch = Annotated[int, Range(1, LARGEST_BATCH)]


class MiningTool(Model):
    """What makes mining faster, or possible."""

    kind: Name = Field(description="A free word that tiles ask for, such as `pick`.")
    tier: Vital = Field(1, description="It mines whatever needs this tier of its kind, or a lower one.")
    speed_percent: Annotated[int, Range(1, 10_000)] = Field(description="Of the speed of bare hands.")
    only_on: Name | None = Field(None, description="It is faster only on tiles with this tag. Left out, on all.")


class Arc(Model):
    """A swing, which hits everything in it."""

    radius: Pixels = Field(description="Pixels.")
    degrees: Annotated[int, Range(1, 180)] = Field(description="To each side of the aim.")


class Weapon(Model):
    """How something strikes."""

    damage: Loss = Field(description="Health that a hit takes.")
    cooldown_ms: Milliseconds = Field(description="From one blow to the next.")
    arc: Arc | None = Field(
        None, description="With one it is swung, and mines nothing. Left out, it hits one creature."
    )


class InnDelivery(Model):
    """What the inn gets for gear that is carried home: goods or Materials."""

    item: ItemId | None = Field(None, description="These goods, which arrive at the entrance. Left out, Materials.")
    count: Batch = Field(1, description="This many of them.")
    per: Batch = Field(1, description="For this many of the gear. What is left over stays in the pack.")


class Gear(Definition):
    """Something that the owner can carry on an island."""

    display_name: Label = Field(description="Its name.")
    sprite: SpriteId | None = Field(None, description="Its icon, of up to 16 pixels. Left out, it gets a stand-in.")
    stack: Batch = Field(64, description="How many fit in a slot.")
    places: TileId | None = Field(None, description="The tile that one becomes when it is put down.")
    food: Loss = Field(0, description="Points of food that eating one restores.")
    light_radius: LightRadius = Field(0, description="Pixels that it lights while it is in the hand.")
    tool: MiningTool | None = Field(None, description="Makes it a tool.")
    weapon: Weapon | None = Field(None, description="Left out, the owner punches while holding it.")
    at_the_inn: InnDelivery | None = Field(None, description="Left out, it stays in the pack for the next expedition.")

    @model_validator(mode="after")
    def _a_tool_can_mine(self) -> Self:
        if self.tool and self.weapon and self.weapon.arc:
            raise Mistake("what is swung in an arc mines nothing, so it is of no use as a tool", at=("tool",))
        return self


class Craft(Definition):
    """A recipe for an island."""

    inputs: dict[GearId, Batch] = Field(min_length=1, max_length=6, description="What it uses up.")
    output: GearId = Field(description="What it makes.")
    count: Batch = Field(1, description="How many of that.")
    station: TileId | None = Field(None, description="It must be started beside such a tile. Left out, anywhere.")
    ms: Annotated[int, Range(0, 3_600_000)] = Field(
        0, description="How long the station takes, while the owner does other things. One station works at a time."
    )

    @model_validator(mode="after")
    def _only_a_station_takes_time(self) -> Self:
        if self.ms and not self.station:
            raise Mistake("what is made by hand is made at once", at=("ms",), help="add a `station`")
        return self
