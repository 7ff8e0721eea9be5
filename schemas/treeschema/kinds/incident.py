"""Things that go wrong."""

from typing import Annotated

from pydantic import Field, StringConstraints

from packschema.markers import Ref, Text
from packschema.model import Definition, Model
from packschema.scalars import Amount, Label, Name, Percent, Range
from treeschema.places import EnvironmentSource
from treeschema.scalars import Duration, Factor, Minutes, SpriteId
from treeschema.space import AvoidanceCost


class Exposure(Model):
    """What makes an incident worse in one room than in another. Each adds percent to its force."""

    per_floor: Factor = Field(0, description="For each floor above or below the ground.")
    most_floors: Percent = Field(100, description="No more floors than this count.")
    at_full_dirt: Factor = Field(0, description="In a room that is as dirty as can be.")


class Protection(Model):
    """Something built that lessens an incident's force nearby. Several of one kind count once."""

    by: Annotated[str, Ref(("facility", "fixture"))] = Field(description="A fixture, or a facility that is working.")
    within_cells: Annotated[int, Range(0, 300)] = Field(description="From the room, across and up together.")
    percent: Percent = Field(description="How much of the force it takes away.")


class Spread(Model):
    """How an incident goes on, in rounds, until the staff have dealt with it or its room is broken."""

    round_minutes: Duration = Field(description="The length of a round.")
    rounds: Annotated[int, Range(1, 100)] = Field(description="It dies down by itself after this many.")
    harm_percent: Percent = Field(50, description="Of its first harm, done again each round.")
    chance: Percent = Field(description="Each round, for each room in reach, at a force of 100 there.")
    reach_cells: Annotated[int, Range(0, 30)] = Field(1, description="1 reaches the rooms that touch it.")
    force_percent: Percent = Field(90, description="Of its force, kept in the room that it spreads to.")
    work_minutes: Duration = Field(description="The `chore` that ends it in one room.")
    priority: Percent = Field(95, description="That chore's priority.")


class Incident(Definition):
    """Something that goes wrong at the inn, and what it leaves behind."""

    display_name: Label = Field(description="What the player is told, after the name of its victim or its room.")
    notice: Annotated[str, StringConstraints(min_length=1), Text(("name",))] | None = Field(
        None, description="What they are told in place of that when it has a victim, who is `{name}`."
    )
    heat: Percent = Field(0, description="Points of Heat that it draws.")
    evidence: Percent = Field(0, description="Points of evidence for an inspector who comes to its place.")
    injury: Percent = Field(0, description="Points of health that its victim loses. Nobody dies: at 0 they collapse.")
    illness: Percent = Field(0, description="Points of illness that it gives a guest, which raise their need for care.")
    stolen_gold: Amount = Field(0, description="Gold that a guest who is its victim loses.")
    facility_damage: Percent = Field(0, description="Points of durability that its facility loses.")
    staff_stress: Percent = Field(0, description="Points of stress for the staff who are there.")
    evacuation_minutes: Minutes = Field(0, description="Everyone flees its facility, which stays shut this long.")
    evacuates_inn: bool = Field(
        False, description="That evacuation empties the whole inn, and nobody arrives meanwhile."
    )
    environment_sources: tuple[EnvironmentSource, ...] = Field((), description="The hazard that it leaves at its cell.")
    avoidance_cost: AvoidanceCost = Field(
        0, description="Added to the cost of routes through its cell while it lasts, so that people go round."
    )
    lasts_minutes: Duration = Field(1440, description="How long it stays on record, and its hazard with it.")
    sprite: SpriteId | None = Field(
        None,
        description="Repeated along the floor of its facility while that is evacuated, or else as long as it lasts.",
    )
    harms_everyone: bool = Field(
        False,
        description="Everyone in its facility is a victim, and takes from half to one and a half of the `injury`.",
    )
    goods_lost_percent: Percent = Field(0, description="Of the goods in its facility.")
    exposure: Exposure = Field(
        Exposure(), description="What adds to its force, which scales all the harm that it does."
    )
    protections: dict[Name, Protection] = Field(default_factory=dict, description="What takes from its force.")
    spread: Spread | None = Field(None, description="Left out, it strikes once.")
