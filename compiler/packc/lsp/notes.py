"""What the word under the cursor is, and where it comes from."""

from collections.abc import Iterator

from packc.analysis.content import Content
from packc.diagnostics.finding import Place
from packc.diagnostics.text import shown_path
from packc.diagnostics.wording import dotted
from packc.emit.show import show
from packc.lsp import expressions, fields
from packc.lsp.local_names import declared_at
from packc.lsp.site import Local, Site
from packschema.kinds import kind_of

_MOST_PLACES = 8


def definitions(site: Site) -> list[Place]:
    """A shared name is defined at the places that set it."""
    symbol, library = site.symbol, site.content.library
    if not isinstance(symbol, str):
        return declared_at(site, symbol) if symbol else []
    entry = library.definitions.get(symbol) or library.inactive.get(symbol)
    return [entry.key.place] if entry else set_at(site.content, symbol)


def set_at(content: Content, symbol: str) -> list[Place]:
    space, _, name = symbol.partition(".")
    uses = ((key, use) for key, facts in content.in_game.items() for use in facts.names)
    return [content.place(key, it.path) for key, it in uses if (it.space, it.value, it.role) == (space, name, "sets")]


def hover(site: Site) -> str:
    """Plain text, so that a pack's words stay words."""
    word = [*dict.fromkeys(filter(None, (expressions.meaning(site), *_about_the_symbol(site))))]
    return "\n\n".join(word if word and site.slot else [*word, *_about_the_field(site)])


def _about_the_symbol(site: Site) -> Iterator[str]:
    content, symbol = site.content, site.symbol
    places = ", ".join(f"{shown_path(it.file)}:{it.line}" for it in definitions(site)[:_MOST_PLACES])
    if isinstance(symbol, Local):
        known = (*site.declarations(symbol.space), *site.vocabulary.reserved(site, symbol.space))
        yield next((meaning for name, meaning, _ in known if name == symbol.name), "")
        yield f"Defined at {places}" if places else ""
    elif symbol and site.is_shared(kind_of(symbol)):
        yield f"A {kind_of(symbol)}, set at {places}" if places else f"A {kind_of(symbol)}. Nothing sets it."
    elif symbol:
        named = show(content, symbol).definition if symbol in content.facts else {}
        title = next(filter(None, map(named.get, content.game.title_fields)), symbol)
        yield f"{title}\nDefined at {places}"


def _about_the_field(site: Site) -> Iterator[str]:
    content, path = site.content, site.path
    yield from map(fields.meaning, site.fields)
    if path and path[0] in content.facts and (writes := show(content, str(path[0])).sources.get(dotted(path[1:]))):
        yield "Set by " + ", then by ".join(f"{it.pack} at {it.file}:{it.line}" for it in writes)
