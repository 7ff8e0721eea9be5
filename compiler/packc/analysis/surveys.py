"""What is known of each definition, packed so that a run unpacks only the parts that its rules read."""

import re
from collections.abc import Iterator
from functools import cached_property, partial
from operator import attrgetter
from typing import TYPE_CHECKING

from msgspec import Raw, Struct
from msgspec.msgpack import Decoder, encode

from packc import typed_cache
from packc.analysis.facts import AssetUse, Facts, Texts
from packc.cache import Cache, Keeper, Memo
from packc.diagnostics.finding import Finding, has_errors
from packc.link.linker import Linker, fingerprint_of
from packc.read.disk import digest
from packschema.kinds import TEST, kind_of
from packschema.model import Definition
from packschema.text import COUNTING

if TYPE_CHECKING:
    from packc.analysis.survey import Survey

_ASCII = re.compile(r"[\0-\x7f]+")
_PACK_ID = attrgetter("file.pack_id")
_NOTHING = Raw(encode(None))
_unpack_texts = Decoder(Texts).decode
_unpack_assets = Decoder(tuple[AssetUse, ...]).decode


class Packed(Struct, array_like=True, gc=False):
    """The survey of a definition, as the cache holds it."""

    sound: bool
    facts: Raw = _NOTHING
    texts: Raw = _NOTHING
    facts_digest: bytes = b""
    texts_digest: bytes = b""
    assets: bytes = b""
    """It is empty if the definition names no file."""
    characters: str = ""
    """Its texts, without their ASCII."""
    may_count: bool = False
    """Its texts may hold a plural."""
    typed: bytes = b""
    """The typed definition, once a rule has wanted it."""


def packed(survey: "Survey") -> Packed:
    facts, assets = survey.facts(), survey.assets()
    encoded = encode(facts), encode(survey.texts())
    parts = Raw(encoded[0]), Raw(encoded[1]), digest(encoded[0]), digest(encoded[1]), encode(assets) if assets else b""
    words = "".join([it.node.text for it, _ in survey.text_marks])
    return Packed(facts.sound, *parts, _ASCII.sub("", words), any(map(words.__contains__, COUNTING)))


class Surveyed(Struct, gc=False):
    fingerprint: bytes
    owner: str
    authors: tuple[str, ...]
    """The pack of each entry that has a part in it."""
    is_template: bool
    is_in_game: bool
    packed: Packed
    findings: tuple[Finding, ...] = ()
    is_malformed: bool = False
    # These are unpacked when they are first read.
    facts: Facts | None = None
    texts: Texts | None = None
    definition: Definition | None = None


class Surveys:
    """Only a survey with no finding is stored, so the cache holds no position."""

    def __init__(self, linker: Linker, cache: Cache) -> None:
        self._linker, self._cache = linker, cache
        library, game = linker.library, linker.library.pack_set.game
        self._rules, self._schema = game.rules, game.schema
        self._memos = {
            key: cache.memo("surveys", game, Packed, it.folder) for key, it in library.pack_set.packs.items()
        }
        keep: Keeper | None = cache.kept("surveys", game) if cache.keeps_objects else None
        self.by_id: dict[str, Surveyed] = {
            key: keep(linker.identity(key), partial(self._survey, key)) if keep else self._survey(key)
            for key in library.definitions
        }

    def _survey(self, key: str) -> Surveyed:
        linker = self._linker
        entries, own = linker.entries(key), linker.library.definitions[key]
        fingerprint, authors = linker.fingerprint(key, entries), tuple(map(_PACK_ID, entries))
        is_in_game = kind_of(key) != TEST and not own.header.abstract
        heading = fingerprint, own.file.pack_id, authors, own.header.abstract, is_in_game
        memo: Memo[Packed] = self._memos[authors[-1]]
        if (known := memo.get(fingerprint)) is not None:
            return Surveyed(*heading, known)
        is_wanted_again = kind_of(key) not in self._rules.prefetched_kinds
        survey = self._rules.survey(linked := linker.link(key) if is_wanted_again else linker.link_once(key))
        found, made = tuple(survey.findings()), packed(survey)
        if not found:
            memo.put(fingerprint, made)
        return Surveyed(*heading, made, found, not made.sound and has_errors(linked.findings))

    def dormant_findings(self) -> Iterator[Finding]:
        """Yields what is wrong in the entries whose `if_pack` is absent, each taken alone."""
        for entry in self._linker.library.dormant:
            memo, fingerprint = self._memos[entry.pack_id], fingerprint_of([entry], "dormant")
            if memo.get(fingerprint) is None and (linked := self._linker.link_dormant(entry)):
                yield from (found := self._rules.survey(linked).findings())
                if not found:
                    memo.put(fingerprint, Packed(sound=False))

    @cached_property
    def _unpack_facts(self) -> Decoder[Facts]:
        return Decoder(self._rules.facts)

    def facts(self, surveyed: Surveyed) -> Facts:
        if surveyed.facts is None:
            surveyed.facts = self._unpack_facts.decode(surveyed.packed.facts)
        return surveyed.facts

    def texts(self, surveyed: Surveyed) -> Texts:
        if surveyed.texts is None:
            surveyed.texts = _unpack_texts(surveyed.packed.texts)
        return surveyed.texts

    @cached_property
    def assets(self) -> dict[str, tuple[AssetUse, ...]]:
        return {key: _unpack_assets(it.packed.assets) for key, it in self.by_id.items() if it.packed.assets}

    def definition(self, key: str) -> Definition | None:
        surveyed = self.by_id.get(key)
        if surveyed is None or not surveyed.packed.sound:
            return None
        if surveyed.definition is None:
            # Only the classes of a kind that has been imported can be unpickled.
            self._schema.model_for(key)
            surveyed.definition = typed_cache.loads(surveyed.packed.typed, Definition) or self._typed(key, surveyed)
        return surveyed.definition

    def _typed(self, key: str, surveyed: Surveyed) -> Definition | None:
        definition = self._linker.link(key).definition
        if definition and self._cache.pickles_definitions and not (surveyed.findings or surveyed.packed.typed):
            surveyed.packed.typed = typed_cache.dumps(definition)
            self._memos[surveyed.authors[-1]].put(surveyed.fingerprint, surveyed.packed)
        return definition
