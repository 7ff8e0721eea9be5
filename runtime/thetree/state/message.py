"""Words for the player, not yet in any language."""

from msgspec import Struct


class Readings:
    """Numbers that only texts need. They are saved, but left out of the digest, so that no text can change it."""

    __slots__ = ("numbers",)

    def __init__(self, numbers: dict[str, int] | None = None) -> None:
        self.numbers = numbers or {}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Readings) and self.numbers == other.numbers

    def __repr__(self) -> str:
        return f"Readings({self.numbers})"


class Message(Struct, frozen=True, omit_defaults=True):
    key: str
    """A locale key."""
    arguments: "dict[str, int | str | Message]" = {}
    readings: Readings | None = None
    """For story text, all that it reads in any language, as that stood when it was shown."""
