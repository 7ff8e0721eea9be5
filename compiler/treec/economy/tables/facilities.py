"""What each facility can do in a day at level 1, what that earns, and how soon it has paid for itself."""

from collections.abc import Container, Iterator, Sequence
from enum import StrEnum, auto
from fractions import Fraction

from msgspec import Struct

from treec.economy.amounts import Amounts, Number, ratio
from treec.economy.prices import cost_of
from treec.economy.process import Process, ProcessKind
from treec.economy.tables.best_use import CapacityUse, best_use
from treec.economy.tables.heat import attention
from treec.economy.tables.jobs import Jobs, RoomJob
from treec.economy.tables.pricing import Pricing
from treeschema.kinds.balance import AuthorityBalance

_KINDS_OF_WORK = (ProcessKind.SERVE, ProcessKind.RECIPE, ProcessKind.PRODUCE)
"""Services share a room's places and recipes its workplaces, but no kind takes from another."""


class Purpose(StrEnum):
    EARNS = auto()
    """Guests pay for its service, or the market for its goods."""
    SAVES = auto()
    """It makes goods for less than they would cost to buy."""
    SUPPORTS = auto()
    """Whatever it is worth shows elsewhere."""


class ActivityRow(Struct, frozen=True, omit_defaults=True):
    process: str
    capacity_per_day: Number
    demand_per_day: Number
    worth_gold: Number
    """The price of one service, with the worth of any goods that come of it."""
    cost_gold: Number | None
    margin_gold: Number | None
    market_margin_gold: Number | None = None
    """The margin on a batch that no room wants, if it pays to make one and sell it."""


class Earnings(Struct, frozen=True, omit_defaults=True):
    margin_gold_per_day: Number
    payback_days: Number | None
    heat_per_day: Number = 0
    full_heat_days: int | None = None
    """How soon this room alone brings Heat to 100. None if Heat falls as fast as it is drawn."""
    inspection_percent: int | None = None
    """The chance of each morning's draw, once Heat and suspicion have settled."""


class FacilityRow(Struct, frozen=True, omit_defaults=True):
    facility: str
    purpose: Purpose
    rank: int
    build_gold: Number
    """The cost of building, with the Materials and the builders' wages."""
    standing_gold_per_day: Number
    break_even_per_day: Number | None
    at_capacity: Earnings
    at_demand: Earnings
    activities: tuple[ActivityRow, ...]
    illicit: bool = False


class Facilities:
    def __init__(self, pricing: Pricing, jobs: Jobs) -> None:
        self._pricing, self._jobs = pricing, jobs
        self._rates, self._definitions = pricing.economy.rates, pricing.economy.definitions
        self._law = self._definitions.only(AuthorityBalance)

    def rows(self) -> Iterator[FacilityRow]:
        for key, room in self._definitions.facilities.items():
            jobs = self._jobs.by_room[key]
            own_goods = {good for job in jobs for good in job.process.makes}
            work = [(job, self._activity(job, own_goods)) for job in jobs]
            build, standing = self._rates.construction(room).gold, self._rates.standing(room).gold
            full, usual = _at_capacity(work) - standing, _at_demand(work, self._jobs) - standing
            services, heat = (
                [it for it in jobs if it.process.kind is ProcessKind.SERVE],
                Fraction(room.heat_per_service, 10),
            )
            most_heat = heat * max((it.capacity_per_day for it in services), default=0)
            usual_heat = heat * max((it.done_per_day for it in services), default=0)
            yield FacilityRow(
                key,
                _purpose(work),
                room.unlock_rank,
                build,
                standing,
                ratio(standing, max((it.margin_gold or 0 for _, it in work), default=0)),
                Earnings(full, ratio(build, full), *attention(most_heat, self._law)),
                Earnings(usual, ratio(build, usual), *attention(usual_heat, self._law)),
                tuple(it for _, it in work),
                room.illicit,
            )

    def _activity(self, job: RoomJob, own_goods: Container[str]) -> ActivityRow:
        process, sold = job.process, self._at_the_market(job.process.makes)
        cost, is_service = self._cost(process, own_goods), process.kind is ProcessKind.SERVE
        worth = process.earns_gold + sold if is_service else self._worth(process, cost or 0)
        margin = None if cost is None else worth - cost
        market = None if is_service or cost is None or sold <= cost else sold - cost
        return ActivityRow(process.name, job.capacity_per_day, job.done_per_day, worth, cost, margin, market)

    def _cost(self, process: Process, own_goods: Container[str]) -> Number | None:
        """What the room uses of its own goods it cannot sell as well."""
        prices = self._pricing.at_the_inn
        cost = cost_of(process, prices)
        if cost is None or not all(good in self._pricing.had for good in process.requirements):
            return None
        return cost.gold + sum(
            count * max(0, self._at_the_market({good: 1}) - prices[good].cost.gold)
            for good, count in process.uses.items()
            if good in own_goods
        )

    def _worth(self, batch: Process, cost: Number) -> Number:
        """What the inn would otherwise pay for those of its goods that it wants, or the market's price if that is more.

        Goods for which the batch is itself the usual way are worth, between them, what it costs.
        """
        prices, usual = self._pricing.at_the_inn, {}
        worth: Number = 0
        for good, count in batch.makes.items():
            price = prices.get(good) if good in self._jobs.wanted_per_day else None
            if price and price.process.name == batch.name:
                usual[good] = count
            else:
                worth += count * max(price.cost.gold if price else 0, self._at_the_market({good: 1}))
        return worth + max(cost, self._at_the_market(usual)) if usual else worth

    def _at_the_market(self, goods: Amounts) -> Number:
        return sum(count * self._definitions.items[good].base_sell_price for good, count in goods.items())


_Work = Sequence[tuple[RoomJob, ActivityRow]]


def _purpose(work: _Work) -> Purpose:
    paying = [it for _, it in work if (it.margin_gold or 0) > 0]
    if any(job.process.earns_gold for job, _ in work) or any(it.market_margin_gold == it.margin_gold for it in paying):
        return Purpose.EARNS
    return Purpose.SAVES if paying else Purpose.SUPPORTS


def _at_capacity(work: _Work) -> Number:
    return sum(
        max([0, *(job.capacity_per_day * (it.margin_gold or 0) for job, it in work if job.process.kind is kind)])
        for kind in _KINDS_OF_WORK
    )


def _at_demand(work: _Work, jobs: Jobs) -> Number:
    """The services of one room have the same custom, and so have recipes for the same goods. The market takes all."""
    total: Number = 0
    for kind in _KINDS_OF_WORK:
        rivals, market = dict[frozenset[str], list[CapacityUse]](), []
        for job, it in work:
            if job.process.kind is kind and job.capacity_per_day:
                custom = frozenset(() if kind is ProcessKind.SERVE else job.process.makes)
                rivals.setdefault(custom, []).append(_use(job, job.demand_per_day, it.margin_gold))
                market.append([_use(job, jobs.most_for_sale(job), it.market_margin_gold)])
        total += best_use([*rivals.values(), *market])
    return total


def _use(job: RoomJob, times: Number, margin_gold: Number | None) -> CapacityUse:
    return CapacityUse(Fraction(times, job.capacity_per_day), times * (margin_gold or 0))
