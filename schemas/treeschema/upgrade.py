"""Brings a bundle of an earlier release up to date, by lending it what it lacks from one of today's."""

from collections.abc import Mapping
from typing import Any, Protocol

from packschema.markers import Asset, Ref, Text
from packschema.model import Model
from packschema.walk import marked_values
from treeschema.kinds import BALANCE_TABLES, KINDS, kind_of
from treeschema.registry import Registry


class Lender(Protocol):
    """The parts of today's bundle that an older one may borrow."""

    @property
    def registry(self) -> Registry: ...
    @property
    def source_text(self) -> Mapping[str, str]: ...
    @property
    def assets(self) -> Mapping[str, bytes]: ...
    def text(self, key: str, language: str) -> str: ...


class BundleUpgrade:
    """Adds to an older bundle's maps, in place. Nothing that they hold already is replaced."""

    def __init__(
        self, lender: Lender, texts: dict[str, str], locales: dict[str, dict[str, str]], assets: dict[str, bytes]
    ) -> None:
        self._lender, self._texts, self._locales, self._assets = lender, texts, locales, assets

    def complete(self, definitions: dict[str, Any]) -> None:
        """Adds the balance tables, and the required fields of those and of the single kinds, that it lacks."""
        for key, lent in self._lender.registry.definitions.items():
            if key in BALANCE_TABLES:
                self._fill(definitions.setdefault(key, {}), lent, definitions)
            elif KINDS[kind_of(key)].single:
                own = next((it for it in definitions if kind_of(it) == kind_of(key)), key)
                self._fill(definitions.setdefault(own, {}), lent, definitions)

    def _fill(self, fields: Any, lent: Model, definitions: dict[str, Any]) -> None:
        for name, field in type(lent).model_fields.items() if isinstance(fields, dict) else ():
            written, value = field.alias or name, getattr(lent, name)
            if written not in fields and field.is_required():
                fields |= lent.model_dump(mode="json", exclude_none=True, include={name})
                self._bring_along(lent, written, definitions)
            elif isinstance(value, Model):
                self._fill(fields.get(written), value, definitions)

    def _bring_along(self, lent: Model, field: str | None, definitions: dict[str, Any]) -> None:
        """Whatever that field names, or any field with None."""
        lender = self._lender
        for path, marker, name, _ in marked_values(lent):
            if field not in (None, path[0]):
                continue
            if isinstance(marker, Text) and name not in self._texts:
                self._texts[name] = lender.source_text[name]
                for language, table in self._locales.items():
                    table[name] = lender.text(name, language)
            elif isinstance(marker, Asset):
                self._assets.setdefault(name, lender.assets[name])
            elif isinstance(marker, Ref) and name not in definitions and name in lender.registry.definitions:
                named = lender.registry.definitions[name]
                definitions[name] = named.model_dump(mode="json", exclude_none=True)
                self._bring_along(named, None, definitions)
