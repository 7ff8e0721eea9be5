"""An island's words, signs and sounds."""

from typing import Annotated

from pydantic import Field

from packschema.markers import Text
from packschema.model import Model
from packschema.scalars import Label
from treeschema.kinds.art import Colour
from treeschema.kinds.sound import SoundId
from treeschema.scalars import SpriteId

Named = Annotated[str, Text(("name",))]


class IslandRefusals(Model):
    """Why something cannot be done."""

    away: Label
    helpless: Label
    too_far: Label
    in_the_way: Label
    wrong_ground: Named
    nothing_to_place: Label
    nothing_to_do: Label
    not_hungry: Label
    not_night: Label
    not_ready: Named
    needs_station: Named
    station_busy: Label
    needs_tool: Named
    pack_full: Label
    far_from_boat: Label


class IslandNews(Model):
    """What the player is told as it happens."""

    nightfall: Label
    dawn: Label
    defeated: Label
    hungry: Label
    came_home: Annotated[str, Text(("goods",))]
    empty_handed: Label


class Prompts(Model):
    """What the key for using things would do."""

    turn: Named
    bed: Label
    chest: Named
    boat: Label
    collect: Named
    cook: Named
    station: Named
    eat: Named


class DeedWords(Model):
    """What a condition counts."""

    mined: Named
    placed: Named
    crafted: Named
    defeated: Named
    brought_home: Named
    nights: Label
    trips: Label
    carrying: Named
    anything: Label


class DefeatWords(Model):
    """What happened, and what it cost."""

    title: Label
    struck: Named
    drowned: Label
    starved: Label
    lost: Annotated[str, Text(("cause", "goods"))]
    lost_nothing: Annotated[str, Text(("cause",))]


class IslandWords(Model):
    """What the simulation says of an expedition."""

    refusal: IslandRefusals = Field(description="Why something cannot be done.")
    news: IslandNews = Field(description="What the player is told as it happens.")
    prompt: Prompts = Field(description="What the key for using things would do.")
    deed: DeedWords = Field(description="What a condition counts.")
    defeat: DefeatWords | None = Field(None, description="What a defeat is told in. Left out, `news.defeated` is said.")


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
