"""Checks that every pair of braces in a text can be filled in."""

import re
from collections.abc import Callable, Collection, Iterator
from unicodedata import normalize

from packc.diagnostics.finding import Finding, Place
from packc.diagnostics.wording import code, listed, nearest
from packc.read.nodes import Scalar
from packschema.placeholders import BRACES

RULE = "placeholder"

_FULL_WIDTH = re.compile(r"｛([a-z][a-z0-9_.]*)｝")
_MOST_IN_ONE_TEXT = 10


def has_braces(text: str) -> bool:
    return "{" in text or "}" in text or "｛" in text


def faults(
    node: Scalar, known: Collection[str], accepts: Callable[[str], object] | None = None, advice: str | None = None
) -> Iterator[Finding]:
    """A placeholder must be `known`, or one that the game `accepts`. The `advice` is for one that is like none."""
    seen = set(known)
    if wide := _FULL_WIDTH.search(node.text):
        message = f"the braces of {code(wide[0])} are full-width, so it is shown as it is, and not filled in"
        yield Finding(RULE, message, place_of(node, wide), f"write `{{{wide[1]}}}`", severity="warning")
    for match in BRACES.finditer(node.text):
        name = match["name"]
        if match["broken"]:
            help = f"close it, or write `{match[0] * 2}` to show the brace itself"
            yield Finding(RULE, f"this {code(match[0])} has no partner", place_of(node, match), help)
            return
        if name is None or name in seen:
            continue
        if not (accepts and accepts(name)):
            yield Finding(RULE, f"nothing fills in {code(match[0])}", place_of(node, match), _help(name, known, advice))
            seen.add(name)
            if len(seen) - len(known) >= _MOST_IN_ONE_TEXT:
                return


def _help(name: str, known: Collection[str], advice: str | None) -> str:
    if meant := nearest(normalize("NFKC", name).strip(), known):
        return f"did you mean `{{{meant}}}`?"
    allowed = listed(f"{{{each}}}" for each in known) if known else "no placeholders"
    return advice or f"this text may hold {allowed}; write `{{{{` to show a brace"


def place_of(node: Scalar, match: re.Match[str]) -> Place:
    """The braces themselves, which may be lines into the text, unless an escape has changed how they were typed."""
    nth = node.text.count(match[0], 0, match.start())
    typed = [found.start() for found in re.finditer(re.escape(match[0]), node.as_typed)]
    if nth >= len(typed):
        return node.place
    return node.source.place(node.start + typed[nth], node.start + typed[nth] + len(match[0]))
