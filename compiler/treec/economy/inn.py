"""The processes of the inn, and of those who deal with it."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple, TypeVar

from treec.economy.amounts import EconomicCost, Number
from treec.economy.definitions import Definitions
from treec.economy.process import (
    ANY_FILTER,
    INN,
    MANA,
    MATERIALS,
    MEAL,
    MERCHANTS,
    MOST_PLACES,
    UNFILTERED,
    Device,
    Process,
    ProcessKind,
)
from treec.economy.rates import MANA_PERIOD_MINUTES, Rates
from treeschema.kinds.facility import FULL_DURABILITY, Facility, Production, ServiceProfile
from treeschema.kinds.item import LegalStatus
from treeschema.scalars import MINUTES_PER_DAY, ContentFilter, TaskType, clock_face

T = TypeVar("T")

_HERE = (INN,)
_FUEL_MINUTES = 60


class ServiceProcess(NamedTuple):
    process: Process
    per_day: Number
    """How often a day it is served, with every place taken whenever the room is open."""
    unlock_level: int


def processes(definitions: Definitions, rates: Rates) -> Iterator[Process]:
    yield from _purchases(definitions)
    yield Process(
        ProcessKind.BUY, MATERIALS, places=_HERE, makes={MATERIALS: 1}, cost=EconomicCost(0, rates.materials_gold)
    )
    yield Process(ProcessKind.BUY, MANA, places=_HERE, makes={MANA: 1}, cost=EconomicCost(0, rates.mana_gold))
    yield from _sales(definitions)
    for key, room in definitions.facilities.items():
        yield from _of_a_room(key, room, rates)
    for key, recipe in definitions.recipes.items():
        station, cost = definitions.facilities.get(recipe.station), rates.work(TaskType.CRAFT, recipe.minutes)
        yield Process(
            ProcessKind.RECIPE,
            key,
            places=_HERE,
            uses=recipe.inputs,
            makes=recipe.outputs,
            tools=(recipe.station, *filter(None, [recipe.tool])),
            cost=cost.plus(rates.use(station)) if station else cost,
        ).netted()
    if rates.meal_item:
        yield Process(ProcessKind.EAT, rates.meal_item, places=_HERE, uses={rates.meal_item: 1}, relieves={MEAL: 1})


def services(key: str, room: Facility, rates: Rates) -> Iterator[ServiceProcess]:
    profiles: dict[str, ServiceProfile | None] = {**room.service_profiles} or {"": None}
    for name, profile in profiles.items() if room.capacity else ():
        minutes = _either(profile.minutes if profile else None, room.base_service_minutes)
        effects = _either(profile.need_effects if profile else None, room.need_effects)
        per_day = room.capacity * _sittings(room, minutes)
        process = Process(
            ProcessKind.SERVE,
            key,
            name,
            _HERE,
            uses=_either(profile.inventory_inputs if profile else None, room.inventory_inputs),
            makes=room.inventory_outputs,
            relieves={need.value: -points for need, points in effects.items() if points < 0},
            tools=(key,),
            cost=rates.use(room).plus(rates.posts(room).per(per_day)) if room.staff_min else rates.use(room),
            earns_gold=min(room.max_price, _either(profile.price if profile else None, room.base_price)),
            filters=_filters(room),
        )
        yield ServiceProcess(process.netted(), per_day, profile.unlock_level if profile else 1)


def _sittings(room: Facility, minutes: int) -> Number:
    """The number of sittings in a day. One that has begun by closing time is seen to its end."""
    begun = -(-room.open_minutes // minutes)
    return 1 if room.lodging else min(Fraction(begun), Fraction(MINUTES_PER_DAY, minutes))


def _either(own: T | None, usual: T) -> T:
    return usual if own is None else own


def _filters(room: Facility) -> frozenset[ContentFilter]:
    return UNFILTERED if room.adult_content else ANY_FILTER


def _of_a_room(key: str, room: Facility, rates: Rates) -> Iterator[Process]:
    yield Process(
        ProcessKind.BUILD,
        key,
        places=_HERE,
        uses={MATERIALS: room.build_materials} if room.build_materials else {},
        makes={key: 1},
        cost=rates.builders(room).plus(EconomicCost(0, room.build_gold)),
        filters=_filters(room),
    )
    yield from (service.process for service in services(key, room, rates))
    if room.mana_output:
        yield Process(
            ProcessKind.BURN,
            key,
            places=_HERE,
            uses=room.mana_fuel,
            makes={MANA: room.mana_output * _FUEL_MINUTES // MANA_PERIOD_MINUTES},
            tools=(key,),
            cost=rates.standing(room).times(Fraction(_FUEL_MINUTES, room.open_minutes)),
            wait_minutes=_FUEL_MINUTES,
            driver=key,
        )
    if room.produces:
        yield _production(key, room, room.produces, rates)


def _production(key: str, room: Facility, made: Production, rates: Rates) -> Process:
    """A batch bears its share of the day's standing costs, since the room can make no more of them."""
    condition, per_day = ["working"], Fraction(MINUTES_PER_DAY, made.every_minutes)
    if room.opening_hours and room.open_minutes < MINUTES_PER_DAY:
        # The batch that is under way at closing time is lost.
        condition.append("between {} and {}".format(*map(clock_face, room.opening_hours)))
        per_day = Fraction((room.open_minutes - 1) // made.every_minutes)
    condition += ["no room above it"] * made.needs_open_sky
    lifetime, wear = _lifetime(made), wear_of_a_batch(room, made, rates)
    return Process(
        ProcessKind.PRODUCE,
        key,
        places=_HERE,
        makes={made.item: made.count},
        tools=(key,),
        cost=wear.plus(rates.standing(room).plus(EconomicCost(device_days=1)).per(per_day)),
        wait_minutes=made.every_minutes,
        device=Device(tuple(condition), per_day, Fraction(made.holds, made.count), lifetime),
        priced=lifetime is not None,
    )


def wear_of_a_batch(room: Facility, made: Production, rates: Rates) -> EconomicCost:
    lifetime = _lifetime(made)
    return rates.wear(room, Fraction(FULL_DURABILITY, lifetime) if lifetime else 0)


def _lifetime(made: Production) -> int | None:
    return -(-FULL_DURABILITY // made.wear) if made.wear else None


def _purchases(definitions: Definitions) -> Iterator[Process]:
    items, suppliers = definitions.items, definitions.suppliers
    legal = [key for key, item in items.items() if item.legal_status is LegalStatus.LEGAL]
    by_price = sorted((it.price_percent, key) for key, it in suppliers.items() if it.sells_all_legal_items)
    sell_all = {key for _, key in by_price[:MOST_PLACES]}
    for key, supplier in suppliers.items():
        for item_id in dict.fromkeys((*supplier.items, *(legal if key in sell_all else ()))):
            if item_id in items and (price := items[item_id].purchase_price) is not None:
                gold = (price * supplier.price_percent + 50) // 100
                yield Process(
                    ProcessKind.BUY, item_id, f"from {key}", (key,), makes={item_id: 1}, cost=EconomicCost(0, gold)
                )
    for key, guest in definitions.guests.items():
        for item_id, deal in sorted(guest.sells.items()):
            yield Process(
                ProcessKind.BUY,
                item_id,
                f"from {key}",
                (MERCHANTS,),
                makes={item_id: 1},
                cost=EconomicCost(0, deal.price),
            )


def _sales(definitions: Definitions) -> Iterator[Process]:
    for key, item in definitions.items.items():
        if item.base_sell_price:
            yield Process(ProcessKind.SELL, key, places=_HERE, uses={key: 1}, earns_gold=item.base_sell_price)
    for key, guest in definitions.guests.items():
        for item_id, deal in sorted(guest.buys.items()):
            yield Process(
                ProcessKind.SELL, item_id, f"to {key}", (MERCHANTS,), uses={item_id: 1}, earns_gold=deal.price
            )
