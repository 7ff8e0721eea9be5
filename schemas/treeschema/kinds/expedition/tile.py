"""What an island is made of."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from packschema.model import Definition, Mistake, Model, Word
from packschema.scalars import Label, Name, Percent, Range
from treeschema.kinds.art import Colour
from treeschema.kinds.expedition.units import LightRadius, Milliseconds, Vital
from treeschema.kinds.sound import SoundId
from treeschema.scalars import Duration, LootId, SpriteId, TileId


class TileLayer(Word):
    GROUND = "ground"
    OBJECT = "object"


class ToolNeeded(Model):
    """The least tool that will mine a tile."""

    kind: Name = Field(description="A free word that the tool has too, such as `pick`.")
    tier: Vital = Field(1, description="Its tier, or any higher.")


class Mining(Model):
    """How a tile is broken."""

    ms: Milliseconds = Field(description="How long it takes with bare hands, or at a tool's speed of 100%.")
    needs: ToolNeeded | None = Field(None, description="Left out, bare hands will do.")
    drops: LootId | None = Field(None, description="What it gives.")
    leaves: TileId | None = Field(None, description="What takes its place, in the same layer. Ground must leave some.")
    sound: SoundId | None = Field(None, description="Heard at each stroke.")


class TileUse(Word):
    BED = "bed"
    CHEST = "chest"
    BOAT = "boat"


class Producer(Model):
    """A tile that fills by itself, whether or not anyone is on the island."""

    gives: LootId = Field(description="One batch.")
    every_minutes: Duration = Field(description="Game minutes for each.")
    holds: Annotated[int, Range(1, 64)] = Field(1, description="It stops when this many wait to be collected.")
    lifetime: Vital | None = Field(None, description="It falls apart after giving this many. Left out, never.")
    on: tuple[TileId, ...] = Field((), description="The only ground on which it can be placed. Left out, any.")
    full_sprite: SpriteId | None = Field(None, description="How it looks while a batch is waiting.")


class Tile(Definition):
    """One square of an island. Each square has ground, and may have an object on it."""

    display_name: Label = Field(description="Its name.")
    layer: TileLayer = Field(TileLayer.OBJECT, description="`ground` can always be crossed.")
    tags: tuple[Name, ...] = Field((), description="Free words, by which a tool picks out what it is good for.")
    colour: Colour = Field(description="On the minimap, and of the chips that fly from it.")
    sprite: SpriteId | None = Field(
        None, description="16 pixels to a tile. Frames with no animation are variants. Left out, it gets a stand-in."
    )
    edge_sprite: SpriteId | None = Field(None, description="For ground: its lip, along the top of a lower neighbour.")
    height: Percent = Field(0, description="For ground: the higher of two neighbours lays its lip over the lower.")
    solid: bool = Field(False, description="Nothing can walk through it, and it can be the wall of a house.")
    owner_passes: bool = Field(False, description="It is solid, but not to the owner: a shut door. A house needs one.")
    water: bool = Field(False, description="The owner swims here, and runs out of air. Creatures stay out.")
    speed_percent: Annotated[Percent, Field(ge=1)] = Field(100, description="The pace of whoever crosses it.")
    light_radius: LightRadius = Field(0, description="Pixels that it lights at night, in which no monster appears.")
    mining: Mining | None = Field(None, description="Left out, it cannot be broken.")
    turns_into: TileId | None = Field(None, description="What it becomes when it is used, as a door does.")
    use: TileUse | None = Field(
        None, description="A `bed` is slept in, a `chest` opens at once, and a `boat` goes home."
    )
    produces: Producer | None = Field(None, description="Makes it a trap, or the like.")

    @model_validator(mode="after")
    def _suits_its_layer(self) -> Self:
        is_ground = self.layer is TileLayer.GROUND
        others = ("solid", "turns_into", "use", "produces") if is_ground else ("water", "edge_sprite", "height")
        for name in others:
            if getattr(self, name):
                raise Mistake(f"this does nothing in the `{self.layer}` layer", at=(name,))
        if is_ground and self.mining and not self.mining.leaves:
            raise Mistake("this would leave a square with no ground", at=("mining",), help="add `leaves`")
        return self

    @model_validator(mode="after")
    def _has_one_use(self) -> Self:
        uses = [name for name in ("turns_into", "use", "produces") if getattr(self, name)]
        if uses[1:]:
            raise Mistake(f"a tile has one use, and this has `{uses[0]}` too", at=(uses[1],))
        if self.owner_passes and not self.solid:
            raise Mistake("everyone passes what is not solid", at=("owner_passes",), help="add `solid: true`")
        if self.use is TileUse.CHEST and not (self.mining and self.mining.drops):
            raise Mistake("this chest holds nothing", at=("use",), help="add `mining`, with `drops`")
        if self.use is TileUse.BOAT and self.mining:
            raise Mistake("the owner could break the only way home", at=("mining",))
        return self
