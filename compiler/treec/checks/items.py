"""Whatever is used up, or needed as a tool or a station, can be got from somewhere."""

from collections.abc import Iterator
from typing import NamedTuple

from packc.analysis.content import Cause
from packc.diagnostics.finding import Finding, Related
from packc.diagnostics.wording import code, listed
from packc.read.nodes import NodePath
from treec.analysis.content import Content
from treec.checks.suppression import goods_in_doubt
from treec.economy.definitions import Definitions
from treec.economy.model import EconomyModel
from treec.economy.reach import Gap, Shortfall, reach
from treec.economy.toolbox import tool_class
from treeschema.kinds import kind_of
from treeschema.kinds.expedition.tile import TileUse

_FIELDS_OF_A_SOURCE = ("inputs", "tool", "station", "inventory_inputs", "capacity", "mining", "fleece", "produces")
_MOST_TRACED = 12


class Want(NamedTuple):
    key: str
    path: NodePath
    is_key: bool = False


def check(content: Content, economy: EconomyModel) -> Iterator[Finding]:
    items, unpriced = economy.definitions.items, set()
    for key, supplier in economy.definitions.suppliers.items():
        for index, item_id in enumerate(supplier.items):
            if item_id in items and items[item_id].purchase_price is None:
                unpriced.add(item_id)
                message = f"{code(item_id)} has no `purchase_price`, so nobody can sell it"
                finding = Finding("invalid-value", message, content.place(key, ("items", index)), "give the item one")
                yield content.traced(finding, [(item_id, "purchase_price")])
    wants: dict[str, Want] = {}
    for good, want in _wants(content, economy):
        if good not in economy.had:
            wants.setdefault(good, want)
    if wants:
        had = unpriced | goods_in_doubt(content, economy)
        had.update(reach(economy.processes, had))
        gaps = {gap.chain[0]: gap for gap in Shortfall(economy.processes, had).gaps(wants)}
        for good, gap in gaps.items():
            yield _finding(content, economy.definitions, wants[good], gap)


def _wants(content: Content, economy: EconomyModel) -> Iterator[tuple[str, Want]]:
    definitions = economy.definitions
    kinds = {"item", "gear"} if definitions.islands else {"item"}
    for key, facts in content.in_game.items():
        for use in () if facts.event and facts.event.disabled else facts.references:
            if use.role == "needs" and not kinds.isdisjoint(use.kinds):
                yield use.value, Want(key, use.path, use.is_key)
    for key, craft in definitions.crafts.items() if definitions.islands else ():
        if craft.station:
            yield craft.station, Want(key, ("station",))
    for key in economy.expedition.found_in:
        tile = definitions.tiles[key]
        if (mining := tile.mining) and mining.needs and tile.use is not TileUse.CHEST:
            yield tool_class(mining.needs.kind, mining.needs.tier), Want(key, ("mining", "needs"))


def _finding(content: Content, definitions: Definitions, want: Want, gap: Gap) -> Finding:
    good, link = gap.chain[0], gap.chain[-1]
    who = "the inn" if good in definitions.items else "the owner"
    message = f"this needs {_named(content, good)}, which {who} has no way to get"
    if link != good:
        message += f": the missing link is {_named(content, link)}"
    related = [Related(content.place(link), f"the {kind_of(link)}")] if link in content.facts else []
    place = content.place(want.key, want.path, key=want.is_key)
    finding = Finding("unobtainable-item", message, place, _mend(content, definitions, gap), tuple(related))
    causes: list[Cause] = [(link, "purchase_price"), (link, "legal_status"), (want.key, *want.path[:1])]
    for name in (*gap.chain[-_MOST_TRACED:], *gap.circle[:_MOST_TRACED]):
        causes += content.former_uses(name)
    causes += [(maker.source, field) for maker in gap.makers[:_MOST_TRACED] for field in _FIELDS_OF_A_SOURCE]
    if link in definitions.items and definitions.items[link].purchase_price is not None:
        causes += [(seller, "sells_all_legal_items") for seller in definitions.suppliers]
    return content.traced(finding, causes)


def _named(content: Content, good: str) -> str:
    """A class of tools is in words already."""
    return code(good) if good in content.facts else good.replace("any ", "a ", 1)


def _mend(content: Content, definitions: Definitions, gap: Gap) -> str:
    link = gap.chain[-1]
    if gap.circle:
        others = [good for good in gap.circle[1:] if good in content.facts]
        maker = gap.makers[0].source
        if not others:
            return f"only {code(maker)} gives it, and needs one to begin with; let the first come from elsewhere"
        return f"it comes only by way of {listed(others)}, and so of itself; let one of these come from elsewhere"
    if link in definitions.tiles:
        return "put the tile in an island's `terrain`, or add gear that `places` it"
    if link not in definitions.items:
        return "add a craft that makes it, or loot that drops it from a tile or creature of an island"
    if definitions.items[link].purchase_price is not None:
        return "it has a price but no seller: add it to a supplier's `items`"
    return "give the item a `purchase_price` or a recipe, put it in a room's `stock`, or have an event give it"
