"""The definitions that have a part in the economy."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from packschema.model import Definition
from treec.analysis.content import Content
from treeschema.kinds import kind_of
from treeschema.kinds.expedition.creature import Creature
from treeschema.kinds.expedition.gear import Craft, Gear
from treeschema.kinds.expedition.island import Island
from treeschema.kinds.expedition.loot import Loot
from treeschema.kinds.expedition.tile import Tile
from treeschema.kinds.facility import Facility
from treeschema.kinds.guest import Guest
from treeschema.kinds.item import Item, Recipe, Supplier

D = TypeVar("D", bound=Definition)

ISLAND_KINDS = frozenset({"island", "tile", "gear", "craft", "creature", "loot"})
_READ_IN_FULL = ISLAND_KINDS | {"facility", "guest", "recipe", "supplier"}
_GIVABLE = frozenset({"item", "gear", "tile", "creature"})


class Definitions:
    def __init__(self, every: Callable[[type[Any]], Iterable[tuple[str, Any]]], gifts: dict[str, str]) -> None:
        self._every = every
        self.gifts = gifts
        """What an event, an opening stock or the like brings, each with the first definition that does."""
        self.items, self.suppliers, self.recipes = self.all(Item), self.all(Supplier), self.all(Recipe)
        self.facilities = self.all(Facility)
        self.guests = {key: guest for key, guest in self.all(Guest).items() if not guest.disabled}
        self.islands, self.tiles, self.gear = self.all(Island), self.all(Tile), self.all(Gear)
        self.crafts, self.creatures, self.loot = self.all(Craft), self.all(Creature), self.all(Loot)

    def all(self, model: type[D]) -> dict[str, D]:
        return dict(self._every(model))

    def only(self, model: type[D]) -> D:
        (definition,) = self.all(model).values()
        return definition


def definitions_in(content: Content) -> Definitions:
    """Gifts are taken from the facts, so that no event is parsed."""
    gifts: dict[str, str] = {}
    for key, facts in content.in_game.items():
        for use in facts.references:
            if use.role == "gives" and not _GIVABLE.isdisjoint(use.kinds) and kind_of(key) not in _READ_IN_FULL:
                gifts.setdefault(use.value, key)
    return Definitions(content.all, gifts)
