"""The fixes that a finding spells out, as edits to its line."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from packc.diagnostics.finding import Finding

_REPLACEMENT = re.compile(
    r"(?:did you mean|it has been renamed|(?:for an? \w+, )?write|an? \w+ is written) `([^`…]+)`\??"
)
_QUOTED = re.compile(r"""put the whole text in quotes: (".*"|'.*')(?: \(or, for a comment.*)?""")
_LEAD = re.compile(r" *(?:- +)*(?:[\w.]+: +)?")
_WORD = re.compile(r"[\w.-]+")
_BRACED = re.compile(r"[{｛][\w.]+[}｝]")


class Fix(NamedTuple):
    """Columns count from 0."""

    title: str
    start: int
    end: int
    text: str


def fixes_for(finding: Finding, line: str) -> Iterator[Fix]:
    start, end, help = finding.place.column - 1, finding.place.end_column - 1, finding.help or ""
    if found := _REPLACEMENT.fullmatch(help):
        typed, meant = line[start:end], found[1]
        if _WORD.fullmatch(typed.strip("\"'")) or (_BRACED.fullmatch(typed) and _BRACED.fullmatch(meant)):
            yield Fix(f"Change it to {meant}", start, end, meant)
        elif finding.message == f"`{typed}` is not an operator":
            yield Fix(f"Change it to {meant}", start, end, _spaced(meant, line[:start], line[end:]))
    found, lead = _QUOTED.fullmatch(help), _LEAD.match(line)
    # Inside braces, the text ends before its line does, and the writer must see to it.
    if found and lead and line[lead.end() :].strip() in (found[1][1:-1], found[1][1:-1].replace('\\"', '"')):
        yield Fix("Put the text in quotes", lead.end(), len(line), found[1])
    if finding.severity == "warning":
        yield Fix("Silence this warning here", len(line), len(line), f"  # packc: ignore[{finding.code}]")


def _spaced(operator: str, before: str, after: str) -> str:
    """Keeps an operator that is a word from running into its neighbours."""
    if not operator.isalpha():
        return operator
    return " " * bool(re.match(r"[\w)]", before[-1:])) + operator + " " * bool(after[:1].strip())
