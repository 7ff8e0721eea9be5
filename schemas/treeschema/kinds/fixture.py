"""Fixtures: the one-cell pieces that join rooms and hold them up."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from packschema.model import Definition, Mistake, Model, Word
from packschema.scalars import Amount, Label, Percent, Range
from treeschema.places import EnvironmentSource
from treeschema.scalars import Duration, PowerPriority, Rank, ResearchId, SpriteId
from treeschema.space import AvoidanceCost, Layer


class Function(Word):
    """What a fixture is for. A cell holds one of each function in each layer, but not both stairs and a lift."""

    CORRIDOR = "corridor"
    STAIRS = "stairs"
    LIFT = "lift"
    STAFF_DOOR = "staff_door"
    PARTITION = "partition"
    DECORATION = "decoration"
    FLOOR = "floor"
    PILLAR = "pillar"
    SHORING = "shoring"
    CONDUIT = "conduit"


WALKABLE = (Function.CORRIDOR, Function.STAIRS, Function.LIFT)
STRUCTURAL = (Function.FLOOR, Function.PILLAR, Function.SHORING, Function.CONDUIT)
"""The functions that serve both layers of their cell, and are filed under the front one."""
STANDING = tuple(function for function in Function if function not in STRUCTURAL)
"""The functions that, above the ground, need a floor or the tree."""


class Cabin(Model):
    """The cabin that runs in a shaft. The shaft's lowest cell decides it."""

    capacity: Annotated[int, Range(1, 1000)] = Field(description="How many it carries.")
    minutes_per_floor: Annotated[int, Range(1, 60)] = Field(1, description="Game minutes from floor to floor.")
    floors_at_once: Annotated[int, Range(1, 100)] = Field(
        1, description="A fast cabin passes up to this many floors in that time, if nobody wants one of them."
    )
    mana_draw: Amount = Field(0, description="Mana that it needs every ten minutes.")
    power_priority: PowerPriority = Field(PowerPriority.NORMAL, description="Who loses power first in a shortage.")


class Fixture(Definition):
    """A piece that is built a cell at a time: a corridor, stairs, a floor, a Mana conduit."""

    display_name: Label = Field(description="Its name.")
    function: Function = Field(description="What it does.")
    layer: Layer = Field(Layer.FRONT, description="Guests use the `front`; only staff use the `back`.")
    build_gold: Amount = Field(description="Gold for one cell.")
    build_materials: Amount = Field(0, description="Materials for one cell.")
    build_minutes: Duration = Field(10, description="Game minutes of work for one cell.")
    unlock_rank: Rank = Field(1, description="It can be built from this rank.")
    research_requirements: tuple[ResearchId, ...] = Field((), description="Research that must be done first.")
    capacity: Annotated[int, Range(1, 1000)] | None = Field(
        None, description="For a way: how many can be in a cell before all are slowed. Left out, the balance table's."
    )
    avoidance_cost: AvoidanceCost | None = Field(
        None, description="For a way: added to the cost of routes through it, so that people take another if they can."
    )
    support: Annotated[int, Range(1, 1000)] | None = Field(
        None, description="For a floor or pillar: the weight that it adds to what its stretch of floor can hold."
    )
    damping_percent: Percent | None = Field(
        None, description="For a partition or staff door: how much it weakens noise and the like that pass it."
    )
    cabin: Cabin | None = Field(None, description="For a lift.")
    environment_sources: tuple[EnvironmentSource, ...] = Field((), description="What it does to the cells around it.")
    sprite: SpriteId | None = Field(None, description="How it looks. Left out, the scenery decides.")

    @model_validator(mode="after")
    def _fields_suit_the_function(self) -> Self:
        uses = {
            "capacity": (WALKABLE, False),
            "avoidance_cost": (WALKABLE, False),
            "support": ((Function.FLOOR, Function.PILLAR), True),
            "damping_percent": ((Function.PARTITION, Function.STAFF_DOOR), self.function is Function.PARTITION),
            "cabin": ((Function.LIFT,), True),
        }
        for name, (functions, required) in uses.items():
            given = getattr(self, name) is not None
            if given and self.function not in functions:
                raise Mistake(f"`{name}` does nothing for a {self.function}", at=(name,))
            if required and not given and self.function in functions:
                raise Mistake(f"a {self.function} needs `{name}`", code="missing-field")
        if self.function in STRUCTURAL and self.layer is Layer.BACK:
            raise Mistake(f"a {self.function} serves both layers", at=("layer",), help="remove `layer`")
        if self.function is Function.STAFF_DOOR and self.layer is Layer.FRONT:
            raise Mistake("a staff door is built from the back", at=("function",), help="add `layer: back`")
        return self
