"""What rules cannot judge, because of a mistake that has been reported already."""

from collections.abc import Collection, Iterable

from packc.diagnostics.finding import Finding
from treec.analysis.content import Content
from treec.checks import islands
from treec.economy.definitions import ISLAND_KINDS
from treec.economy.model import EconomyModel
from treec.economy.toolbox import tool_class
from treeschema.kinds import kind_of


def is_any_broken(content: Content, kinds: Collection[str]) -> bool:
    doubts = content.doubts
    return bool(doubts.incomplete_packs) or any(kind_of(it) in kinds for it in (*doubts.broken_ids, *doubts.unread_ids))


def are_islands_in_doubt(content: Content) -> bool:
    """One slip in a terrain or a table may cut off anything on an island."""
    uses = (use for facts in content.in_game.values() for use in facts.references)
    return (
        is_any_broken(content, ISLAND_KINDS)
        or any(
            not ISLAND_KINDS.isdisjoint(use.kinds)
            and (use.value not in content.in_game or kind_of(use.value) not in use.kinds)
            for use in uses
        )
        or any(islands.check(content))
    )


def goods_in_doubt(content: Content, economy: EconomyModel) -> set[str]:
    """What is broken, or may be given by something broken or misspelt."""
    definitions = economy.definitions
    items, sound = definitions.items, {*definitions.items, *definitions.gear, *definitions.tiles}
    every_use = [(key, use) for key, facts in content.in_game.items() for use in facts.references]
    uses = [(key, use) for key, use in every_use if not {"item", "gear", "tile"}.isdisjoint(use.kinds)]
    names = {use.value for key, use in uses if use.value not in sound or not content.facts[key].sound}
    names |= {recipe.station for recipe in definitions.recipes.values()}
    typos = sorted({use.value for _, use in uses if use.role != "needs"} - content.facts.keys())
    names.update(filter(None, (content.library.likeliest(typo, ("item",)) for typo in typos)))
    if "supplier" in map(kind_of, (*content.doubts.broken_ids, *content.doubts.unread_ids)):
        names.update(key for key, item in items.items() if item.purchase_price is not None)
    if are_islands_in_doubt(content):
        names.update(definitions.gear, definitions.tiles)
        names.update(it.at_the_inn.item for it in definitions.gear.values() if it.at_the_inn and it.at_the_inn.item)
        names.update(good for it in economy.processes for good in it.tools if good not in items)
        needed = (tile.mining.needs for tile in definitions.tiles.values() if tile.mining)
        names.update(tool_class(it.kind, it.tier) for it in needed if it)
    incomplete = content.doubts.incomplete_packs
    return names | content.doubts.words | {use.value for _, use in uses if use.pack_id in incomplete}


def is_story_in_doubt(content: Content) -> bool:
    """A broken definition or a misspelt ID may have been meant to start, raise or stop anything."""
    uses = (use for facts in content.in_game.values() for use in facts.references)
    return any(content.doubts) or any(use.value not in content.in_game for use in uses if "." in use.value)


def unless_in_doubt(content: Content, findings: Iterable[Finding]) -> list[Finding]:
    found = list(findings)
    return [it for it in found if it.severity == "error"] if found and is_story_in_doubt(content) else found
