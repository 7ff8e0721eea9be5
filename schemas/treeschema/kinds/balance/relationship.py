"""The table of relationships."""

from typing import Annotated

from pydantic import Field

from packschema.model import Model
from packschema.scalars import Percent, Range
from treeschema.kinds.balance.table import BalanceTable, Positive
from treeschema.kinds.character import Fighter
from treeschema.scalars import Duration, Factor, IncidentId, Points


class Duels(Model):
    """Duels."""

    owner: Fighter = Field(description="How the owner fights. Staff fight like a character who gives no `fighter`.")
    max_rounds: Positive = Field(description="After this many it is a draw.")
    move_minutes: Duration = Field(description="An owner who gives no order for this long strikes.")
    highest_roll: Percent = Field(
        9, description="A roll from 0 to this is added to each fighter's speed, and to each blow."
    )
    guard_defense: Percent = Field(description="Added to the owner's defence by guarding.")
    guard_opening: Percent = Field(description="Added to speed and hitting in the round after.")
    wounded_below: Percent = Field(description="Below this health, hitting is harder.")
    wounded_penalty: Percent = Field(description="By this much.")
    flee_percent: Percent = Field(description="The odds of getting away.")
    fear_on_defeat: Percent = Field(description="Fear gained by someone whom the owner beats, and lost by a victor.")
    recovery_per_day: Percent = Field(description="Health that a duellist regains each morning.")
    incident: IncidentId = Field(description="What a duel is, to the law.")


class RelationshipBalance(BalanceTable):
    """The owner among people."""

    owner_quality: Points = Field(description="Points of quality that the owner's presence adds to a facility.")
    action_points: Annotated[int, Range(0, 20)] = Field(description="The owner's action points each morning.")
    shield_per_rank: Percent = Field(description="Added to every shield for each rank above the first.")
    shield_recovery: Percent = Field(description="Points that a shield regains each morning.")
    guarded_recovery_percent: Factor = Field(description="Of its `protection`, regained on top of that.")
    owner_stat_percent: Factor = Field(description="Of Reputation or Influence, added to damage to a shield.")
    intel_percent: Factor = Field(
        description="Of the target's trust, added to it too: the owner knows what moves them."
    )
    repeat_penalties: tuple[Percent, ...] = Field(
        min_length=1, description="Percent of damage lost by the first, second and later uses of an action in a day."
    )
    threshold_step: Positive = Field(description="A feeling that passes a multiple of this has crossed a threshold.")
    route_jealousy: Percent = Field(description="Jealousy gained by those whose routes an exclusive one closes.")
    colleague_affinity: Points = Field(description="Affinity gained each day by staff who share a facility.")
    most_colleagues: Annotated[int, Range(0, 32)] = Field(
        8, description="In a larger team, only the first so many get to know one another."
    )
    clash_affinity: Points = Field(description="Instead, if their traits clash.")
    rivalry_at: Points = Field(description="Colleagues at or below this affinity are rivals.")
    rivalry_stress: Percent = Field(description="Stress that rivals give each other each day.")
    morale_percent: Factor = Field(
        description="Of one of the staff's affinity for the owner, added to morale each day."
    )
    duels: Duels = Field(description="Duels.")
