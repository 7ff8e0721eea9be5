"""What may keep something from being used."""

from enum import IntEnum, auto
from typing import NamedTuple


class Hitch(IntEnum):
    """A failed test. They are in the order in which they are made, so the latest that a game comes to stopped it."""

    DISABLED = auto()
    FILTERED = auto()
    RANK = auto()
    RESEARCH = auto()
    CONDITIONS = auto()
    NOT_STARTED = auto()
    NO_TARGET = auto()
    NO_CANDIDATE = auto()
    FAITH = auto()
    BUSY = auto()
    GOLD = auto()
    NOT_ORDERED = auto()
    NO_SITE = auto()
    TOO_DEAR_TO_BUILD = auto()
    REFUSED = auto()
    REFUSED_FOR_WANT = auto()
    UNDER_WAY = auto()
    DEADLINE = auto()
    BEING_BUILT = auto()
    NO_STATION = auto()
    OUTSIDE_HOURS = auto()
    STOPPED = auto()
    LEVEL = auto()
    NO_STOCK = auto()
    NO_STAFF = auto()
    IN_STOCK = auto()
    NO_WORKPLACE = auto()
    NO_WORKER = auto()
    COVERED = auto()
    BATCH_UNDER_WAY = auto()
    NO_BATCH = auto()
    NO_ARRIVALS = auto()
    TOO_FEW_DUE = auto()
    CROWDED_OUT = auto()
    NOTHING_OPEN = auto()
    NO_GUESTS = auto()
    BARRED = auto()
    RISK = auto()
    QUALITY = auto()
    HAS_HAD_A_BED = auto()
    PRICE = auto()
    OUT_OF_THE_QUESTION = auto()
    APPEAL = auto()
    RIVAL = auto()
    NOT_CHOSEN = auto()
    QUEUING = auto()
    BEING_SERVED = auto()


class Holdup(NamedTuple):
    hitch: Hitch
    subject: str = ""
    needs: int = 0
    had: int = 0
    words: str = ""
    """The game's own, where it refused an order."""
    at_the_inn: bool = False
    """It is about a guest who has come, and so outranks whatever kept their kind away."""
