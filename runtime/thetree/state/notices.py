"""What the player is told as it happens."""

from enum import StrEnum

from msgspec import Struct

from thetree.state.message import Message


class Severity(StrEnum):
    INFO = "info"
    WARNING = "warning"
    CRITICAL = "critical"


class Notice(Struct):
    number: int
    severity: Severity
    category: str
    message: Message
    entity_id: str
    created_at: int
    count: int = 1
