"""What there is to see and hear of the last moments. It is no part of the state, and no rule reads it."""

from collections import deque
from enum import StrEnum, auto

from msgspec import Struct

from thetree.engine.simulation import Simulation
from thetree.state.expedition import Point
from thetree.state.message import Message

_KEPT = 64


class CueKind(StrEnum):
    STROKE = auto()
    BROKEN = auto()
    PLACED = auto()
    SWING = auto()
    HIT = auto()
    VANQUISHED = auto()
    HURT = auto()
    GAINED = auto()
    LOOTED = auto()
    """The gear was gained from a chest."""
    ATE = auto()
    NIGHTFALL = auto()
    TOLD = auto()


class Cue(Struct, frozen=True):
    number: int
    kind: CueKind
    at: Point
    subject_id: str
    """The tile, gear or creature."""
    count: int
    message: Message | None
    creature_id: str
    """Which one was hit."""


class Cues(deque[Cue]):
    """A cache of the latest cues."""

    def __init__(self, _: Simulation) -> None:
        super().__init__(maxlen=_KEPT)

    def add(
        self,
        kind: CueKind,
        at: Point,
        subject_id: str = "",
        count: int = 0,
        message: Message | None = None,
        creature_id: str = "",
    ) -> None:
        self.append(Cue(self[-1].number + 1 if self else 1, kind, at, subject_id, count, message, creature_id))
