"""What rules across definitions need to know of each one. It is plain data, so that the cache can keep it."""

from collections.abc import Iterable

from msgspec import Struct

from packc.read.nodes import NodePath
from packschema.markers import Expression, Marker, Named, Ref, RefOrRole, Span


class CachedRecord(Struct, frozen=True, array_like=True, gc=False):
    pass


class Use(CachedRecord, frozen=True):
    """A marked string, and the pack that wrote it."""

    path: NodePath
    value: str
    pack_id: str


class Reference(Use, frozen=True):
    kinds: tuple[str, ...]
    is_key: bool
    role: str
    """What the definition does with it, in the words of the game's `Survey`."""


class NameUse(Use, frozen=True):
    space: str
    role: str
    """What the definition does with the name. An editor takes a use that `sets` a name for its definition."""


class AssetUse(Use, frozen=True):
    suffixes: tuple[str, ...]


class TextUse(CachedRecord, frozen=True):
    key: str
    pack_id: str
    """The pack that wrote these words."""
    digest: int
    """The digest of the words, against which a translation is stale or not."""
    braced: str = ""
    """The words, if they hold a brace."""
    story: bool = False
    placeholders: tuple[str, ...] = ()
    earlier_keys: tuple[str, ...] = ()
    """The keys that the same words have in templates, or had before a list was edited; the nearest first."""
    moved: bool = False
    """An edit to a list has changed its key within this definition."""


class Texts(CachedRecord, frozen=True):
    """A definition's words. They are no part of its facts, so that an edit to them leaves most rules alone."""

    uses: tuple[TextUse, ...] = ()
    former_keys: tuple[str, ...] = ()
    """Keys that an edit has taken away, which other packs' translations may still hold."""


class Facts(CachedRecord, frozen=True):
    sound: bool
    """It is in the game and has a typed definition: it is no template, and has no mistake of form."""
    references: tuple[Reference, ...] = ()
    names: tuple[NameUse, ...] = ()


def whole_string(marker: Marker, text: str) -> Iterable[Span]:
    """A reference or a name is all of its string, and an expression says what it holds."""
    if isinstance(marker, Expression):
        return marker.mentions(text)
    if isinstance(marker, RefOrRole) and "." not in text:
        marker = Named("role")
    return ((marker, 0, len(text)),) if isinstance(marker, (Ref, Named)) else ()
