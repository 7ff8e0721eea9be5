"""The business day: its tally, and its close."""

from thetree.engine.arithmetic import clamp, divide_towards_zero, scale
from thetree.engine.digest import append_to_log
from thetree.engine.simulation import Simulation
from thetree.state.domain_events import DomainEvent
from thetree.state.economy import DayCounts, DaySummary
from thetree.state.facilities import Statistics
from thetree.systems.inn.economy import finance, reconciliation
from thetree.systems.inn.economy.day_book import accounts_today
from thetree.systems.inn.guests import departure
from thetree.systems.inn.staff import payroll
from thetree.systems.place import mana
from thetree.systems.place.facilities import terms
from thetree.systems.records import ledger, rises, standing
from treeschema.scalars import LedgerCategory

KEPT_DAYS = 7
_KEPT_SUMMARIES = 100


def count_service(sim: Simulation, _: DomainEvent) -> None:
    sim.state.economy.today.services += 1
    sim.state.economy.services_lifetime += 1


def count_guest(sim: Simulation, _: DomainEvent) -> None:
    sim.state.economy.today.guests += 1
    sim.state.economy.guests_lifetime += 1


def count_departure(sim: Simulation, fact: DomainEvent) -> None:
    today = sim.state.economy.today
    sim.journal.add(today.departures_by_reason, str(fact.payload["departure"]), 1)
    if fact.payload["counts"]:
        today.departures += 1
        today.satisfaction_total += int(fact.payload["satisfaction"])


def close_books(sim: Simulation) -> None:
    reconciliation.reconcile(sim)
    departure.collect_debts(sim)
    payroll.book_wages(sim)
    payroll.pay_wages(sim)
    _charge_running_costs(sim)
    before_tax = accounts_today(sim)
    tax = scale(max(0, before_tax.profit - before_tax.undeclared), [sim.content.economy_balance.tax_percent])
    ledger.pay_or_owe(sim, tax, LedgerCategory.TAXES_AND_INTEREST)
    ledger.pay_taxes_and_suppliers(sim)
    _gain_influence(sim, before_tax.undeclared)
    _summarise(sim)
    reconciliation.fold_days_before(sim, sim.business_day - KEPT_DAYS + 1)


def _charge_running_costs(sim: Simulation) -> None:
    for facility in sim.state.facilities.values():
        if definition := sim.content.facilities.get(facility.definition_id):
            ledger.pay_or_owe(
                sim, terms.upkeep_of(definition, facility.level), LedgerCategory.MAINTENANCE, source=facility.id
            )
    drawn = mana.take_days_draw(sim)
    ledger.pay_or_owe(
        sim, drawn * sim.content.economy_balance.mana_price_per_thousand // 1000, LedgerCategory.UTILITIES
    )
    ledger.pay_or_owe(sim, rises.level(sim, "rent"), LedgerCategory.MAINTENANCE, source="rent")
    finance.charge_interest(sim)


def _gain_influence(sim: Simulation, undeclared: int) -> None:
    balance, economy = sim.content.authority_balance, sim.journal.edit(sim.state.economy)
    points, economy.illicit_gold_carried = divmod(
        max(0, economy.illicit_gold_carried + undeclared), balance.illicit_gold_per_influence
    )
    standing.add_value(sim, "influence", min(points, balance.max_daily_influence))


def _summarise(sim: Simulation) -> None:
    balance, today, books = sim.content.economy_balance, sim.state.economy.today, accounts_today(sim)
    earlier = sim.state.days.entries
    before = earlier[-1].reputation if earlier else balance.starting_reputation
    mean = today.satisfaction_total // today.departures if today.departures else None
    if mean is not None:
        change = divide_towards_zero(mean - balance.neutral_satisfaction, balance.satisfaction_per_reputation)
        standing.add_value(
            sim, "reputation", clamp(change, -balance.max_daily_reputation, balance.max_daily_reputation)
        )
    summary = DaySummary(
        day=sim.business_day,
        totals=books.totals,
        profit=books.profit,
        profit_by_facility=books.by_facility,
        undeclared=books.undeclared,
        anomalies=books.anomalies,
        guests=today.guests,
        services=today.services,
        departures=today.departures_by_reason,
        mean_satisfaction=mean,
        reputation=standing.value(sim, "reputation"),
        reputation_change=standing.value(sim, "reputation") - before,
        gold=ledger.cash(sim),
        debt=ledger.debt(sim),
        assets=finance.assets(sim),
    )
    append_to_log(sim.journal, sim.state.days, summary, keep=_KEPT_SUMMARIES)
    sim.journal.edit(sim.state.economy).today = DayCounts()
    for facility in sim.state.facilities.values():
        sim.journal.edit(facility).today = Statistics()
