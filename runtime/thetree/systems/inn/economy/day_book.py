"""What the business day has earned and cost so far."""

from bisect import bisect_left
from collections import defaultdict
from typing import NamedTuple

from thetree.engine.simulation import Simulation
from thetree.systems.records import accounts, ledger
from treeschema.scalars import MINUTES_PER_DAY, LedgerCategory

_OPERATING_COSTS = (
    LedgerCategory.COST_OF_GOODS,
    LedgerCategory.WAGES,
    LedgerCategory.MAINTENANCE,
    LedgerCategory.UTILITIES,
    LedgerCategory.TAXES_AND_INTEREST,
    LedgerCategory.FINES,
)


class Accounts(NamedTuple):
    totals: dict[str, int]
    by_facility: dict[str, int]
    undeclared: int
    anomalies: list[str]

    @property
    def profit(self) -> int:
        """The day's result without building, which is cash spent and no part of the day's trade."""
        return sum(self.totals.values()) - self.totals.get(LedgerCategory.CONSTRUCTION_CASH_FLOW, 0)


class DayBook:
    """A cache of the sums of one day's entries, which reads each entry once."""

    def __init__(self, sim: Simulation) -> None:
        log = sim.state.ledger_entries
        first = bisect_left(log.entries, sim.now - MINUTES_PER_DAY, key=lambda it: it.absolute_minute)
        self.day = sim.business_day
        self.count = log.count - len(log.entries) + first
        """The log's count up to the last entry that has been read."""
        self.by_category: defaultdict[str, int] = defaultdict(int)
        self.by_source: defaultdict[str, int] = defaultdict(int)
        self.undeclared = 0


def catch_up(sim: Simulation) -> None:
    """Adds the new entries. This is also done each hour, so that the minute of the close does not read a whole day."""
    if sim.cached(DayBook).day != sim.business_day:
        sim.invalidate(DayBook)
    book, log = sim.cached(DayBook), sim.state.ledger_entries
    sim.cached_for_update(DayBook)
    for entry in log.entries[max(0, len(log.entries) - (log.count - book.count)) :]:
        if entry.business_day == book.day and entry.category != accounts.TRANSFER and (gain := ledger.result_of(entry)):
            book.by_category[entry.category] += gain
            book.by_source[entry.source_entity_id] += gain
            book.undeclared += gain * (entry.memo == accounts.UNDECLARED)
    book.count = log.count


def accounts_today(sim: Simulation) -> Accounts:
    catch_up(sim)
    book = sim.cached(DayBook)
    totals = book.by_category.copy()
    # Money back on a running cost lessens that cost; only what is beyond the day's own cost counts as revenue.
    recovered = [category for category in _OPERATING_COSTS if totals[category] > 0]
    for category in recovered:
        totals[LedgerCategory.REVENUE.value] += totals.pop(category)
    return Accounts(
        {category.value: totals[category] for category in LedgerCategory if totals[category]},
        {key: gain for key, gain in book.by_source.items() if key in sim.state.facilities},
        book.undeclared,
        ["OPERATING_REFUND_EXCEEDS_PERIOD_COST"] * bool(recovered),
    )
