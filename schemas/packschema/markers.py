"""Marks that say what a string means. Reference checks, text lifting and editor support all derive from them."""

from collections.abc import Callable, Iterable

from msgspec import Struct


class Marker(Struct, frozen=True):
    """Goes in `Annotated`, on a field's type, a list's items, or a map's keys or values."""


class Ref(Marker, frozen=True):
    """The ID of a definition of one of `kinds`, unless it is one of the plain `words`."""

    kinds: tuple[str, ...]
    words: tuple[str, ...] = ()


class RefOrRole(Ref, frozen=True):
    """An ID, or a name in the space `role`, which is told from an ID by having no dot."""


class Text(Marker, frozen=True):
    """Display text. A bundle holds its locale key in its place.

    It may hold the named `placeholders`. What else `story` text may hold is for the game's rules to say.
    """

    placeholders: tuple[str, ...] = ()
    story: bool = False
    keyed_by_entry: bool = False
    """It is a value of a map, and its key in that map is its whole locale key."""


class Asset(Marker, frozen=True):
    """A file in the pack that wrote the value, with one of these endings. A bundle holds `pack_id/path` for it."""

    suffixes: tuple[str, ...]


class Named(Marker, frozen=True):
    """A name that writers coin and that needs no declaration. Names of one `space` are one set."""

    space: str


Span = tuple[Marker, int, int]
"""A `Ref` or a `Named`, with the start and the end of the characters that it stands for in a string."""


class Expression(Marker, frozen=True):
    """An expression. On a number, it means that one may stand in the number's place."""

    mentions: Callable[[str], Iterable[Span]]
    """Finds the IDs and names in one, as far as it can be read."""


class ListOptions(Struct, frozen=True):
    """Goes in `Annotated`, on a list."""

    one_may_stand_alone: bool = False
    """A single item may be written without the list. An expression always may."""
    keyed_by_content: bool = False
    """The locale key of a text inside it comes from its words, so that moving the text keeps its translations."""


class Ordered(Struct, frozen=True):
    """Goes in `Annotated`, on a map of models whose order counts. An edit may place an entry with `before`."""

    dotted_keys: bool = False
    """An edit may name an entry by several names with dots between, which the game's `merge` follows."""
