"""The causes for which the inn loses gold. The diagnosis names them, and a strategy's remedies answer them."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import Self

from packschema.model import Word


class Loss(StrEnum):
    LOST_SALES = auto()
    COMPLAINTS = auto()
    WASTE = auto()


class Cause(Word):
    """What went wrong. Each member gives the kind of loss under which it is listed."""

    loss: Loss

    def __new__(cls, word: str, loss: Loss = Loss.LOST_SALES) -> Self:
        member = str.__new__(cls, word)
        member._value_, member.loss = word, loss
        return member

    TURNED_AWAY = "turned_away"
    UNSERVED = "unserved"
    NO_BED = "no_bed"
    UNMADE_BEDS = "unmade_beds"
    FULL = "full"
    QUEUE = "queue"
    OUT_OF_STOCK = "out_of_stock"
    LATE_HAUL = "late_haul"
    NOT_MADE = "not_made"
    UNSTAFFED = "unstaffed"
    NO_MANA = "no_mana"
    BROKEN = "broken"
    UNREACHABLE = "unreachable"
    CLOSED = "closed"
    HIGH_PRICE = "high_price"
    LOW_QUALITY = "low_quality"

    MISSED_WISH = "missed_wish", Loss.COMPLAINTS
    OUT_OF_TIME = "out_of_time", Loss.COMPLAINTS
    DIRT = "dirt", Loss.COMPLAINTS
    NOISE = "noise", Loss.COMPLAINTS
    NO_BACK_WAY = "no_back_way", Loss.COMPLAINTS
    WAITING = "waiting", Loss.COMPLAINTS
    WEAR = "wear", Loss.COMPLAINTS
    OVERCHARGING = "overcharging", Loss.COMPLAINTS
    EXPECTATIONS = "expectations", Loss.COMPLAINTS
    DANGER = "danger", Loss.COMPLAINTS

    REFUNDS = "refunds", Loss.WASTE
    SPOILAGE = "spoilage", Loss.WASTE
    IDLE_WAGES = "idle_wages", Loss.WASTE
    OVERWORK = "overwork", Loss.WASTE
    FINES = "fines", Loss.WASTE
    PLUNDER = "plunder", Loss.WASTE


def main_need(need_effects: Mapping[str, int]) -> str:
    """Gives the need that a service relieves most, or "" if it relieves none."""
    points, need = min([(points, need) for need, points in need_effects.items()], default=(0, ""))
    return str(need) if points < 0 else ""
