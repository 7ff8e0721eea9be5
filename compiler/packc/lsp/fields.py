"""What may be written at a path, and what it means."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from packc.analysis.content import Content
from packc.emit.describe import default_of, describe
from packc.link.paths import members, shapes_at
from packc.link.shapes import Leaf, MapOf, Member, OneKey, Shape
from packc.lsp.cursor import Cursor
from packschema.kinds import kind_of
from packschema.markers import Named, Ref, RefOrRole


class Offer(NamedTuple):
    word: str
    meaning: str
    is_key: bool


def meaning(member: Member) -> str:
    form = describe(member.shape, lambda shape: shape.noun if isinstance(shape, OneKey) else "map")
    default = "required" if member.info.is_required() else (it := default_of(member)) and f"default {it}"
    return f"{member.info.description or ''}\n\n{'; '.join(filter(None, (form, default)))}".strip()


def offers(content: Content, file: Path, cursor: Cursor) -> Iterator[Offer]:
    if cursor.may_be_key and not cursor.path and file.stem.lower() != "pack":
        yield from _entries(content, file)
    for shape in shapes_at(content.library, file, cursor.path):
        if cursor.may_be_key:
            yield from (Offer(name, meaning(member), True) for name, member in members(shape).items())
            keys = _values(content, shape.key, cursor) if isinstance(shape, MapOf) else ()
            yield from (Offer(word, "", True) for word in keys)
        if cursor.may_be_value:
            leaf = shape.words if isinstance(shape, OneKey) else shape
            yield from (Offer(word, "", False) for word in _values(content, leaf, cursor))


def _entries(content: Content, file: Path) -> Iterator[Offer]:
    if file.parent.name.lower() == "locales":
        yield from (Offer(text.key, "", True) for facts in content.in_game.values() for text in facts.texts)
    else:
        yield from (
            Offer(f"{name}.", kind.model.__doc__ or "", False) for name, kind in content.game.schema.kinds.items()
        )
        yield from (Offer(key, "Edit it with `override: true`.", True) for key in content.in_game)


def _values(content: Content, leaf: Shape | None, cursor: Cursor) -> Iterator[str]:
    if not isinstance(leaf, Leaf):
        return
    yield from ("true", "false") if leaf.form == "boolean" else leaf.words
    own, field = str(cursor.path[0]), cursor.path[-1]
    if isinstance(leaf.marker, Ref):
        yield from (*leaf.marker.words, *(key for key in content.in_game if kind_of(key) in leaf.marker.kinds))
    if isinstance(leaf.marker, Named | RefOrRole):
        yield from content.names_for(own, leaf.marker.space if isinstance(leaf.marker, Named) else "role")
    elif field == "extends":
        yield from (key for key in content.facts if kind_of(key) == kind_of(own) and key != own)
