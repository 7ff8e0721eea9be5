"""The total cost of each item, piece of gear and facility, and what the island's gear is worth at the inn."""

from collections.abc import Iterator
from enum import StrEnum, auto
from fractions import Fraction

from msgspec import Struct

from treec.economy.amounts import Number, ratio
from treec.economy.free_loops import multiplications, resales
from treec.economy.prices import BY_GOLD, BY_LABOUR, Prices, cheapest
from treec.economy.process import MATERIALS, MERCHANTS, Process, ProcessKind
from treec.economy.reach import Shortfall
from treec.economy.tables.pricing import Prerequisite, Pricing, steps_to


class Status(StrEnum):
    PRICED = auto()
    UNPRICED = auto()
    """It can be had, but only as a gift, from a chest, or from a producer that never wears out."""
    BLOCKED_BY_TOOL = auto()
    """Its materials can be had, so it has a cost; a tool or a station cannot."""
    UNOBTAINABLE = auto()


class CostRow(Struct, frozen=True, omit_defaults=True):
    """What one costs in one way, and all that this way takes."""

    minutes: Number
    gold: Number
    by: str
    batch_count: Number = 1
    after: tuple[str, ...] = ()
    """The steps that bring what `by` uses."""
    prerequisites: tuple[Prerequisite, ...] = ()
    rank: int = 1
    research: tuple[str, ...] = ()
    conditions_of: tuple[str, ...] = ()


class ObjectCost(Struct, frozen=True, omit_defaults=True):
    object: str
    status: Status
    least_labour: CostRow | None = None
    least_gold: CostRow | None = None
    """The way that costs least gold, or None where it is the same way."""
    spare_days: Number | None = None
    """The labour for a piece of gear, in what is left of the owner's days once they are fed."""
    missing: tuple[str, ...] = ()
    prerequisites: tuple[Prerequisite, ...] = ()
    """Those of `least_labour`."""
    settled: bool = True


class GapRow(Struct, frozen=True):
    missing_link: str
    blocks: tuple[str, ...]
    """The goods from what is made of it to the nearest that would relieve a need or could be carried or built."""
    made_only_from: tuple[str, ...]


class LoopRow(Struct, frozen=True):
    goods: tuple[str, ...]
    steps: tuple[str, ...]


class HaulRow(Struct, frozen=True):
    gear: str
    becomes: str
    each_count: Number
    each_minutes: Number | None
    worth_gold: Number
    """What the inn would pay a supplier for one of the gear or, failing one, get at the market."""
    merchant_gold: Number | None
    gold_per_minute: Number | None


def object_costs(pricing: Pricing, spare_minutes: Number | None) -> Iterator[ObjectCost]:
    definitions, shortfall = pricing.economy.definitions, Shortfall(pricing.processes, pricing.had)
    blocked = [it for it in pricing.processes if it.priced and not all(good in pricing.had for good in it.makes)]
    by_labour, by_gold = cheapest(blocked, BY_LABOUR, pricing.by_labour), cheapest(blocked, BY_GOLD, pricing.by_gold)
    for key in (*definitions.items, MATERIALS, *definitions.gear, *definitions.facilities):
        is_had = key in pricing.had
        missing = () if is_had else tuple(shortfall.lacks(key))
        if key not in (pricing.by_labour if is_had else by_labour):
            yield ObjectCost(key, Status.UNPRICED if is_had else Status.UNOBTAINABLE, missing=missing)
            continue
        quick, cheap = by_labour[key], by_gold[key]
        quickest = _way_to(key, by_labour, pricing)
        yield ObjectCost(
            key,
            Status.PRICED if is_had else Status.BLOCKED_BY_TOOL,
            quickest,
            _way_to(key, by_gold, pricing) if cheap.cost != quick.cost else None,
            ratio(quick.cost.minutes, spare_minutes) if key in definitions.gear else None,
            missing,
            quickest.prerequisites,
            quick.settled and cheap.settled,
        )


def _way_to(good: str, prices: Prices, pricing: Pricing) -> CostRow:
    cost, last, _ = prices[good]
    steps = steps_to(last, prices)
    return CostRow(
        cost.minutes,
        cost.gold,
        last.name,
        last.makes[good],
        tuple(step.name for step in steps if step is not last),
        tuple(pricing.prerequisites(steps, pricing.had)),
        *pricing.unlocks.of(steps),
    )


def free_loops(pricing: Pricing) -> Iterator[LoopRow]:
    for purchase in resales(pricing.economy):
        sale = Process(ProcessKind.SELL, purchase.source)
        yield LoopRow((purchase.source,), (purchase.name, sale.name))
    for loop in multiplications(pricing.economy):
        yield LoopRow(tuple(loop.goods), tuple(step.name for step in loop.steps))


def chain_gaps(pricing: Pricing) -> Iterator[GapRow]:
    """Gear that merely cannot be had is no gap until something uses it."""
    processes = [process.in_order() for process in pricing.economy.processes]
    uses = (
        it
        for it in processes
        if it.kind in (ProcessKind.SERVE, ProcessKind.RECIPE, ProcessKind.CRAFT, ProcessKind.BURN, ProcessKind.MINE)
    )
    wanted = (good for process in uses for good in process.requirements)
    for gap in Shortfall(processes, pricing.had).gaps(wanted):
        yield GapRow(gap.chain[-1], tuple(reversed(gap.chain[:-1])), tuple(gap.circle))


def hauls(pricing: Pricing) -> Iterator[HaulRow]:
    definitions, offers = pricing.economy.definitions, dict[str, int]()
    for it in pricing.processes:
        if it.kind is ProcessKind.SELL and MERCHANTS in it.places:
            offers[it.source] = max(it.earns_gold, offers.get(it.source, 0))
    for key, gear in definitions.gear.items():
        if not (haul := gear.at_the_inn):
            continue
        good, count = haul.item or MATERIALS, Fraction(haul.count, haul.per)
        if good in pricing.from_suppliers:
            worth = count * pricing.from_suppliers[good].cost.gold
        else:
            worth = count * (
                definitions.items[good].base_sell_price if haul.item else pricing.economy.rates.materials_gold
            )
        minutes = pricing.by_labour[key].cost.minutes if key in pricing.by_labour else None
        yield HaulRow(
            key, good, count, minutes, worth, count * offers[good] if good in offers else None, ratio(worth, minutes)
        )
