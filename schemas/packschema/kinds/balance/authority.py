"""The tables of the law and of relationships."""

from pydantic import Field

from packschema.kinds.balance.table import BalanceTable
from packschema.scalars import (
    Count,
    Factor,
    Percent,
    Points,
)


class AuthorityBalance(BalanceTable):
    """The attention of the law."""

    heat_decay_per_day: Percent = Field(description="Points that Heat falls at each settlement.")
    suspicion_follow_percent: Percent = Field(description="How much of the way to Heat suspicion moves each day.")
    heat_per_illegal_purchase: Percent = Field(description="Points of Heat for each order of illegal goods.")
    illicit_gold_per_influence: Count = Field(description="Illicit takings that earn one point of Influence.")
    max_daily_influence: Percent = Field(description="The most Influence that takings can earn in a day.")
    guest_suspicion_percent: Factor = Field(
        description="Of a guest's `legal_sensitivity`, the suspicion that an illicit service gives them."
    )
    telling_suspicion: Percent = Field(description="A guest who leaves with this much suspicion adds one to the inn's.")


class RelationshipBalance(BalanceTable):
    """The owner among people."""

    owner_quality: Points = Field(description="Points of quality that the owner's presence adds to a facility.")
