"""How an autopilot plays. A strategy describes the inn that it wants, so it can take up any game at any point."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from packschema.markers import Ref
from packschema.model import Definition, Mistake, Model, Word
from packschema.scalars import Amount, Name, Percent
from treeschema.conditions import Conditions
from treeschema.kinds.layout import FixtureRun
from treeschema.kinds.policy import Level
from treeschema.routines import Shift, ShiftKind
from treeschema.scalars import FacilityId, Factor, ResearchId, RoleId
from treeschema.space import Area, Spot

Weight = Annotated[int, Field(ge=-100_000, le=100_000)]


class Temperament(Word):
    CAREFUL = "careful"
    GREEDY = "greedy"


class ConditionalStep(Model):
    conditions: Conditions = Field((), description="It is passed over unless all of these hold.")


class WantedRoom(Spot):
    """A facility, by its lower left cell. If that place will not do, the nearest along a corridor is tried."""

    facility: FacilityId = Field(description="The facility.")
    count: Annotated[int, Field(ge=1, le=1000)] = Field(1, description="It is built while the inn has fewer than this.")


class WantedLevel(Model):
    """A level for every built facility of one kind."""

    facility: FacilityId = Field(description="The facility.")
    level: Level = Field(2, description="The level.")


class Project(ConditionalStep):
    """Building work that is ordered together, in the order of these fields. What is there already is left out."""

    dig: tuple[Area, ...] = Field((), description="Cells to dig.")
    fixtures: tuple[FixtureRun, ...] = Field((), description="Floors, ways and the like.")
    room: WantedRoom | None = Field(None, description="A facility. While it is locked, the whole project waits.")
    upgrade: WantedLevel | None = Field(None, description="An upgrade.")

    @model_validator(mode="after")
    def _builds_something(self) -> Self:
        if not (self.dig or self.fixtures or self.room or self.upgrade):
            help = "add `room`, `fixtures`, `dig` or `upgrade`"
            raise Mistake("this project builds nothing", help=help, code="missing-field")
        return self


class Post(ConditionalStep):
    """A place on the payroll, filled from the staff who have none, or else from the morning's candidates."""

    roles: tuple[RoleId, ...] = Field(min_length=1, description="Who will do, best first.")
    works_at: FacilityId | None = Field(None, description="Their room. The post waits until one is built.")
    shift: Shift = Field(Shift(kind=ShiftKind.DAY), description="When they work.")


class Study(ConditionalStep):
    """A piece of research."""

    research: ResearchId = Field(description="The research.")


class Venture(ConditionalStep):
    """An investment."""

    investment: Annotated[str, Ref(("investment",))] = Field(description="The investment.")


class Running(ConditionalStep):
    """How every built facility of one kind is run. A policy that it does not offer at its level is passed over."""

    facility: FacilityId = Field(description="The facility.")
    when_inspected: bool = Field(False, description="Only while an inspector is expected or present.")
    closed: bool = Field(False, description="Keeps it shut.")
    price_percent: Factor = Field(100, description="Its price.")
    mode: Name | None = Field(None, description="One of its `modes`.")
    high_risk: bool = Field(False, description="Runs it at high risk.")
    serve_expired: bool = Field(False, description="Serves spoiled goods.")
    safeguards: bool = Field(False, description="Applies house rules.")
    compensation: bool = Field(False, description="Compensates those who wait too long.")


class Station(ConditionalStep):
    """A place for the owner."""

    facility: FacilityId = Field(description="The oldest built facility of this kind.")


class LawTactic(ConditionalStep):
    """Something to try against an inspection or a raid, as soon as the game allows it."""

    response: Annotated[str, Ref(("response",))] = Field(description="The response.")
    min_evidence: Percent = Field(0, description="Only when this many points of evidence stand against the inn.")


class ChoiceWeights(Model):
    """What one of each is worth, in gold. Of the choices whose cost and preview are worth most, the first is taken."""

    gold: Weight = Field(0, description="A piece of gold: 1, or 0 to ignore money.")
    materials: Weight = Field(0, description="One of Materials.")
    reputation: Weight = Field(0, description="A point of Reputation.")
    faith: Weight = Field(0, description="A point of Faith.")
    influence: Weight = Field(0, description="A point of Influence.")
    heat: Weight = Field(0, description="A point of Heat.")
    suspicion: Weight = Field(0, description="A point of suspicion.")
    affinity: Weight = Field(0, description="A point of anyone's liking.")
    trust: Weight = Field(0, description="A point of anyone's trust.")
    fear: Weight = Field(0, description="A point of anyone's fear.")


class Strategy(Definition):
    """How the `careful` or `greedy` autopilot plays. It advances rank whenever it can, and skips what it cannot do."""

    autopilot: Temperament = Field(description="The autopilot that follows it.")
    priority: Percent = Field(
        50, description="Of several for one autopilot, it follows the highest, then the first ID."
    )
    reserve_gold: Amount = Field(0, description="Cash that it never spends on building, hiring or investments.")
    borrow_below_gold: Amount = Field(0, description="With less cash than this, it takes the loan.")
    repair_below: Percent = Field(0, description="It repairs a facility with less durability than this.")
    build_order: dict[Name, Project] = Field(
        default_factory=dict, description="One at a time. It saves up for the first that can be built."
    )
    posts: dict[Name, Post] = Field(
        default_factory=dict, description="The staff that it wants, those it starts with included. It dismisses nobody."
    )
    research: dict[Name, Study] = Field(default_factory=dict, description="It saves Faith for the first not yet done.")
    investments: dict[Name, Venture] = Field(default_factory=dict, description="Each is made whenever it can be.")
    policies: dict[Name, Running] = Field(
        default_factory=dict, description="The first that holds for a facility applies. With none it is open, as built."
    )
    owner_at: dict[Name, Station] = Field(default_factory=dict, description="The first that holds and is built.")
    responses: dict[Name, LawTactic] = Field(default_factory=dict, description="Each that holds is tried.")
    leanings: ChoiceWeights = Field(
        ChoiceWeights(), description="How it answers events. Left out, by the first choice."
    )
    takes_quests: bool = Field(True, description="It takes on every quest that is offered.")
    accepts_routes: bool = Field(True, description="It commits to an exclusive route when asked.")
    yields_below: Percent = Field(0, description="In a duel it strikes, until the owner has less health than this.")
