"""Where a role, or another name that is good only inside some definitions, is written."""

from collections.abc import Iterator

from packc.analysis.content import Content
from packc.diagnostics.finding import Place
from packc.lsp.site import Local, Site
from packc.read.nodes import Scalar
from packschema.markers import Marker, Named, Text


def declared_at(site: Site, local: Local) -> list[Place]:
    places = (it.place for it in site.declarations(local.space) if it.name == local.name and it.place)
    return [*dict.fromkeys(places)]


def used_at(site: Site, content: Content, local: Local) -> list[Place]:
    """Returns its uses in the definitions that get it from the same declaration, and in their translations."""
    declared = set(declared_at(site, local))

    def shares_it(key: str) -> bool:
        is_user = any((use.space, use.value) == local for use in content.facts[key].names)
        return is_user and any(it.place in declared for it in site.vocabulary.declarations(content, key, local.space))

    places = {
        node.place_of(start, end)
        for key in content.facts
        if key in site.owners or shares_it(key)
        for marker, node in _strings(content, key)
        for inner, start, end in content.game.rules.mentions(marker, node.text)
        if inner == Named(local.space) and node.text[start:end] == local.name
    }
    # A declaration's place takes in its quotes.
    return sorted(it for it in places if not any(_is_within(it, whole) for whole in declared))


def _is_within(part: Place, whole: Place) -> bool:
    return (part.file, part.line) == (whole.file, whole.line) and whole.column <= part.column < whole.end_column


def _strings(content: Content, key: str) -> Iterator[tuple[Marker, Scalar]]:
    yield from ((mark.marker, mark.node) for mark in content.linker.link(key).marks)
    for text in content.texts_of(key):
        for language in content.languages:
            if node := content.translation(text, language):
                yield Text(text.placeholders, text.story), node
