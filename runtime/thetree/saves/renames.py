"""Follows a bundle's `renamed` through a world or a command, as plain maps and lists."""

from typing import Any

from thetree.bundles import find_text
from thetree.saves.migrations import World
from treeschema.bundle import Bundle
from treeschema.integrity import NAME_SPACES
from treeschema.scalars import Deed

_NEVER_REWRITTEN = ("ledger_entries", "history")
_LONGEST_ID = 1000
_TALLIES = (
    "created",
    "destroyed",
    "visits",
    "counters",
    "required_items",
    "matured",
    "uses_today",
    "annals_written",
    *Deed,
)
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
        is_reversed = "a_to_b" in renamed and renamed.get("actor_a", "") > renamed.get("actor_b", "")
        return _turned_round(renamed) if is_reversed else renamed

    def _string(self, text: str) -> str:
        """Several IDs with spaces between are a cast, which is kept sorted. A slash joins an ID to its occasion."""
        words = text.split(" ")
        new_words = ["/".join(map(self._name, word.split("/"))) for word in words]
        return text if new_words == words else " ".join(sorted(new_words))

    def _name(self, name: str) -> str:
        return self._bundle.renamed.get(name) or self._text_key(name)

    def _text_key(self, key: str) -> str:
        """A locale key is an ID and then a path. One ID may be the start of another, so the bundle's keys decide."""
        if key in self._bundle.source_text or key in self._bundle.registry.definitions:
            return key
        for end in reversed([index for index, character in enumerate(key[:_LONGEST_ID]) if character == "."]):
            if (new := self._bundle.renamed.get(key[:end])) and find_text(self._bundle, new + key[end:]):
                return new + key[end:]
        return key


def _turned_round(pair: dict[str, Any]) -> dict[str, Any]:
    """A relationship names its two people in order, and a new ID may sort the other way."""
    opposite = {"actor_a": "actor_b", "actor_b": "actor_a", "a_to_b": "b_to_a", "b_to_a": "a_to_b"}
    return {opposite.get(field, field): value for field, value in pair.items()}
