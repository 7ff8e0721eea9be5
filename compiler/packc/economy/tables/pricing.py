"""What each good costs: in the game as a whole, and to someone who starts from one place."""

from collections.abc import Container, Sequence
from functools import cached_property
from operator import attrgetter

from msgspec import Struct

from packc.economy.amounts import Number
from packc.economy.graphs import components, spread
from packc.economy.model import Economy
from packc.economy.prices import BY_GOLD, BY_LABOUR, Order, Price, Prices, cheapest
from packc.economy.process import INN, MERCHANTS, OVERALL, Kind, Node, Process
from packc.economy.reach import reach, runnable
from packschema.scalars import ContentFilter

_MOST_STEPS = 24


class Prerequisite(Struct, frozen=True, omit_defaults=True):
    object: str
    minutes: Number | None
    """Paid once. None if it has no price."""
    gold: Number | None
    imported: bool = False
    obtainable: bool = True


class Pricing:
    """Of a game with no content filter."""

    def __init__(self, economy: Economy) -> None:
        self.economy, self.had = economy, economy.had
        self.processes = economy.equipped_with(economy.had)
        self.possible = runnable((it for it in self.processes if ContentFilter.NONE in it.filters), self.had)
        self.priced = [process for process in self.possible if process.priced]
        self.by_labour, self.by_gold = cheapest(self.priced, BY_LABOUR), cheapest(self.priced, BY_GOLD)

    @cached_property
    def from_suppliers(self) -> Prices:
        suppliers = self.economy.definitions.suppliers
        return cheapest([it for it in self.priced if it.places and it.places[0] in suppliers], BY_GOLD)

    @cached_property
    def at_the_inn(self) -> Prices:
        """What the inn can rely on: a supplier's price, or else its own making with no research, or else any."""
        recipes = self.economy.definitions.recipes
        own = [it for it in self.priced if INN in it.places]
        known = [it for it in own if not (it.source in recipes and recipes[it.source].research_requirements)]
        prices = self.from_suppliers
        for processes in (known, own, self.priced):
            prices = cheapest(processes, BY_GOLD, prices)
        return prices

    def prerequisites(self, steps: Sequence[Process], local: Container[str]) -> list[Prerequisite]:
        found = []
        for good in dict.fromkeys(good for step in steps for good in step.prerequisites):
            minutes, gold = (it.cost.minutes, it.cost.gold) if (it := self.usual_price(good)) else (None, None)
            is_had = good in self.had
            found.append(Prerequisite(good, minutes, gold, is_had and good not in local, is_had))
        return found

    def usual_price(self, good: str) -> Price | None:
        return self.at_the_inn.get(good) if good in self.economy.definitions.facilities else self.by_labour.get(good)


class Viewpoint:
    """What can be had in a place is priced there, even if it is cheaper at the end of a journey that nobody counts."""

    def __init__(self, pricing: Pricing, place: str) -> None:
        self.place, self._pricing = place, pricing
        self._is_region = place in pricing.economy.expedition.regions
        self.local: Container[str] = (
            pricing.had if place == OVERALL else reach([it for it in pricing.possible if self._is_here(it)])
        )
        """The goods and tools that can be had without leaving."""
        self._self_sufficient = [
            it for it in pricing.priced if self._is_here(it) and all(good in self.local for good in it.prerequisites)
        ]
        self._priced_here = reach(self._self_sufficient, wants=attrgetter("uses"))

    def prices(self, order: Order, *, by_work_only: bool = False) -> Prices:
        """With `by_work_only`, nothing may be come by without labour."""
        pricing = self._pricing
        if self.place == OVERALL and not by_work_only:
            return pricing.by_labour if order is BY_LABOUR else pricing.by_gold
        here = [it for it in pricing.priced if self._is_here(it) and all(map(self._can_be_brought, it.tools))]
        prices: Prices = {}
        for processes in (self._self_sufficient, here, pricing.priced):
            allowed = [it for it in processes if it.uses or it.cost.minutes or not by_work_only]
            prices = cheapest(allowed, order, prices)
        return prices

    def starting_here(self, processes: Sequence[Process], prices: Prices) -> list[Process]:
        """Those of the processes that have a step in this place, when their goods come in these ways."""
        if self.place == OVERALL:
            return [*processes]
        made_into: dict[Node, list[Node]] = {}
        for good, price in prices.items():
            made_into.setdefault(price.process, []).append(good)
        ways = [*dict.fromkeys((*(price.process for price in prices.values()), *processes))]
        for way in ways:
            for good in way.uses:
                made_into.setdefault(good, []).append(way)
        touched = spread(list[Node](it for it in ways if self.place in it.places), lambda it: made_into.get(it, ()))
        return [process for process in processes if process in touched]

    def needs_imports(self, process: Process) -> bool:
        has_tools = all(good in self.local for good in process.prerequisites)
        return not (has_tools and all(good in self._priced_here for good in process.uses))

    def _is_here(self, process: Process) -> bool:
        """A supplier delivers to the inn, so the inn's work is at hand for them."""
        if self.place == OVERALL or self.place in process.places:
            return True
        if self._is_region:
            return not process.places and process.kind not in (Kind.GIFT, Kind.HAUL)
        return INN in process.places

    def _can_be_brought(self, tool: str) -> bool:
        economy = self._pricing.economy
        return tool in self.local or tool not in economy.definitions.tiles or tool in economy.expedition.placed_from


def places_in(economy: Economy) -> list[str]:
    definitions = economy.definitions
    merchants = [MERCHANTS] * any(guest.sells for guest in definitions.guests.values())
    return [OVERALL, INN, *merchants, *economy.expedition.regions, *definitions.suppliers]


def steps_to(last: Process, prices: Prices) -> list[Process]:
    """From the source onwards. Of a very long route, only the end."""
    steps = [last]
    for step in steps:
        for good in step.uses:
            if len(steps) < _MOST_STEPS and good in prices and prices[good].process not in steps:
                steps.append(prices[good].process)
    inside = set(steps)

    def before(step: Process) -> list[Process]:
        return [prices[good].process for good in step.uses if good in prices and prices[good].process in inside]

    return [step for members in components([last], before) for step in reversed(members)]
