"""Whatever is used up can be got from somewhere."""

from collections.abc import Iterator

from packc.analysis.content import Content
from packc.diagnostics.finding import Finding, Related
from packc.diagnostics.wording import code
from packschema.kinds.item import Item


def check(content: Content) -> Iterator[Finding]:
    uses = [(key, use) for key, facts in content.in_game.items() for use in facts.references if "item" in use.kinds]
    settled = {use.value for _, use in uses if use.role == "gives"} | content.library.doubtful
    for key, use in uses:
        if use.role != "needs" or use.value in settled:
            continue
        settled.add(use.value)
        if (item := content.get(use.value, Item)) and item.purchase_price is None:
            yield Finding(
                "unobtainable-item",
                f"this needs {code(use.value)}, which the inn has no way to get",
                content.place(key, use.path, key=use.is_key),
                "give the item a `purchase_price`, put it in the layout's `stock`, or have an event give it",
                (Related(content.place(use.value), "the item"),),
            )
