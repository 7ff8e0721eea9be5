"""Assembles the bundle of content that has no errors."""

from functools import partial

from packc.analysis.assets import asset_name, read_asset
from packc.analysis.content import Content
from packc.analysis.text_keys import former_keys, live_texts
from packc.link.outline import record_for
from packc.link.reading import Mark, Reading
from packc.link.renames import final_names, rename_steps
from packschema.bundle import Bundle, PackEntry, Registry
from packschema.kinds import kind_of
from packschema.languages import base_language
from packschema.manifest import PackManifest
from packschema.markers import Asset, Text
from packschema.model import Definition


def make_bundle(content: Content) -> Bundle:
    texts: dict[str, str] = {}
    assets: dict[str, bytes] = {}
    languages: dict[str, str] = {}
    live = live_texts(content)

    def lift(key: str, mark: Mark) -> str:
        """Moves text and files out of a definition, leaving their keys."""
        name = mark.node.text
        if isinstance(mark.marker, Text):
            name = mark.text_key(key)
            if mark.marker.keyed_by_entry and name in live:
                return name
            texts[name] = mark.node.text
            language = content.pack_set.packs[mark.node.source.pack_id].manifest.language
            languages.update({name: language} if language != "en" and "{" in mark.node.text else {})
        elif isinstance(mark.marker, Asset):
            pack = content.pack_set.packs[mark.node.source.pack_id]
            name = f"{pack.id}/{asset_name(mark.node.text)}"
            assets[name] = read_asset(content.disk, pack.folder, mark.node.text, mark.marker.suffixes)
        return name

    definitions, schema = {}, content.game.schema
    for key in content.in_game:
        shape = record_for(schema, key)
        definition = shape.model.model_validate(Reading(content.linker.tree(key), shape, partial(lift, key)).data)
        assert isinstance(definition, Definition)
        definitions[key] = definition
    offered = sorted({*content.languages, *(pack.manifest.language for pack in content.pack_set.packs.values())})
    locales = {language: table for language in offered if (table := _translations(content, language))}
    for old, new in former_keys(content).items():
        for table in (texts, languages, *locales.values()):
            table.update({old: table[new]} if new in table and old not in table else {})
    renamed = final_names(rename_steps(content.pack_set))
    return Bundle(
        packs=tuple(_entry(pack.manifest) for pack in content.pack_set.packs.values()),
        renamed={
            old: new
            for old, new in renamed.items()
            if new and (new in definitions or kind_of(new) in schema.name_spaces)
        },
        registry=Registry(definitions),
        source_text=texts,
        locales=locales,
        assets=assets,
        source_languages=languages,
    )


def _entry(manifest: PackManifest) -> PackEntry:
    return PackEntry(
        pack_id=manifest.pack_id,
        version=manifest.version,
        name=manifest.name or manifest.pack_id,
        language=manifest.language,
        cosmetic=manifest.cosmetic,
        removable=manifest.removable,
    )


def _translations(content: Content, language: str) -> dict[str, str]:
    """Each table has what related languages provide, so the game looks in one. A YAML block's last line end goes."""
    if not any(base_language(it) == base_language(language) for it in content.languages):
        return {}
    texts = {text.key: text for _, text in content.texts_in_game()} | live_texts(content)
    found = ((key, content.shown_translation(text, language)) for key, text in texts.items())
    return {key: node.text.strip("\n") for key, node in found if node}
