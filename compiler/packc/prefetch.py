"""Outlines files through the cache. When a great many are new to it, every core helps to fill it first."""

import os
from contextlib import suppress

import msgspec

from packc.analysis.facts import Facts
from packc.analysis.survey import Survey
from packc.cache import Cache
from packc.checks import judge
from packc.diagnostics.finding import Finding
from packc.link.linker import fingerprint_of, link_alone
from packc.link.outline import ContentFile, Entry, EntryHeader, outline
from treeschema.kinds import kind_of

LEAST_SHARED_BYTES = 2**20
"""With less to read than this, starting processes costs more than it saves."""
_MOST_PROCESSES = 8
_SHARES_FOR_EACH = 8


class Prefetcher:
    """Only clean results are cached, so no position is ever stored, and whatever has a finding is looked at afresh."""

    def __init__(self, cache: Cache) -> None:
        self._cache = cache
        self._outlines = cache.memo("outlines", list[EntryHeader])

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
        from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

        facts, share = self._cache.memo("facts", Facts), -(-len(new) // (processes * _SHARES_FOR_EACH))
        # It only fills the cache, so whatever the processes leave undone is done here as usual.
        with suppress(OSError, NotImplementedError, BrokenExecutor), ProcessPoolExecutor(processes) as pool:
            for file, (headers, surveyed) in zip(new, pool.map(_skim, new, chunksize=share), strict=True):
                if headers:
                    self._outlines.put_encoded(file.digest, headers)
                for fingerprint, encoded in surveyed:
                    facts.put_encoded(fingerprint, encoded)


def _skim(file: ContentFile) -> tuple[bytes | None, list[tuple[bytes, bytes]]]:
    """Its outline, and the facts of its events that stand alone. The rules want other kinds whole, and parse them."""
    headers, findings = outline(file)
    plain = (it for it in headers if it == EntryHeader(it.id) and kind_of(it.id) == "event" and not findings)
    surveys = (Survey(link_alone(Entry(header, file))) for header in plain)
    surveyed = [
        (fingerprint_of([it.linked.entry]), msgspec.msgpack.encode(it.facts())) for it in surveys if not judge(it)
    ]
    del file.document
    return None if findings else msgspec.msgpack.encode(headers), surveyed
