"""The close of the day's tally: each problem is priced, and those of one kind of room are put together."""

from collections import defaultdict
from itertools import accumulate

from thetree.engine.clock import MINUTES_PER_HOUR, MORNING
from thetree.engine.digest import append_to_log
from thetree.engine.simulation import Simulation
from thetree.state.problems import Diagnosis, Problem, Trouble, TroubleSpot
from thetree.systems.inn.economy.settlement import KEPT_DAYS
from thetree.systems.inn.problems import waste
from thetree.systems.records import standing
from treeschema.problems import Cause, Loss
from treeschema.scalars import LedgerCategory

_KEPT_DIAGNOSES = 30
_KEPT_PROBLEMS = 40
_KEPT_PLACES = 8
_DAYS_OF_CUSTOM = 7
"""A complaint costs the custom that the lost Reputation would bring in so many days."""
_HOURS = 24
_HOUR_NAMES = tuple(map(str, range(_HOURS)))
_BULK_PERCENT = 80
_UNTIMED = (Cause.REFUNDS, Cause.FINES, Cause.PLUNDER, Cause.OVERWORK)
_OF_ONE_PERSON = (Cause.IDLE_WAGES, Cause.OVERWORK)


def close_day(sim: Simulation) -> None:
    """Runs after the books have closed, since their summary sets the prices."""
    waste.note_days_end(sim)
    prices, alike = _Prices(sim), dict[tuple[str, ...], list[Trouble]]()
    for _, it in sorted(sim.state.troubles.items()):
        person = it.place_id if it.cause in _OF_ONE_PERSON else ""
        alike.setdefault((it.cause, it.definition_id, it.subject, person), []).append(it)
    found = [problem for troubles in alike.values() if (problem := _problem(sim, troubles, prices)).gold]
    found.sort(key=lambda it: -it.gold)
    totals = {loss.value: sum([it.gold for it in found if it.cause.loss is loss]) for loss in Loss}
    diagnosis = Diagnosis(sim.business_day, tuple(found[:_KEPT_PROBLEMS]), totals)
    append_to_log(sim.journal, sim.state.diagnoses, diagnosis, keep=_KEPT_DIAGNOSES)
    sim.journal.edit(sim.state).troubles = {}


class _Prices:
    """What a guest and a point of satisfaction are worth, by the last week's takings."""

    def __init__(self, sim: Simulation) -> None:
        days, arrivals = sim.state.days.entries[-KEPT_DAYS:], sim.content.guest_balance.arrivals
        self._takings = max(0, sum([it.totals.get(LedgerCategory.REVENUE, 0) for it in days]))
        self._guests, services = max(1, sum([it.guests for it in days])), sum([it.services for it in days])
        percent = arrivals.base_percent + arrivals.percent_per_reputation * standing.value(sim, "reputation")
        self._worth = self._takings * _DAYS_OF_CUSTOM * max(0, arrivals.percent_per_reputation)
        self._points = max(1, services * sim.content.economy_balance.satisfaction_per_reputation * percent)

    def cost(self, trouble: Trouble) -> int:
        return (
            trouble.gold + trouble.guests * self._takings // self._guests + trouble.points * self._worth // self._points
        )


def _problem(sim: Simulation, troubles: list[Trouble], prices: _Prices) -> Problem:
    troubles.sort(key=lambda it: -prices.cost(it))
    worst, rooms, by_hour = troubles[0], sim.state.facilities, defaultdict[str, int](int)
    for trouble in troubles:
        for hour, count in trouble.by_hour.items():
            by_hour[hour] += count
    places = [it.place_id for it in troubles if it.place_id][:_KEPT_PLACES]
    return Problem(
        worst.cause,
        sum([it.count for it in troubles]),
        sum(map(prices.cost, troubles)),
        worst.definition_id,
        worst.subject,
        worst.text_key,
        tuple(TroubleSpot(key, rooms[key].level if key in rooms else 0) for key in places),
        None if worst.cause in _UNTIMED else _busiest_hours([by_hour.get(it, 0) for it in _HOUR_NAMES]),
    )


def _busiest_hours(counts: list[int]) -> tuple[int, int] | None:
    """Finds the shortest run of hours that holds the bulk of the counts. It may cross midnight."""
    first, bulk = MORNING // MINUTES_PER_HOUR, sum(counts) * _BULK_PERCENT
    starts = [it % _HOURS for it in range(first, first + _HOURS) if counts[it % _HOURS]]
    before = [0, *accumulate(counts * 2)]
    for length in range(1, _HOURS + 1) if starts else ():
        sums = [before[it + length] - before[it] for it in starts]
        if 100 * (most := max(sums)) >= bulk:
            return starts[sums.index(most)], length
    return None
