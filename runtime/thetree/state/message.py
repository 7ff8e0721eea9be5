"""Words for the player, not yet in any language."""

from typing import ClassVar, Generic, TypeVar

from msgspec import Struct

Value = TypeVar("Value")


class Undigested(Generic[Value]):
    """A map that only texts need. It is saved, but left out of the digest, so that no text can change that."""

    __slots__ = ("entries",)
    saved_as: ClassVar[object]

    def __init__(self, entries: dict[str, Value] | None = None) -> None:
        self.entries = entries or {}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Undigested) and self.entries == other.entries

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.entries})"


class Readings(Undigested[int]):
    __slots__ = ()
    saved_as = dict[str, int]


class Quotes(Undigested[dict[str, str]]):
    """Texts by their keys, each by language, with its source under ""."""

    __slots__ = ()
    saved_as = dict[str, dict[str, str]]


class Message(Struct, frozen=True, omit_defaults=True):
    key: str
    """A locale key."""
    arguments: "dict[str, int | str | Message]" = {}
    readings: Readings | None = None
    """For story text, all that it reads in any language, as that stood when it was shown."""
