"""Words for the player, not yet in any language."""

from msgspec import Struct


class Message(Struct, frozen=True, omit_defaults=True):
    key: str
    """A locale key."""
    arguments: "dict[str, int | str | Message]" = {}
