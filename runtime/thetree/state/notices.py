"""What the player is told as it happens."""

from enum import StrEnum, auto

from msgspec import Struct

from thetree.state.message import Message
from thetree.state.world import Node


class Severity(StrEnum):
    INFO = "info"
    WARNING = "warning"
    CRITICAL = "critical"


class AutoPause(StrEnum):
    """What the player can have the game pause for."""

    INSPECTION = auto()
    RAID = auto()
    INJURY = auto()
    LEDGER = auto()
    FACILITY_STOPPED = auto()
    ROUTE = auto()
    SAVE_FAILED = auto()


class Notice(Struct):
    number: int
    severity: Severity
    category: str
    message: Message
    entity_id: str
    created_at: int
    expires_at: int
    node: Node | None
    """Where its subject was last known to be, which outlasts the subject."""
    count: int = 1
    read: bool = False
