"""An island, and the owner's body on it."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from packschema.model import Definition, Mistake, Model
from packschema.scalars import Label, Name, Percent, Range
from treeschema.conditions import Conditions
from treeschema.kinds.balance.crowd import CrowdRules
from treeschema.kinds.catalogue import Catalogue
from treeschema.kinds.expedition.creature import Build, FigureSprites
from treeschema.kinds.expedition.gear import Weapon
from treeschema.kinds.expedition.signs import IslandSigns, IslandSounds
from treeschema.kinds.expedition.terrain import Terrain
from treeschema.kinds.expedition.units import Loss, Milliseconds, Pixels, SmallSpan, Vital
from treeschema.scalars import CreatureId, TileId

MOST_SLOTS = 72


class Rate(Model):
    """So many points, so often."""

    points: Loss = Field(1, description="How many.")
    every_ms: Milliseconds = Field(description="How often.")


class Vitals(Model):
    """Health, food and air. The owner lands with all of each."""

    health: Vital = Field(description="The most health.")
    food: Vital = Field(description="The most food.")
    air: Vital = Field(description="The most air.")
    hunger: Rate = Field(description="Food that is used up.")
    hungry_at: Loss = Field(description="The player is warned at this much food.")
    starving: Rate = Field(description="Health lost with no food.")
    well_fed_from: Loss = Field(description="From this much food the owner heals.")
    fed_healing: Rate = Field(description="By this much.")
    sheltered_healing: Rate = Field(description="Health gained indoors at night.")
    breath: Rate = Field(description="Air used up in water.")
    recovery: Rate = Field(description="Air regained out of it.")
    drowning: Rate = Field(description="Health lost in water with no air.")
    sleep_health: Loss = Field(description="Health gained by sleeping until dawn.")
    sleep_food: Loss = Field(description="Food gained by it.")
    grace_ms: Milliseconds = Field(description="After a creature's blow, no other lands for this long.")
    defeat_ms: Milliseconds = Field(description="At no health the owner lies this long, and wakes by the boat.")
    defeat_loss_percent: Percent = Field(description="Of each kind of gear, lost by that or by abandoning the island.")


class Explorer(Model):
    """The owner on an island."""

    figure: FigureSprites = Field(description="How the owner looks.")
    body: Build = Field(description="The owner's size and pace.")
    vitals: Vitals = Field(description="Health, food and air.")
    slots: Annotated[int, Range(1, MOST_SLOTS)] = Field(description="In the pack.")
    hotbar: Annotated[int, Range(1, 10)] = Field(description="How many of those, from the first, can be in hand.")
    reach: Pixels = Field(description="Pixels to the middle of a tile that can be mined or placed.")
    use_range: Pixels = Field(description="The middle of a door, a bed or a station must be nearer than this.")
    punch_range: Pixels = Field(description="A creature that is punched or shorn must be nearer than this.")
    fist: Weapon = Field(description="What the owner strikes with, for want of a weapon.")
    stroke_ms: Milliseconds = Field(description="From one sound of mining to the next.")
    largest_house: Annotated[int, Range(1, 2000)] = Field(description="Walls round more tiles make no house.")
    danger_range: Pixels = Field(256, description="A hunter nearer than this, out of doors, makes it a fight.")
    calm_ms: Milliseconds = Field(3000, description="The inn's story waits for this long after a fight.")

    @model_validator(mode="after")
    def _hotbar_fits(self) -> Self:
        if self.hotbar > self.slots:
            raise Mistake(f"the pack has only {self.slots} slots", at=("hotbar",))
        if self.fist.arc:
            raise Mistake("a fist that is swung in an arc could mine nothing", at=("fist", "arc"))
        return self


class Spawn(Model):
    """How a creature comes to be there."""

    creature: CreatureId = Field(description="The creature.")
    most: Annotated[int, Range(1, 12)] = Field(description="How many there may be.")
    on: tuple[TileId, ...] = Field(min_length=1, description="The ground on which one appears.")
    tiles_away: SmallSpan = Field(description="How far from the owner.")
    by_night_every_ms: Milliseconds | None = Field(
        None, description="One comes this often at night, and all go at dawn. Left out, they are made up each morning."
    )


class Island(Definition):
    """Somewhere that the owner can go, seen from above, while the inn runs on."""

    display_name: Label = Field(description="Its name.")
    description: Label = Field(description="What the player reads before setting out.")
    conditions: Conditions = Field((), description="All must hold for the owner to go.")
    action_points: Annotated[int, Range(0, 20)] = Field(description="What it costs to go.")
    terrain: Terrain = Field(description="How it is generated, at the first visit. It then stays as it was left.")
    explorer: Explorer = Field(description="The owner there.")
    spawns: dict[Name, Spawn] = Field(default_factory=dict, max_length=4, description="What lives there.")
    crowd: CrowdRules = Field(description="How bodies that want one place sort themselves out.")
    diffusion_reach: Pixels = Field(description="Those this near to someone who is boxed in edge away.")
    words: Catalogue | None = Field(
        None, description="What the simulation says of an expedition. Any that is left out is the built-in island's."
    )
    screen: Catalogue | None = Field(
        None, description="The words of the expedition's screen. Any that is left out is the built-in island's."
    )
    signs: IslandSigns = Field(description="Icons and stand-ins.")
    sounds: IslandSounds = Field(IslandSounds(), description="What is heard.")
