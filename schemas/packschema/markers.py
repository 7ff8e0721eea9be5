"""Marks that say what a string means. Reference checks, text lifting and editor support all derive from them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Marker:
    """Goes in `Annotated`, on a field's type, a list's items, or a map's keys or values."""


@dataclass(frozen=True)
class Ref(Marker):
    """The ID of a definition of one of `kinds`, unless it is one of the plain `words`."""

    kinds: tuple[str, ...]
    words: tuple[str, ...] = ()


@dataclass(frozen=True)
class RefOrRole(Ref):
    """An ID, or a name in the space `role`, which is told from an ID by having no dot."""


@dataclass(frozen=True)
class Text(Marker):
    """Display text. A bundle holds its locale key in its place.

    It may hold the named `placeholders`. What else `story` text may hold is for the game's rules to say.
    """

    placeholders: tuple[str, ...] = ()
    story: bool = False


@dataclass(frozen=True)
class Asset(Marker):
    """A file in the pack that wrote the value, with one of these endings. A bundle holds `pack_id/path` for it."""

    suffixes: tuple[str, ...]


@dataclass(frozen=True)
class Named(Marker):
    """A name that writers coin and that needs no declaration. Names of one `space` are one set."""

    space: str
