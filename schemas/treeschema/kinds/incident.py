"""Things that go wrong."""

from pydantic import Field

from packschema.model import Definition
from packschema.scalars import Amount, Label, Percent
from treeschema.scalars import Duration, Minutes
from treeschema.space import AvoidanceCost, EnvironmentSource


class Incident(Definition):
    """Something that goes wrong at the inn, and what it leaves behind."""

    display_name: Label = Field(description="What the player is told.")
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
