"""Compiles again whenever a pack's files change."""

import gc
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from threading import Event
from typing import TypeVar

from watchfiles import watch

from packc.diagnostics.finding import RefusalError
from packc.read.disk import Disk

Result = TypeVar("Result")
_SETTLING_MS = 30
_LOOK_AGAIN_MS = 1000


def on_each_change(
    paths: Sequence[Path], work: Callable[[Disk], Result], stop: Event | None = None
) -> Iterator[Result | RefusalError]:
    """Runs at once, and then whenever an answer that the disk gave it has changed."""
    folders = {it if it.is_dir() else it.parent for it in map(Path.resolve, paths)}
    # The timeouts catch what no notice covers: a dependency elsewhere, or a save before the watcher was ready.
    notices = watch(
        *([it for it in folders if it.exists()] or [Path()]),
        step=_SETTLING_MS,
        stop_event=stop,
        rust_timeout=_LOOK_AGAIN_MS,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    while True:
        disk = Disk()
        try:
            yield work(disk)
        except RefusalError as refusal:
            yield refusal
        gc.collect()
        if not any(not all(map(Disk().still_gives, disk.observations)) for _ in notices):
            return
