"""The business day."""

from msgspec import Struct, field


class Tally(Struct):
    """What has happened since the last settlement."""

    guests: int = 0
    services: int = 0
    departures: int = 0
    satisfaction_total: int = 0


class DaySummary(Struct, frozen=True, kw_only=True):
    day: int
    totals: dict[str, int]
    """By category; a cost is negative."""
    profit: int
    guests: int
    services: int
    mean_satisfaction: int | None
    reputation: int
    reputation_change: int
    gold: int
    debt: int
    assets: int


class Economy(Struct):
    today: Tally = field(default_factory=Tally)
    guests_lifetime: int = 0
    services_lifetime: int = 0
    settlements_in_arrears: int = 0
