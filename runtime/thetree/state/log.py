"""A bounded record of the past."""

from typing import Generic, TypeVar

from msgspec import Struct

from thetree.state.writes import plainly_written

Entry = TypeVar("Entry")


@plainly_written
class Log(Struct, Generic[Entry], gc=False):
    """`count` and `hash` cover every entry there has been, so the digest need not read the entries.

    The history of domain events differs: its hash covers those that it has dropped, and the digest reads the rest.
    """

    entries: list[Entry] = []
    count: int = 0
    hash: int = 0
