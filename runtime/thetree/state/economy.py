"""The business day."""

from msgspec import Struct, field


class DayCounts(Struct):
    """What has happened since the last settlement."""

    guests: int = 0
    services: int = 0
    departures: int = 0
    satisfaction_total: int = 0
    departures_by_reason: dict[str, int] = {}


class DaySummary(Struct, frozen=True, kw_only=True):
    day: int
    totals: dict[str, int]
    """The day's results by category; a cost is negative."""
    profit: int
    profit_by_facility: dict[str, int]
    undeclared: int
    anomalies: list[str]
    guests: int
    services: int
    departures: dict[str, int]
    mean_satisfaction: int | None
    reputation: int
    reputation_change: int
    """The change since the last settlement, whatever the cause."""
    gold: int
    debt: int
    assets: int


class Demand(Struct):
    index: dict[str, dict[str, int]] = {}
    """This hour's demand, by kind of guest and then by tag."""
    overall: dict[str, int] = {}
    """The demand by tag, over all kinds of guest."""
    unmet: dict[str, dict[str, int]] = {}
    """Recent guests who left in need, by their kind and then by need."""
    price_rises: dict[str, int] = {}
    """Recent rises in percent, by tag."""
    fashion: str = ""


class Economy(Struct):
    today: DayCounts = field(default_factory=DayCounts)
    guests_lifetime: int = 0
    services_lifetime: int = 0
    settlements_in_arrears: int = 0
    loan_taken: bool = False
    illicit_gold_carried: int = 0
    """Takings that have not yet added up to a point of Influence."""
