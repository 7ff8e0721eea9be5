"""Notices that files have changed behind the editor's back, which most editors never tell a server."""

import os
from collections.abc import Iterable

from packc.read.disk import Disk, Observation
from packc.read.names import archive_of

_Stamp = tuple[int, ...] | None


class ChangeDetector:
    """It is asked every second, so it reads a file again only when the file's times or size have changed."""

    def __init__(self) -> None:
        self._confirmed: dict[Observation, _Stamp] = {}

    def any_changed(self, disk: Disk, observations: Iterable[Observation]) -> bool:
        stamps = {it: _stamp(it[1]) for it in observations}
        if not all(disk.still_gives(it) for it, _ in stamps.items() - self._confirmed.items()):
            return True
        self._confirmed = stamps
        return False


def _stamp(path: str) -> _Stamp:
    try:
        status = os.stat(archive_of(path) or path)  # noqa: PTH116 - a Path for each file would double the cost
    except OSError:
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
