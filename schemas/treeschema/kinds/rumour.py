"""What people say of the inn, and what the inn writes down of itself."""

from typing import Annotated, Self

from pydantic import Field, StringConstraints, model_validator

from packschema.markers import Text
from packschema.model import ByKey, Definition, Keyed, Mistake, Model
from packschema.scalars import Count, Label, Percent, Range, Tag
from treeschema.conditions import Comparison, Conditions
from treeschema.kinds.facility import Facility
from treeschema.scalars import FacilityId, GuestId, IncidentId
from treeschema.triggers import Timing, Trigger


class ServiceSeen(Model):
    """Which services. What is left out does not matter."""

    facility: FacilityId | None = Field(None, description="Only at this facility.")
    tag: Tag | None = Field(None, description="Only at a facility with this tag.")
    illicit: bool | None = Field(None, description="Only at a facility that is, or is not, illicit.")
    guest: GuestId | None = Field(None, description="Only for this kind of guest.")
    satisfaction: Comparison | None = Field(None, description="Only if this service pleased them so much, of 100.")

    def is_at(self, facility_id: str, facility: Facility) -> bool:
        return (
            facility.capacity > 0
            and self.facility in (None, facility_id)
            and self.tag in (None, *facility.tags)
            and self.illicit in (None, facility.illicit)
        )


class AfterService(Keyed):
    service: ServiceSeen = Field(description="A guest has been served, and is the witness.")


class AfterIncident(Keyed):
    incident: IncidentId = Field(description="Its victim and all who share its room are witnesses.")


class JostleSeen(Model):
    """The guests whose jostling starts a rumour."""

    guest: GuestId | None = Field(None, description="Only this kind of guest's.")


class AfterJostle(Keyed):
    jostle: JostleSeen = Field(description="A guest has been pushed aside at a door or on the stairs.")


Sight = Annotated[AfterService | AfterIncident | AfterJostle, ByKey("sight")]


class Rumour(Definition):
    """Something that is seen at the inn, and passed from mouth to mouth."""

    display_name: Label = Field(description="What it is called.")
    text: Annotated[str, StringConstraints(min_length=1), Text(("place",), story=True)] = Field(
        description="What people say. `{place}` is the facility where it began, or else the inn."
    )
    starts_from: tuple[Sight, ...] = Field((), description="What starts it, besides `start_rumour`.")
    chance: Percent = Field(100, description="The odds that a witness thinks it worth telling.")
    demand_tenths: Annotated[int, Range(-1000, 1000)] = Field(
        0, description="Tenths of a point of demand, for each guest who leaves with it at full strength."
    )
    tags: tuple[Tag, ...] = Field(
        (), description="The tags whose demand it moves. Left out, those of its facility, or all if it has none."
    )
    evidence: Percent = Field(
        0, description="Points of evidence if it reaches an inspector at full strength, who then makes for its place."
    )

    @model_validator(mode="after")
    def _tags_do_something(self) -> Self:
        if self.tags and not self.demand_tenths:
            raise Mistake("it moves the demand for these by nothing", at=("tags",), help="add `demand_tenths`")
        return self


class Annal(Definition):
    """A line of the inn's history, written when its trigger fires or by `write_annal`."""

    text: Annotated[str, StringConstraints(min_length=1), Text(("who", "what", "place"), story=True)] = Field(
        description="The line. `{who}`, `{what}` and `{place}` name the person, thing and facility of its trigger."
    )
    trigger: Trigger | None = Field(None, description="A fact that the simulation reports, as for an event.")
    conditions: Conditions = Field((), description="All must hold for it to be written.")
    weight: Percent = Field(50, description="The weightiest are kept longest, and told at the ending.")
    most: Count = Field(1, description="How often it can be written in one game.")

    @model_validator(mode="after")
    def _hears_a_fact(self) -> Self:
        if isinstance(self.trigger, Timing):
            help = "use `day_started` or another fact, or leave it out and use `write_annal`"
            raise Mistake("only an event can have this trigger", at=("trigger",), help=help)
        return self
