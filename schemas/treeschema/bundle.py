"""The Tree's bundle: the common file, with this game's registry, upgrade and checks."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Self

from packschema import bundle as common
from packschema.bundle import BundleError as BundleError
from packschema.bundle import PackEntry as PackEntry
from treeschema.integrity import can_stand
from treeschema.kinds import SCHEMA
from treeschema.kinds.layout import Layout
from treeschema.registry import Registry
from treeschema.upgrade import BundleUpgrade


@dataclass(frozen=True)
class Bundle(common.Bundle):
    registry: Registry

    @classmethod
    def of(cls, plain: common.Bundle) -> Self:
        registry = Registry(plain.registry.definitions, plain.registry.as_read)
        for key, layout in registry.all(Layout).items():
            if not can_stand(layout, registry):
                raise BundleError(f"is damaged: the rooms of {key!r} overlap, or are off the map")
        return cls(
            plain.packs, plain.renamed, registry, plain.source_text, plain.locales, plain.assets, plain.source_languages
        )

    @cached_property
    def content_digest(self) -> str:
        return common.content_digest(self.registry, SCHEMA)


BuiltIn = Callable[[], Bundle]
"""Gives the built-in game, from which a bundle of an earlier release takes what it lacks."""


def encode_bundle(bundle: Bundle) -> bytes:
    return common.encode_bundle(bundle, SCHEMA)


def read_bundle(path: Path, built_in: BuiltIn | None = None) -> Bundle:
    return Bundle.of(common.read_bundle(path, SCHEMA, partial(_upgrade, built_in) if built_in else None))


def decode_bundle(content: bytes, built_in: BuiltIn | None = None) -> Bundle:
    return Bundle.of(common.decode_bundle(content, SCHEMA, partial(_upgrade, built_in) if built_in else None))


def _upgrade(built_in: BuiltIn, definitions: dict[str, Any], *texts_and_assets: Any) -> None:
    BundleUpgrade(built_in(), *texts_and_assets).complete(definitions)
