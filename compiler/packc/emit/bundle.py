"""Assembles the bundle of content that has no errors."""

from functools import partial
from typing import NamedTuple

from packc.analysis.assets import asset_name, read_asset
from packc.analysis.content import Content
from packc.analysis.text_keys import former_keys, live_texts
from packc.cache import Cache, Keeper
from packc.link.outline import record_for
from packc.link.reading import Mark, Reading
from packc.link.renames import final_names, rename_steps
from packc.read.nodes import Scalar
from packschema.bundle import Bundle, PackEntry, Registry
from packschema.kinds import kind_of
from packschema.languages import base_language
from packschema.manifest import PackManifest
from packschema.markers import Asset, Text
from packschema.model import Definition


class _Lifted(NamedTuple):
    """A definition with keys in place of its texts and files, and what each key stands for."""

    definition: Definition
    texts: list[tuple[str, Scalar, Text]]
    assets: list[tuple[str, Scalar, Asset]]


def _lift(content: Content, key: str) -> _Lifted:
    texts, assets = [], []

    def name_of(mark: Mark) -> str:
        name = mark.node.text
        if isinstance(mark.marker, Text):
            texts.append((name := mark.text_key(key), mark.node, mark.marker))
        elif isinstance(mark.marker, Asset):
            assets.append((name := f"{mark.node.source.pack_id}/{asset_name(name)}", mark.node, mark.marker))
        return name

    shape = record_for(content.game.schema, key)
    definition = shape.model.model_validate(Reading(content.linker.tree(key), shape, name_of).data)
    assert isinstance(definition, Definition)
    return _Lifted(definition, texts, assets)


def make_bundle(content: Content, cache: Cache | None = None) -> Bundle:
    """The cache, if any, is the one that the content was compiled with."""
    texts: dict[str, str] = {}
    assets: dict[str, bytes] = {}
    languages: dict[str, str] = {}
    live, packs, schema = live_texts(content), content.pack_set.packs, content.game.schema
    keep: Keeper = (cache or Cache()).kept("lifted", content.game)
    definitions = {}
    for key in content.in_game:
        lifted: _Lifted = keep(content.linker.identity(key), partial(_lift, content, key))
        definitions[key] = lifted.definition
        for name, node, marker in lifted.texts:
            if not (marker.keyed_by_entry and name in live):
                texts[name] = node.text
                if "{" in node.text and (language := packs[node.source.pack_id].manifest.language) != "en":
                    languages[name] = language
        for name, node, asset in lifted.assets:
            folder = packs[node.source.pack_id].folder
            assets[name] = read_asset(content.disk, folder, node.text, asset.suffixes)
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
