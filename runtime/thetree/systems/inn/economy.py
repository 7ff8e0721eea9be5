"""The business day: its tally, its close, and the stock for the next."""

from collections import Counter

from packschema.scalars import LedgerCategory
from thetree.engine.arithmetic import clamp, divide_towards_zero, scale
from thetree.engine.digest import append_to_log
from thetree.engine.errors import BoundaryError
from thetree.engine.simulation import Simulation
from thetree.state.clock import Halt
from thetree.state.domain_events import DomainEvent, Fact
from thetree.state.economy import DaySummary, Tally
from thetree.state.message import Message
from thetree.state.notices import Severity
from thetree.systems.place import world
from thetree.systems.records import accounts, inventory, ledger, notices, standing

KEPT_DAYS = 7
_KEPT_SUMMARIES = 200


def open_for_business(sim: Simulation) -> None:
    balance = sim.content.economy_balance
    ledger.post(
        sim, accounts.TRANSFER, ledger.Move(accounts.SYSTEM_SOURCE, accounts.PLAYER_CASH, balance.starting_gold)
    )
    standing.add_value(sim, "reputation", balance.starting_reputation)
    for item_id, count in world.opening_layout(sim).stock.items():
        inventory.give(sim, item_id, count)


def tally(sim: Simulation, event: DomainEvent) -> None:
    economy = sim.state.economy
    match event.event_type:
        case Fact.GUEST_ENTERED:
            economy.today.guests += 1
            economy.guests_lifetime += 1
        case Fact.SERVICE_COMPLETED:
            economy.today.services += 1
            economy.services_lifetime += 1
        case Fact.GUEST_LEFT:
            economy.today.departures += 1
            economy.today.satisfaction_total += int(event.payload["satisfaction"])


def assets(sim: Simulation) -> int:
    definitions = (sim.content.facilities.get(facility.definition_id) for facility in sim.state.facilities.values())
    built = sum(definition.build_gold for definition in definitions if definition)
    return ledger.cash(sim) + scale(built, [sim.content.economy_balance.built_asset_percent]) - ledger.debt(sim)


def close_books(sim: Simulation) -> None:
    if ledger.replayed_balances(sim) != sim.state.ledger.balances:
        raise BoundaryError("LEDGER_IMBALANCE", Message(sim.phrases.notice.ledger_imbalance))
    _restock(sim)
    for facility in sim.state.facilities.values():
        if definition := sim.content.facilities.get(facility.definition_id):
            ledger.pay_or_owe(sim, definition.maintenance_gold, LedgerCategory.MAINTENANCE, source=facility.id)
    tax = scale(max(0, _profit(_totals(sim))), [sim.content.economy_balance.tax_percent])
    ledger.pay_or_owe(sim, tax, LedgerCategory.TAXES_AND_INTEREST)
    ledger.repay_debts(sim)
    _summarise(sim)
    ledger.fold_days_before(sim, sim.business_day - KEPT_DAYS + 1)


def judge_arrears(sim: Simulation) -> None:
    economy, owed = sim.journal.edit(sim.state.economy), ledger.debt(sim)
    economy.settlements_in_arrears = economy.settlements_in_arrears + 1 if owed else 0
    left = sim.content.economy_balance.bankrupt_after_settlements - economy.settlements_in_arrears
    if owed and left <= 0:
        sim.journal.edit(sim.state.clock).halt = Halt.BANKRUPT
        notices.notify(sim, Severity.CRITICAL, "bankrupt", Message(sim.phrases.notice.bankrupt))
    elif owed:
        warning = Message(sim.phrases.notice.in_arrears, {"gold": owed, "settlements": left})
        notices.notify(sim, Severity.WARNING, "arrears", warning)


def _restock(sim: Simulation) -> None:
    for item_id, wanted in world.opening_layout(sim).stock.items():
        price = sim.content.items[item_id].purchase_price
        if price is not None:
            count = max(0, wanted - inventory.available(sim, item_id))
            ledger.pay_or_owe(sim, count * price, LedgerCategory.COST_OF_GOODS, source=item_id)
            inventory.give(sim, item_id, count)


def _totals(sim: Simulation) -> dict[str, int]:
    totals: Counter[str] = Counter()
    for entry in sim.state.ledger_entries.entries:
        if entry.business_day == sim.business_day:
            totals[entry.category] += ledger.result_of(entry)
    return {category.value: totals[category] for category in LedgerCategory if totals[category]}


def _profit(totals: dict[str, int]) -> int:
    return sum(totals.values()) - totals.get(LedgerCategory.CONSTRUCTION_CASH_FLOW, 0)


def _summarise(sim: Simulation) -> None:
    balance, today = sim.content.economy_balance, sim.state.economy.today
    before = standing.value(sim, "reputation")
    mean = today.satisfaction_total // today.departures if today.departures else None
    if mean is not None:
        change = divide_towards_zero(mean - balance.neutral_satisfaction, balance.satisfaction_per_reputation)
        standing.add_value(
            sim, "reputation", clamp(change, -balance.max_daily_reputation, balance.max_daily_reputation)
        )
    totals = _totals(sim)
    summary = DaySummary(
        day=sim.business_day,
        totals=totals,
        profit=_profit(totals),
        guests=today.guests,
        services=today.services,
        mean_satisfaction=mean,
        reputation=standing.value(sim, "reputation"),
        reputation_change=standing.value(sim, "reputation") - before,
        gold=ledger.cash(sim),
        debt=ledger.debt(sim),
        assets=assets(sim),
    )
    append_to_log(sim.journal, sim.state.days, summary, keep=_KEPT_SUMMARIES)
    sim.journal.edit(sim.state.economy).today = Tally()
