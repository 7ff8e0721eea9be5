"""No pack uses a name that `renamed` lists, since every load moves its value to the new name."""

from collections.abc import Iterator

from packc.analysis.content import Content
from packc.diagnostics.finding import Finding, Place, Related
from packc.diagnostics.wording import code
from packc.link.renames import final_names, rename_steps
from packc.read.nodes import Scalar
from packschema.kinds import kind_of
from packschema.markers import Marker, Named, Text


def check(content: Content) -> Iterator[Finding]:
    spaces = content.game.schema.name_spaces
    final = final_names(rename_steps(content.pack_set))
    former = {old: new for old, new in final.items() if new and kind_of(old) == kind_of(new) in spaces}
    renamers = {old: pack for pack in reversed(content.pack_set.packs.values()) for old in pack.manifest.renamed}
    for symbol, user, place in _uses(content, former) if former else ():
        space, _, name = symbol.partition(".")
        renamer = renamers[symbol]
        entry = renamer.place("renamed", symbol, key=True)
        if content.pack_set.sees(user, renamer.id):
            help = f"it has been renamed {code(former[symbol].partition('.')[2])}"
            related = (Related(entry, "renamed here"),)
            yield Finding("unknown-reference", f"there is no longer a {space} {code(name)}", place, help, related)
        elif content.pack_set.sees(renamer.id, user):
            message = f"the pack {code(user)} still uses the {space} {code(name)}, so saves must keep it"
            yield Finding("invalid-value", message, entry, "delete this line", (Related(place, "used here"),))
        else:
            message = f"the unrelated pack {code(renamer.id)} renames the {space} {code(name)}, so saves would lose it"
            help = f"all packs share one set of names; call yours {code(f'{user}_{name}')}"
            yield Finding("override-conflict", message, place, help, (Related(entry, "renamed here"),))


def _uses(content: Content, former: dict[str, str]) -> Iterator[tuple[str, str, Place]]:
    """Each use is a former name, the pack that wrote it, and its place."""
    for key, facts in content.facts.items():
        if any(f"{use.space}.{use.value}" in former for use in facts.names):
            for mark in content.linked(key).marks:
                yield from _in_string(content, mark.marker, mark.node, former)
    shown = {text.key: text.digest for texts in content.texts.values() for text in texts.uses}
    for locale in content.locales:
        for key, node in locale.texts.items():
            # A translation whose line has gone or changed is never shown, and must not stop a build.
            if key in shown and locale.has(key, shown[key]):
                yield from _in_string(content, Text(story=True), node, former)


def _in_string(
    content: Content, marker: Marker, node: Scalar, former: dict[str, str]
) -> Iterator[tuple[str, str, Place]]:
    for inner, start, end in content.game.rules.mentions(marker, node.text):
        if isinstance(inner, Named) and (symbol := f"{inner.space}.{node.text[start:end]}") in former:
            yield symbol, node.source.pack_id, node.place_of(start, end)
