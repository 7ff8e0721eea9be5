"""The game's own numbers, which conditions compare and text can show."""

from typing import NamedTuple

from treeschema.scalars import Axis


class ValueRange(NamedTuple):
    lowest: int
    highest: int | None

    def clamp(self, number: int) -> int:
        return max(self.lowest, number if self.highest is None else min(self.highest, number))


VALUE_RANGES = {
    "day": ValueRange(1, None),
    "gold": ValueRange(0, None),
    "materials": ValueRange(0, None),
    "reputation": ValueRange(0, 100),
    "faith": ValueRange(0, None),
    "influence": ValueRange(0, 100),
    "heat": ValueRange(0, 100),
    "suspicion": ValueRange(0, 100),
    "rank": ValueRange(1, 7),
    "guests": ValueRange(0, None),
    "staff_count": ValueRange(0, None),
    "assets": ValueRange(-(2**62), None),
    "debt": ValueRange(0, None),
    "faith_lifetime": ValueRange(0, None),
    "guests_lifetime": ValueRange(0, None),
    "convictions": ValueRange(0, None),
}

FEELING_RANGES = {
    "affinity": ValueRange(-100, 100),
    "trust": ValueRange(0, 100),
    "fear": ValueRange(0, 100),
    "obligation": ValueRange(-100, 100),
    "jealousy": ValueRange(0, 100),
}

MEASURE_RANGES = {
    **FEELING_RANGES,
    **dict.fromkeys(Axis, ValueRange(0, 100)),
    **dict.fromkeys(("shield", "grievances", "wares"), ValueRange(0, None)),
    **dict.fromkeys(("rumour_hearers", "annals", "deeds", "carrying", "facilities", "fixtures"), ValueRange(0, None)),
    "mood": ValueRange(-(2**62), None),
    "rumour_strength": ValueRange(0, 1000),
}
"""The numbers that a condition asks of someone or something, by its key."""
