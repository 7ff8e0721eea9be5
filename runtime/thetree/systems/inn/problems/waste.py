"""Gold that was paid out for nothing: idle wages, overwork, refunds and fines."""

from thetree.engine.clock import MINUTES_PER_HOUR
from thetree.engine.simulation import Simulation
from thetree.state.staff import StaffState
from thetree.systems.inn.staff import payroll
from thetree.systems.records import ledger, problems
from treeschema.problems import Cause
from treeschema.scalars import LedgerCategory


def note_idle_staff(sim: Simulation) -> None:
    """Counts an hour's wage for each of the staff who has no task on the hour."""
    balance = sim.content.staff_balance
    for staff in sim.state.workforce.staff.values():
        if staff.state is StaffState.AVAILABLE and staff.shift and staff.shift.start < sim.now < staff.shift.end:
            wage = staff.wage * MINUTES_PER_HOUR // balance.shift_minutes
            problems.note(sim, Cause.IDLE_WAGES, staff.id, text_key=staff.name_key, gold=wage)


def note_days_end(sim: Simulation) -> None:
    _review_staff(sim)
    day, wasteful = sim.business_day, (LedgerCategory.REFUNDS, LedgerCategory.FINES)
    for entry in reversed(sim.state.ledger_entries.entries):
        if entry.business_day < day:
            break
        if entry.category in wasteful and (gold := -ledger.result_of(entry)) > 0:
            if entry.category == LedgerCategory.FINES:
                problems.note(
                    sim, Cause.PLUNDER if entry.source_entity_id in sim.content.raids else Cause.FINES, gold=gold
                )
            else:
                source = entry.source_entity_id
                problems.note(sim, Cause.REFUNDS, source if source in sim.state.facilities else "", gold=gold)


def _review_staff(sim: Simulation) -> None:
    """Some slack is no problem, so only those who were idle for over half of their hours are kept."""
    staff, troubles = sim.state.workforce.staff, sim.state.troubles
    for key, trouble in sorted(troubles.items()):
        if trouble.cause is Cause.IDLE_WAGES:
            idler = staff.get(trouble.place_id)
            if idler is None or 2 * trouble.count * MINUTES_PER_HOUR <= idler.today.minutes:
                sim.journal.discard(troubles, key)
    balance = sim.content.staff_balance
    lost_percent = max(0, 100 - balance.fatigue.tired_speed_percent)
    for worker in staff.values():
        if hours := payroll.hours_overworked(worker):
            gold = worker.wage * worker.today.tired_minutes * lost_percent // (100 * balance.shift_minutes)
            problems.note(sim, Cause.OVERWORK, worker.id, text_key=worker.name_key, count=hours, gold=gold)
