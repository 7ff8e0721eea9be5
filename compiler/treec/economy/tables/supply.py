"""Every process that makes or moves something, and those among them that need only time."""

from collections.abc import Iterator
from fractions import Fraction

from msgspec import Struct

from treec.economy.amounts import Amounts, Number, ratio
from treec.economy.prices import cost_of
from treec.economy.process import ANY_FILTER, ProcessKind
from treec.economy.tables.pricing import Pricing
from treeschema.scalars import ContentFilter

_NO_WORK = (ProcessKind.FIND, ProcessKind.PLACE, ProcessKind.WIELD)


class SupplyRow(Struct, frozen=True, omit_defaults=True):
    process: str
    labour_minutes: Number
    gold: Number = 0
    wait_minutes: Number = 0
    driver: str | None = None
    places: tuple[str, ...] = ()
    uses_count: Amounts = {}
    makes_count: Amounts = {}
    relieves_points: Amounts = {}
    earns_gold: int = 0
    prerequisites: tuple[str, ...] = ()
    only_under: tuple[str, ...] = ()
    priced: bool = True
    rank: int = 1
    research: tuple[str, ...] = ()
    conditions_of: tuple[str, ...] = ()


class DeviceRow(Struct, frozen=True):
    device: str
    product: str
    places: tuple[str, ...]
    condition: tuple[str, ...]
    period_minutes: Number
    full_after_minutes: Number
    per_day_count: Number
    lifetime_days: Number | None
    """How long it lasts. None if it never wears out, and then nothing can be spread over its life."""
    over_lifetime_count: Number | None
    build_minutes: Number | None
    build_gold: Number | None
    per_unit_minutes: Number | None
    per_unit_gold: Number | None


def supply(pricing: Pricing) -> Iterator[SupplyRow]:
    for it in pricing.processes:
        if it.kind not in _NO_WORK:
            yield SupplyRow(
                it.name,
                it.cost.minutes,
                it.cost.gold or 0,
                it.wait_minutes or 0,
                it.driver,
                it.places,
                it.uses,
                it.makes,
                it.relieves,
                it.earns_gold,
                it.prerequisites,
                () if it.filters == ANY_FILTER else tuple(name.value for name in ContentFilter if name in it.filters),
                it.priced,
                *pricing.unlocks.of([it]),
            )


def devices(pricing: Pricing) -> Iterator[DeviceRow]:
    for it in pricing.processes:
        if not it.device:
            continue
        device, life = it.device, it.device.lifetime_batches
        built = pricing.usual_price(it.source)
        batch = cost_of(it, pricing.by_labour) if it.priced else None
        for product, count in it.makes.items():
            yield DeviceRow(
                it.source,
                product,
                it.places,
                device.condition,
                it.wait_minutes,
                it.wait_minutes * device.held_batches,
                count * device.batches_per_day,
                ratio(life, device.batches_per_day),
                life * count if life else None,
                built.cost.minutes if built else None,
                built.cost.gold if built else None,
                Fraction(batch.minutes, count) if batch else None,
                Fraction(batch.gold, count) if batch else None,
            )
