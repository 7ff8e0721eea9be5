"""What may be written at a path, and what it means."""

from collections.abc import Iterator

from packc.emit.describe import default_of, describe
from packc.link.paths import members, shapes_at
from packc.link.placing import BEFORE, PLACING
from packc.link.shapes import Leaf, MapOf, Member, OneKey, Shape
from packc.lsp.site import Site
from packc.lsp.vocabulary import Offer
from packc.read.nodes import NodePath, Table
from packschema.kinds import kind_of
from packschema.markers import Named, Ref, RefOrRole

COLON = ": "


def meaning(member: Member) -> str:
    form = describe(member.shape, lambda shape: shape.noun if isinstance(shape, OneKey) else "map")
    default = "required" if member.info.is_required() else (it := default_of(member)) and f"default {it}"
    return f"{member.info.description or ''}\n\n{'; '.join(filter(None, (form, default)))}".strip()


def offers(site: Site) -> Iterator[Offer]:
    cursor = site.cursor
    if cursor.may_be_key and not cursor.path and site.file.stem.lower() != "pack":
        yield from _entries(site)
    if cursor.may_be_key and _is_ordered(site, cursor.path[:-1]):
        yield Offer(BEFORE, PLACING, COLON)
    if cursor.may_be_value and cursor.path[-1:] == (BEFORE,) and _is_ordered(site, cursor.path[:-2]):
        yield from (Offer(it) for it in _neighbours(site) if it != cursor.path[-2])
    for shape in site.shapes:
        if cursor.may_be_key:
            yield from (Offer(name, meaning(member), COLON) for name, member in members(shape).items())
            keys = _values(site, shape.key) if isinstance(shape, MapOf) else ()
            yield from (it._replace(sequel=COLON) for it in keys)
        if cursor.may_be_value:
            yield from _values(site, shape.words if isinstance(shape, OneKey) else shape)


def _is_ordered(site: Site, path: NodePath) -> bool:
    return any(isinstance(it, MapOf) and it.order for it in shapes_at(site.draft.library, site.file, path))


def _neighbours(site: Site) -> Iterator[str]:
    """Yields the entries that an edit's entry may go before."""
    field = str(site.cursor.path[-3])
    if space := site.vocabulary.declaring_fields.get(field):
        yield from (it.name for it in site.declarations(space))
    for key in (it for it in site.owners if it in site.content.facts):
        if isinstance(entries := site.content.linker.link(key).tree.values.get(field), Table):
            yield from entries.values


def _entries(site: Site) -> Iterator[Offer]:
    content = site.content
    if site.is_translation:
        yield from (Offer(text.key, "", COLON) for _, text in content.texts_in_game())
    else:
        yield from (Offer(f"{name}.", kind.model.__doc__ or "") for name, kind in content.game.schema.kinds.items())
        yield from (Offer(key, "Edit it with `override: true`.", COLON) for key in content.in_game)


def _values(site: Site, leaf: Shape | None) -> Iterator[Offer]:
    if not isinstance(leaf, Leaf):
        return
    yield from map(Offer, ("true", "false") if leaf.form == "boolean" else leaf.words)
    content, marker, own = site.content, leaf.marker, str(site.cursor.path[0])
    if isinstance(marker, Ref):
        yield from map(Offer, (*marker.words, *(key for key in content.in_game if kind_of(key) in marker.kinds)))
    if isinstance(marker, Named | RefOrRole):
        yield from _names(site, marker.space if isinstance(marker, Named) else "role")
    elif site.cursor.path[-1] == "extends":
        yield from (Offer(key) for key in content.facts if kind_of(key) == kind_of(own) and key != own)


def _names(site: Site, space: str) -> Iterator[Offer]:
    if site.is_shared(space):
        yield from map(Offer, site.shared_names(space))
    elif site.cursor.path[-1] not in site.vocabulary.declaring_fields:
        yield from (Offer(it.name, it.meaning) for it in site.declarations(space))
        yield from site.vocabulary.reserved(site, space)
