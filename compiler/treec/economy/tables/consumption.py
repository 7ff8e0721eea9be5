"""What a guest, a worker and the owner use in a day."""

from collections.abc import Iterator
from fractions import Fraction

from msgspec import Struct

from treec.economy.amounts import Number
from treec.economy.loot import mean
from treec.economy.model import EconomyModel
from treec.economy.process import FOOD, MEAL
from treeschema.kinds.balance import GuestBalance, TimeBalance
from treeschema.kinds.expedition.island import Island
from treeschema.kinds.expedition.units import MINUTE_MS
from treeschema.kinds.guest import Guest
from treeschema.scalars import MINUTES_PER_DAY, Need, TimeWindow

GUESTS, WORKER, OWNER = "guests", "worker", "owner"


class Consumption(Struct, frozen=True, omit_defaults=True):
    consumer: str
    need: str
    per_day_points: Number
    """The points that someone needs who is there all day."""
    on_arrival_points: int = 0
    per_visit_points: Number | None = None


class DailyNeed(Struct, frozen=True):
    consumer: str
    need: str
    per_day_points: Number


def consumption(economy: EconomyModel) -> Iterator[Consumption]:
    definitions = economy.definitions
    balance, night = definitions.only(GuestBalance), _length(definitions.only(TimeBalance).night)
    for key, guest in definitions.guests.items():
        yield from _of_a_guest(key, guest, balance, night)
    if economy.rates.meal_item:
        yield Consumption(WORKER, MEAL, 1)
    for key, island in definitions.islands.items():
        if points := hunger_on(island):
            yield Consumption(f"{OWNER} on {key}", FOOD, points)


def daily_needs(economy: EconomyModel, rows: list[Consumption]) -> Iterator[DailyNeed]:
    """The daily needs of all of a day's guests, one worker, and the owner on the hungriest island."""
    definitions, points = economy.definitions, dict[str, Number]()
    for row in rows:
        if row.per_visit_points:
            arrivals = definitions.guests[row.consumer].arrivals_per_day
            points[row.need] = points.get(row.need, 0) + arrivals * row.per_visit_points
    yield from (DailyNeed(GUESTS, need.value, points[need]) for need in Need if points.get(need))
    if economy.rates.meal_item:
        yield DailyNeed(WORKER, MEAL, 1)
    if hunger := max(map(hunger_on, definitions.islands.values()), default=0):
        yield DailyNeed(OWNER, FOOD, hunger)


def hunger_on(island: Island) -> Fraction:
    rate = island.explorer.vitals.hunger
    return Fraction(rate.points * MINUTES_PER_DAY * MINUTE_MS, rate.every_ms)


def _of_a_guest(key: str, guest: Guest, balance: GuestBalance, night_minutes: int) -> Iterator[Consumption]:
    """Awake, their needs grow as they do while waiting."""
    rates, in_bed = balance.need_rates, _length((balance.lodging.bedtime, balance.lodging.checkout_at))
    nightlife = rates.intimacy_night * night_minutes + rates.intimacy_day * (MINUTES_PER_DAY - night_minutes)
    for need in Need:
        own: Number = guest.need_rates.get(need, 0)
        if need is Need.INTIMACY and guest.adult_verified:
            own += Fraction(nightlife, MINUTES_PER_DAY)
        awake, asleep = (Fraction(own + it.get(need, 0), 10) for it in (rates.waiting, rates.asleep))
        first = guest.starting_needs.get(need, 0)
        per_day = awake * (MINUTES_PER_DAY - in_bed) + asleep * in_bed
        if first or per_day:
            yield Consumption(key, need.value, per_day, first, first + awake * mean(guest.stay_minutes))


def _length(window: TimeWindow) -> int:
    return (window[1] - window[0]) % MINUTES_PER_DAY or MINUTES_PER_DAY
