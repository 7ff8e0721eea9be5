"""Wages, and how the day has left the staff feeling."""

from thetree.engine.arithmetic import clamp, divide_towards_zero
from thetree.engine.clock import MINUTES_PER_HOUR
from thetree.engine.randomness import Stream, passes
from thetree.engine.simulation import Simulation
from thetree.state.message import Message
from thetree.state.notices import Severity
from thetree.state.staff import HUNDREDTHS, Staff, Workday
from thetree.systems.inn.staff import abilities, hiring, waking
from thetree.systems.records import accounts, ledger, notices
from treeschema.scalars import LedgerCategory


def earned_today(sim: Simulation, staff: Staff) -> int:
    balance, today = sim.content.staff_balance, staff.today
    weighted = (
        (today.minutes - today.overtime_minutes) * 100
        + today.overtime_minutes * balance.overtime_percent
        + today.hazard_minutes * balance.hazard_percent
    )
    whole = 100 * balance.shift_minutes
    return (2 * staff.wage * weighted + whole) // (2 * whole)


def owed_to(sim: Simulation, staff_id: str) -> int:
    return -ledger.balance(sim, accounts.staff_payable(staff_id))


def book_wage(sim: Simulation, staff: Staff) -> None:
    """Books a wage as a cost once, on the day that it is earned, however late it is paid."""
    move = ledger.Posting(
        accounts.staff_payable(staff.id), accounts.result_account(LedgerCategory.WAGES), earned_today(sim, staff)
    )
    ledger.post(sim, LedgerCategory.WAGES, move, source=staff.facility_id or staff.id)


def book_wages(sim: Simulation) -> None:
    for staff in sim.state.workforce.staff.values():
        book_wage(sim, staff)


def pay_wages(sim: Simulation) -> None:
    for account in sorted(it for it in sim.state.ledger.balances if it.startswith(accounts.STAFF_PAYABLE)):
        staff_id = account.partition(":")[2]
        gold = min(ledger.cash(sim), owed_to(sim, staff_id))
        moves = [ledger.Posting(accounts.PLAYER_CASH, account, gold)]
        if staff_id in sim.state.workforce.staff:
            moves.append(ledger.Posting(accounts.EARNINGS, accounts.staff_wallet(staff_id), gold))
        ledger.post(sim, accounts.TRANSFER, *moves, source=staff_id)


def review_morale(sim: Simulation) -> None:
    """Settles morale, loyalty, strikes and resignations, after the wages."""
    balance = sim.content.staff_balance
    for staff in sim.state.workforce.staff.values():
        unpaid = owed_to(sim, staff.id) > 0
        _change_morale(sim, staff, unpaid)
        if unpaid:
            abilities.add_stress(sim, staff, balance.stress.unpaid)
        fed_up = staff.on_strike or staff.stress >= balance.stress.high * HUNDREDTHS
        resign_percent = balance.morale.resign_percent * (100 - staff.loyalty) // 100
        if fed_up and not staff.leaving and passes(sim, Stream.STAFF, staff.id, resign_percent):
            hiring.give_notice(sim, staff)
            _tell(sim, sim.phrase("notice.resigned", name=Message(staff.name_key)), staff)
        _review_strike(sim, staff, unpaid)
        staff.today = Workday()
        waking.wake(sim, staff)


def hours_overworked(staff: Staff) -> int:
    return staff.today.tired_minutes // MINUTES_PER_HOUR


def _review_strike(sim: Simulation, staff: Staff, unpaid: bool) -> None:
    """A strike over wages lasts until they are paid, and one over work for a day."""
    balance, name = sim.content.staff_balance.morale, Message(staff.name_key)
    may_strike = staff.morale < balance.low and not staff.on_strike
    staff.on_strike &= unpaid
    if unpaid:
        if may_strike and passes(sim, Stream.STAFF, staff.id, balance.strike_percent):
            staff.on_strike = True
            _tell(sim, sim.phrase("notice.strike", name=name), staff)
    elif (hours := hours_overworked(staff)) and not staff.leaving:
        odds = balance.overwork_strike_percent * may_strike
        if odds and passes(sim, Stream.STAFF, staff.id, odds):
            staff.on_strike = True
            _tell(sim, sim.phrase("notice.overwork_strike", name=name), staff)
        elif balance.overworked < 0 and staff.morale < (balance.starting + balance.low) // 2:
            _tell(sim, sim.phrase("notice.overworked", name=name, hours=hours), staff)


def _change_morale(sim: Simulation, staff: Staff, unpaid: bool) -> None:
    balance, today = sim.content.staff_balance.morale, staff.today
    facility = sim.state.facilities.get(staff.facility_id)
    reckless = facility is not None and (facility.policy.high_risk or facility.policy.serve_expired)
    change = (
        divide_towards_zero((balance.starting - staff.morale) * balance.drift_percent, 100)
        + (balance.unpaid if unpaid else balance.paid)
        + balance.fed * today.fed
        + balance.hungry * today.hungry
        + balance.housed * today.housed
        + balance.successful * (today.tasks_done > 0)
        + balance.overtime * (today.overtime_minutes > 0)
        + balance.overworked * hours_overworked(staff)
        + balance.reckless_policy * reckless
    )
    sim.journal.edit(staff).morale = clamp(staff.morale + change, 0, 100)
    staff.loyalty += clamp(staff.morale - staff.loyalty, -balance.loyalty_step, balance.loyalty_step)


def _tell(sim: Simulation, message: Message, staff: Staff) -> None:
    sim.diagnostics.trace("STAFF_GRIEVANCE", staff.id, notice=message.key.rpartition(".")[2])
    notices.notify(sim, Severity.WARNING, message.key, message, staff.id)
