"""The one merge behind `extends`, overrides and patches."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace
from pydantic_core import PydanticUndefined, to_jsonable_python

from packc.diagnostics.finding import Finding, Related, has_errors
from packc.diagnostics.wording import code, counted, dotted
from packc.link.edits import ConflictResolver, Edit, meaning
from packc.link.placing import BEFORE, placed, split_placing
from packc.link.relative import edit_list, edit_number, items_of
from packc.link.shapes import Leaf, ListOf, MapOf, OneKey, Record, Shape, Unshaped, option_for
from packc.link.winners import overrules_entries
from packc.read.nodes import Items, Node, NodePath, Scalar, Table, history


def merge(
    resolver: ConflictResolver,
    shape: Shape,
    base: Node | None,
    edits: Sequence[Edit],
    path: NodePath = (),
    default: Any = None,
) -> Node | None:
    """The value after the edits, which are in load order. None if it has been removed."""
    outer, resolver.path = resolver.path, path
    merged = _merge(resolver, _shape_in_use(shape, base, edits), base, edits, path, default)
    resolver.path = outer
    return merged


def _merge(
    resolver: ConflictResolver, shape: Shape, base: Node | None, edits: Sequence[Edit], path: NodePath, default: Any
) -> Node | None:
    whole = [edit for edit in edits if _replaces(edit, shape)]
    overwriters = {(edit.pack_id, edit.node is None): edit for edit in whole}.values()
    standing = [edit for edit in edits if not any(resolver.follows(other, edit) for other in overwriters)]
    partial = [edit for edit in standing if not _replaces(edit, shape)]
    if whole:
        base, partial = _replace(resolver, shape, base, edits, standing, path)
    if not partial:
        return base
    if base is None and default is not None and resolver.knows_target:
        base = _node_of(to_jsonable_python(default, by_alias=True, exclude_none=True), partial[0].key)
    if isinstance(shape, Leaf) and shape.form == "number":
        return edit_number(resolver, shape, base, partial, path)
    if isinstance(shape, ListOf):
        return base if overrules_entries(resolver, shape, partial) else edit_list(resolver, shape, base, partial, path)
    if isinstance(shape, Record | MapOf):
        return _edit_map(resolver, shape, base, partial, path)
    for edit in partial:
        resolver.refuse("override-target", f"{code(dotted(path))} has no parts to remove", edit.place)
    return base


def _shape_in_use(shape: Shape, base: Node | None, edits: Sequence[Edit]) -> Shape:
    nodes = [node for node in (base, *(edit.node for edit in edits)) if node is not None]
    shape = option_for(shape, nodes[0]) if nodes else shape
    # Under the same key, the body merges like any map, but a different key replaces it.
    if isinstance(shape, OneKey):
        names = {tuple(node.values) if isinstance(node, Table) else () for node in nodes}
        if len(names) == 1 and len(name := names.pop()) == 1 and name[0] in shape.branches:
            return shape.branches[name[0]]
    return shape


def _replaces(edit: Edit, shape: Shape) -> bool:
    if edit.node is None:
        return not edit.rest
    if not isinstance(edit.node, Table):
        return True
    if isinstance(shape, ListOf):
        return list(edit.node.values) == ["replace"]
    return not (isinstance(shape, Record | MapOf) or (isinstance(shape, Leaf) and shape.form == "number"))


def _value_of(edit: Edit, shape: Shape) -> Node | None:
    is_marked = isinstance(shape, ListOf) and isinstance(edit.node, Table) and "replace" in edit.node.values
    return edit.node.values["replace"] if is_marked and isinstance(edit.node, Table) else edit.node


def _replace(
    resolver: ConflictResolver,
    shape: Shape,
    base: Node | None,
    edits: Sequence[Edit],
    standing: Sequence[Edit],
    path: NodePath,
) -> tuple[Node | None, list[Edit]]:
    """Settles the writes of whole values. Gives the winning value, and the partial edits that go on top of it."""
    whole = [edit for edit in standing if _replaces(edit, shape)]
    partial = [edit for edit in standing if not _replaces(edit, shape)]
    told = len(resolver.findings)
    variants = _variants(resolver, shape, whole, partial, path)
    variant = variants[resolver.pick(variants, path)] if len(variants) > 1 else variants[0]
    partial = [edit for edit in variant if not _replaces(edit, shape)]
    winner = next((edit for edit in reversed(variant) if _replaces(edit, shape)), None)
    if winner is None:
        return base, partial
    before = [edit for edit in edits if edit is not winner and resolver.follows(winner, edit)]
    value = _value_of(winner, shape)
    if value is None or (isinstance(shape, ListOf) and not isinstance(winner.node, Table)):
        trial = ConflictResolver(resolver.pack_set)
        seen = merge(trial, shape, base, before, path) if before else base
        # What is in dispute has no one value to lose.
        if not has_errors([*trial.findings, *resolver.findings[told:]]):
            _check_what_is_lost(resolver, shape, seen, winner, path)
    later = {id(winner), *map(id, partial)}
    others = [edit.node for edit in edits if edit.node is not None and id(edit) not in later]
    return value and replace(value, earlier=(*history(base), *others)), partial


def _variants(
    resolver: ConflictResolver, shape: Shape, whole: list[Edit], partial: list[Edit], path: NodePath
) -> list[list[Edit]]:
    """The edits in groups that agree, each in load order."""
    by_value: dict[str, list[Edit]] = {}
    for edit in whole:
        # To tell a meaning takes a validator, and a lone edit has nothing to disagree with.
        by_value.setdefault(meaning(_value_of(edit, shape), shape) if whole[1:] else "", []).append(edit)
    variants = list(by_value.values())
    strangers = []
    for edit in partial:
        homes = [
            variant for variant in variants if any(_replaces(e, shape) and resolver.follows(edit, e) for e in variant)
        ]
        for variant in homes:
            variant.append(edit)
        strangers += [] if homes else [edit]
    removal = next((variant for variant in variants if variant[0].node is None), None)
    if removal:
        rivals = [variant[0] for variant in variants if variant is not removal]
        # Removing a part agrees with removing the whole.
        rivals += [edit for edit in strangers if edit.node and not _is_rewritten(resolver, edit, removal)]
        if rivals:
            resolver.conflict(removal[0], rivals, f"disagree: one removes {code(dotted(path))}, and one edits it")
        return [removal]
    if strangers and not isinstance(shape, Leaf):
        resolver.conflict(whole[-1], strangers, f"disagree: one replaces {code(dotted(path))}, and one edits it")
        return variants
    return [*variants, strangers] if strangers else variants


def _is_rewritten(resolver: ConflictResolver, edit: Edit, others: Sequence[Edit]) -> bool:
    """Whether a dependent pack writes everything that this edit does."""

    def covers(later: Node | None, earlier: Node | None) -> bool:
        if isinstance(later, Table) and isinstance(earlier, Table):
            return all(covers(later.values.get(name), inner) for name, inner in earlier.values.items())
        return isinstance(later, Scalar | Items)

    return any(resolver.follows(other, edit) and covers(other.node, edit.node) for other in others)


def _check_what_is_lost(
    resolver: ConflictResolver, shape: Shape, seen: Node | None, edit: Edit, path: NodePath
) -> None:
    if edit.node is None and seen is None:
        resolver.refuse("override-target", f"there is no {code(dotted(path))} to remove", edit.place)
    if not (isinstance(shape, ListOf) and isinstance(shape.item, OneKey)):
        return
    if (written := items_of(shape, edit.node)) is None or shape.options.keyed_by_content:
        return
    of_others = [it for it in items_of(shape, seen) or () if it.source.pack_id != edit.pack_id]
    kept = {meaning(it, shape.item) for it in written} if of_others else ()
    lost = [it for it in of_others if meaning(it, shape.item) not in kept]
    if lost:
        message = f"this list drops {counted(len(lost), shape.item.noun)} of the pack {code(lost[0].source.pack_id)}"
        help = "write `{add: [...]}` to keep them, or `{replace: [...]}` if you mean it"
        related = (Related(lost[0].place, "this is dropped"),)
        resolver.findings.append(Finding("list-replaced", message, edit.key.place, help, related, "warning"))


def _edit_map(
    resolver: ConflictResolver, shape: Record | MapOf, base: Node | None, edits: Sequence[Edit], path: NodePath
) -> Node | None:
    if not isinstance(base, Table | None):
        return base
    tables = [edit.node for edit in edits if isinstance(edit.node, Table)]
    keys, values = (dict(base.keys), dict(base.values)) if base else ({}, {})
    for edit in edits if path and values else ():
        if isinstance(edit.node, Table) and not edit.node.values:
            message = f"`{{}}` changes nothing here, since an edit keeps the keys of {code(dotted(path))} that it omits"
            help = f"to delete them, write {code(f'remove: [{dotted(path)}]')} among the definition's fields"
            resolver.findings.append(Finding("override-target", message, edit.place, help, severity="warning"))
    targets: dict[str, Node] = {}
    for name, written in _by_key(resolver, shape, keys, edits, path).items():
        is_ordered = isinstance(shape, MapOf) and shape.order
        inner, placings = split_placing(written, exists=name in values) if is_ordered else (written, [])
        if placings and (target := merge(resolver, Unshaped(), None, placings, (*path, name, BEFORE))):
            targets[name] = target
        member = shape.fields.get(name) if isinstance(shape, Record) else None
        inner_shape = shape.value if isinstance(shape, MapOf) else member.shape if member else Unshaped()
        default = member.info.default if member and member.info.default is not PydanticUndefined else None
        value = merge(resolver, inner_shape, values.get(name), inner, (*path, name), default)
        if value is not None:
            values[name] = value
            writers = (e.key for e in inner if e.node and e.node.source is value.source and e.node.start == value.start)
            keys[name] = next(writers, keys[name])
        elif member and member.info.is_required() and name in values:
            message = f"{code(dotted((*path, name)))} is required, so it cannot be removed"
            resolver.refuse("missing-field", message, inner[-1].place, "give it another value")
        else:
            values.pop(name, None)
    # An entry that goes before one which has been removed takes its place.
    order = placed(resolver, keys, targets, path) if targets else keys
    keys = {name: keys[name] for name in order if name in values}
    layers = (*((base.earlier or (base,)) if base else ()), *tables)
    last = layers[-1] if layers else None
    return last and Table(last.source, last.start, last.end, keys, {name: values[name] for name in keys}, layers)


def _by_key(
    resolver: ConflictResolver, shape: Record | MapOf, keys: dict[str, Scalar], edits: Sequence[Edit], path: NodePath
) -> dict[str, list[Edit]]:
    """Hands each edit down to the keys that it touches, and adds new keys last."""
    any_case = isinstance(shape, MapOf) and isinstance(shape.key, Leaf) and shape.key.form == "word"
    inner: dict[str, list[Edit]] = {}
    for edit in edits:
        if isinstance(edit.node, Table):
            for typed, key in edit.node.keys.items():
                name = next((name for name in keys if name.lower() == typed.lower()), typed) if any_case else typed
                keys.setdefault(name, key)
                inner.setdefault(name, []).append(Edit(key, edit.node.values[typed]))
            continue
        # A key may be an ID, with dots of its own.
        name = edit.rest
        while name and name not in keys:
            name = name.rpartition(".")[0]
        if name:
            inner.setdefault(name, []).append(Edit(edit.key, None, edit.rest[len(name) + 1 :]))
        else:
            message = f"there is no {code(dotted((*path, edit.rest)))} to remove"
            help = resolver.suggest(dotted((*path, edit.rest)), (dotted((*path, name)) for name in keys))
            resolver.refuse("override-target", message, edit.place, help)
    return inner


def _node_of(value: object, at: Scalar) -> Node:
    """A field's default, as if it had been typed."""
    place = at.source, at.start, at.start
    if isinstance(value, dict):
        keys = {name: Scalar(*place, name, False) for name in value}
        return Table(*place, keys, {name: _node_of(inner, at) for name, inner in value.items()})
    if isinstance(value, list):
        return Items(*place, [_node_of(item, at) for item in value])
    return Scalar(*place, str(value), False)
