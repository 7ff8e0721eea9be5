"""Finds what belongs at a path of a file as it was typed, overrides and patches included."""

from pathlib import Path

from packc.link.library import Library
from packc.link.outline import PATCH
from packc.link.shapes import Either, FixedList, Leaf, ListOf, MapOf, Member, OneKey, Record, Shape, Unshaped, record_of
from packc.read.nodes import NodePath
from packschema.kinds import kind_of
from packschema.manifest import Keywords, PackManifest, Patch
from packschema.markers import Expression, Marker, Text

_LIST_EDITS = ("add", "remove", "replace")


def shapes_at(library: Library, file: Path, path: NodePath) -> list[Shape]:
    """The forms that the value at a path of a file may take."""
    if file.stem.lower() == "pack":
        shapes: list[Shape] = [record_of(PackManifest)]
    elif not path:
        return []
    elif file.parent.name.lower() == "locales":
        return [Leaf("string", Text(story=True))]
    elif kind_of(str(path[0])) == PATCH and path[1:2] != ("edit",):
        shapes, path = [record_of(Patch)], path[1:]
    else:
        keys, path = [key := str(path[0])], path[1:]
        if kind_of(key) == PATCH:
            keys = [it for it, patches in library.patches.items() if any(p.header.id == key for p in patches)]
            keys += [entry.header.select or "" for entry in library.dormant if entry.header.id == key]
            path = path[1:]
        models = dict.fromkeys(filter(None, (library.pack_set.game.schema.model_for(it, strict=True) for it in keys)))
        shapes = [*map(record_of, models), record_of(Keywords)] if models else []
    for step in path:
        shapes = [form for shape in shapes for inner in _inside(shape, step) for form in _forms(inner)]
    return shapes


def members(shape: Shape) -> dict[str, Member]:
    if isinstance(shape, OneKey):
        return {name: member for record in shape.branches.values() for name, member in record.fields.items()}
    return shape.fields if isinstance(shape, Record) else {}


def markers_at(library: Library, file: Path, path: NodePath, *, is_key: bool) -> list[Marker]:
    shapes = shapes_at(library, file, path[:-1] if is_key else path)
    shapes = [form for it in shapes if isinstance(it, MapOf) for form in _forms(it.key)] if is_key else shapes
    return [it.marker for it in shapes if isinstance(it, Leaf | Unshaped) and it.marker]


def _forms(shape: Shape) -> list[Shape]:
    match shape:
        case Either(options):
            return [form for option in options for form in _forms(option)]
        case OneKey(words=words, other=other):
            return [shape, *([words] if words and words.marker else []), *([other] if other else [])]
        case ListOf(OneKey(words=Leaf(marker=Expression()) as words) as item, options):
            return [shape, *(_forms(item) if options.one_may_stand_alone else [words])]
    return [shape]


def _inside(shape: Shape, step: str | int) -> list[Shape]:
    match shape:
        case MapOf(_, value):
            return [value]
        case ListOf(item):
            return [item] if isinstance(step, int) else [shape] if step in _LIST_EDITS else []
        case FixedList(items):
            return [*items[step : step + 1]] if isinstance(step, int) else []
    return [member.shape] if (member := members(shape).get(str(step))) else []
