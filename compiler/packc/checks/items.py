"""Whatever is used up can be got from somewhere."""

from collections.abc import Iterator

from packc.analysis.content import Content
from packc.analysis.facts import Reference
from packc.diagnostics.finding import Finding, Related
from packc.diagnostics.wording import code
from packschema.kinds import kind_of
from packschema.kinds.item import Item, Recipe, Supplier

Use = tuple[str, Reference]


def check(content: Content) -> Iterator[Finding]:
    items, recipes, suppliers = dict(content.all(Item)), dict(content.all(Recipe)), dict(content.all(Supplier))
    uses = [(key, use) for key, facts in content.in_game.items() for use in facts.references if "item" in use.kinds]
    had = {use.value for key, use in uses if use.role == "gives" and key not in recipes}
    had |= {key for key, item in items.items() if any(each.sells(key, item) for each in suppliers.values())}
    had |= _in_doubt(content, items, uses)
    for key, supplier in suppliers.items():
        for index, item_id in enumerate(supplier.items):
            if item_id in items and items[item_id].purchase_price is None:
                had.add(item_id)
                message = f"{code(item_id)} has no `purchase_price`, so nobody can sell it"
                finding = Finding("invalid-value", message, content.place(key, ("items", index)), "give the item one")
                yield content.traced(finding, [(item_id, "purchase_price")])
    _add_what_can_be_made(had, list(recipes.values()))
    disabled = {key for key, event in content.events.items() if event.disabled}
    missing = [(key, use) for key, use in uses if use.role == "needs" and use.value not in had and key not in disabled]
    # An item that a recipe would make is only the symptom, unless the recipes just feed one another.
    made = {item for recipe in recipes.values() for item in recipe.outputs}
    roots = [(key, use) for key, use in missing if use.value not in made] or missing[:1]
    for key, use in {use.value: (key, use) for key, use in reversed(roots)}.values():
        message = f"this needs {code(use.value)}, which the inn has no way to get"
        place, mend = content.place(key, use.path, key=use.is_key), _mend(items[use.value], use.value in made)
        finding = Finding("unobtainable-item", message, place, mend, (Related(content.place(use.value), "the item"),))
        sources = [*content.former_uses(use.value), *((seller, "sells_all_legal_items") for seller in suppliers)]
        yield content.traced(finding, [(use.value, "purchase_price"), (use.value, "legal_status"), *sources])


def _in_doubt(content: Content, items: dict[str, Item], uses: list[Use]) -> set[str]:
    """What is broken, or may be given by something broken or misspelt, which has been reported already."""
    names = {use.value for key, use in uses if use.value not in items or not content.facts[key].sound}
    typos = sorted({use.value for _, use in uses if use.role != "needs"} - content.facts.keys())
    names.update(filter(None, (content.library.likeliest(typo, ("item",)) for typo in typos)))
    broken = [key for key, facts in content.in_game.items() if not facts.sound] + list(content.library.unread_ids)
    if "supplier" in map(kind_of, broken):
        names.update(key for key, item in items.items() if item.purchase_price is not None)
    incomplete = content.pack_set.incomplete
    return names | content.library.doubtful | {use.value for _, use in uses if use.pack_id in incomplete}


def _add_what_can_be_made(had: set[str], recipes: list[Recipe]) -> None:
    lacking = [{*recipe.inputs, *filter(None, [recipe.tool])} - had for recipe in recipes]
    waiting_for: dict[str, list[int]] = {}
    for index, needs in enumerate(lacking):
        for item in needs:
            waiting_for.setdefault(item, []).append(index)
    ready = [index for index, needs in enumerate(lacking) if not needs]
    while ready:
        for item in recipes[ready.pop()].outputs.keys() - had:
            had.add(item)
            for index in waiting_for.get(item, ()):
                lacking[index].remove(item)
                ready += [] if lacking[index] else [index]


def _mend(item: Item, has_recipe: bool) -> str:
    if has_recipe:
        return "its recipe needs what only such recipes make; let one of those things be bought or given"
    if item.purchase_price is not None:
        return "it has a price but no seller: add it to a supplier's `items`"
    return "give the item a `purchase_price` or a recipe, put it in a room's `stock`, or have an event give it"
