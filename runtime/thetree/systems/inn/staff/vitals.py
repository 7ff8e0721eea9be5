"""Fatigue, stress, health and hours worked."""

from packschema.scalars import in_window
from thetree.engine.clock import MINUTES_PER_HOUR
from thetree.engine.simulation import Simulation
from thetree.state.staff import HUNDREDTHS, Staff, StaffState
from thetree.systems.inn.staff import abilities, tasks
from thetree.systems.place import movement, paths
from thetree.systems.records import incidents

_FULL = 100 * HUNDREDTHS
_RESTING = (StaffState.OFF_DUTY, StaffState.SLEEPING, StaffState.DETAINED)
_PAID_PAUSES = (StaffState.BREAKING, StaffState.EATING)


def pass_minute(sim: Simulation) -> None:
    balance, state = sim.content.staff_balance, sim.state
    fatigue, stress = balance.fatigue, balance.stress
    gains = {
        StaffState.WORKING: fatigue.working,
        StaffState.MOVING_TO_TASK: fatigue.walking,
        StaffState.AVAILABLE: fatigue.idle,
    }
    night, exhausted = in_window(sim.now, sim.content.time_balance.night), fatigue.exhausted * HUNDREDTHS
    bundles, crowded = sim.cached(abilities.Bundles), sim.cached(paths.crowding).speed_percents
    for staff in state.workforce.staff.values():
        gain = gains.get(staff.state)
        if gain is None:
            _rest(sim, staff)
            continue
        bundle = bundles[staff.traits]
        if night:
            gain = gain * fatigue.night_percent * bundle.night_fatigue_percent // 10_000
        tired = staff.fatigue + gain * bundle.fatigue_percent // 100
        staff.fatigue = tired if tired < _FULL else _FULL
        if tired >= exhausted:
            staff.wake_at = sim.now
        dangerous = staff.state is StaffState.WORKING and state.workforce.tasks[staff.task_id].dangerous
        if dangerous or (crowded and state.movement.bodies[staff.id].node in crowded):
            strain = stress.danger if dangerous else stress.crowding
            staff.stress = min(_FULL, staff.stress + strain * bundle.stress_percent // 100)
            staff.today.hazard_minutes += dangerous
        _clock_minute(staff, balance.shift_minutes)


def hurt(sim: Simulation, staff: Staff, points: int) -> None:
    sim.journal.edit(staff).health = max(0, staff.health - points)
    staff.wake_at = sim.now
    if (
        not staff.health
        and staff.state is not StaffState.INCAPACITATED
        and (body := sim.state.movement.bodies.get(staff.id))
    ):
        tasks.release(sim, staff)
        movement.halt(sim, body)
        staff.state, staff.until = StaffState.INCAPACITATED, sim.now + sim.content.staff_balance.health.unaided_minutes
        incidents.create(sim, sim.content.guest_balance.mishaps.collapse, body.node, victim_id=staff.id)


def revive(sim: Simulation, staff: Staff) -> None:
    sim.journal.edit(staff).health = max(staff.health, sim.content.staff_balance.health.revived)
    staff.state, staff.until, staff.wake_at = StaffState.AVAILABLE, 0, sim.now


def _rest(sim: Simulation, staff: Staff) -> None:
    balance, state = sim.content.staff_balance, staff.state
    if state is StaffState.BREAKING and staff.until:
        recovery = balance.fatigue.resting
    elif state is StaffState.SLEEPING and staff.until:
        recovery = balance.fatigue.in_bed
    else:
        recovery = balance.fatigue.off_duty if state in _RESTING else 0
    staff.fatigue = staff.fatigue - recovery if staff.fatigue > recovery else 0
    staff.stress = staff.stress - balance.stress.relief if staff.stress > balance.stress.relief else 0
    if state in _PAID_PAUSES:
        _clock_minute(staff, balance.shift_minutes)
    elif staff.health < 100 and state in _RESTING and sim.now % MINUTES_PER_HOUR == 0:
        staff.health = min(100, staff.health + balance.health.recovery_per_hour)


def _clock_minute(staff: Staff, shift_minutes: int) -> None:
    staff.today.minutes += 1
    if shift := staff.shift:
        shift.worked_minutes += 1
        if shift.worked_minutes > shift_minutes:
            staff.today.overtime_minutes += 1
