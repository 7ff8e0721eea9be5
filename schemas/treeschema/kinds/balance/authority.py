"""The table of the law."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from packschema.model import Mistake, Model
from packschema.scalars import Amount, Count, Label, Percent, Range
from treeschema.kinds.balance.table import BalanceTable, Positive, Weight
from treeschema.scalars import Days, Duration, Factor, IncidentId, Minutes, RaidId, SpriteId, TimeWindow


class InspectionOdds(Model):
    """The odds, in percent, that an inspection is drawn at 06:00."""

    base: Percent = Field(description="Before anything else.")
    heat_percent: Factor = Field(description="Added for each 100 of Heat.")
    suspicion_percent: Factor = Field(description="Added for each 100 of suspicion.")
    overdue_case: Percent = Field(description="Added while a case is overdue.")
    reputation_percent: Factor = Field(description="Taken off for each 100 of Reputation.")
    highest: Percent = Field(description="They never pass this.")
    first_day: Count = Field(description="None is drawn before this day.")
    days_between: Annotated[Days, Field(ge=1)] = Field(description="The least time from one to the next draw.")

    def percent(self, heat: int, suspicion: int, reputation: int = 0, *, is_overdue: bool = False) -> int:
        points = heat * self.heat_percent + suspicion * self.suspicion_percent - reputation * self.reputation_percent
        return max(0, min(self.base + self.overdue_case * is_overdue + points // 100, self.highest))


class Patrol(Model):
    """The inspector's visit."""

    inspector_name: Label = Field(description="What the inspector is called.")
    inspector_sprite: SpriteId | None = Field(None, description="How the inspector looks.")
    hours: TimeWindow = Field(description="A drawn inspection arrives at some time in these.")
    check_in_minutes: Duration = Field(description="At the entrance, before setting off.")
    budget_minutes: Duration = Field(description="The longest that the patrol takes, at inspection level 0.")
    minutes_per_level: Minutes = Field(description="Added for each level. A conviction raises the level, up to 5.")
    warrant_level: Annotated[int, Range(0, 6)] = Field(description="From this level they may go into the back.")
    search_minutes: Duration = Field(description="At each place.")
    review_minutes: Duration = Field(description="Over the books, at the end.")
    sight_cells: Annotated[int, Range(0, 30)] = Field(description="How far along a corridor they can see.")
    trace_cells: Annotated[int, Range(0, 30)] = Field(
        2, description="How far from a place that they search they find the traces of an incident."
    )
    hidden_at_concealment: Percent = Field(description="A room this well concealed is not noticed in passing.")
    hunch_at_suspicion: Percent = Field(description="From this suspicion they know roughly where illicit rooms are.")
    hunch_error_cells: Annotated[int, Range(0, 30)] = Field(description="How far out that can be.")
    declared_score: Weight = Field(description="How suspect an ordinary facility is.")
    lead_score: Weight = Field(description="How suspect one is that they have seen, been told of, or caught before.")
    hunch_score: Weight = Field(description="How suspect the place of a hunch is.")
    incident_score: Weight = Field(description="How suspect the place of an incident is.")
    suspect_weight: Weight = Field(description="What a point of that is worth when choosing where to go next.")
    evidence_weight: Weight = Field(description="What a point of expected evidence is worth.")
    travel_weight: Weight = Field(description="Against, for each minute of walking.")


class EvidencePoints(Model):
    """Points of evidence."""

    illicit_room: Weight = Field(description="For an illicit facility that is open.")
    shut_illicit_room: Weight = Field(description="For one that is shut.")
    per_guest_caught: Weight = Field(description="For each guest who is being served in it.")
    risky_policy: Weight = Field(description="For running at high risk, or serving spoiled goods.")
    illegal_goods: Weight = Field(description="For illegal goods in a room that is searched.")
    testimony: Weight = Field(description="For a guest's word about a room.")
    undeclared_gold_per_point: Count = Field(description="Undeclared takings in the books that make one point.")
    most_from_books: Weight = Field(description="The most that those can make.")
    unpaid_wages: Weight = Field(description="For owing the staff.")
    lasts_days: Annotated[Days, Field(ge=1)] = Field(description="How long evidence and testimony keep.")


class Penalties(Model):
    """What evidence leads to. Each penalty from a fine upwards includes those below it."""

    thresholds: tuple[Count, Count, Count, Count, Count, Count] = Field(
        description="Points for a warning, a fine, closure, confiscation, an arrest attempt and a raid."
    )
    fine_per_point: Amount = Field(description="Gold for each point of evidence.")
    closure_minutes: Duration = Field(description="How long the offending facilities are shut.")
    arrest_percent: Percent = Field(description="The odds that an arrest attempt takes one of the staff.")
    detention_minutes: Duration = Field(description="For how long.")
    reputation: tuple[Percent, ...] = Field(min_length=1, description="Lost by each conviction; the last repeats.")
    case_days: Annotated[Days, Field(ge=1)] = Field(
        description="A case is closed after this, if what was found is shut."
    )
    case_heat: Percent = Field(description="Heat does not fall below this during a case.")
    raid: RaidId = Field(description="The raid that the law makes.")
    raid_after_minutes: Minutes = Field(description="How long after the inspection.")

    @model_validator(mode="after")
    def _thresholds_rise(self) -> Self:
        if list(self.thresholds) != sorted(self.thresholds):
            raise Mistake("each penalty must take at least as much evidence as the one before", at=("thresholds",))
        return self


class Defense(Model):
    """Raids."""

    hours: TimeWindow = Field(description="A raid that comes by chance starts at some time in these.")
    round_minutes: Duration = Field(description="The length of a round.")
    defenders: Annotated[int, Range(0, 50)] = Field(description="How many staff are called to the fight.")
    guard_strength: Weight = Field(description="What each adds to the defence.")
    skill_per_strength: Positive = Field(description="Points of security skill for one more.")
    fatigue_percent: Percent = Field(description="Of that, lost at fatigue 100.")
    terrain_percent: Factor = Field(description="Added for each 100 of security above the usual.")
    command: Weight = Field(description="Added if the owner is there.")
    per_extra_entry: Weight = Field(description="Taken off for each entry point after the first.")
    hit_percent: Factor = Field(description="Of the defence, taken off the raiders' strength each round.")
    harm_percent: Factor = Field(description="Of the raiders' strength, dealt to a defender or the door each round.")
    luck_percent: Percent = Field(description="How much either varies, each way.")
    door_integrity: Weight = Field(description="What the door takes before they are in.")
    incident: IncidentId = Field(description="What happens at the room as the fight begins.")


class AuthorityBalance(BalanceTable):
    """The attention of the law."""

    heat_decay_per_day: Percent = Field(description="Points that Heat falls at each settlement.")
    suspicion_follow_percent: Percent = Field(description="How much of the way to Heat suspicion moves each day.")
    heat_per_illegal_purchase: Percent = Field(description="Points of Heat for each order of illegal goods.")
    noise_for_heat: Annotated[int, Range(1, 101)] = Field(description="A room this loud at night draws Heat.")
    noise_heat_tenths: Weight = Field(description="Tenths of Heat for each such room and hour.")
    illicit_gold_per_influence: Count = Field(description="Illicit takings that earn one point of Influence.")
    max_daily_influence: Percent = Field(description="The most Influence that takings can earn in a day.")
    guest_suspicion_percent: Factor = Field(
        description="Of a guest's `legal_sensitivity`, the suspicion that an illicit service gives them."
    )
    telling_suspicion: Percent = Field(description="A guest with this much suspicion tells the law what they saw.")
    suspicion_per_telling: Percent = Field(
        1, description="The inn's suspicion rises by this as each such guest leaves."
    )
    odds: InspectionOdds = Field(description="The odds of an inspection.")
    patrol: Patrol = Field(description="The inspector's visit.")
    evidence: EvidencePoints = Field(description="Points of evidence.")
    penalties: Penalties = Field(description="What evidence leads to.")
    defense: Defense = Field(description="Raids.")
