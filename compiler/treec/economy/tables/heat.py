"""The Heat that a room draws, and the inspections that follow if it is the inn's only source."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple

from treec.economy.amounts import Number
from treeschema.kinds.balance import AuthorityBalance

_FULL = 100


class Attention(NamedTuple):
    heat_per_day: Number = 0
    full_heat_days: int | None = None
    inspection_percent: int | None = None


def attention(heat_per_day: Number, law: AuthorityBalance) -> Attention:
    """Heat falls just before each morning's draw, and suspicion settles at what Heat was before it fell."""
    if not heat_per_day:
        return Attention()
    gain = heat_per_day - law.heat_decay_per_day
    peak = _FULL if gain > 0 else int(heat_per_day)
    days = 1 + ceil(Fraction(max(0, _FULL - heat_per_day), gain)) if gain > 0 else None
    suspicion = peak if law.suspicion_follow_percent else 0
    return Attention(heat_per_day, days, law.odds.percent(max(0, peak - law.heat_decay_per_day), suspicion))
