"""The compiler's only way to the file system. It notes every answer, so that a later run can tell if any changed."""

import hashlib
import os
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Literal, NamedTuple

from packc.read.names import archive_of

if TYPE_CHECKING:
    from packc.read.archives import Archive

Question = Literal["read", "list", "resolve"]
Observation = tuple[Question, str, int, bytes]
"""A question, its path, its limit in bytes, and a digest of its answer."""


class Listed(NamedTuple):
    name: str
    is_folder: bool
    is_link: bool


def digest(content: bytes) -> bytes:
    return hashlib.sha256(content).digest()[:16]


class Disk:
    """Paths are absolute, and may lead into an archive. `unsaved` holds an editor's text, in place of a file's."""

    def __init__(self, unsaved: Mapping[str, bytes] | None = None) -> None:
        self._unsaved = unsaved or {}
        self._seen: dict[tuple[Question, str, int], bytes] = {}
        self._archives: dict[str, Archive] = {}
        self._spellings: dict[str, Mapping[str, Listed]] = {}
        self._resolved: dict[str, str | None] = {}

    def read(self, path: str, limit: int) -> bytes:
        """The file's content, up to one byte more than `limit`. Raises OSError."""
        try:
            unsaved = self._unsaved.get(path)
            content, answer = self._read_saved(path, limit) if unsaved is None else (unsaved, digest(unsaved))
        except OSError as error:
            self._seen["read", path, limit] = _digest_of(error)
            raise
        self._seen["read", path, limit] = answer
        return content

    def digest_of(self, path: str, limit: int) -> bytes:
        """That of what `read` has given."""
        return self._seen["read", path, limit]

    def _read_saved(self, path: str, limit: int) -> tuple[bytes, bytes]:
        """Returns the content and its digest."""
        return (content := self._read(path, limit)), digest(content)

    def list(self, folder: str) -> tuple[Listed, ...]:
        """The files, folders and links of a folder or an archive, by name. Raises OSError."""
        try:
            found = self._list(folder)
        except OSError as error:
            self._seen["list", folder, 0] = _digest_of(error)
            raise
        self._seen["list", folder, 0] = digest(ascii([*map(tuple, found)]).encode())
        return found

    def spellings(self, folder: str) -> Mapping[str, Listed]:
        """Each entry of a folder, by its composed name. A run asks for each asset, and lists once. Raises OSError."""
        if folder not in self._spellings:
            self._spellings[folder] = {unicodedata.normalize("NFC", it.name): it for it in self.list(folder)}
        return self._spellings[folder]

    def resolve_once(self, path: str) -> str | None:
        """Where a path led when it was first asked for, as a folder of assets is for each of them."""
        if path not in self._resolved:
            self._resolved[path] = self.resolve(path)
        return self._resolved[path]

    def resolve(self, path: str) -> str | None:
        """Where the path leads through any links, or None if nothing is there."""
        real = os.path.realpath(path) if os.path.exists(path) else self._resolve_archived(path)  # noqa: PTH110
        self._seen["resolve", path, 0] = digest(ascii(real).encode())
        return real

    def _archive(self, path: str) -> "Archive":
        if path not in self._archives:
            from packc.read.archives import Archive

            self._archives[path] = Archive(path)
        return self._archives[path]

    def _read(self, path: str, limit: int) -> bytes:
        if (archive := archive_of(path)) and archive != path:
            return self._archive(archive).read(_steps(path, archive), limit)
        with open(path, "rb") as file:  # noqa: PTH123 - a Path for each file shows in an unchanged run
            return file.read(min(limit, os.fstat(file.fileno()).st_size) + 1)

    def _list(self, folder: str) -> tuple[Listed, ...]:
        if archive := archive_of(folder):
            names = self._archive(archive).list(_steps(folder, archive))
            return tuple(sorted(Listed(name, is_folder, is_link=False) for name, is_folder in names.items()))
        with os.scandir(folder) as scan:
            return tuple(sorted([_listed(it) for it in scan if it.is_symlink() or it.is_file() or it.is_dir()]))

    def _resolve_archived(self, path: str) -> str | None:
        """An archive holds no links, so a path in it leads to itself."""
        if archive := archive_of(path):
            with suppress(OSError):
                self._archive(archive).find(_steps(path, archive))
                return path
        return None

    @property
    def observations(self) -> tuple[Observation, ...]:
        return tuple((*question, answer) for question, answer in self._seen.items())

    def still_gives(self, observation: Observation) -> bool:
        question, path, limit, answer = observation
        try:
            if question == "read":
                self.read(path, limit)
            elif question == "list":
                self.list(path)
            else:
                self.resolve(path)
        except OSError:
            pass
        return self._seen[question, path, limit] == answer


def _listed(entry: os.DirEntry[str]) -> Listed:
    if entry.is_symlink():
        return Listed(entry.name, os.path.isdir(entry), is_link=True)  # noqa: PTH112 - never raises
    return Listed(entry.name, entry.is_dir(), is_link=False)


def _steps(path: str, archive: str) -> list[str]:
    return path[len(archive) :].split(os.sep)[1:]  # noqa: PTH206 - the text is no whole path


def _digest_of(error: OSError) -> bytes:
    return digest(ascii((error.errno, error.strerror, type(error).__name__)).encode())
