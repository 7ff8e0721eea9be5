"""A save opens without a cosmetic pack, so such a pack must leave the simulation as it is."""

from collections.abc import Iterator

from packc.analysis.content import Content
from packc.diagnostics.finding import Finding, Place
from packc.diagnostics.wording import a, code
from packc.link.outline import Entry, record_for
from packc.link.shapes import Leaf, MapOf, Record, Shape
from packc.read.nodes import Node, Scalar, Table
from packschema.kinds import TEST, Schema, kind_of
from packschema.markers import Asset, Ref, Text


def check(content: Content) -> Iterator[Finding]:
    packs = {name for name, pack in content.pack_set.packs.items() if pack.manifest.cosmetic}
    if not packs:
        return
    library, kinds = content.library, content.game.schema.kinds
    for key, entry in library.definitions.items():
        if kinds[kind_of(key)].cosmetic or kind_of(key) == TEST:
            continue
        if entry.pack_id in packs:
            yield _finding(f"define {a(kind_of(key))}", entry.key.place)
        for edit in [*library.overrides.get(key, ()), *library.patches.get(key, ())]:
            if edit.pack_id in packs:
                yield from _check_edit(content, key, edit, packs)


def _finding(deed: str, place: Place) -> Finding:
    help = "move this to another pack, or delete `cosmetic: true` from `pack.yaml`"
    return Finding("not-cosmetic", f"a cosmetic pack holds only art and text, so it cannot {deed}", place, help)


def _check_edit(content: Content, key: str, entry: Entry, cosmetic: set[str]) -> Iterator[Finding]:
    for removal in entry.removals:
        yield _finding(f"remove {code(removal.text)}", removal.place)
    schema = content.game.schema
    for verb, name in _changes_to_play(
        schema, record_for(schema, key), entry.fields, content.linker.link(key).tree, cosmetic
    ):
        yield _finding(f"{verb} {code(name.text)}", name.place)


def _changes_to_play(
    schema: Schema, shape: Record | MapOf, edit: Table, merged: Node | None, cosmetic: set[str]
) -> Iterator[tuple[str, Scalar]]:
    if not isinstance(merged, Table):
        return
    in_play = [layer for layer in merged.earlier if isinstance(layer, Table) and layer.source.pack_id not in cosmetic]
    for name, key in edit.keys.items():
        if isinstance(shape, Record) and name not in shape.fields:
            continue
        inner, value = shape.value if isinstance(shape, MapOf) else shape.fields[name].shape, edit.values[name]
        # One more entry changes what the game draws, even if it is all text.
        if isinstance(shape, MapOf) and not any(name in layer.values for layer in in_play):
            yield "add", key
        elif isinstance(inner, Record | MapOf) and isinstance(value, Table):
            yield from _changes_to_play(schema, inner, value, merged.values.get(name), cosmetic)
        elif not _is_only_shown(schema, inner):
            yield "change", key


def _is_only_shown(schema: Schema, shape: Shape) -> bool:
    marker = shape.marker if isinstance(shape, Leaf) else None
    if isinstance(marker, Ref):
        return all(kind in schema.kinds and schema.kinds[kind].cosmetic for kind in marker.kinds)
    return isinstance(marker, Text | Asset)
