"""What stands on the tree when a game begins."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from packschema.model import Definition, Mistake, Model
from packschema.scalars import Name, Range
from treeschema.places import Area, Spot
from treeschema.routines import AutoOrder, Shift, ShiftKind
from treeschema.scalars import FacilityId, FixtureId, ItemId, RaceId, Rank, RoleId, SpriteId, TraitId
from treeschema.space import Rotation

Stocked = Annotated[int, Range(0, 100_000)]


class FixtureRun(Area):
    """Cells that each hold one fixture."""

    fixture: FixtureId = Field(description="The fixture.")


class LayoutRoom(Spot):
    """A facility that is already built, placed by its lower left cell."""

    facility: FacilityId = Field(description="The facility.")
    rotation: Rotation = Field(Rotation.NONE, description="In degrees.")
    floors: Annotated[int, Range(1, 100)] = Field(1, description="How many of it stand one above another.")
    stock: dict[ItemId, Stocked] = Field(default_factory=dict, description="Goods that are in it.")
    auto_orders: dict[ItemId, AutoOrder] = Field(
        default_factory=dict, description="What it keeps in stock by ordering."
    )


class Employee(Model):
    """Someone who is already on the payroll."""

    role: RoleId = Field(description="Their job.")
    count: Annotated[int, Range(1, 1000)] = Field(1, description="How many such there are.")
    shift: Shift = Field(Shift(kind=ShiftKind.DAY), description="When they work.")
    works_at: Name | None = Field(None, description="The room that they are assigned to.")
    race: RaceId | None = Field(None, description="Left out, it is drawn.")
    traits: tuple[TraitId, ...] = Field((), description="Their traits.")


class Layout(Definition):
    """The inn as a new game finds it."""

    rank: Rank = Field(1, description="The tree's rank, which sets how far the inn may reach.")
    trunk_half_width: Annotated[int, Range(0, 10)] = Field(1, description="Columns of trunk each side of 0.")
    boughs: dict[Name, Area] = Field(default_factory=dict, description="Living wood: it holds any weight and has Mana.")
    excavated: dict[Name, Area] = Field(default_factory=dict, description="Cells underground that are already dug.")
    entrance: Spot = Field(description="Where people and goods come and go. It must be on a front corridor.")
    fixtures: dict[Name, FixtureRun] = Field(description="Corridors, stairs, floors and the like.")
    rooms: dict[Name, LayoutRoom] = Field(description="The facilities.")
    staff: dict[Name, Employee] = Field(default_factory=dict, description="The staff.")
    owner_sprite: SpriteId | None = Field(None, description="How the owner looks.")
    owner_at: Name | None = Field(None, description="The room in which the owner starts.")

    @model_validator(mode="after")
    def _rooms_exist(self) -> Self:
        named = [(("staff", name, "works_at"), employee.works_at) for name, employee in self.staff.items()]
        for at, room in [*named, (("owner_at",), self.owner_at)]:
            if room and room not in self.rooms:
                raise Mistake(f"this layout has no room `{room}`", at=at, help=f"its rooms are {', '.join(self.rooms)}")
        return self
