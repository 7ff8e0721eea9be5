"""A zip file of packs, read in place. A file in one has the path `ARCHIVE/NAME`, as if the archive were a folder."""

import errno
import io
import os
import re
import stat
import unicodedata
import zlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from packc.diagnostics.wording import code
from packc.read.names import PACKAGE_ENDING, is_misnamed_manifest, is_skipped
from packschema.pack_files import MANIFEST_NAMES, SOURCE_ENDINGS

MAX_ENTRIES = 20_000
MAX_UNPACKED_BYTES = 512 * 2**20
MAX_YAML_BYTES = 64 * 2**20
MAX_FOLDER_DEPTH = 64

_DAMAGE = (BadZipFile, EOFError, ValueError, OverflowError, NotImplementedError, zlib.error)
_ENCRYPTED = 0x41
_NAME_ENCODINGS = ("utf-8", "cp932")
"""macOS and Japanese Windows write names in these without saying so. The format's own default comes after them."""

Folder = dict[str, "Folder | ZipInfo"]


class ArchiveError(OSError):
    """The archive is refused. Its `strerror` completes the sentence "<the file> ..."."""

    def __init__(self, reason: str) -> None:
        super().__init__(errno.EINVAL, reason)


class NotAPackError(ArchiveError):
    """Nothing shows that the file holds a pack, so a search passes over it."""

    def __init__(self, reason: str, *, looks_like_one: bool) -> None:
        super().__init__(reason)
        self.looks_like_one = looks_like_one


class _Reopening(io.RawIOBase):
    """A file that is open only during a read. Hundreds of mods would use up the handles, and Windows locks each."""

    def __init__(self, path: str) -> None:
        self._path, self._position = Path(path), 0
        self._size = self._path.stat().st_size

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        self._position = max(0, offset + (0, self._position, self._size)[whence])
        return self._position

    def read(self, size: int = -1) -> bytes:
        left = self._size - self._position
        if left <= 0:
            return b""
        with self._path.open("rb") as file:
            file.seek(self._position)
            content = file.read(left if size < 0 else min(size, left))
        self._position += len(content)
        return content


class Archive:
    """Opening one reads only its index, and raises ArchiveError unless that is sound and lists a manifest."""

    def __init__(self, path: str, content: bytes | None = None) -> None:
        is_package = path.lower().endswith(PACKAGE_ENDING)
        self._zip = _open(_Reopening(path) if content is None else io.BytesIO(content), is_package)
        entries = self._zip.infolist()
        _require_manifest(entries, is_package)
        self._root = _index(entries)
        _check_size(entries)

    def find(self, steps: Sequence[str]) -> Folder | ZipInfo:
        found: Folder | ZipInfo = self._root
        for step in steps:
            if not isinstance(found, dict) or step not in found:
                raise _os_error(errno.ENOENT)
            found = found[step]
        return found

    def list(self, steps: Sequence[str]) -> dict[str, bool]:
        """Whether each name in a folder is itself a folder."""
        if not isinstance(folder := self.find(steps), dict):
            raise _os_error(errno.ENOTDIR)
        return {name: isinstance(it, dict) for name, it in folder.items()}

    def read(self, steps: Sequence[str], limit: int) -> bytes:
        """Unpacks at most one byte more than `limit`, whatever the index claims."""
        if isinstance(entry := self.find(steps), dict):
            raise _os_error(errno.EISDIR)
        try:
            with self._zip.open(entry) as file:
                return file.read(limit + 1)
        except _DAMAGE:
            raise OSError(errno.EIO, "the archive is damaged here; download or make it again") from None


def _os_error(number: int) -> OSError:
    return OSError(number, os.strerror(number))


def _open(file: _Reopening | io.BytesIO, is_package: bool) -> ZipFile:
    try:
        for encoding in _NAME_ENCODINGS:
            with suppress(UnicodeDecodeError):
                return ZipFile(file, metadata_encoding=encoding)
        return ZipFile(file)
    except _DAMAGE:
        file.seek(0)
    opening = file.read(2)
    if opening and opening != b"PK":
        raise NotAPackError("is not a zip file; download or make it again", looks_like_one=is_package)
    reason = "is damaged or cut short; download or make it again"
    raise ArchiveError(reason) if is_package else NotAPackError(reason, looks_like_one=True)


def _steps(entry: ZipInfo) -> list[str]:
    name = unicodedata.normalize("NFC", entry.filename).replace("\\", "/")
    return [step for step in name.split("/") if step not in ("", ".")]


def _require_manifest(entries: Sequence[ZipInfo], is_package: bool) -> None:
    likely = (_steps(it) for it in entries if "pack" in it.filename.lower())
    names = [steps[-1] for steps in likely if not any(is_skipped(it) and it != ".." for it in steps)]
    if any(name.lower() in MANIFEST_NAMES for name in names):
        return
    if near := next(filter(is_misnamed_manifest, names), None):
        raise NotAPackError(f"holds no `pack.yaml`, only a file called {code(near)}", looks_like_one=True)
    if inner := next((name for name in names if name.lower().endswith(PACKAGE_ENDING)), None):
        raise NotAPackError(f"holds another archive, {code(inner)}; unzip it and use that", looks_like_one=True)
    raise NotAPackError("holds no `pack.yaml`, so it is not a pack", looks_like_one=is_package)


def _check_entry(entry: ZipInfo, steps: Sequence[str]) -> None:
    if re.match(r"[/\\]|[A-Za-z]:", entry.filename) or ".." in steps:
        fault = "leads outside the archive"
    elif stat.S_ISLNK(entry.external_attr >> 16):
        fault = "is a link; zip the file itself"
    elif entry.flag_bits & _ENCRYPTED:
        fault = "is encrypted; zip it again without a password"
    elif entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        fault = "is compressed in an unusual way; zip it again with the method Deflate"
    elif len(steps) > MAX_FOLDER_DEPTH:
        fault = f"lies deeper than the limit of {MAX_FOLDER_DEPTH} folders"
    else:
        return
    raise ArchiveError(f"holds {code(entry.filename)}, which {fault}")


def _index(entries: Sequence[ZipInfo]) -> Folder:
    root: Folder = {}
    count = 0
    for entry in entries:
        _check_entry(entry, steps := _steps(entry))
        folder = root
        for depth, step in enumerate(steps, 1):
            is_file = depth == len(steps) and not entry.filename.endswith(("/", "\\"))
            count += step not in folder
            found = folder.setdefault(step, entry if is_file else {})
            if isinstance(found, dict) and not is_file:
                folder = found
            elif found is not entry:
                raise ArchiveError(f"holds {code('/'.join(steps[:depth]))} twice; make it again")
        if count > MAX_ENTRIES:
            raise ArchiveError(f"holds more than the limit of {MAX_ENTRIES:,} files and folders")
    return root


def _check_size(entries: Sequence[ZipInfo]) -> None:
    """No entry is ever unpacked past the size that the index gives it."""
    yaml = [it for it in entries if it.filename.lower().endswith(SOURCE_ENDINGS)]
    for files, limit, of in ((yaml, MAX_YAML_BYTES, " of YAML and PO files"), (entries, MAX_UNPACKED_BYTES, "")):
        if sum(it.file_size for it in files) > limit:
            largest = code(max(files, key=lambda it: it.file_size).filename)
            raise ArchiveError(f"unpacks past the limit of {limit // 2**20} MiB{of}; its largest file is {largest}")
