"""A bounded record of the past."""

from typing import Generic, TypeVar

from msgspec import Struct

Entry = TypeVar("Entry")


class Log(Struct, Generic[Entry], gc=False):
    """`count` and `hash` cover every entry there has been, so the digest need not read the entries.

    The history of domain events differs: its hash covers those that it has dropped, and the digest reads the rest.
    """

    entries: list[Entry] = []
    count: int = 0
    hash: int = 0
