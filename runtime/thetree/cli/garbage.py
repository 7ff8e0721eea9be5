"""When Python looks for cycles of garbage, of which play makes hardly any."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

FOR_THROUGHPUT = (50_000, 10, 10)
"""Thresholds for `gc.set_threshold`: few collections."""
FOR_FRAMES = (700, 10, 1000)
"""Short collections. One of the oldest generation takes two frames' time, so those are rare."""


@contextmanager
def sparing_what_is_loaded(thresholds: tuple[int, int, int] = FOR_THROUGHPUT) -> Iterator[None]:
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
