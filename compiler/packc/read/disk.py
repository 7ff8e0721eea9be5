"""The compiler's only way to the file system. It notes every answer, so that a later run can tell if any changed."""

import hashlib
import os
from collections.abc import Mapping
from typing import Literal, NamedTuple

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
    """Paths are absolute. `unsaved` holds an editor's text, which stands in for the file's."""

    def __init__(self, unsaved: Mapping[str, bytes] | None = None) -> None:
        self._unsaved = unsaved or {}
        self._seen: dict[tuple[Question, str, int], bytes] = {}

    def read(self, path: str, limit: int) -> bytes:
        """The file's content, up to one byte more than `limit`. Raises OSError."""
        try:
            content = self._unsaved[path] if path in self._unsaved else _read(path, limit)
        except OSError as error:
            self._seen["read", path, limit] = str(error.errno).encode()
            raise
        self._seen["read", path, limit] = digest(content)
        return content

    def list(self, folder: str) -> tuple[Listed, ...]:
        """The folder's files, folders and links, by name. Raises OSError."""
        try:
            with os.scandir(folder) as scan:
                found = sorted(
                    Listed(entry.name, os.path.isdir(entry), entry.is_symlink())  # noqa: PTH112 - never raises
                    for entry in scan
                    if entry.is_symlink() or entry.is_file() or entry.is_dir()
                )
        except OSError as error:
            self._seen["list", folder, 0] = str(error.errno).encode()
            raise
        self._seen["list", folder, 0] = digest(ascii(found).encode())
        return tuple(found)

    def resolve(self, path: str) -> str | None:
        """Where the path leads through any links, or None if nothing is there."""
        real = os.path.realpath(path) if os.path.exists(path) else None  # noqa: PTH110 - never raises
        self._seen["resolve", path, 0] = digest(ascii(real).encode())
        return real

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


def _read(path: str, limit: int) -> bytes:
    with open(path, "rb") as file:  # noqa: PTH123 - a Path for each file shows in an unchanged run
        return file.read(min(limit, os.fstat(file.fileno()).st_size) + 1)
