"""The errors of saves and replays."""

from packschema.causes import FileError


class SaveError(FileError):
    """The message completes the sentence "<the folder> ..."."""


class ReplayError(SaveError):
    """The message completes the sentence "<the file> ..."."""


def damaged_by(error: Exception) -> SaveError:
    """Makes the error for a state that is well typed, and yet makes a rule fail."""
    return SaveError(f"is damaged: its parts do not fit together ({describe(error)})")


def describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".removesuffix(": ")[:200]
