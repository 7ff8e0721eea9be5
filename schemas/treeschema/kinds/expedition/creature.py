"""What lives on an island."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from packschema.model import Definition, Mistake, Model
from packschema.scalars import Label, Range
from treeschema.kinds.art import Colour
from treeschema.kinds.balance.table import Weight
from treeschema.kinds.expedition.units import TILE_PIXELS, Loss, Milliseconds, Pace, Pixels, Vital
from treeschema.kinds.sound import SoundId
from treeschema.scalars import ContentTag, CreatureId, LootId, SpriteId

Side = Annotated[int, Range(4, TILE_PIXELS - 2)]


class FigureSprites(Model):
    """How someone looks from above. Each sprite may have `idle`, `walk` and `work` animations."""

    down: SpriteId = Field(description="Facing the player.")
    up: SpriteId | None = Field(None, description="Facing away. Left out, as `down`.")
    side: SpriteId | None = Field(None, description="Facing right, and mirrored for left. Left out, as `down`.")


class Build(Model):
    """A solid body."""

    width: Side = Field(20, description="Pixels.")
    height: Side = Field(20, description="Pixels.")
    speed: Pace = Field(description="Pixels a second.")
    score: Weight = Field(description="Of two who want one place, the higher takes it.")


class Attack(Model):
    """What makes a creature hunt the owner."""

    damage: Loss = Field(description="Health that a blow takes.")
    every_ms: Milliseconds = Field(description="From one blow to the next.")
    range: Pixels = Field(description="It strikes from nearer than this many pixels, centre to centre.")
    sound: SoundId | None = Field(None, description="Heard at each blow.")


class Fleece(Model):
    """What can be shorn from a creature, by a hand that holds no weapon."""

    gives: LootId = Field(description="What one shearing gives.")
    shear_ms: Milliseconds = Field(description="How long that takes.")
    regrow_ms: Milliseconds = Field(description="How long until it can be done again.")
    shorn_figure: FigureSprites | None = Field(None, description="How it looks meanwhile.")


class Creature(Definition):
    """An animal or a monster."""

    display_name: Label = Field(description="Its name.")
    figure: FigureSprites | None = Field(None, description="How it looks. Left out, it gets a stand-in.")
    colour: Colour = Field(description="Of what flies from it when it is hit.")
    body: Build = Field(description="Its size and pace.")
    health: Vital | None = Field(None, description="Left out, no blow touches it.")
    attack: Attack | None = Field(None, description="Left out, it wanders.")
    wander_ms: Milliseconds = Field(3000, description="How long it keeps to one way, or stands, when it wanders.")
    rest_weight: Annotated[int, Range(0, 100)] = Field(
        4, description="Its odds of standing then, against 4 of walking."
    )
    drops: LootId | None = Field(None, description="What it leaves when it is defeated or dispelled.")
    fleece: Fleece | None = Field(None, description="Makes it something to shear.")
    dispelled_by_light: bool = Field(False, description="It is gone as soon as it is in the light of a tile or gear.")
    adult_content: bool = Field(False, description="Marks it as rated, and so subject to the content filter.")
    content_tags: tuple[ContentTag, ...] = Field((), description="Why it is rated.")
    content_replacement_id: CreatureId | None = Field(
        None, description="The unrated creature that comes in its place under the `replace` filter."
    )

    @model_validator(mode="after")
    def _fields_do_something(self) -> Self:
        if self.content_replacement_id and not self.adult_content:
            raise Mistake("only a rated creature is replaced", at=("content_replacement_id",))
        if self.drops and not (self.health or self.dispelled_by_light):
            raise Mistake("nothing can make it drop this", at=("drops",), help="add `health`")
        return self
