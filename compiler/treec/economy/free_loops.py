"""Ways to come by gold or goods for nothing."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from treec.economy.amounts import FREE, EconomicCost
from treec.economy.model import EconomyModel
from treec.economy.process import MERCHANTS, Node, Process, ProcessKind
from treec.economy.reach import runnable
from treec.graphs import components

_CONVERSIONS = (ProcessKind.RECIPE, ProcessKind.CRAFT, ProcessKind.SALVAGE)
_A_LITTLE_MORE = 1 + Fraction(1, 2**30)


class Loop(NamedTuple):
    goods: list[str]
    steps: list[Process]


def resales(economy: EconomyModel) -> Iterator[Process]:
    """The cheapest purchase of each item that the market takes for more than a supplier asks.

    A merchant's bargain is none of these, since it ends with their stock.
    """
    best: dict[str, Process] = {}
    for process in economy.processes:
        item = economy.definitions.items.get(process.source) if process.kind is ProcessKind.BUY else None
        if item and process.cost.gold < item.base_sell_price and MERCHANTS not in process.places:
            best[process.source] = min(best.get(process.source, process), process, key=lambda it: it.cost.gold)
    return iter(best.values())


def multiplications(economy: EconomyModel) -> Iterator[Loop]:
    """Conversions that give back more than they took, and use up nothing else.

    If every good can be bought and converting is free, these are what brings a price down to nothing.
    """
    candidates = (*economy.processes, *economy.expedition.strippings())
    conversions = runnable((it for it in candidates if it.kind in _CONVERSIONS), economy.had)
    made = {good for it in conversions for good in it.makes}
    closed = [_for_nothing(it) for it in conversions if made.issuperset(it.uses)]
    if not closed:
        return
    # Few packs come this far, and `validate` should start quickly.
    from treec.economy.prices import BY_GOLD, cheapest

    market = [
        Process(ProcessKind.BUY, good, makes={good: 1}, cost=EconomicCost(0, 1)) for it in closed for good in it.uses
    ]
    free = {good: it.process for good, it in cheapest([*market, *closed], BY_GOLD).items() if not it.cost.gold}

    def made_from(node: Node) -> list[Node]:
        return [free[node]] if isinstance(node, str) else [good for good in node.uses if good in free]

    for members in components(list[Node](free), made_from):
        inside, steps = set(members), [it for it in reversed(members) if isinstance(it, Process)]
        if steps and all(other in inside for node in members for other in made_from(node)):
            yield Loop([it for it in members if isinstance(it, str)] or [*steps[0].makes], steps)


def _for_nothing(process: Process) -> Process:
    """A by-product counts as a slight gain, which shows up a loop that breaks even and leaves something over."""
    gain = _A_LITTLE_MORE if len(process.makes) > 1 else 1
    return replace(process, cost=FREE, tools=(), makes={good: count * gain for good, count in process.makes.items()})
