"""Follows a bundle's `renamed` through a world or a command, as plain maps and lists."""

from typing import Any

from packschema.bundle import Bundle
from packschema.integrity import NAME_SPACES
from thetree.saves.migrations import World

_NEVER_REWRITTEN = ("ledger_entries", "history")
_TALLIES = ("created", "destroyed", "visits", "counters", "required_items")
"""Maps of counts, which add up where two IDs have become one."""


class Renamer:
    """A string that equals a definition ID is one, so IDs can be mapped without knowing which fields hold them."""

    def __init__(self, bundle: Bundle) -> None:
        self._bundle = bundle
        self._strings: dict[str, str] = {}

    def world(self, world: World) -> World:
        return {key: part if key in _NEVER_REWRITTEN else self.value(part, key) for key, part in world.items()}

    def value(self, value: Any, field: object = "") -> Any:
        if isinstance(value, dict):
            return self._map(value, field)
        if isinstance(value, list):
            return [self.value(item) for item in value]
        if isinstance(value, str) and "." in value:
            if value not in self._strings:
                self._strings[value] = self._string(value)
            return self._strings[value]
        return value

    def _map(self, entries: dict[Any, Any], field: object) -> dict[Any, Any]:
        # The state keeps flags under `flags` and counters under `counters`, by their bare names.
        space = next((f"{space}." for space in NAME_SPACES if field == f"{space}s"), None)
        renamed: dict[Any, Any] = {}
        for key, item in entries.items():
            new_key = self._bundle.renamed.get(space + key, key).removeprefix(space) if space else self.value(key)
            if new_key in renamed and field in _TALLIES:
                renamed[new_key] += item
            else:
                renamed.setdefault(new_key, self.value(item, key))
        return renamed

    def _string(self, text: str) -> str:
        """Several IDs with spaces between are a cast, which is kept sorted."""
        words = text.split(" ")
        new_words = [self._bundle.renamed.get(word) or self._text_key(word) for word in words]
        return text if new_words == words else " ".join(sorted(new_words))

    def _text_key(self, key: str) -> str:
        """A locale key is an ID and then a path. One ID may be the start of another, so the bundle's keys decide."""
        texts = self._bundle.source_text
        if key in texts or key in self._bundle.registry.definitions:
            return key
        for old in sorted((old for old in self._bundle.renamed if key.startswith(f"{old}.")), reverse=True):
            if (new_key := self._bundle.renamed[old] + key.removeprefix(old)) in texts:
                return new_key
        return key
