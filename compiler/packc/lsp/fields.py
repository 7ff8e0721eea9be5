"""What may be written at a path, and what it means."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from packc.analysis.content import Content
from packc.emit.describe import default_of, describe
from packc.link.outline import PATCH
from packc.link.shapes import Either, FixedList, Leaf, ListOf, MapOf, Member, OneKey, Record, Shape, record_of
from packc.lsp.cursor import Cursor
from packc.read.nodes import NodePath
from packschema.manifest import Keywords, PackManifest, Patch
from packschema.markers import Named, Ref, RefOrRole
from treeschema.kinds import KINDS, kind_of, model_for

_LIST_EDITS = ("add", "remove", "replace")


class Offer(NamedTuple):
    word: str
    meaning: str
    is_key: bool


def shapes_at(content: Content, file: Path, path: NodePath) -> list[Shape]:
    if file.stem.lower() == "pack":
        shapes: list[Shape] = [record_of(PackManifest)]
    elif not path or file.parent.name.lower() == "locales":
        return []
    elif kind_of(str(path[0])) == PATCH and path[1:2] != ("edit",):
        shapes, path = [record_of(Patch)], path[1:]
    else:
        key, path = str(path[0]), path[1:]
        if kind_of(key) == PATCH:
            matches = (it for it, patches in content.library.patches.items() if key in (p.header.id for p in patches))
            key, path = next(matches, ""), path[1:]
        shapes = [record_of(model), record_of(Keywords)] if (model := model_for(key)) else []
    for step in path:
        shapes = [form for shape in shapes for inner in _inside(shape, step) for form in _forms(inner)]
    return shapes


def members(shape: Shape) -> dict[str, Member]:
    if isinstance(shape, OneKey):
        return {name: record.fields[name] for name, record in shape.branches.items()}
    return shape.fields if isinstance(shape, Record) else {}


def meaning(member: Member) -> str:
    form = describe(member.shape, lambda shape: shape.noun if isinstance(shape, OneKey) else "map")
    default = "required" if member.info.is_required() else (it := default_of(member)) and f"default {it}"
    return f"{member.info.description or ''}\n\n{'; '.join(filter(None, (form, default)))}".strip()


def _forms(shape: Shape) -> list[Shape]:
    return [form for option in shape.options for form in _forms(option)] if isinstance(shape, Either) else [shape]


def _inside(shape: Shape, step: str | int) -> list[Shape]:
    match shape:
        case MapOf(_, value):
            return [value]
        case ListOf(item):
            return [item] if isinstance(step, int) else [shape] if step in _LIST_EDITS else []
        case FixedList(items):
            return [items[0]]
    return [member.shape] if (member := members(shape).get(str(step))) else []


def offers(content: Content, file: Path, cursor: Cursor) -> Iterator[Offer]:
    if cursor.may_be_key and not cursor.path and file.stem.lower() != "pack":
        yield from _entries(content, file)
    for shape in shapes_at(content, file, cursor.path):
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
        yield from (Offer(f"{name}.", kind.model.__doc__ or "", False) for name, kind in KINDS.items())
        yield from (Offer(key, "Edit it with `override: true`.", True) for key in content.in_game)


def _values(content: Content, leaf: Shape | None, cursor: Cursor) -> Iterator[str]:
    if not isinstance(leaf, Leaf):
        return
    yield from ("true", "false") if leaf.form == "boolean" else leaf.words
    own, field = str(cursor.path[0]), cursor.path[-1]
    if isinstance(leaf.marker, Ref):
        yield from (*leaf.marker.words, *(key for key in content.in_game if kind_of(key) in leaf.marker.kinds))
    if isinstance(leaf.marker, RefOrRole) or leaf.marker == Named("role"):
        yield from content.events[own].roles if own in content.events else sorted(content.names.get("role", ()))
    elif isinstance(leaf.marker, Named):
        yield from sorted(content.names.get(leaf.marker.space, ()))
    elif field == "extends":
        yield from (key for key in content.facts if kind_of(key) == kind_of(own) and key != own)
