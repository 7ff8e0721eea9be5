"""Writes that outlast a power cut, and what to say when the disk refuses them."""

import errno
import os
import shutil
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from packschema.causes import FileError
from packschema.renaming import rename

OUT_OF_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
FORBIDDEN = (errno.EACCES, errno.EPERM)
_UNSUPPORTED = (errno.EINVAL, errno.ENOTSUP, errno.EOPNOTSUPP, errno.ENOTTY)


def write(path: Path, content: bytes) -> None:
    with path.open("xb") as file:
        file.write(content)
        file.flush()
        _sync(file.fileno())


def _sync(handle: int) -> None:
    os.fsync(handle)
    if sys.platform == "darwin":
        import fcntl

        # There, `fsync` leaves the bytes in the drive's own cache, from which they are written in any order.
        with _if_supported():
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)


@contextmanager
def _if_supported() -> Iterator[None]:
    """Some network file systems can sync no folder, and flush no drive."""
    try:
        yield
    except OSError as error:
        if error.errno not in _UNSUPPORTED:
            raise


def sync_folder(folder: Path) -> None:
    """A new or moved name is safe only once its folder is synced. Windows cannot open one, and logs its renames."""
    if sys.platform == "win32":
        return
    handle = os.open(folder, os.O_RDONLY)
    try:
        with _if_supported():
            _sync(handle)
    finally:
        os.close(handle)


def make_folder(folder: Path) -> None:
    for missing in reversed([path for path in (folder, *folder.parents) if not path.exists()]):
        missing.mkdir(exist_ok=True)
        sync_folder(missing.parent)


def move(source: Path, target: Path) -> None:
    rename(source, target)
    for folder in dict.fromkeys((target.parent, source.parent)):
        sync_folder(folder)


def replace_file(path: Path, content: bytes) -> None:
    make_folder(path.parent)
    draft = path.with_name(f".{unique('draft')}")
    try:
        write(draft, content)
        move(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def append_line(path: Path, line: bytes) -> None:
    """Adds a line in one write, on a line of its own even if the last was cut short."""
    make_folder(path.parent)
    with path.open("a+b") as file:
        file.seek(max(0, file.seek(0, os.SEEK_END) - 1))
        file.write(b"\n" * (file.read(1) not in (b"", b"\n")) + line + b"\n")
        file.flush()
        _sync(file.fileno())
    sync_folder(path.parent)


def unique(purpose: str) -> str:
    return f"{purpose}-{os.urandom(4).hex()}"


def require_writable(path: Path) -> None:
    """Checks the path early, so that a long run is refused before it starts, and not when it comes to write."""
    nearest = next((folder for folder in path.parents if folder.exists()), path)
    if not nearest.is_dir():
        raise NotADirectoryError(errno.ENOTDIR, os.strerror(errno.ENOTDIR))
    if not os.access(nearest, os.W_OK | os.X_OK):
        is_read_only = sys.platform != "win32" and os.statvfs(nearest).f_flag & os.ST_RDONLY
        number = errno.EROFS if is_read_only else errno.EACCES
        raise OSError(number, os.strerror(number), str(nearest))


def explain(error: OSError, path: Path, needed_bytes: int = 0) -> str:
    """Why `path` could not be written, and what would mend it."""
    return str(diagnose(error, path, needed_bytes))


def diagnose(error: OSError, path: Path, needed_bytes: int = 0) -> FileError:
    cause = error.strerror or str(error)
    with suppress(OSError):
        at_fault = Path(error.filename) if error.filename else path
        folder = next(it for it in (at_fault, *at_fault.absolute().parents) if os.path.isdir(it))  # noqa: PTH112
        if error.errno in OUT_OF_ROOM:
            needed, free = -(-needed_bytes // 1024), shutil.disk_usage(folder).free // 1024
            message = f"{cause}. It needs {needed:,} KiB, and the disk has {free:,} KiB free"
            return FileError(message, "short_of_room", needed=needed, free=free)
        if error.errno in FORBIDDEN:
            message = f"{cause}. It needs to write in {folder}, which is {stat.filemode(folder.stat().st_mode)}"
            return FileError(message, "unwritable", folder=str(folder))
        if error.errno == errno.EROFS:
            return FileError(f"{cause}. Choose a place that is not on the disk of {folder}", "system")
    return FileError(cause, "system")
