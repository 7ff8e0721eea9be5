"""Facilities: the rooms of the inn."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from packschema.model import Definition, Mistake, Model, Word
from packschema.scalars import LARGEST_AMOUNT, Amount, Label, Name, Percent, Range, Tag
from treeschema.conditions import Conditions
from treeschema.kinds.policy import Level, PolicySchema
from treeschema.places import EnvironmentSource
from treeschema.scalars import (
    MINUTES_PER_DAY,
    ContentTag,
    Duration,
    FacilityId,
    Factor,
    ItemId,
    Need,
    Points,
    PowerPriority,
    Quantity,
    Rank,
    ResearchId,
    RoleId,
    Skill,
    SpriteId,
    TimeWindow,
)
from treeschema.space import Cell, Coordinate, Layer, Rotation, Shape, Zone

Places = Annotated[int, Range(0, 10_000)]
Tenths = Annotated[int, Range(0, 1000)]
STANDARD_SERVICE = "standard"
FULL_DURABILITY = 1000
"""The durability of a new facility, in tenths."""


class Footprint(Model):
    """A size in cells. A cell is one step wide and one floor high."""

    width: Annotated[int, Range(1, 16)] = Field(description="Cells across.")
    height: Annotated[int, Range(1, 4)] = Field(1, description="Floors.")


class Offset(Model):
    """A cell of the facility, or just beside it, counted from its lower left cell."""

    x: Annotated[int, Range(-1, 16)] = Field(description="Cells to the right.")
    y: Annotated[int, Range(0, 3)] = Field(0, description="Floors up.")


class PaymentMode(Word):
    PREPAID = "prepaid"
    POSTPAID = "postpaid"


class QueueOrder(Word):
    FIFO = "fifo"
    PRIORITY = "priority"


class ServiceProfile(Model):
    """One of the things that a facility offers. What is left out is as the facility has it."""

    display_name: Label = Field(description="Its name.")
    minutes: Duration | None = Field(None, description="In place of `base_service_minutes`.")
    quality: Percent | None = Field(None, description="In place of `base_quality`.")
    price: Amount | None = Field(None, description="In place of `base_price`.")
    need_effects: dict[Need, Points] | None = Field(None, description="In place of `need_effects`.")
    inventory_inputs: dict[ItemId, Quantity] | None = Field(None, description="In place of `inventory_inputs`.")
    per_group: bool = Field(False, description="One payment covers the companions who come in with the payer.")
    unlock_level: Level = Field(1, description="The facility's level from which it is offered.")


class Upgrade(Model):
    """The step to the next level. Its gains add to those of earlier steps."""

    build_gold: Amount = Field(description="Gold.")
    build_materials: Amount = Field(0, description="Materials.")
    build_minutes: Duration = Field(120, description="Game minutes of work, during which the facility is shut.")
    quality: Points = Field(0, description="Points of quality gained.")
    capacity: Places = Field(0, description="Places gained.")
    price_percent: Factor = Field(100, description="What it does to prices.")
    maintenance_gold: Amount = Field(0, description="Gold added to the daily upkeep.")


class Storage(Model):
    """Room for goods that nothing needs yet."""

    max_weight: Annotated[int, Range(1, 1_000_000)] = Field(description="How much it holds.")
    storage_tags: tuple[Tag, ...] = Field((), description="What it offers goods that need it, such as `cold`.")


class Production(Model):
    """Goods that gather in a working facility, with nobody's labour."""

    item: ItemId = Field(description="What gathers.")
    count: Quantity = Field(1, description="How many make a batch.")
    every_minutes: Duration = Field(description="Game minutes for each. If the facility stops, the batch starts again.")
    needs_open_sky: bool = Field(False, description="Nothing gathers while a room stands anywhere above it.")
    holds: Quantity = Field(description="Nothing more gathers while this many are in it.")
    wear: Tenths = Field(0, description="Tenths of durability lost to each batch. It breaks down after 1,000.")

    @model_validator(mode="after")
    def _a_batch_fits(self) -> Self:
        if self.holds < self.count:
            raise Mistake(f"a batch of {self.count} would not fit", at=("holds",))
        return self


class Facility(Definition):
    """A room: it serves guests, makes or stores goods, houses staff, or gives Mana."""

    display_name: Label = Field(description="Its name.")
    tags: tuple[Tag, ...] = Field((), description="Free words, which preferences, demand, fashion and modifiers go by.")
    sprite: SpriteId | None = Field(None, description="How it looks. Left out, it gets a stand-in.")

    footprint: Footprint = Field(description="Its size.")
    layer: Layer = Field(Layer.FRONT, description="Guests reach only the `front`.")
    allowed_zones: tuple[Zone, ...] = Field((Zone.ANY,), min_length=1, description="Where it may be built.")
    lowest_floor: Coordinate | None = Field(None, description="Within those zones, it stands on this floor or higher.")
    highest_floor: Coordinate | None = Field(None, description="Within those zones, it stands on this floor or lower.")
    rotations: tuple[Rotation, ...] = Field((Rotation.NONE, Rotation.HALF), min_length=1, description="In degrees.")
    weight_per_cell: Annotated[int, Range(0, 100)] = Field(1, description="1 is light, and 3 heavy.")
    pass_through: bool = Field(True, description="A corridor may share its cells.")
    access_point_offsets: tuple[Offset, ...] = Field(
        (),
        max_length=8,
        description="Its doors. Left out: its lower left cell, or beside that if none may pass through.",
    )
    staff_door_offsets: tuple[Offset, ...] = Field(
        (), max_length=8, description="Hatches by which staff and goods can come straight from the back layer."
    )
    environment_sources: tuple[EnvironmentSource, ...] = Field((), description="What it does to the cells around it.")

    build_gold: Amount = Field(description="What it costs to build. Half of this counts in the inn's assets.")
    build_materials: Amount = Field(0, description="Materials that it takes to build.")
    build_minutes: Duration = Field(120, description="Game minutes of work for one builder.")
    build_difficulty: Annotated[int, Range(0, 90)] = Field(0, description="Percent by which builders are slowed.")
    unlock_rank: Rank = Field(1, description="It can be built from this rank.")
    research_requirements: tuple[ResearchId, ...] = Field((), description="Research that must be done first.")
    conditions: Conditions = Field((), description="It can be ordered only while all hold. What is built stays.")
    upgrades: tuple[Upgrade, ...] = Field((), max_length=2, description="The steps to levels 2 and 3.")
    maintenance_gold: Amount = Field(0, description="Gold that it costs each day.")
    wear_per_service: Tenths = Field(2, description="Tenths of durability lost to each service or batch.")

    mana_draw: Amount = Field(0, description="Mana that it needs every ten minutes.")
    power_priority: PowerPriority = Field(PowerPriority.NORMAL, description="Who loses power first in a shortage.")
    mana_output: Amount = Field(0, description="Mana that it gives every ten minutes.")
    mana_fuel: dict[ItemId, Quantity] = Field(default_factory=dict, description="What it burns each hour to give that.")
    mana_storage: Amount = Field(0, description="Spare Mana that it can keep.")

    staff_min: Places = Field(0, description="It starts no service with fewer staff at work in it.")
    staff_max: Places | None = Field(None, description="The most staff on one shift; left out, `staff_min` or 1.")
    required_roles: tuple[RoleId, ...] = Field((), description="Who may work in it; left out, anyone who can serve.")
    allow_substitutes: bool = Field(False, description="Others who can serve may stand in for those roles.")
    primary_skill: Skill = Field(Skill.HOSPITALITY, description="The skill that its service uses and trains.")
    staff_beds: Places = Field(0, description="Beds in which staff sleep and take their breaks.")
    healing: Percent = Field(0, description="Points of health that a visit restores, to staff as well as guests.")
    storage: Storage | None = Field(None, description="Makes it a store.")
    produces: Production | None = Field(None, description="Makes it a cistern, a hive or the like.")
    workplaces: Annotated[Places, Field(ge=1)] = Field(
        1, description="How many batches of its recipes can be under way."
    )

    capacity: Places = Field(1, description="How many guests it serves at once; 0 if it is not for guests.")
    queue_capacity: Places = Field(4, description="How many more may wait at its door.")
    queue_order: QueueOrder = Field(QueueOrder.FIFO, description="`priority` puts the badly hurt first, then VIPs.")
    opening_hours: TimeWindow | None = Field(None, description="When it takes new guests; left out, always.")
    lodging: bool = Field(False, description="Its places are beds, which guests hold until the morning's checkout.")
    guidance: bool = Field(False, description="Guests who have used it are more patient, and lost ones wait here.")
    base_service_minutes: Duration = Field(30, description="Game minutes that a service takes, other than lodging.")
    base_quality: Percent = Field(50, description="How good the service is. Guests choose by it and are pleased by it.")
    base_price: Amount = Field(0, description="Gold for one service.")
    max_price: Amount = Field(LARGEST_AMOUNT, description="No policy, demand or event takes the price above this.")
    payment_mode: PaymentMode = Field(PaymentMode.PREPAID, description="Whether guests pay at the start or at the end.")
    allows_credit: bool = Field(False, description="Guests may owe what they cannot pay, up to their limit.")
    need_effects: dict[Need, Points] = Field(
        default_factory=dict, description="Points that a service adds to each need; relief is negative."
    )
    inventory_inputs: dict[ItemId, Quantity] = Field(default_factory=dict, description="Goods that a service uses up.")
    inventory_outputs: dict[ItemId, Quantity] = Field(default_factory=dict, description="Goods that a service leaves.")
    service_profiles: dict[Name, ServiceProfile] = Field(
        default_factory=dict, max_length=16, description="Several services to choose from, in place of the one."
    )
    default_service_type: Name | None = Field(
        None,
        description="The one of those that is listed first, and whose price and effects the build menu shows. "
        "Left out, the first that it offers at level 1.",
    )
    policy_schema: PolicySchema = Field(PolicySchema(), description="The policies that the player can set.")

    dirt_per_service: Tenths = Field(20, description="Tenths of a point of dirt that a service leaves.")
    noise_per_service: Percent = Field(0, description="Points of noise that a service adds. Noise halves each hour.")
    risk_level: Percent = Field(0, description="How dangerous it is. It puts guests off, and causes accidents.")
    addiction: dict[Tag, Points] = Field(
        default_factory=dict, description="Points of craving for each tag that a service adds; treatment is negative."
    )
    defense: Tenths = Field(0, description="What it adds to the inn's defence in a raid, while it is working.")
    faith_per_service: Tenths = Field(0, description="Tenths of Faith for each service.")
    heat_per_service: Tenths = Field(0, description="Tenths of Heat for each service.")
    illicit: bool = Field(False, description="Its takings go undeclared and earn Influence, and some guests mind.")
    adult_content: bool = Field(False, description="Marks it as rated: for house members, and subject to the filter.")
    content_tags: tuple[ContentTag, ...] = Field((), description="Why it is rated.")
    content_replacement_id: FacilityId | None = Field(
        None, description="The unrated facility that is offered for building in its place under the `replace` filter."
    )

    @model_validator(mode="after")
    def _can_work(self) -> Self:
        if self.staff_max is not None and self.staff_max < self.staff_min:
            raise Mistake(f"`staff_max` is below `staff_min` ({self.staff_min})", at=("staff_max",))
        if self.layer is Layer.BACK and self.capacity:
            raise Mistake("guests cannot reach the back layer", at=("layer",), help="add `capacity: 0`")
        if self.mana_fuel and not self.mana_output:
            raise Mistake("it would burn this for nothing", at=("mana_fuel",), help="add `mana_output`")
        if self.content_replacement_id and not self.adult_content:
            raise Mistake("only a rated facility is replaced", at=("content_replacement_id",))
        if self.produces and self.produces.every_minutes >= self.open_minutes < MINUTES_PER_DAY:
            help = "shorten this, or lengthen `opening_hours`"
            raise Mistake("it would close before a batch had gathered", at=("produces", "every_minutes"), help=help)
        for name, profile in self.service_profiles.items():
            if profile.unlock_level > len(self.upgrades) + 1:
                at = ("service_profiles", name, "unlock_level")
                raise Mistake(f"it has no upgrade to level {profile.unlock_level}", at=at)
        return self

    @model_validator(mode="after")
    def _has_a_floor(self) -> Self:
        if self.lowest_floor is not None and not self.allows_floor(self.lowest_floor):
            raise Mistake(f"`highest_floor` is below `lowest_floor` ({self.lowest_floor})", at=("highest_floor",))
        return self

    @model_validator(mode="after")
    def _offers_its_default(self) -> Self:
        if (name := self.default_service_type) and name not in self.service_profiles:
            help = f"its services are {', '.join(self.service_profiles)}" if self.service_profiles else "remove it"
            raise Mistake(f"`service_profiles` has no `{name}`", at=("default_service_type",), help=help)
        return self

    @model_validator(mode="after")
    def _doors_can_be_reached(self) -> Self:
        for name in ("access_point_offsets", "staff_door_offsets"):
            for index, offset in enumerate(getattr(self, name)):
                if offset.x > self.footprint.width or offset.y >= self.footprint.height:
                    raise Mistake("this door is not at the facility", at=(name, index))
                walled_in = not self.pass_through and 0 <= offset.x < self.footprint.width
                if walled_in and (name == "access_point_offsets" or self.layer is Layer.BACK):
                    help = f"put it at `x: -1` or `x: {self.footprint.width}`, or set `pass_through: true`"
                    raise Mistake("no corridor can reach this door", at=(name, index), help=help)
        return self

    @property
    def most_staff(self) -> int:
        return max(1, self.staff_min) if self.staff_max is None else self.staff_max

    @property
    def open_minutes(self) -> int:
        """The minutes in a day for which it is open."""
        start, end = self.opening_hours or (0, 0)
        return (end - start) % MINUTES_PER_DAY or MINUTES_PER_DAY

    def allows_floor(self, floor: int) -> bool:
        lowest, highest = self.lowest_floor, self.highest_floor
        return (lowest is None or floor >= lowest) and (highest is None or floor <= highest)

    def may_stand(self, shape: Shape) -> bool:
        """Whether its zones and floors allow it there."""
        return self.allows_floor(shape.y) and any(map(shape.fits, self.allowed_zones))

    def shape_at(self, x: int, y: int, rotation: Rotation) -> Shape:
        width, height = self.footprint.width, self.footprint.height
        if rotation in (Rotation.QUARTER, Rotation.THREE_QUARTERS):
            width, height = height, width

        def turned(offset: Offset) -> Cell:
            across = width if offset.x == self.footprint.width else min(offset.x, width - 1)
            mirrored = rotation in (Rotation.HALF, Rotation.THREE_QUARTERS)
            return x + (width - 1 - across if mirrored else across), y + min(offset.y, height - 1)

        doors = self.access_point_offsets or (Offset(x=0 if self.pass_through else -1),)
        return Shape(x, y, width, height, tuple(map(turned, doors)), tuple(map(turned, self.staff_door_offsets)))
