"""How the inn stands: its values, flags, counters and timed modifiers."""

from msgspec import Struct

from treeschema.actions import ModifierTarget
from treeschema.scalars import ContentFilter


class Modifier(Struct, frozen=True):
    target: ModifierTarget
    percent: int
    tag: str | None
    ends_at: int


class Standing(Struct):
    reputation: int = 0
    faith: int = 0
    faith_lifetime: int = 0
    faith_tenths_carried: int = 0
    influence: int = 0
    heat_tenths: int = 0
    suspicion: int = 0
    rank: int = 1
    flags: dict[str, int] = {}
    """The minute at which each flag was set."""
    counters: dict[str, int] = {}
    modifiers: list[Modifier] = []
    content_filter: ContentFilter = ContentFilter.NONE
    balance_versions: dict[str, int] = {}
