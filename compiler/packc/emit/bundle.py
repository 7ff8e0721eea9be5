"""Assembles the bundle of content that has no errors."""

from packc.diagnostics.wording import dotted
from packc.link.linker import Linker
from packc.link.reading import Mark, Reading
from packc.link.shapes import record_of
from packschema.bundle import Bundle, PackEntry
from packschema.markers import Asset, Text
from packschema.registry import Registry


def make_bundle(linker: Linker) -> Bundle:
    packs = linker.library.pack_set.packs
    texts, assets, definitions = {}, {}, {}
    for key in linker.library.definitions:
        linked = linker.link(key)

        def lift(mark: Mark, key: str = key) -> str:
            if isinstance(mark.marker, Text):
                texts[name := dotted((key, *mark.path))] = mark.node.text
                return name
            if isinstance(mark.marker, Asset):
                pack = packs[mark.node.source.pack_id]
                assets[name := f"{pack.id}/{mark.node.text}"] = (pack.folder / mark.node.text).read_bytes()
                return name
            return mark.node.text

        model = type(linked.definition)
        definitions[key] = model.model_validate(Reading(linked.tree, record_of(model), lift).data)
    entries = tuple(
        PackEntry(
            pack_id=m.pack_id, version=m.version, name=m.name or m.pack_id, language=m.language, cosmetic=m.cosmetic
        )
        for m in (pack.manifest for pack in packs.values())
    )
    return Bundle(entries, {}, Registry(definitions), texts, {}, assets)
