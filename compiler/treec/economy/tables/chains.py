"""The cheapest routes to each need from one place, and the least labour that covers a day there."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from heapq import nsmallest
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from treec.economy.amounts import Amounts, EconomicCost, Number
from treec.economy.prices import BY_GOLD, BY_LABOUR, Order, Prices, cost_of
from treec.economy.process import FOOD, INN, OVERALL, Process
from treec.economy.regions import island_of
from treec.economy.tables.consumption import OWNER, DailyNeed, hunger_on
from treec.economy.tables.least_labour import least_labour
from treec.economy.tables.places import ProcessNetwork, Viewpoint
from treec.economy.tables.pricing import Prerequisite, steps_to
from treeschema.scalars import MINUTES_PER_DAY

ROUTES_FOR_EACH_NEED = 3


class Route(Struct, frozen=True, omit_defaults=True):
    place: str
    need: str
    ends_in: str
    cheapest_in: tuple[str, ...]
    """`labour`, `gold`, or both."""
    per_point_minutes: Number
    per_point_gold: Number
    daily_minutes: Number
    daily_gold: Number
    day_percent: Number
    imported: bool
    steps: tuple[str, ...]
    wait_minutes: Number = 0
    device_count: Number | None = None
    devices: tuple[str, ...] = ()
    also_relieves_points: Amounts = {}
    prerequisites: tuple[Prerequisite, ...] = ()
    rank: int = 1
    research: tuple[str, ...] = ()
    conditions_of: tuple[str, ...] = ()


class Dish(Struct, frozen=True):
    place: str
    consumer: str
    ends_in: str
    times_per_day: Number
    minutes: Number
    gold: Number
    imported: bool
    steps: tuple[str, ...]


class Minimum(Struct, frozen=True):
    place: str
    consumer: str
    minutes: Number
    gold: Number
    day_percent: Number
    unmet: tuple[str, ...]
    """The needs that no route with a price in labour serves from there."""


class _Chain(NamedTuple):
    last: Process
    cost: EconomicCost
    prices: Prices


class SupplyChains:
    def __init__(self, network: ProcessNetwork, place: str, needs: Sequence[DailyNeed]) -> None:
        pricing, ends = network.pricing, network.ends
        self._pricing, self._view, self._place = pricing, Viewpoint(network, place), place
        island = pricing.economy.definitions.islands.get(island_of(place))
        self._needs = [
            replace(it, per_day_points=hunger_on(island)) if island and it.need == FOOD else it for it in needs
        ]
        self._dwellers = [
            name
            for name in dict.fromkeys(it.consumer for it in needs)
            if place == OVERALL or (bool(island) if name == OWNER else place == INN)
        ]
        chains = self._chains(ends, BY_LABOUR)
        self._untimed = [it for it in chains if not it.cost.minutes]
        # A route that cannot be counted must not hide one that can.
        if self._untimed:
            chains += self._chains([it.last for it in self._untimed], BY_LABOUR, by_work_only=True)
        self._by_labour = [it for it in chains if it.cost.minutes]
        self._by_gold = [it for it in self._chains(ends, BY_GOLD) if it.cost.minutes]

    def routes(self) -> Iterator[Route]:
        for need in self._needs:
            found: dict[tuple[Process, EconomicCost], Route] = {}
            for name, order, chains in (("labour", BY_LABOUR, self._by_labour), ("gold", BY_GOLD, self._by_gold)):
                for chain in _best(chains, need.need, order):
                    route = found.get(chain[:2]) or self._route(chain, need)
                    found[chain[:2]] = replace(route, cheapest_in=(*route.cheapest_in, name))
            yield from found.values()

    def untimed_routes(self) -> Iterator[Route]:
        for need in self._needs:
            for chain in _best(self._untimed, need.need, BY_GOLD):
                yield replace(self._route(chain, need), cheapest_in=("labour",))

    def days(self) -> Iterator[tuple[Minimum, list[Dish]]]:
        """The least labour that meets a day's needs, and its menu, for whoever can spend a day in this place."""
        for consumer in self._dwellers:
            wanted = {it.need: it.per_day_points for it in self._needs if it.consumer == consumer}
            chains = [it for it in self._by_labour if not wanted.keys().isdisjoint(it.last.relieves)]
            met = {need: points for need, points in wanted.items() if any(need in it.last.relieves for it in chains)}
            menu = []
            for index, times in least_labour([(it.cost.minutes, it.last.relieves) for it in chains], met).items():
                last, cost = chains[index].last, chains[index].cost.times(times)
                imported = self._view.needs_imports(last)
                steps = tuple(step.name for step in steps_to(last, chains[index].prices))
                menu.append(Dish(self._place, consumer, last.name, times, cost.minutes, cost.gold, imported, steps))
            minutes, gold = sum(it.minutes for it in menu), sum(it.gold for it in menu)
            unmet = tuple(need for need in wanted if need not in met)
            yield Minimum(self._place, consumer, minutes, gold, _of_a_day(minutes), unmet), menu

    def _chains(self, ends: Sequence[Process], order: Order, *, by_work_only: bool = False) -> list[_Chain]:
        prices = self._view.prices(order, by_work_only=by_work_only)
        return [
            _Chain(it, cost, prices) for it in self._view.starting_here(ends, prices) if (cost := cost_of(it, prices))
        ]

    def _route(self, chain: _Chain, need: DailyNeed) -> Route:
        point, steps = chain.cost.per(chain.last.relieves[need.need]), steps_to(chain.last, chain.prices)
        day = point.times(need.per_day_points)
        return Route(
            self._place,
            need.need,
            chain.last.name,
            (),
            point.minutes,
            point.gold,
            day.minutes,
            day.gold,
            _of_a_day(day.minutes),
            self._view.needs_imports(chain.last),
            tuple(step.name for step in steps),
            sum(step.wait_minutes for step in steps if step.wait_minutes),
            day.device_days or None,
            tuple(step.source for step in steps if step.device),
            {name: points for name, points in chain.last.relieves.items() if name != need.need},
            tuple(self._pricing.prerequisites(steps, self._view.local)),
            *self._pricing.unlocks.of(steps),
        )


def _best(chains: Sequence[_Chain], need: str, order: Order) -> list[_Chain]:
    serving = (it for it in chains if need in it.last.relieves)
    return nsmallest(ROUTES_FOR_EACH_NEED, serving, key=lambda it: order(it.cost.per(it.last.relieves[need])))


def _of_a_day(minutes: Number) -> Fraction:
    return Fraction(100 * minutes, MINUTES_PER_DAY)
