"""Outlines files through the cache. When a great many are new to it, every processor helps to fill it first."""

import os
from typing import NamedTuple

import msgspec

from packc import typed_cache
from packc.cache import Cache
from packc.diagnostics.finding import Finding
from packc.game import Game
from packc.link.linker import fingerprint_of, link_alone
from packc.link.outline import ContentFile, Entry, EntryHeader, outline
from packschema.kinds import kind_of

LEAST_SHARED_BYTES = 2**20
"""With less to read than this, starting processes costs more than it saves."""
_MOST_PROCESSES = 8


class Prefetcher:
    """Only clean results are cached, so no position is ever stored, and whatever has a finding is looked at afresh."""

    def __init__(self, cache: Cache, game: Game) -> None:
        self._cache, self._game = cache, game
        self._outlines = cache.memo("outlines", game, list[EntryHeader])

    def __call__(self, file: ContentFile) -> tuple[list[EntryHeader], list[Finding]]:
        if (known := self._outlines.get(file.digest)) is not None:
            return known, []
        headers, findings = outline(file)
        if not findings:
            self._outlines.put(file.digest, headers)
        return headers, findings

    def expect(self, files: list[ContentFile]) -> None:
        new = [it for it in files if it.digest not in self._outlines] if self._cache.only_checks else []
        processes = min(os.cpu_count() or 1, _MOST_PROCESSES, len(new))
        if processes < 2 or sum(len(it.content) for it in new) < LEAST_SHARED_BYTES:
            return
        from packc.sharing import share

        facts = self._cache.memo("facts", self._game, self._game.rules.facts)
        typed = self._cache.memo("typed", self._game, bytes)
        # It only fills the cache, so whatever the processes leave undone is done later as usual.
        for number, found in share(_prefetch, new, processes).items():
            if found:
                self._outlines.put_encoded(new[number].digest, found.headers)
                for fingerprint, encoded in found.facts.items():
                    facts.put_encoded(fingerprint, encoded)
                for fingerprint, encoded in found.typed.items():
                    typed.put(fingerprint, encoded)


class _Prefetched(NamedTuple):
    headers: bytes
    facts: dict[bytes, bytes]
    typed: dict[bytes, bytes]


def _prefetch(file: ContentFile) -> _Prefetched | None:
    """Returns a clean file's outline, and what the cache keeps of each clean definition that stands alone."""
    headers, findings = outline(file)
    if findings:
        return None
    rules = file.game.rules
    # A step runs a fifth faster for all of a file at once, since its code stays in the processor's cache.
    linked = [link_alone(Entry(it, file)) for it in headers if it == EntryHeader(it.id)]
    surveys = [rules.survey(it) for it in linked]
    clean = {fingerprint_of([it.linked.entry]): it for it in surveys if not it.findings()}
    facts = {key: msgspec.msgpack.encode(it.facts()) for key, it in clean.items()}
    wanted = {key: it.linked for key, it in clean.items() if kind_of(it.linked.id) not in rules.prefetched_kinds}
    typed = {key: stored for key, it in wanted.items() if (stored := typed_cache.pickled(it.definition))}
    if len(clean) == len(headers) and not wanted:
        del file.document
    return _Prefetched(msgspec.msgpack.encode(headers), facts, typed)
