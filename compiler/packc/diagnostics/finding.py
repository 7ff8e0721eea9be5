"""What the compiler tells a writer."""

import re
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

Severity = Literal["error", "warning"]

UNKNOWN_GAME = "unknown-game"

_IGNORE = re.compile(r"#\s*packc:\s*ignore\[([^\]]*)\]")


class RefusalError(Exception):
    """The command cannot start, for a reason that has no line in a pack."""


class Place(Struct, frozen=True, order=True):
    """A stretch of one line. Lines and columns count from 1, in characters, and `end_column` is past its end."""

    file: str
    line: int = 1
    column: int = 1
    end_column: int = 1
    excerpt: str = ""
    """The line, or the part of a very long one that begins at `excerpt_column`."""
    excerpt_column: int = 1


class Related(Struct, frozen=True):
    place: Place
    message: str


class Finding(Struct, frozen=True):
    code: str
    message: str
    place: Place
    help: str | None = None
    related: tuple[Related, ...] = ()
    severity: Severity = "error"
    cause: str | None = None
    """Findings that share one come from a single mistake, so only the first is told."""

    @property
    def silenced(self) -> bool:
        comment = _IGNORE.search(self.place.excerpt) if self.severity == "warning" else None
        return comment is not None and self.code in re.split(r"[,\s]+", comment[1])


def caused_by(finding: Finding, edit: Place) -> Finding:
    """The same finding, shown at the edit that brought it about, since that is the line that a writer can change."""
    related = (Related(finding.place, "the edit affects this"), *finding.related)
    return replace(finding, place=edit, related=related, cause=f"{finding.code} {edit.file}:{edit.line}:{edit.column}")


def sorted_unique(findings: Iterable[Finding]) -> list[Finding]:
    """The findings in reading order, and each once: a template's mistake is met again in every child."""
    unique: dict[object, Finding] = {}
    for each in sorted(findings, key=lambda finding: (finding.place, finding.code)):
        # A patch's one wrong number comes out differently in each match.
        variant = "" if each.code == "invalid-value" else each.message
        if not each.silenced:
            unique.setdefault(each.cause or (each.place, each.code, variant), each)
    return sorted(unique.values(), key=lambda finding: (finding.place, finding.code, finding.message))


def has_errors(findings: Iterable[Finding]) -> bool:
    return any(finding.severity == "error" for finding in findings)
