"""How an autopilot plays. A strategy describes the inn that it wants, so it can take up any game at any point."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from packschema.markers import Ref
from packschema.model import Definition, Mistake, Model, Word
from packschema.scalars import Amount, Name, Percent, Range
from treeschema.conditions import Conditions
from treeschema.kinds.layout import FixtureRun
from treeschema.kinds.policy import Level
from treeschema.places import Area, Spot
from treeschema.problems import Cause
from treeschema.routines import Shift, ShiftKind
from treeschema.scalars import FacilityId, Factor, ItemId, Quantity, ResearchId, RoleId

Weight = Annotated[int, Range(-100_000, 100_000)]


class Temperament(Word):
    CAREFUL = "careful"
    GREEDY = "greedy"


class ConditionalStep(Model):
    conditions: Conditions = Field((), description="It is passed over unless all of these hold.")


class WantedRoom(Spot):
    """A facility, by its lower left cell. If that place will not do, the nearest along a corridor is tried."""

    facility: FacilityId = Field(description="The facility.")
    count: Annotated[int, Range(1, 1000)] = Field(1, description="It is built while the inn has fewer than this.")


class Wing(Spot):
    """Rooms in a row along one floor, from this cell away from the trunk. Each takes the first place that is free.

    It brings its own digging, shoring, floors, pillars, corridor and conduits, but no stairs or lift to that floor.
    """

    rooms: tuple[FacilityId, ...] = Field(
        min_length=1, description="Those already on that floor and side count. One that is locked is passed over."
    )


class WantedLevel(Model):
    """A level for every built facility of one kind."""

    facility: FacilityId = Field(description="The facility.")
    level: Level = Field(2, description="The level.")


class Project(ConditionalStep):
    """Building work that is ordered together, in the order of these fields. What is there already is left out."""

    dig: tuple[Area, ...] = Field((), description="Cells to dig.")
    fixtures: tuple[FixtureRun, ...] = Field((), description="Floors, ways and the like.")
    room: WantedRoom | None = Field(None, description="A facility. While it is locked, the whole project waits.")
    wing: Wing | None = Field(None, description="A row of facilities, ordered one by one.")
    back_ways: bool = Field(
        False, description="A back corridor from the trunk, and a staff door, for each room that loses quality without."
    )
    upgrade: WantedLevel | None = Field(None, description="An upgrade.")

    @model_validator(mode="after")
    def _builds_something(self) -> Self:
        if not (self.dig or self.fixtures or self.room or self.wing or self.back_ways or self.upgrade):
            help = "add `room`, `wing`, `fixtures`, `dig` or `upgrade`"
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


Limit = Annotated[int, Range(1, 1000)]


class BuildMore(Model):
    """One more room, wherever it is cheapest to build."""

    rooms: tuple[FacilityId, ...] = Field(
        min_length=1,
        description="The problem's own room if it is listed, or else the first that meets the same need or wish.",
    )
    up_to: Limit = Field(1, description="The most of each of them that the inn should have.")
    per_day: Limit = Field(1, description="The most in a day. Each needs another `min_gold` of the problem's cost.")


class UpgradeRooms(Model):
    """One level more for the problem's rooms, the costliest first, and one room for each `min_gold` of its cost."""

    to_level: Level = Field(3, description="The highest level.")


class RepairRooms(Model):
    """A repair of the problem's rooms."""

    below: Percent = Field(70, description="Only of those with less durability than this.")


class HireMore(Model):
    """One of the morning's candidates. For an `unstaffed` room, they are given that room."""

    roles: tuple[RoleId, ...] = Field(min_length=1, description="Who will do, best first.")
    up_to: Limit = Field(description="The most staff of these roles that the inn should have, in all.")
    shift: Shift | None = Field(None, description="Left out, the hours of the problem, by night as well as by day.")


class OrderMore(Model):
    """A larger standing order for what ran out or, where none can be set, a purchase of what was missed."""

    up_to: Quantity = Field(description="The most to order. A precaution keeps this many in the inn.")
    items: tuple[ItemId, ...] = Field((), description="Only these. A precaution must name them.")


class ChangePrice(Model):
    """A step in the price of every room of the problem's kind, unless `policies` sets the price of that kind."""

    step: Annotated[int, Range(-100, 100)] = Field(description="Percentage points a day, up or down.")
    limit: Factor = Field(description="The percentage at which it stops.")


class Remedy(ConditionalStep):
    """An answer to a problem of yesterday's diagnosis. With no `problems`, it is a precaution instead."""

    problems: tuple[Cause, ...] = Field(
        (), description="What it answers. Left out, it is taken while its conditions hold."
    )
    at: tuple[FacilityId, ...] = Field((), description="Only for these rooms.")
    min_gold: Amount = Field(0, description="Only for a problem that cost at least this much.")
    saves_up: bool = Field(True, description="Until it can pay for the work, it orders no other building.")
    build: BuildMore | None = Field(None, description="Builds a room.")
    upgrade: UpgradeRooms | None = Field(None, description="Upgrades rooms.")
    repair: RepairRooms | None = Field(None, description="Repairs rooms.")
    hire: HireMore | None = Field(None, description="Hires someone.")
    order: OrderMore | None = Field(None, description="Orders goods.")
    price: ChangePrice | None = Field(None, description="Changes a price.")

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        actions = [it for it in ("build", "upgrade", "repair", "hire", "order", "price") if getattr(self, it)]
        if not actions:
            help = "add `build`, `upgrade`, `repair`, `hire`, `order` or `price`"
            raise Mistake("this remedy does nothing", help=help, code="missing-field")
        if len(actions) > 1:
            raise Mistake(f"this remedy has `{actions[0]}` already", at=(actions[1],), help="make it two remedies")
        if self.price and not self.price.step:
            raise Mistake("this would change no price", at=("price", "step"))
        return self

    @model_validator(mode="after")
    def _precaution_can_be_taken(self) -> Self:
        if self.problems:
            return self
        if self.price:
            raise Mistake(
                "a price is changed only for a problem", at=("price",), help="add `problems`, or use `policies`"
            )
        if self.min_gold:
            raise Mistake("a precaution has no cost to compare with this", at=("min_gold",), help="add `problems`")
        if self.order and not self.order.items:
            raise Mistake(
                "a precaution must say what to order", at=("order",), help="add `items`", code="missing-field"
            )
        if self.at and not (self.upgrade or self.repair):
            raise Mistake("only a precaution that upgrades or repairs is for some rooms", at=("at",))
        return self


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
    """How an autopilot plays. It advances rank whenever it can, and skips what it cannot do."""

    autopilot: Temperament | None = Field(
        None, description="The autopilot that follows it. Any strategy can also be played by its own name."
    )
    plays_on: bool = Field(False, description="`thetree run` goes on with it after the story's ending.")
    priority: Percent = Field(
        50, description="Of several for one autopilot, it follows the highest, then the first ID."
    )
    reserve_gold: Amount = Field(0, description="Cash that it never spends on building, hiring or investments.")
    reserve_per_room: Amount = Field(0, description="Added to that for each room, since the morning's bills grow too.")
    borrow_below_gold: Amount = Field(0, description="With less cash than this, it takes the loan.")
    repair_below: Percent = Field(0, description="It repairs a facility with less durability than this.")
    builds_at_once: Annotated[int, Range(1, 20)] = Field(
        1, description="How many rooms it has on order, under repair or being upgraded at a time."
    )
    build_order: dict[Name, Project] = Field(
        default_factory=dict, description="In order. It saves up for the first that can be built."
    )
    remedies: dict[Name, Remedy] = Field(
        default_factory=dict,
        description="Precautions come first, and then each problem, the costliest first, gets the first that can help.",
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
