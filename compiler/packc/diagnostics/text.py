"""Findings as a person reads them in a terminal."""

import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from packc.diagnostics.finding import Finding, Place
from packc.diagnostics.wording import counted

_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u2028-\u202e\u2060-\u2069\ud800-\udfff\ufeff]")
_COLOURS = {"error": "1;31", "warning": "1;33", "note": "1;36", "frame": "1;34", "strong": "1"}
_SHOWN_BEFORE = 70
_SHOWN_IN_ALL = 140


def sanitize(text: str) -> str:
    """Spells out what a terminal or a CI log would obey or hide."""
    spelled = _UNSAFE.sub(lambda match: ascii(match[0])[1:-1], text)
    return spelled.replace("##[", "#\\x23[")


def shown_path(file: str) -> str:
    path, here = Path(file), Path.cwd()
    return (path.relative_to(here) if path.is_relative_to(here) else path).as_posix()


def render_text(findings: Sequence[Finding], *, colour: bool = False) -> str:
    return "".join(_Page(finding, colour).render() + "\n\n" for finding in findings)


def tally(findings: Sequence[Finding]) -> str:
    errors = sum(finding.severity == "error" for finding in findings)
    counts = {"error": errors, "warning": len(findings) - errors}
    return " and ".join(counted(count, noun) for noun, count in counts.items() if count) or "no findings"


def width_of(text: str) -> int:
    """The width of a text in a terminal's cells."""
    return sum(0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)


class _Page:
    def __init__(self, finding: Finding, colour: bool) -> None:
        self.finding = finding
        self.colour = colour
        places = [finding.place, *(related.place for related in finding.related)]
        self.margin = " " * max(len(str(place.line)) for place in places)

    def paint(self, style: str, text: str) -> str:
        return f"\x1b[{_COLOURS[style]}m{text}\x1b[0m" if self.colour else text

    def render(self) -> str:
        finding = self.finding
        heading = self.paint(finding.severity, f"{finding.severity}[{finding.code}]")
        lines = [heading + self.paint("strong", f": {sanitize(finding.message)}")]
        lines += self.snippet(finding.place, "-->", finding.severity, "^", "")
        for related in finding.related:
            lines += self.snippet(related.place, ":::", "note", "-", f" {sanitize(related.message)}")
        if finding.help:
            lines.append(f"{self.margin} {self.paint('frame', '=')} help: {sanitize(finding.help)}")
        return "\n".join(lines)

    def snippet(self, place: Place, arrow: str, style: str, stroke: str, label: str) -> list[str]:
        where = f"{self.margin}{self.paint('frame', arrow)} {sanitize(shown_path(place.file))}"
        where += f":{place.line}:{place.column}"
        if not place.excerpt:
            return [where + label]
        start, end = place.column - place.excerpt_column, place.end_column - place.excerpt_column
        first = start - _SHOWN_BEFORE if start > _SHOWN_BEFORE and len(place.excerpt) > _SHOWN_IN_ALL else 0
        last = first + _SHOWN_IN_ALL
        before, culprit, after = (
            sanitize(place.excerpt[low : min(high, last)].replace("\t", "→"))
            for low, high in [(first, start), (start, end), (end, last)]
        )
        before = ("…" if first or place.excerpt_column > 1 else "") + before
        after += "…" if len(place.excerpt) > last else ""
        bar = self.paint("frame", "|")
        number = self.paint("frame", str(place.line).rjust(len(self.margin)))
        underline = " " * width_of(before) + self.paint(style, stroke * max(1, width_of(culprit)) + label)
        return [
            where,
            f"{self.margin} {bar}",
            f"{number} {bar} {before}{culprit}{after}",
            f"{self.margin} {bar} {underline}",
        ]
