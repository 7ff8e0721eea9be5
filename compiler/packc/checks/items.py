"""Whatever is used up can be got from somewhere."""

from collections.abc import Iterator

from packc.analysis.content import Content
from packc.diagnostics.finding import Finding, Related
from packc.diagnostics.wording import code
from packschema.kinds import kind_of
from packschema.kinds.item import Item, Recipe, Supplier


def check(content: Content) -> Iterator[Finding]:
    uses = [(key, use) for key, facts in content.in_game.items() for use in facts.references if "item" in use.kinds]
    items, recipes = dict(content.all(Item)), dict(content.all(Recipe))
    suppliers = dict(content.all(Supplier))
    # What is broken, or given by something broken, has been reported already.
    had = {use.value for key, use in uses if use.role == "gives" and key not in recipes} | content.library.doubtful
    had |= {use.value for key, use in uses if use.value not in items or not content.facts[key].sound}
    unsure = any(kind_of(key) == "supplier" and not facts.sound for key, facts in content.in_game.items())
    had |= {
        key
        for key, item in items.items()
        if any(it.sells(key, item) for it in suppliers.values()) or (unsure and item.purchase_price is not None)
    }
    _add_what_can_be_made(had, list(recipes.values()))
    # An item that a recipe would make is only the symptom, unless the recipes just feed one another.
    made = {item for recipe in recipes.values() for item in recipe.outputs}
    missing = [(key, use) for key, use in uses if use.role == "needs" and use.value not in had]
    for key, use in [it for it in missing if it[1].value not in made] or missing[:1]:
        if use.value not in had:
            had.add(use.value)
            message = f"this needs {code(use.value)}, which the inn has no way to get"
            related = (Related(content.place(use.value), "the item"),)
            yield Finding(
                "unobtainable-item",
                message,
                content.place(key, use.path, key=use.is_key),
                _mend(items[use.value], use.value in made),
                related,
            )
    for key, supplier in suppliers.items():
        for index, item_id in enumerate(supplier.items):
            if item_id in items and items[item_id].purchase_price is None:
                message = f"{code(item_id)} has no `purchase_price`, so nobody can sell it"
                yield Finding("invalid-value", message, content.place(key, ("items", index)), "give the item one")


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
