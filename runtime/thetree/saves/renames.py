"""Follows a bundle's `renamed` through a world or a command, as plain maps and lists."""

import re
from typing import Any

from thetree.bundles import find_text
from thetree.saves.migrations import World
from treeschema.bundle import Bundle
from treeschema.kinds import NAME_SPACES
from treeschema.scalars import Deed

_NEVER_REWRITTEN = ("ledger_entries", "history")
_LONGEST_ID = 1000
_IN_A_SCRIPT = re.compile(r"(\.choices\.\w+)?\.script\.")
_DOTTED_WORD = re.compile(r"[a-z0-9_.]+")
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
        if isinstance(value, dict) and field == "quotes":
            return {self.value(key): self._quoted(versions) for key, versions in value.items()}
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

    def _quoted(self, versions: Any) -> Any:
        """A quoted line is prose. Its braces must ask for the new names, which is how its readings are now kept."""
        if isinstance(versions, dict):
            return {language: self._quoted(text) for language, text in versions.items()}
        is_varying = isinstance(versions, str) and "{" in versions
        return _DOTTED_WORD.sub(lambda it: self._operand(it[0]), versions) if is_varying else versions

    def _operand(self, word: str) -> str:
        """A person's name may have something of theirs after it, such as `.trust`."""
        renamed, (person, _, part) = self._bundle.renamed, word.rpartition(".")
        return renamed.get(word) or (f"{renamed[person]}.{part}" if person in renamed else word)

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
            new, path = self._bundle.renamed.get(key[:end]), key[end:]
            # A line that has been reworded is gone from the bundle, and lives on among the save's quotes.
            if new and (find_text(self._bundle, new + path) or _IN_A_SCRIPT.match(path)):
                return new + path
        return key


def _turned_round(pair: dict[str, Any]) -> dict[str, Any]:
    """A relationship names its two people in order, and a new ID may sort the other way."""
    opposite = {"actor_a": "actor_b", "actor_b": "actor_a", "a_to_b": "b_to_a", "b_to_a": "a_to_b"}
    return {opposite.get(field, field): value for field, value in pair.items()}
