"""An island's signs and sounds."""

from pydantic import Field

from packschema.model import Model
from treeschema.kinds.art import Colour
from treeschema.kinds.sound import SoundId
from treeschema.scalars import SpriteId


class IslandSigns(Model):
    """Icons and stand-ins."""

    dock: SpriteId = Field(description="On the button that opens the expedition.")
    health: SpriteId = Field(description="Beside the health bar.")
    food: SpriteId = Field(description="Beside the food bar.")
    air: SpriteId = Field(description="Beside the air bar.")
    house: SpriteId = Field(description="Shown while the owner is indoors.")
    cracks: SpriteId = Field(description="Its frames are laid over a tile in turn as it is mined.")
    tile: SpriteId = Field(description="The stand-in for an object or a creature.")
    gear: SpriteId = Field(description="The stand-in for gear.")
    night: Colour = Field(description="What everything outside a light is multiplied by at night.")


class IslandSounds(Model):
    """One that is left out is silent."""

    place: SoundId | None = Field(None, description="A tile is put down, or a door is moved.")
    swing: SoundId | None = Field(None, description="A blow is struck.")
    hit: SoundId | None = Field(None, description="A blow lands.")
    pickup: SoundId | None = Field(None, description="Something goes into the pack.")
    eat: SoundId | None = Field(None, description="Something is eaten.")
    hurt: SoundId | None = Field(None, description="The owner is hurt by hunger or water.")
    nightfall: SoundId | None = Field(None, description="Night falls.")
