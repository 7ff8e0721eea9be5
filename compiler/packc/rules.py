"""The part of a game's description that judges content."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from msgspec import Struct, field

from packc.analysis.content import Content
from packc.analysis.facts import Facts, whole_string
from packc.analysis.survey import Survey
from packc.diagnostics.finding import Finding
from packc.link.safety import Guard
from packschema.markers import Marker, Span

Check = Callable[[Any], Iterable[Finding]]


class Rules(Struct, frozen=True):
    per_set: Sequence[Check | str] = ()
    """Checks that take the `Content`. One that has found nothing runs again only when what it read there has changed.

    One that is named as `module:function` is not even imported until then.
    """
    per_definition: Sequence[Check] = ()
    """Checks that take the `Survey` of one definition, so they run only when it has changed."""
    guards: Mapping[str, Guard] = field(default_factory=dict)
    """The fields that no edit may weaken, by name."""
    mentions: Callable[[Marker, str], Iterable[Span]] = whole_string
    """Says which IDs and names a marked string holds, and where. Checks, rename and the editor all ask it."""
    survey: type[Survey] = Survey
    facts: type[Facts] = Facts
    content: type[Content] = Content
    """A game with an analysis of its own subclasses these three."""
    prefetched_kinds: tuple[str, ...] = ()
    """The kinds whose facts are all that checks ask for, so that other processes can survey them."""
