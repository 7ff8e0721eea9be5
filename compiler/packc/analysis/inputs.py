"""All that a rule for the whole set can read, and the record by which one is skipped while that is unchanged."""

from collections import defaultdict
from collections.abc import Callable
from functools import cached_property
from typing import Any, Literal

from msgspec import Struct
from msgspec.msgpack import encode

from packc.analysis.assets import read_asset
from packc.analysis.facts import AssetUse
from packc.analysis.surveys import Surveyed, Surveys
from packc.cache import Cache
from packc.link.linker import Linker
from packc.link.locales import LocaleFile
from packc.read.disk import Disk, digest
from packschema.kinds import kind_of
from packschema.model import Mistake

Topic = Literal[
    "packs", "doubts", "facts", "assets", "texts", "characters", "plurals", "locales", "kind", "definition", "anything"
]
Input = tuple[Topic, str]
"""A topic, and the pack, kind or ID that narrows it, if any."""
ANYTHING: Input = ("anything", "")
"""A rule that has read this runs every time."""

_MOST_PASSES = 4
"""Several sets of packs take turns with one cache."""


class Reads:
    """What one rule has read, by itself or through the results that it shares with others."""

    def __init__(self) -> None:
        self.inputs: set[Input] = set()
        self.shared: set[Reads] = set()

    def in_all(self) -> set[Input]:
        found = [self]
        for reads in found:
            found += reads.shared.difference(found)
        return set[Input]().union(*(it.inputs for it in found))


class Pass(Struct, array_like=True):
    """A run of a rule that found nothing."""

    inputs: list[Input]
    digest: bytes


class Inputs:
    def __init__(
        self, disk: Disk, linker: Linker, surveys: Surveys, locales: list[LocaleFile], reported: set[str], cache: Cache
    ) -> None:
        self.disk, self.linker, self.surveys, self.locales, self.reported = disk, linker, surveys, locales, reported
        self.library, self.pack_set = linker.library, linker.library.pack_set
        self.shared: dict[object, tuple[Any, Reads]] = {}
        """What rules have worked out in this run, by the function that did it."""
        self._passes = cache.memo("passes", self.pack_set.game, list[Pass])
        self.new_passes: list[tuple[bytes, Pass]] = []
        self._digests: dict[Input, bytes] = {}

    def earlier_pass(self, rule: bytes) -> list[Input] | None:
        """What a rule read in a run that found nothing, if all of that is still the same."""
        return next((it.inputs for it in self._passes.get(rule) or () if it.digest == self._digest(it.inputs)), None)

    def note_pass(self, rule: bytes, reads: Reads) -> None:
        if ANYTHING not in (inputs := sorted(reads.in_all())):
            self.keep_pass(rule, Pass(inputs, self._digest(inputs)))

    def keep_pass(self, rule: bytes, new: Pass) -> None:
        self.new_passes.append((rule, new))
        self._passes.put(rule, [new, *(self._passes.get(rule) or ())][:_MOST_PASSES])

    def _digest(self, inputs: list[Input]) -> bytes:
        for each in inputs:
            if each not in self._digests:
                self._digests[each] = digest(encode(self._value(*each)))
        return digest(b"".join(map(self._digests.__getitem__, inputs)))

    def _value(self, topic: Topic, name: str) -> object:
        """Plain data that changes whenever the input does."""
        surveyed = self.surveys.by_id
        values: dict[Topic, Callable[[], object]] = {
            "packs": self._packs,
            "doubts": self._doubts,
            "facts": lambda: [
                (key, it.owner, it.authors, it.is_template, it.packed.facts_digest) for key, it in surveyed.items()
            ],
            "assets": self._assets,
            "texts": lambda: [
                (key, it.is_in_game, it.packed.texts_digest)
                for key, it in surveyed.items()
                if not name or name in it.authors
            ],
            "characters": lambda: self.characters,
            "plurals": lambda: self.with_plurals,
            "locales": lambda: [(ascii(it.path), it.content) for it in self.locales if it.pack_id == name],
            "kind": lambda: [surveyed[key].fingerprint for key in self.ids_by_kind.get(name, ())],
            "definition": lambda: surveyed[name].fingerprint if name in surveyed else None,
        }
        return values[topic]()

    def _packs(self) -> str:
        manifests = [(str(it.manifest_path), it.tree.source.text) for it in self.pack_set.packs.values()]
        languages = [(it.pack_id, it.language) for it in self.locales]
        # A path may hold what UTF-8 cannot.
        return ascii(
            (manifests, languages, *map(sorted, (self.library.given, self.reported, self.pack_set.incomplete)))
        )

    def _doubts(self) -> str:
        inactive = {key: it.header.if_pack for key, it in self.library.inactive.items()}
        words = (self.library.unread_ids, self.library.doubtful, self.pack_set.incomplete, self.broken)
        return ascii((inactive, *map(sorted, words)))

    def _assets(self) -> object:
        files = {(it.pack_id, it.value, it.suffixes): it for uses in self.surveys.assets.values() for it in uses}
        return self.surveys.assets, [*map(self._asset_digest, files.values())]

    def _asset_digest(self, use: AssetUse) -> bytes | None:
        try:
            return digest(self.read_asset(use))
        except Mistake:
            return None

    def read_asset(self, use: AssetUse) -> bytes:
        return read_asset(self.disk, self.pack_set.packs[use.pack_id].folder, use.value, use.suffixes)

    @cached_property
    def _by_given_packs(self) -> dict[str, Surveyed]:
        given = self.library.given
        return {key: it for key, it in self.surveys.by_id.items() if not given.isdisjoint(it.authors)}

    @cached_property
    def characters(self) -> str:
        return "".join(sorted(set().union(*{it.packed.characters for it in self._by_given_packs.values()})))

    @cached_property
    def with_plurals(self) -> list[str]:
        return [key for key, it in self._by_given_packs.items() if it.packed.may_count]

    @cached_property
    def broken(self) -> set[str]:
        return {key for key, it in self.surveys.by_id.items() if it.is_in_game and not it.packed.sound}

    @cached_property
    def ids_by_kind(self) -> dict[str, list[str]]:
        ids = defaultdict(list)
        for key in self.surveys.by_id:
            ids[kind_of(key)].append(key)
        return dict(ids)
