"""The ways in which a transaction stops short."""

from thetree.state.commands import Refusal
from thetree.state.message import Message


class RefusedError(Exception):
    """A rule forbids what was asked. The transaction that it leaves is rolled back."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal


class BoundaryError(Exception):
    """A step of a time boundary cannot be completed. The clock stays at that minute until a retry succeeds."""

    def __init__(self, code: str, message: Message, **context: int | str) -> None:
        super().__init__(code, context)
        self.code = code
        self.message = message
        self.context = context


class InvalidBatchError(Exception):
    """A transaction's domain events are malformed, which is a fault in the code and not in play."""
