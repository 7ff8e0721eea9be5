"""Notices that files have changed behind the editor's back, which most editors never tell a server."""

import os
import time
from collections.abc import Iterable, Mapping

from packc.read.disk import Disk, Observation
from packc.read.names import archive_of

_Stamp = tuple[int, ...] | None
ReadFiles = dict[tuple[str, int], tuple[_Stamp, tuple[bytes, bytes]]]

_COARSEST_CLOCK_NS = 2 * 10**9
"""FAT's. A file that is younger may change again and keep its times."""


class SparingDisk(Disk):
    """It serves between one keystroke and the next, and reads only the files whose times or size have changed."""

    def __init__(self, unsaved: Mapping[str, bytes], earlier: ReadFiles) -> None:
        super().__init__(unsaved)
        self._earlier = earlier
        self._settled_before = time.time_ns() - _COARSEST_CLOCK_NS

    def _read_saved(self, path: str, limit: int) -> tuple[bytes, bytes]:
        stamp = _stamp(path)
        if (known := self._earlier.get((path, limit))) and known[0] == stamp:
            return known[1]
        read = super()._read_saved(path, limit)
        if stamp and max(stamp[:2]) < self._settled_before:
            self._earlier[path, limit] = stamp, read
        return read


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
