"""Each entry of `renamed` takes an old save to a definition that exists."""

from collections.abc import Iterator

from packc.analysis.content import Content
from packc.analysis.text_keys import is_text_key
from packc.diagnostics.finding import Finding
from packc.diagnostics.wording import a, code
from packc.link.packs import Pack
from packc.link.renames import final_names, rename_steps
from packschema.kinds import kind_of


def check(content: Content) -> Iterator[Finding]:
    steps = rename_steps(content.pack_set)
    final = final_names(steps)
    for pack in content.pack_set.packs.values():
        for old, new in pack.manifest.renamed.items():
            if is_text_key(content, new):
                continue  # A text is there only for saves to quote, and may since have been edited.
            if finding := _fault(content, pack, old, new, steps, final):
                yield finding


def _fault(
    content: Content, pack: Pack, old: str, new: str, steps: dict[str, str], final: dict[str, str | None]
) -> Finding | None:
    at_old, at_new = pack.place("renamed", old, key=True), pack.place("renamed", old)
    if kind_of(old) != kind_of(new):
        return Finding("invalid-value", f"{a(kind_of(old))} cannot be renamed to {a(kind_of(new))}", at_new)
    if old in content.ids:
        help = "the former ID goes on the left; delete this line if the ID is in use again"
        return Finding("invalid-value", f"{code(old)} is still defined, so saves must keep it", at_old, help)
    if steps[old] != new:
        return Finding("override-conflict", f"another pack renames {code(old)} to {code(steps[old])}", at_new)
    if final[old] is None:
        is_first = old <= new or new in content.ids
        return Finding("invalid-value", f"the renames of {code(old)} go round in a loop", at_new) if is_first else None
    if new in steps or kind_of(new) in content.game.schema.name_spaces or new in content.library.inactive:
        return None
    if fault := content.unknown(new, [kind_of(new)], pack.id):
        return fault.at(at_new)
    if new in content.ids and content.is_template(new):
        return Finding("unknown-reference", f"{code(new)} is a template, so it is not in the game", at_new)
    return None
