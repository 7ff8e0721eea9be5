"""Outlines files through the cache. When a great many are new to it, every processor helps to fill it first."""

import os
from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from msgspec.msgpack import encode

from packc import typed_cache
from packc.analysis.surveys import Packed, packed
from packc.cache import Cache
from packc.diagnostics.finding import Finding
from packc.link.linker import fingerprint_of, link_alone
from packc.link.outline import ContentFile, Entry, EntryHeader, outline
from packc.link.packs import PackSet
from packc.set_checks import load_rules
from packschema.kinds import kind_of

LEAST_SHARED_BYTES = 2**20
"""With less to read than this, starting processes costs more than it saves."""
_MOST_PROCESSES = 8
_LEAST_BATCH_BYTES, _MOST_BATCH_BYTES = 2**14, 2**18
_BATCH_DEFINITIONS = 300


class Prefetcher:
    """Only clean results are cached, so no position is ever stored, and whatever has a finding is looked at afresh."""

    def __init__(self, cache: Cache, pack_set: PackSet) -> None:
        self._cache, game, packs = cache, pack_set.game, pack_set.packs
        self._outlines = {key: cache.memo("outlines", game, list[EntryHeader], it.folder) for key, it in packs.items()}
        self._surveys = {key: cache.memo("surveys", game, Packed, it.folder) for key, it in packs.items()}
        self.has_shared = False

    def __call__(self, file: ContentFile) -> tuple[list[EntryHeader], list[Finding]]:
        if (known := self._outlines[file.pack_id].get(file.digest)) is not None:
            return known, []
        headers, findings = outline(file)
        if not findings:
            self._outlines[file.pack_id].put(file.digest, headers)
        return headers, findings

    def expect(self, files: list[ContentFile]) -> None:
        new = [it for it in files if it.digest not in self._outlines[it.pack_id]] if self._cache.only_checks else []
        processes = min(_usable_processors(), _MOST_PROCESSES, len(new))
        if processes < 2 or sum(len(it.content) for it in new) < LEAST_SHARED_BYTES:
            return
        from packc.sharing import share

        self.has_shared = True
        # It only fills the cache, so whatever the processes leave undone is done later as usual.
        batches, first = _in_batches(new, processes), partial(load_rules, new[0].game)
        for records in share(_prefetch, batches, processes, first=first).values():
            for memos, made in ((self._outlines, records.outlines), (self._surveys, records.surveys)):
                for pack_id, key, encoded in made:
                    memos[pack_id].put_encoded(key, encoded)


def _usable_processors() -> int:
    """A container or `taskset` may allow fewer than the machine has."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _in_batches(files: list[ContentFile], processes: int) -> list[list[ContentFile]]:
    """Large batches are quicker by the byte, and small ones at the end let the processes finish together."""
    batches: list[list[ContentFile]] = []
    room, left = 0, sum(len(it.content) for it in files)
    for file in files:
        if room <= 0:
            batches.append([])
            room = min(max(left // (2 * processes), _LEAST_BATCH_BYTES), _MOST_BATCH_BYTES)
        batches[-1].append(file)
        room -= len(file.content)
        left -= len(file.content)
    return batches


_Record = tuple[str, bytes, bytes]
"""A pack's ID, and a key and an encoded value for its memo."""


class _Records(NamedTuple):
    outlines: list[_Record]
    surveys: list[_Record]


def _prefetch(files: list[ContentFile]) -> _Records:
    """Returns the outlines of the clean files, and the surveys of their clean definitions that stand alone."""
    outlined = {file: outline(file) for file in files}
    clean = {file: headers for file, (headers, findings) in outlined.items() if not findings}
    alone = [Entry(it, file) for file, headers in clean.items() for it in headers if it.has_no_keyword]
    records = _Records([(file.pack_id, file.digest, encode(headers)) for file, headers in clean.items()], [])
    unfinished = Counter({file: len(headers) for file, headers in clean.items()})
    for start in range(0, len(alone), _BATCH_DEFINITIONS):
        for entry, made in _surveyed(alone[start : start + _BATCH_DEFINITIONS]):
            records.surveys.append((entry.pack_id, fingerprint_of([entry]), encode(made)))
            unfinished[entry.file] -= kind_of(entry.header.id) in entry.file.game.rules.prefetched_kinds
    # Trees would be most of a large pack's memory, so those that no rule is likely to want are let go.
    for file in (it for it, left in unfinished.items() if not left):
        del file.document
    return records


def _surveyed(entries: list[Entry]) -> Iterator[tuple[Entry, Packed]]:
    """Each step is taken for all of them at once, which is a fifth faster: its code stays in the processor's cache."""
    rules = entries[0].file.game.rules
    linked = [link_alone(it) for it in entries]
    surveys = [rules.survey(it) for it in linked]
    clean = [it for it in surveys if not it.findings()]
    for survey, made in zip(clean, [*map(packed, clean)], strict=True):
        if survey.linked.definition and kind_of(survey.linked.id) not in rules.prefetched_kinds:
            made.typed = typed_cache.dumps(survey.linked.definition)
        yield survey.linked.entry, made
