"""Outlines files through the cache. When a great many are new to it, every processor helps to fill it first."""

import os
from typing import NamedTuple

import msgspec

from packc import typed_cache
from packc.analysis.surveys import Packed, packed
from packc.cache import Cache
from packc.diagnostics.finding import Finding
from packc.link.linker import fingerprint_of, link_alone
from packc.link.outline import ContentFile, Entry, EntryHeader, outline
from packc.link.packs import PackSet
from packschema.kinds import kind_of

LEAST_SHARED_BYTES = 2**20
"""With less to read than this, starting processes costs more than it saves."""
_MOST_PROCESSES = 8


class Prefetcher:
    """Only clean results are cached, so no position is ever stored, and whatever has a finding is looked at afresh."""

    def __init__(self, cache: Cache, pack_set: PackSet) -> None:
        self._cache, game, packs = cache, pack_set.game, pack_set.packs
        self._outlines = {key: cache.memo("outlines", game, list[EntryHeader], it.folder) for key, it in packs.items()}
        self._surveys = {key: cache.memo("surveys", game, Packed, it.folder) for key, it in packs.items()}

    def __call__(self, file: ContentFile) -> tuple[list[EntryHeader], list[Finding]]:
        if (known := self._outlines[file.pack_id].get(file.digest)) is not None:
            return known, []
        headers, findings = outline(file)
        if not findings:
            self._outlines[file.pack_id].put(file.digest, headers)
        return headers, findings

    def expect(self, files: list[ContentFile]) -> None:
        new = [it for it in files if it.digest not in self._outlines[it.pack_id]] if self._cache.only_checks else []
        processes = min(os.cpu_count() or 1, _MOST_PROCESSES, len(new))
        if processes < 2 or sum(len(it.content) for it in new) < LEAST_SHARED_BYTES:
            return
        from packc.sharing import share

        # It only fills the cache, so whatever the processes leave undone is done later as usual.
        for number, found in share(_prefetch, new, processes).items():
            if found:
                file = new[number]
                self._outlines[file.pack_id].put_encoded(file.digest, found.headers)
                for fingerprint, encoded in found.surveys.items():
                    self._surveys[file.pack_id].put_encoded(fingerprint, encoded)


class _Prefetched(NamedTuple):
    headers: bytes
    surveys: dict[bytes, bytes]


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
    made = {key: packed(it) for key, it in clean.items()}
    wanted = {key: it.linked for key, it in clean.items() if kind_of(it.linked.id) not in rules.prefetched_kinds}
    for key, it in wanted.items():
        made[key].typed = typed_cache.dumps(it.definition) if it.definition else b""
    if len(clean) == len(headers) and not wanted:
        del file.document
    return _Prefetched(msgspec.msgpack.encode(headers), {key: msgspec.msgpack.encode(it) for key, it in made.items()})
