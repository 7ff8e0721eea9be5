"""Every ID that a definition names is in the game, of the right kind, and in a pack that the writer depends on."""

from collections.abc import Iterator

from packc.analysis.content import Content
from packc.diagnostics.finding import Finding
from packc.diagnostics.wording import code


def check(content: Content) -> Iterator[Finding]:
    faults: dict[tuple[str, tuple[str, ...], str], tuple[str, str | None] | None] = {}
    for key, facts in content.facts.items():
        for reference in facts.references:
            question = reference.value, reference.kinds, reference.pack_id
            if question not in faults:
                faults[question] = content.library.unknown(*question) or _template(content, reference.value)
            if fault := faults[question]:
                place = content.place(key, reference.path, key=reference.is_key)
                yield Finding("unknown-reference", fault[0], place, fault[1])


def _template(content: Content, target: str) -> tuple[str, str] | None:
    if target in content.facts and content.is_template(target):
        return f"{code(target)} is a template, so it is not in the game", "name a definition that `extends` it"
    return None
