"""The work that each room can do at level 1, and how much of it is called for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from msgspec.structs import replace

from treec.economy import inn
from treec.economy.amounts import Number, tamed
from treec.economy.process import Node, Process, ProcessKind
from treec.economy.tables.demand import RoomDemand
from treec.economy.tables.pricing import Pricing
from treec.graphs import components
from treeschema.kinds.facility import Facility
from treeschema.scalars import MINUTES_PER_DAY


@dataclass
class RoomJob:
    process: Process
    """The process without its share of the room's standing costs, which are charged by the day."""
    capacity_per_day: Number
    demand_per_day: Number = 0
    """It may be more than the room can meet."""

    @property
    def done_per_day(self) -> Number:
        return min(self.capacity_per_day, self.demand_per_day)


class Jobs:
    def __init__(self, pricing: Pricing, demand: RoomDemand) -> None:
        self._pricing, self._rates, self._demand = pricing, pricing.economy.rates, demand
        definitions = pricing.economy.definitions
        self.by_room: dict[str, list[RoomJob]] = {key: [] for key in definitions.facilities}
        self.wanted_per_day: dict[str, Number] = dict.fromkeys(filter(None, [self._rates.meal_item]), 0)
        """The daily demand for each good. It leaves out workers' meals, since no definition gives their number."""
        makers = []
        for process in pricing.processes:
            if process.kind is ProcessKind.RECIPE:
                recipe = definitions.recipes[process.source]
                makers.append(
                    RoomJob(process, _batches_per_day(definitions.facilities[recipe.station], recipe.minutes))
                )
                self.by_room[recipe.station].append(makers[-1])
            elif process.device and process.source in self.by_room:
                makers.append(RoomJob(pricing.at_the_margin(process), process.device.batches_per_day))
                self.by_room[process.source].append(makers[-1])
            elif process.kind is ProcessKind.BURN:
                self._use(process, Fraction(definitions.facilities[process.source].open_minutes, process.wait_minutes))
        for key, room in definitions.facilities.items():
            services = [*self._services(key, room)]
            self.by_room[key][:0] = services
            for job in services:
                self._use(job.process, job.done_per_day)
        for job in _users_first(makers):
            batches = (Fraction(self.wanted_per_day.get(good, 0), count) for good, count in job.process.makes.items())
            job.demand_per_day = max(batches, default=0)
            self._use(job.process, job.done_per_day)

    def most_for_sale(self, job: RoomJob) -> Number:
        """The most that can be sold in a day. The inn is taken to have one of each passive producer."""
        return min([job.capacity_per_day, *self._limits(job.process).values()])

    def _services(self, key: str, room: Facility) -> Iterator[RoomJob]:
        """One that lives on what the room itself gathers can go no faster than that."""
        for process, most, level in inn.services(key, room, self._rates):
            if level == 1:
                capacity = min(most, self._limits(process).get(key, most))
                visits = self._demand.visits_per_day(room, process)
                yield RoomJob(replace(process, cost=self._rates.use(room)), capacity, visits)

    def _limits(self, process: Process) -> dict[str, Number]:
        """How often a day each producer that the job relies on can supply it."""
        prices = self._pricing.at_the_inn
        sources = ((good, prices[good].process) for good in process.uses if good in prices)
        return {
            it.source: Fraction(it.device.batches_per_day * it.makes[good], process.uses[good])
            for good, it in sources
            if it.device
        }

    def _use(self, process: Process, times: Number) -> None:
        for good, count in process.uses.items():
            self.wanted_per_day[good] = tamed(self.wanted_per_day.get(good, 0) + times * count)


def _batches_per_day(station: Facility, minutes: int) -> Number:
    """The batch that is under way at closing time is given up."""
    is_always_open = station.open_minutes == MINUTES_PER_DAY
    each = Fraction(MINUTES_PER_DAY, minutes) if is_always_open else station.open_minutes // minutes
    return station.workplaces * each


def _users_first(makers: Sequence[RoomJob]) -> list[RoomJob]:
    """Each comes after all that use what it makes, unless they are in a loop together."""
    jobs, users = {job.process: job for job in makers}, dict[str, list[Process]]()
    for process in jobs:
        for good in process.uses:
            users.setdefault(good, []).append(process)
    ordered = components(list[Node](jobs), lambda it: users.get(it, ()) if isinstance(it, str) else it.makes)
    return [jobs[it] for members in ordered for it in members if isinstance(it, Process)]
