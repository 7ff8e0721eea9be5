"""The player's orders, from acceptance until they are too old to be sent again."""

from enum import StrEnum
from typing import Any

from msgspec import Struct

from thetree.state.message import Message


class ResultCode(StrEnum):
    OK = "OK"
    INVALID_PAYLOAD = "INVALID_PAYLOAD"
    NOT_FOUND = "NOT_FOUND"
    NOT_UNLOCKED = "NOT_UNLOCKED"
    INSUFFICIENT_RESOURCE = "INSUFFICIENT_RESOURCE"
    INVALID_LOCATION = "INVALID_LOCATION"
    OCCUPIED = "OCCUPIED"
    NO_ACCESS = "NO_ACCESS"
    CONFLICT = "CONFLICT"
    LOCKED_BY_EVENT = "LOCKED_BY_EVENT"
    CONTENT_DISABLED = "CONTENT_DISABLED"
    STATE_CHANGED = "STATE_CHANGED"


class Refusal(Struct, frozen=True):
    code: ResultCode
    reason: Message
    target_id: str = ""
    mend: Message | None = None


class Command(Struct, frozen=True, kw_only=True):
    """An order as it is queued. The fields that default to 0 are filled in when it is accepted."""

    type: str
    payload: dict[str, Any]
    command_id: int = 0
    idempotency_key: str = ""
    issued_at: int = 0
    execute_at: int = 0
    substep: int = 0
    sequence: int = 0
    source: str = "ui"
    expected_revision: int | None = None
    """The target's revision as the sender saw it."""


class CommandRecord(Struct):
    command: Command
    processed: bool = False
    refusal: Refusal | None = None


class Commands(Struct):
    records: dict[str, CommandRecord] = {}
    """The commands that are remembered, by idempotency key."""
    keys: dict[str, str] = {}
    """The idempotency key of each command ID in `records`."""
    pending: list[str] = []
    """Idempotency keys, in the order of execution."""
    forgotten_up_to: int = 0
    """A command ID at or below this that is not in `keys` is too old to be sent again."""
