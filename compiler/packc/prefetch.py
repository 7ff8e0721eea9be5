"""Outlines files through the cache. When a great many are new to it, every processor helps to fill it first."""

import gc
import os
import signal
from contextlib import suppress
from itertools import chain

import msgspec

from packc.cache import Cache
from packc.diagnostics.finding import Finding
from packc.game import Game
from packc.link.linker import fingerprint_of, link_alone
from packc.link.outline import ContentFile, Entry, EntryHeader, outline
from packschema.kinds import kind_of

LEAST_SHARED_BYTES = 2**20
"""With less to read than this, starting processes costs more than it saves."""
_MOST_PROCESSES = 8
_SHARES_FOR_EACH = 8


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
        from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

        facts = self._cache.memo("facts", self._game, self._game.rules.facts)
        share = -(-len(new) // (processes * _SHARES_FOR_EACH))
        # It only fills the cache, so whatever the processes leave undone is done here as usual.
        with (
            suppress(OSError, NotImplementedError, BrokenExecutor),
            ProcessPoolExecutor(processes, initializer=_settle_in) as pool,
        ):
            # Where processes fork, the models that the first file needs are then built only once.
            first = _prefetch(new[0])
            results = chain([first], pool.map(_prefetch, new[1:], chunksize=share))
            for file, (headers, surveyed) in zip(new, results, strict=True):
                if headers:
                    self._outlines.put_encoded(file.digest, headers)
                for fingerprint, encoded in surveyed:
                    facts.put_encoded(fingerprint, encoded)


def _settle_in() -> None:
    """Windows and macOS start a process afresh, with its collector on. Ctrl-C is the parent's to answer."""
    gc.disable()
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _prefetch(file: ContentFile) -> tuple[bytes | None, list[tuple[bytes, bytes]]]:
    """A file's outline, and the facts of the definitions that stand alone and are of a prefetched kind."""
    headers, findings = outline(file)
    rules = file.game.rules
    plain = (it for it in headers if it == EntryHeader(it.id) and kind_of(it.id) in rules.prefetched_kinds)
    surveys = (rules.survey(link_alone(Entry(header, file))) for header in plain if not findings)
    surveyed = [
        (fingerprint_of([it.linked.entry]), msgspec.msgpack.encode(it.facts())) for it in surveys if not it.findings()
    ]
    del file.document
    return None if findings else msgspec.msgpack.encode(headers), surveyed
