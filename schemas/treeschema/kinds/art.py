"""Art: colours, pictures, and the scenery that the inn stands in."""

import re
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from packschema.markers import Asset, Ref
from packschema.model import Definition, Mistake, Model, Word
from packschema.scalars import Name, Range
from treeschema.pixels import CLEAR, MAX_FRAMES, grid_frames
from treeschema.scalars import FlagName, Gender, RaceId, Rank, SpriteId, TimeOfDay


def _read_colour(typed: str) -> str:
    if not re.fullmatch(r"#?([0-9a-fA-F]{6}|[0-9a-fA-F]{8})", typed):
        raise Mistake(
            f"`{typed}` is not a colour", help="write six hexadecimal digits, as in `e8843c`, or eight with opacity"
        )
    return typed.removeprefix("#").lower()


def _read_grid(typed: str) -> str:
    return "\n".join(" ".join(row) for row in zip(*grid_frames(typed), strict=True))


Colour = Annotated[str, AfterValidator(_read_colour)]
Grid = Annotated[str, AfterValidator(_read_grid)]
Offset = Annotated[int, Range(-1024, 1024)]
FrameNumber = Annotated[int, Range(1, MAX_FRAMES)]


Swaps = Annotated[dict[str, str], Field(max_length=256)]


class Look(Model):
    """A way in which staff may differ from their role's sprite. Of the looks that fit someone, they keep one."""

    race: RaceId | None = Field(None, description="It fits only this race. A race that no look names takes the others.")
    genders: tuple[Gender, ...] = Field(tuple(Gender), min_length=1, description="It fits only these.")
    features: dict[Name, Annotated[tuple[Swaps, ...], Field(min_length=1, max_length=64)]] = Field(
        default_factory=dict,
        max_length=16,
        description="For each, such as `hair`, they get one of its swaps of characters, as in `{s: t}`, in order.",
    )
    shorter_by: Annotated[int, Range(0, 8)] = Field(
        0, description="Rows left out above the ankles, unless they sleep or bathe."
    )


class Palette(Definition):
    """The colours that the characters of a pixel grid stand for."""

    colours: dict[str, Colour] = Field(max_length=256, description="For each character, `rrggbb` or `rrggbbaa`.")
    looks: dict[Name, Look] = Field(
        default_factory=dict, max_length=64, description="How staff differ whose role is drawn in this palette."
    )

    @model_validator(mode="after")
    def _swaps_are_of_its_colours(self) -> Self:
        for name, look in self.looks.items():
            for feature, options in look.features.items():
                for index, swaps in enumerate(options):
                    if unknown := {*swaps, *swaps.values()} - {*self.colours, CLEAR}:
                        at = ("looks", name, "features", feature, index)
                        raise Mistake(f"this palette has no colour `{min(unknown)}`", at=at)
        return self

    @model_validator(mode="after")
    def _keys_are_pixels(self) -> Self:
        for key in self.colours:
            if len(key) != 1 or key.isspace() or key == CLEAR:
                raise Mistake(
                    f"`{key}` cannot stand for a colour",
                    at=("colours", key),
                    help=f"use one character, other than a space or `{CLEAR}`, which is always clear",
                )
        return self


class Pose(Word):
    """What an animation shows. A sprite that lacks the one wanted shows `idle`, or else its first frame."""

    IDLE = "idle"
    NIGHT = "night"
    WALK = "walk"
    SIT = "sit"
    SLEEP = "sleep"
    BATHE = "bathe"
    CARRY = "carry"
    WORK = "work"


class Animation(Model):
    """Frames shown in a loop."""

    frames: tuple[FrameNumber, ...] = Field(min_length=1, max_length=256, description="Counted from 1, left to right.")
    frame_ms: Annotated[int, Range(16, 60_000)] = Field(200, description="Real milliseconds for each frame.")


class Placed(Model):
    """A place in a picture. In a room it counts from the lower left corner; elsewhere, from the middle of the foot."""

    x: Offset = Field(description="Pixels to the right, to the middle of what stands here.")
    y: Offset = Field(0, description="Pixels upwards, to its foot.")
    flip: bool = Field(False, description="Mirrors it. People are drawn facing right, so this turns them left.")


class Prop(Placed):
    """Another sprite, set into this one: a bed in a bedroom, a clump of leaves in the crown."""

    sprite: SpriteId = Field(description="A sprite with `pixels` or an `image`, and no props of its own.")
    in_front: bool = Field(False, description="In a room, it hides the guests behind it, as a blanket does.")


class GuestSpot(Placed):
    """Where a guest is while a room serves them, or where someone works."""

    pose: Pose = Field(Pose.IDLE, description="Their animation there. At work, `idle` shows `work`.")


class Sprite(Definition):
    """A picture: `pixels` or an `image`, other sprites as `props`, or both."""

    palette: Annotated[str, Ref(("palette",))] | None = Field(None, description="The colours of `pixels`.")
    pixels: Grid | None = Field(
        None, description="A character for each pixel; `.` is clear. Frames stand side by side, a space apart."
    )
    image: Annotated[str, Asset((".png",))] | None = Field(None, description="A PNG file, in place of `pixels`.")
    image_frames: FrameNumber = Field(1, description="How many frames of equal width stand side by side in `image`.")
    animations: dict[Pose, Animation] = Field(
        default_factory=dict, description="What each pose looks like. Left out, the first frame is shown."
    )
    glow: Annotated[int, Range(0, 128)] = Field(0, description="Pixels that it lights around itself at night.")
    wall: SpriteId | None = Field(None, description="For a room: repeated behind everything, to fill any footprint.")
    props: dict[Name, Prop] = Field(default_factory=dict, max_length=256, description="Drawn over it, in order.")
    spots: tuple[GuestSpot, ...] = Field(
        (), max_length=1000, description="For a room: the places of the guests it serves. Any more stand about."
    )
    staff_spots: tuple[GuestSpot, ...] = Field(
        (), max_length=100, description="For a room: the places of those who work in it. Any more stand about."
    )

    @model_validator(mode="after")
    def _is_one_picture(self) -> Self:
        if self.pixels and self.image:
            raise Mistake("a sprite has `pixels` or an `image`, not both", at=("image",))
        if not (self.pixels or self.image or self.props or self.wall):
            raise Mistake("this sprite shows nothing", help="give it `pixels` or an `image`", code="missing-field")
        if self.pixels and not self.palette:
            raise Mistake("`pixels` needs a `palette` to give its colours", code="missing-field")
        if self.image_frames > 1 and not self.image:
            raise Mistake("there is no `image` to cut into frames", at=("image_frames",))
        return self

    @model_validator(mode="after")
    def _frames_exist(self) -> Self:
        count = len(self.pixels.partition("\n")[0].split()) if self.pixels else self.image_frames
        for pose, animation in self.animations.items():
            for index, number in enumerate(animation.frames):
                if number > count:
                    at = ("animations", pose.value, "frames", index)
                    raise Mistake(f"there is no frame {number}: the picture has {count}", at=at)
        return self


class SkyColours(Model):
    """The sky at one time of day. Between two times it blends."""

    at: TimeOfDay = Field(description="The time.")
    top: Colour = Field(description="Overhead.")
    horizon: Colour = Field(description="At the ground.")
    light: Colour = Field(description="Tints whatever no lamp lights; `ffffff` is full day.")


class Sky(Model):
    """Everything behind the tree."""

    colours: dict[Name, SkyColours] = Field(min_length=1, max_length=48, description="Its colours through the day.")
    sunrise: TimeOfDay = Field(description="When the sun rises, the moon sets and the lamps go out.")
    sunset: TimeOfDay = Field(description="When the sun sets, the moon rises and the lamps are lit.")
    lamplight: Colour = Field(description="The light in working rooms, and around whatever has a `glow`.")
    sun: SpriteId = Field(description="Crosses the sky by day.")
    moon: SpriteId = Field(description="Crosses the sky by night.")
    stars: SpriteId = Field(description="Repeated over the sky at night.")
    clouds: tuple[SpriteId, ...] = Field((), max_length=16, description="They drift as the clock runs.")
    hills: SpriteId = Field(description="Repeated along the horizon.")


class TreeStage(Model):
    """The tree from one rank on. A part that is left out is the `tree`'s own."""

    from_rank: Rank = Field(description="It is shown from this rank until a later stage's.")
    trunk: SpriteId | None = Field(None, description="In place of the tree's `trunk`.")
    foot: SpriteId | None = Field(None, description="In place of its `foot`.")
    roots: SpriteId | None = Field(None, description="In place of its `roots`.")
    crown: SpriteId | None = Field(None, description="In place of its `crown`.")
    bough_tip: SpriteId | None = Field(None, description="In place of its `bough_tip`.")
    limb: SpriteId | None = Field(None, description="In place of its `limb`.")
    shower: SpriteId | None = Field(None, description="In place of its `shower`.")


class Tree(Model):
    """The world tree. It grows as tall as the inn, and by its `stages` with the rank."""

    trunk: SpriteId = Field(description="Repeated upwards at column 0.")
    foot: SpriteId = Field(description="Stands where the trunk meets the ground.")
    roots: SpriteId = Field(description="Hangs below the foot.")
    crown: SpriteId = Field(description="Stands on the trunk, above the highest floor.")
    foliage: SpriteId = Field(description="Without `stages`, repeated beside a crown that the inn has outgrown.")
    bough: SpriteId = Field(description="Repeated along each bough.")
    bough_tip: SpriteId = Field(description="The right end of a bough; mirrored for the left.")
    limb: SpriteId | None = Field(
        None, description="Grows to the right of a tall trunk every few floors, and mirrored to the left."
    )
    shower: SpriteId | None = Field(None, description="Falls through the air for a while after each new rank.")
    stages: dict[Name, TreeStage] = Field(default_factory=dict, max_length=16, description="How it looks at each rank.")

    def at_rank(self, rank: int) -> Self:
        """Gives the tree with the parts of its stage at that rank. Of two stages from one rank, the last counts."""
        reached = [it for it in self.stages.values() if it.from_rank <= rank]
        stage = max(reversed(reached), key=lambda it: it.from_rank, default=None)
        return self.model_copy(update=stage.model_dump(exclude={"from_rank"}, exclude_none=True)) if stage else self


Sprites = Annotated[tuple[SpriteId, ...], Field(max_length=16)]


class Ornament(Model):
    """What the tree wears while flags of the story are set: lanterns, blossom, snow."""

    flags: tuple[FlagName, ...] = Field(min_length=1, max_length=8, description="It is shown while all these are set.")
    crown: Sprites = Field((), description="Scattered over the crown, the limbs and the ends of the boughs.")
    roots: Sprites = Field((), description="Scattered over the roots.")
    spacing: Annotated[int, Range(16, 256)] = Field(40, description="Pixels between those, roughly.")
    garland: SpriteId | None = Field(None, description="Hangs under each cell of the boughs and the upper floors.")
    cellar_garland: SpriteId | None = Field(None, description="Hangs in each cell that has been dug.")
    rising: SpriteId | None = Field(None, description="Drifts up through the air.")
    falling: SpriteId | None = Field(None, description="Drifts down through the air.")


class Stratum(Model):
    """A layer of the earth."""

    sprite: SpriteId = Field(description="Repeated to fill it.")
    floors: Annotated[int, Range(1, 100)] = Field(description="How deep it is. The last one has no bottom.")


class GroundArt(Model):
    """The earth."""

    turf: SpriteId = Field(description="Repeated along the surface, hanging from it.")
    meadow: SpriteId = Field(description="Repeated along the surface, standing on it behind the inn.")
    hollow: SpriteId = Field(description="Repeated to fill the cells that have been dug out.")
    rim: SpriteId = Field(description="The right end of a hollow; mirrored for the left.")
    strata: dict[Name, Stratum] = Field(min_length=1, max_length=16, description="Its layers, from the top down.")


class Building(Model):
    """The parts that join rooms into an inn. Each stands on the floor of its cell."""

    walkway: SpriteId = Field(description="The boards of a cell that people can walk on.")
    railing: SpriteId = Field(description="Behind a walkway that is in the open air.")
    tunnel: SpriteId = Field(description="Behind a walkway that is under the ground.")
    lamp: SpriteId = Field(description="At each end of a walkway.")
    stairs: SpriteId = Field(description="One floor of a stairwell.")
    entrance: SpriteId = Field(description="Where guests come and go.")
    post: SpriteId = Field(description="Each side wall of a room, for one floor.")
    beam: SpriteId = Field(description="Repeated along a room's ceiling, hanging from it.")
    roof: SpriteId = Field(description="Over each cell of a room that has nothing above it.")
    eave: SpriteId = Field(description="The right end of a roof; mirrored for the left.")


class FittingSprites(Model):
    """Shown for a fixture that has no sprite, by its function. Corridors and stairs are part of the `building`."""

    floor: SpriteId = Field(description="Hangs under the boards of its cell.")
    pillar: SpriteId = Field(description="Stands on the lower edge of its cell.")
    shoring: SpriteId = Field(description="Stands on the lower edge of its cell.")
    lift: SpriteId = Field(description="One floor of a shaft.")
    cabin: SpriteId = Field(description="Runs in every shaft. Its props that are `in_front` hide the riders.")
    conduit: SpriteId = Field(description="Runs along the ceiling.")
    riser: SpriteId = Field(description="Joins a conduit to the one above it.")
    staff_door: SpriteId = Field(description="Stands on the boards. From the front, a room or a shaft hides it.")
    partition: SpriteId = Field(description="Stands on the boards.")
    decoration: SpriteId = Field(description="Stands on the boards.")


class Backstage(Model):
    """The back layer."""

    light: Colour = Field(description="While it is shown, tints all that its lamps do not light.")
    veil: Colour = Field(description="While it is shown, laid over the rooms of the front; give it an opacity.")
    passage: SpriteId = Field(description="Behind each cell of a back corridor.")
    lamp: SpriteId = Field(description="Hangs in every third cell of a back corridor, a hall or a tunnel.")
    clutter: tuple[SpriteId, ...] = Field((), max_length=16, description="Stands here and there in back corridors.")
    stairs: SpriteId = Field(description="One floor of the back stairs.")
    screen: SpriteId = Field(description="Repeated over a back corridor that is seen from the front.")
    facade: SpriteId = Field(description="Repeated over a back room that is seen from the front.")
    window: SpriteId = Field(description="Set in that facade.")


class WorksSprites(Model):
    """Building work and deliveries."""

    scaffold: SpriteId = Field(description="Over each cell of a room that builders work on.")
    stakes: SpriteId = Field(description="In a cell where a fixture is to be put in or taken out.")
    digging: SpriteId = Field(description="Over a cell that is to be dug.")
    boundary: SpriteId = Field(description="On the ground at each edge of what the rank allows.")
    cart: SpriteId = Field(description="Inside the entrance, while a delivery waits there.")
    cargo: SpriteId = Field(description="Piled up for goods that wait or were dropped.")


class Dressing(Model):
    """What a room looks like in some trouble."""

    tint: Colour | None = Field(None, description="Laid over it in place of the theme's `shade`; give it an opacity.")
    sprite: SpriteId | None = Field(None, description="Repeated along its floor, before the furniture.")


class RoomTroubles(Model):
    """The troubles that change a room's looks. One that has stopped for another reason is only shaded."""

    worn: Dressing = Field(Dressing(), description="It is wearing out.")
    worn_out: Dressing = Field(Dressing(), description="It has broken down.")
    unsupported: Dressing = Field(Dressing(), description="Nothing holds it up.")
    brownout: Dressing = Field(Dressing(), description="It is short of Mana.")
    no_power: Dressing = Field(Dressing(), description="It has no Mana.")
    closed_by_order: Dressing = Field(Dressing(), description="The authorities have shut it.")


class StandIns(Model):
    """Shown for whatever has no sprite."""

    room: SpriteId = Field(description="For a facility.")
    person: SpriteId = Field(description="For a guest, or anyone else who walks about.")
    portrait: SpriteId = Field(description="For someone in an event.")


class SignSprites(Model):
    """Small signs, of about 9 by 9 pixels."""

    thought: SpriteId = Field(description="The bubble that holds a guest's need.")
    chat: SpriteId = Field(description="Over someone who is chatting.")
    hunger: SpriteId = Field(description="The need to eat.")
    sleep: SpriteId = Field(description="The need to sleep.")
    hygiene: SpriteId = Field(description="The need to wash.")
    medical: SpriteId = Field(description="The need for care.")
    leisure: SpriteId = Field(description="The need for amusement.")
    intimacy: SpriteId = Field(description="The need for nightlife.")
    placard: SpriteId = Field(description="Hangs in a room that is not working, and holds the reason.")
    closed: SpriteId = Field(description="A room that was closed.")
    outside_hours: SpriteId = Field(description="A room outside its hours.")
    out_of_stock: SpriteId = Field(description="A room that lacks goods.")
    no_access: SpriteId = Field(description="A room that cannot be reached.")
    no_staff: SpriteId = Field(description="A room that lacks staff.")
    no_power: SpriteId = Field(description="A room that has no Mana.")
    brownout: SpriteId = Field(description="A room that is short of Mana.")
    worn: SpriteId = Field(description="A room that is wearing out.")
    worn_out: SpriteId = Field(description="A room that has broken down.")
    unsupported: SpriteId = Field(description="A room that nothing holds up.")
    under_construction: SpriteId = Field(description="A room that is being built.")
    demolishing: SpriteId = Field(description="A room that is being pulled down.")
    evacuated: SpriteId = Field(description="A room that has been evacuated.")
    closed_by_order: SpriteId = Field(description="A room that the authorities have shut.")
    filtered_out: SpriteId = Field(description="A room that the content filter has shut.")
    beds_unmade: SpriteId = Field(description="A room that has no bed made.")
    missing_definition: SpriteId = Field(description="A room that no pack defines any more.")
    level: SpriteId = Field(description="One for each level of a room that has been upgraded.")
    chosen: SpriteId = Field(description="Over the person who is selected.")
    collapsed: SpriteId = Field(description="Over someone who has collapsed.")
    trouble: SpriteId = Field(description="Any other fault, and notices.")
    day: SpriteId = Field(description="The clock by day.")
    night: SpriteId = Field(description="The clock by night.")
    gold: SpriteId = Field(description="Gold.")
    reputation: SpriteId = Field(description="Reputation.")
    guests: SpriteId = Field(description="The number of guests.")
    pause: SpriteId = Field(description="The pause button.")


class Theme(Model):
    """The look of panels and buttons."""

    page: SpriteId = Field(description="Behind dialogs. It is cut in three each way, and its middle parts stretch.")
    bar: SpriteId = Field(description="Behind the top bar, cut likewise.")
    ink: Colour = Field(description="Text on a page or a button.")
    faint_ink: Colour = Field(description="Text that matters less, and choices that cannot be taken.")
    accent: Colour = Field(description="Headings, costs and losses.")
    gain: Colour = Field(description="Gains.")
    bar_ink: Colour = Field(description="Text on the top bar.")
    button: Colour = Field(description="A button.")
    button_lit: Colour = Field(description="A button that is pointed at or switched on, and a chosen room's outline.")
    button_off: Colour = Field(description="A button that cannot be pressed.")
    button_edge: Colour = Field(description="A button's border.")
    shade: Colour = Field(description="Laid over a stopped room, and over the inn behind a dialog; give it an opacity.")


class Scenery(Definition):
    """The world around the rooms, and the look of the window. A game has one; override it to redraw it."""

    sky: Sky = Field(description="Everything behind the tree.")
    tree: Tree = Field(description="The world tree.")
    ornaments: dict[Name, Ornament] = Field(
        default_factory=dict, max_length=32, description="What the story can hang on the tree."
    )
    ground: GroundArt = Field(description="The earth.")
    building: Building = Field(description="The parts that join rooms into an inn.")
    fittings: FittingSprites = Field(description="Shown for a fixture that has no sprite.")
    backstage: Backstage = Field(description="The back layer.")
    works: WorksSprites = Field(description="Building work and deliveries.")
    troubles: RoomTroubles = Field(RoomTroubles(), description="What a room looks like when something is wrong.")
    stand_ins: StandIns = Field(description="Shown for whatever has no sprite.")
    icons: SignSprites = Field(description="Small signs.")
    theme: Theme = Field(description="The look of panels and buttons.")
