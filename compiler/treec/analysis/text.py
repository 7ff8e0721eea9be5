"""What story text may hold in braces: the game's values, counters and roles."""

import re
from collections.abc import Collection, Iterable

from packc.analysis import braces
from packc.analysis.facts import Span, whole_string
from packc.diagnostics.finding import Finding
from packc.read.nodes import Scalar
from packschema.markers import Marker, Named, Text
from packschema.placeholders import BRACES
from packschema.scalars import NAME_PATTERN
from treeschema.values import COUNTER_PREFIX, VALUE_RANGES

_ADVICE = "text may hold a value such as `{gold}`, `{counter.NAME}`, or a role under `participants`; `{{` is a brace"


def mentions(marker: Marker, text: str) -> Iterable[Span]:
    """The IDs and names in a marked string, each with its characters."""
    if not isinstance(marker, Text):
        return whole_string(marker, text)
    found = BRACES.finditer(text) if marker.story and "{" in text else ()
    counters = (it.span("name") for it in found if _is_counter(it["name"] or ""))
    return [(Named("counter"), start + len(COUNTER_PREFIX), end) for start, end in counters]


def roles_in(marker: Marker, text: str) -> list[str]:
    """The placeholders that can only be roles."""
    if not (isinstance(marker, Text) and marker.story):
        return []
    names = dict.fromkeys(it["name"] for it in BRACES.finditer(text) if it["name"] is not None)
    return [it for it in names if not (it in VALUE_RANGES or it in marker.placeholders or _is_counter(it))]


def faults(
    node: Scalar, placeholders: Collection[str], story: bool, roles: Collection[str] | None
) -> Iterable[Finding]:
    """With `roles` of None, any name that could be a role passes."""

    def accepts(name: str) -> object:
        return _is_counter(name) or (roles is None and re.fullmatch(NAME_PATTERN, name))

    known = [*placeholders, *(roles or ())]
    return braces.faults(node, [*known, *VALUE_RANGES], accepts, _ADVICE) if story else braces.faults(node, known)


def _is_counter(name: str) -> bool:
    return name.startswith(COUNTER_PREFIX) and bool(re.fullmatch(NAME_PATTERN, name.removeprefix(COUNTER_PREFIX)))
