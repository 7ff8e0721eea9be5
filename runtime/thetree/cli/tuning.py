"""Tunes the interpreter for play, in a process that is the game's own."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pydantic import BaseModel

FOR_THROUGHPUT = (50_000, 10, 10)
"""Thresholds for `gc.set_threshold`: few collections. Play makes hardly any cycles of garbage."""
FOR_FRAMES = (700, 10, 1000)
"""Short collections. One of the oldest generation takes two frames' time, so those are rare."""


@contextmanager
def for_play(thresholds: tuple[int, int, int] = FOR_THROUGHPUT) -> Iterator[None]:
    with _sparing_what_is_loaded(thresholds), _reading_fields_directly():
        yield


@contextmanager
def _sparing_what_is_loaded(thresholds: tuple[int, int, int]) -> Iterator[None]:
    """Spares the bundle and modules from garbage collection, which would hold up a minute or a frame."""
    before, was_enabled = gc.get_threshold(), gc.isenabled()
    gc.freeze()
    gc.set_threshold(*thresholds)
    gc.enable()
    try:
        yield
    finally:
        if not was_enabled:
            gc.disable()
        gc.set_threshold(*before)
        gc.unfreeze()


@contextmanager
def _reading_fields_directly() -> Iterator[None]:
    """Takes away pydantic's `__getattr__`, which keeps CPython from specialising any read of a definition's field.

    It serves only private and extra attributes, which the game never reads, and it costs a twentieth of a tick.
    """
    base: Any = BaseModel
    if fallback := vars(base).get("__getattr__"):
        del base.__getattr__
    try:
        yield
    finally:
        if fallback:
            base.__getattr__ = fallback
