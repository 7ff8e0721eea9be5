"""Errors that a program can word for itself, in any language."""

from collections.abc import Mapping
from typing import NamedTuple


class Cause(NamedTuple):
    """What went wrong, as a key, with the names and numbers that go with it."""

    key: str
    details: Mapping[str, int | str]


class FileError(Exception):
    """Its message is plain English, which completes the sentence "<the file> ...". Its `cause` is for translating."""

    def __init__(self, message: str, key: str = "damaged", /, **details: int | str) -> None:
        super().__init__(message)
        self.cause = Cause(key, details)
