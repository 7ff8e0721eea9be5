"""Every ID that a definition names is in the game, of the right kind, and in a pack that the writer depends on."""

from collections.abc import Iterator

from packc.analysis.content import Content
from packc.diagnostics.finding import Finding
from packc.diagnostics.wording import code
from packc.link.library import Unknown
from packschema.markers import Ref


def check(content: Content) -> Iterator[Finding]:
    faults: dict[tuple[str, tuple[str, ...], str], Unknown | None] = {}
    for key, facts in content.facts.items():
        for reference in facts.references:
            question = reference.value, reference.kinds, reference.pack_id
            if question not in faults:
                faults[question] = content.unknown(*question) or _template(content, reference.value)
            if fault := faults[question]:
                yield fault.at(content.place_of(key, reference))
    for use in content.translated_uses:
        if isinstance(use.marker, Ref):
            question = use.value, use.marker.kinds, use.node.source.pack_id
            if fault := content.unknown(*question) or _template(content, use.value):
                yield fault.at(use.place)


def _template(content: Content, target: str) -> Unknown | None:
    if target in content.facts and content.is_template(target):
        return Unknown(f"{code(target)} is a template, so it is not in the game", "name a definition that `extends` it")
    return None
