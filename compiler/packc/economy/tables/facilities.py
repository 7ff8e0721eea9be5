"""What each facility can do in a day at level 1, what that earns, and how soon it has paid for itself."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from fractions import Fraction
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from packc.economy import inn
from packc.economy.amounts import Number, ratio
from packc.economy.prices import cost_of
from packc.economy.process import Kind, Process
from packc.economy.tables.demand import Demand
from packc.economy.tables.pricing import Pricing
from packschema.kinds.facility import Facility


class Purpose(StrEnum):
    EARNS = auto()
    """Guests pay for its service."""
    SAVES = auto()
    """It makes goods for less than they would cost to buy."""
    SUPPORTS = auto()
    """Whatever it is worth shows elsewhere."""


class Activity(Struct, frozen=True):
    process: str
    capacity_per_day: Number
    demand_per_day: Number
    worth_gold: Number
    """The price of one service, with the worth of any goods that come of it."""
    cost_gold: Number | None
    margin_gold: Number | None


class Earnings(Struct, frozen=True):
    margin_gold_per_day: Number
    payback_days: Number | None


class FacilityRow(Struct, frozen=True):
    facility: str
    purpose: Purpose
    rank: int
    build_gold: Number
    """With its Materials and its builders' wages."""
    standing_gold_per_day: Number
    break_even_per_day: Number | None
    at_capacity: Earnings
    at_demand: Earnings
    activities: tuple[Activity, ...]


class _Job(NamedTuple):
    process: Process
    per_day: Number


class Facilities:
    def __init__(self, pricing: Pricing, demand: Demand) -> None:
        self._pricing, self._rates, self._definitions = pricing, pricing.economy.rates, pricing.economy.definitions
        self._jobs: dict[str, list[_Job]] = {key: [] for key in self._definitions.facilities}
        self._visits: dict[Process, Number] = {}
        for key, room in self._definitions.facilities.items():
            for job in self._services_and_produce(key, room):
                self._jobs[key].append(job)
                if job.process.kind is Kind.SERVE:
                    self._visits[job.process] = min(job.per_day, demand.visits_per_day(room, job.process))
        self._wanted: dict[str, Number] = {}
        self._count_uses(self._visits)
        batches = {}
        for process in (it for it in pricing.processes if it.kind is Kind.RECIPE):
            recipe = self._definitions.recipes[process.source]
            room = self._definitions.facilities[recipe.station]
            self._jobs[recipe.station].append(
                _Job(process, Fraction(room.workplaces * room.open_minutes, recipe.minutes))
            )
            batches[process] = self._demand_for(self._jobs[recipe.station][-1])
        self._count_uses(batches)

    def rows(self) -> Iterator[FacilityRow]:
        for key, room in self._definitions.facilities.items():
            jobs = self._jobs[key]
            activities = [self._activity(job) for job in jobs]
            build, standing = self._rates.construction(room).gold, self._rates.standing(room).gold
            paying = [(job.process, it) for job, it in zip(jobs, activities, strict=True) if (it.margin_gold or 0) > 0]
            is_paid = any(job.process.earns_gold for job in jobs)
            full, usual = (_days_margin(paying, at_demand=it) - standing for it in (False, True))
            yield FacilityRow(
                key,
                Purpose.EARNS if is_paid else Purpose.SAVES if paying else Purpose.SUPPORTS,
                room.unlock_rank,
                build,
                standing,
                ratio(standing, max((it.margin_gold or 0 for _, it in paying), default=0)),
                Earnings(full, ratio(build, full)),
                Earnings(usual, ratio(build, usual)),
                tuple(activities),
            )

    def _services_and_produce(self, key: str, room: Facility) -> Iterator[_Job]:
        """Without their share of the standing costs, which are charged by the day."""
        made = room.produces
        per_day: Number = 0
        if made and (batch := inn.production(key, room, made, self._rates)).device:
            per_day = batch.device.batches_per_day
            yield _Job(replace(batch, cost=inn.wear_of_a_batch(room, made, self._rates)), per_day)
        for process, most, level in inn.services(key, room, self._rates):
            if made and made.item in process.uses and made.item not in self._pricing.from_suppliers:
                most = min(most, Fraction(per_day * made.count, process.uses[made.item]))
            if level == 1:
                yield _Job(replace(process, cost=self._rates.use(room)), most)

    def _count_uses(self, times: dict[Process, Number]) -> None:
        for process, count in times.items():
            for good, each in process.uses.items():
                self._wanted[good] = self._wanted.get(good, 0) + count * each

    def _demand_for(self, job: _Job) -> Number:
        if job.process in self._visits:
            return self._visits[job.process]
        batches = (Fraction(self._wanted.get(good, 0), count) for good, count in job.process.makes.items())
        return min(job.per_day, max(batches, default=0))

    def _activity(self, job: _Job) -> Activity:
        process, prices = job.process, self._pricing.at_the_inn
        goods = sum(count * self._worth(good, process) for good, count in process.makes.items())
        cost = cost_of(process, prices) if all(good in self._pricing.had for good in process.requirements) else None
        worth = process.earns_gold + goods
        gold = cost.gold if cost else None
        return Activity(
            process.name, job.per_day, self._demand_for(job), worth, gold, None if gold is None else worth - gold
        )

    def _worth(self, good: str, process: Process) -> Number:
        """What it would cost the inn otherwise. What nobody sells and no room wants is worth what the market pays."""
        pricing = self._pricing
        is_useful = process.kind is not Kind.SERVE and (good in pricing.from_suppliers or good in self._wanted)
        if is_useful and good in pricing.at_the_inn:
            return pricing.at_the_inn[good].cost.gold
        return self._definitions.items[good].base_sell_price


def _days_margin(paying: Sequence[tuple[Process, Activity]], *, at_demand: bool) -> Number:
    """Services share the room's places, and recipes its workplaces. The best use of each goes first."""
    total: Number = 0
    for kind in (Kind.SERVE, Kind.RECIPE, Kind.PRODUCE):
        free: Number = 1
        served: set[str] = set()
        rivals = [pair for pair in paying if pair[0].kind is kind]
        for process, it in sorted(rivals, key=lambda pair: -(pair[1].margin_gold or 0) * pair[1].capacity_per_day):
            # Two recipes for one item, or two services of one room, have the same custom.
            custom = {process.source} if kind is Kind.SERVE else set(process.makes)
            if not custom <= served:
                times = min(free * it.capacity_per_day, it.demand_per_day if at_demand else it.capacity_per_day)
                total += times * (it.margin_gold or 0)
                free -= Fraction(times, it.capacity_per_day)
                served |= custom
    return total
