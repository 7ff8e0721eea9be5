"""Shifts. At 05:00 and 17:00 the shifts that start in the next twelve hours are fixed; later changes wait."""

from thetree.engine.clock import MORNING, day_of
from thetree.engine.randomness import Stream, passes
from thetree.engine.simulation import Simulation
from thetree.state.staff import Contract, Shift, Staff
from thetree.systems.inn.staff import waking
from treeschema import routines
from treeschema.routines import ShiftKind
from treeschema.scalars import MINUTES_PER_DAY

_HALF_DAY = MINUTES_PER_DAY // 2
_NOTICE_MINUTES = 60


def contract_for(shift: routines.Shift) -> Contract:
    if shift.hours:
        start, end = shift.hours
        return Contract(shift.kind, start, (end - start) % MINUTES_PER_DAY or MINUTES_PER_DAY)
    start = MORNING + _HALF_DAY * (shift.kind is ShiftKind.NIGHT)
    return Contract(shift.kind, start, 0 if shift.kind is ShiftKind.OFF else _HALF_DAY)


def set_contract(sim: Simulation, staff: Staff, contract: Contract | None, day: int | None) -> Contract | None:
    """Changes the standing shift, or just one day's. Returns what was there before."""
    sim.journal.edit(staff).revision += 1
    if day is None:
        before, staff.contract = staff.contract, contract or staff.contract
        return before
    overridden = staff.overrides.get(str(day))
    if contract:
        sim.journal.put(staff.overrides, str(day), contract)
    else:
        sim.journal.discard(staff.overrides, str(day))
    return overridden


def fix_rosters(sim: Simulation) -> None:
    opens_at = sim.now + _NOTICE_MINUTES
    for staff in sim.state.workforce.staff.values():
        _roster(sim, staff, opens_at, opens_at + _HALF_DAY)
        for day in [day for day in sorted(staff.overrides) if int(day) < day_of(sim.now)]:
            sim.journal.discard(staff.overrides, day)


def enrol(sim: Simulation, staff: Staff) -> None:
    """Someone new joins the shift that is under way, and is added to the roster that has been fixed."""
    fixed_until = sim.now + _NOTICE_MINUTES - (sim.now + _NOTICE_MINUTES - MORNING) % _HALF_DAY + _HALF_DAY
    _roster(sim, staff, sim.now - MINUTES_PER_DAY, sim.now + 1)
    shift, staff.next_shift = staff.next_shift, None
    if shift and shift.end > sim.now:
        staff.shift = Shift(shift.id, sim.now, shift.end, sim.now)
    _roster(sim, staff, sim.now + 1, fixed_until)


def move_on(sim: Simulation, staff: Staff) -> None:
    """Ends a shift that is over, and takes up the next when it is time to come in."""
    if staff.shift and sim.now >= staff.shift.end and not staff.task_id:
        sim.journal.edit(staff).shift = None
    following = staff.next_shift
    if following and sim.now >= following.comes_in_at and not (staff.shift and sim.now < staff.shift.end):
        sim.journal.edit(following).started = bool(staff.task_id)
        sim.journal.edit(staff).shift = following
        staff.next_shift = None


def _roster(sim: Simulation, staff: Staff, first: int, end: int) -> None:
    balance = sim.content.staff_balance
    for day in range(day_of(first), day_of(end) + 1):
        contract = staff.overrides.get(str(day), staff.contract)
        start = (day - 1) * MINUTES_PER_DAY + contract.start
        if contract.minutes and first <= start < end:
            sulking = staff.morale < balance.morale.low and passes(
                sim, Stream.STAFF, staff.id, balance.morale.late_percent
            )
            comes_in_at = start + (balance.morale.late_minutes if sulking else -balance.commute_minutes)
            sim.journal.edit(staff).next_shift = Shift(
                f"{staff.id}/{day}", start, start + contract.minutes, comes_in_at
            )
            waking.wake(sim, staff, min(staff.wake_at, comes_in_at))
