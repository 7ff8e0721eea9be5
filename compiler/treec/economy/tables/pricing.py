"""What each good costs in the game as a whole, and what the way to it takes."""

from collections.abc import Container, Sequence
from functools import cached_property
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from treec.economy import inn
from treec.economy.amounts import FREE, Number
from treec.economy.model import EconomyModel
from treec.economy.prices import BY_GOLD, BY_LABOUR, Price, Prices, cheapest
from treec.economy.process import INN, Process, ProcessKind
from treec.economy.reach import runnable
from treec.economy.tables.unlocks import Unlocks
from treec.graphs import components
from treeschema.scalars import ContentFilter

_MOST_STEPS = 24


class Prerequisite(Struct, frozen=True, omit_defaults=True):
    object: str
    minutes: Number | None
    """Paid once. None if it has no price."""
    gold: Number | None
    imported: bool = False
    obtainable: bool = True


class Pricing:
    """The prices of goods in a game with no content filter."""

    def __init__(self, economy: EconomyModel) -> None:
        self.economy, self.had = economy, economy.had
        self.unlocks = Unlocks(economy.definitions)
        self.processes = [process.in_order() for process in economy.equipped_with(economy.had)]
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
        own = [self.at_the_margin(it) for it in self.possible if INN in it.places]
        known = [it for it in own if not (it.source in recipes and recipes[it.source].research_requirements)]
        prices = self.from_suppliers
        for processes in (known, own, self.priced):
            prices = cheapest(processes, BY_GOLD, prices)
        return prices

    def at_the_margin(self, process: Process) -> Process:
        """What it costs the inn to have the goods of a room that stands there anyway."""
        if process.kind is ProcessKind.SERVE:
            # The guest has paid for the service, so what it leaves behind comes free.
            return replace(process, uses={}, cost=FREE)
        room = self.economy.definitions.facilities.get(process.source)
        if process.kind is ProcessKind.PRODUCE and room and room.produces:
            return replace(process, cost=inn.wear_of_a_batch(room, room.produces, self.economy.rates))
        return process

    def prerequisites(self, steps: Sequence[Process], local: Container[str]) -> list[Prerequisite]:
        found = []
        for good in dict.fromkeys(good for step in steps for good in step.prerequisites):
            minutes, gold = (it.cost.minutes, it.cost.gold) if (it := self.usual_price(good)) else (None, None)
            is_had = good in self.had
            found.append(Prerequisite(good, minutes, gold, is_had and good not in local, is_had))
        return found

    def usual_price(self, good: str) -> Price | None:
        return self.at_the_inn.get(good) if good in self.economy.definitions.facilities else self.by_labour.get(good)


def steps_to(last: Process, prices: Prices) -> list[Process]:
    """The steps of a route from its source, or only the last ones if it is very long."""
    before: dict[Process, list[Process]] = {}
    steps = [last]
    for step in steps:
        before[step] = [prices[good].process for good in islice(step.uses, _MOST_STEPS) if good in prices]
        steps += [it for it in dict.fromkeys(before[step]) if it not in steps][: _MOST_STEPS - len(steps)]
    ordered = components([last], lambda step: [it for it in before[step] if it in before])
    return [step for members in ordered for step in reversed(members)]
