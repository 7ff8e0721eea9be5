"""No loop makes gold or goods from nothing."""

from collections.abc import Iterator

from packc.diagnostics.finding import Finding, Related
from packc.diagnostics.wording import code, listed
from treec.analysis.content import Content
from treec.economy.free_loops import Loop, multiplications, resales
from treec.economy.model import EconomyModel
from treec.economy.process import ProcessKind

RULE = "free-loop"
_FIELDS = ("inputs", "outputs", "output", "count", "places")
_MOST_RELATED = 4


def check(content: Content, economy: EconomyModel) -> Iterator[Finding]:
    for purchase in resales(economy):
        key, (supplier,) = purchase.source, purchase.places
        item = economy.definitions.items[key]
        message = (
            f"{code(supplier)} sells {code(key)} for {purchase.cost.gold}G, and the market pays"
            f" {item.base_sell_price}G, which makes gold from nothing"
        )
        place, cause = content.place(key, ("base_sell_price",)), None
        if (item.purchase_price or 0) >= item.base_sell_price:
            # One discount may undercut many items.
            place, cause = content.place(supplier, ("price_percent",)), f"{RULE} {supplier}"
        help = "let no supplier ask less than the item's `base_sell_price`"
        finding = Finding(RULE, message, place, help, severity="warning", cause=cause)
        yield content.traced(finding, [(key, "purchase_price"), (key, "base_sell_price"), (supplier, "price_percent")])
    for loop in multiplications(economy):
        # A misspelt output would pass for something extra.
        if all(good in content.in_game for step in loop.steps for good in step.makes):
            yield _multiplication(content, economy, loop)


def _multiplication(content: Content, economy: EconomyModel, loop: Loop) -> Finding:
    """The finding goes to the pack that loads last, since the others were sound without it."""
    order = {name: position for position, name in enumerate(content.pack_set.packs)}
    keys = [*dict.fromkeys(step.source for step in loop.steps)]
    last = max(keys, key=lambda key: (order[content.linker.entries(key)[0].pack_id], key))
    others = [key for key in keys if key != last]
    doing = "putting this down and breaking it" if last in economy.definitions.gear else "this"
    company = f", with {listed(others)}," if others else ""
    message = f"{doing}{company} gives back more than it takes, which makes goods from nothing"
    help = f"make less of {listed(sorted(loop.goods), 'or')}, or use up something from outside the loop"
    related = tuple(Related(content.place(key), "part of the loop") for key in others[:_MOST_RELATED])
    causes = [(key, field) for key in keys for field in _FIELDS]
    for step in loop.steps:
        tile_id = economy.definitions.gear[step.source].places if step.kind is ProcessKind.SALVAGE else None
        if tile_id and (mining := economy.definitions.tiles[tile_id].mining):
            causes += [(tile_id, "mining"), *((mining.drops or "", field) for field in ("always", "one_of", "draws"))]
    return content.traced(Finding(RULE, message, content.place(last), help, related, "warning"), causes)
