"""Fatigue, stress, health and hours worked."""

from thetree.engine.arithmetic import scale
from thetree.engine.clock import MINUTES_PER_HOUR
from thetree.engine.simulation import Simulation
from thetree.state.staff import HUNDREDTHS, Staff, StaffState
from thetree.systems.inn.staff import abilities, places, tasks
from thetree.systems.place import movement, paths
from thetree.systems.records import incidents
from treeschema.scalars import in_window

_FULL = 100 * HUNDREDTHS
_BREAKING, _SLEEPING = StaffState.BREAKING, StaffState.SLEEPING
_AT_WORK = frozenset({StaffState.WORKING, StaffState.MOVING_TO_TASK, StaffState.AVAILABLE})
_RESTING = frozenset({StaffState.OFF_DUTY, StaffState.SLEEPING, StaffState.DETAINED})
_PAID_PAUSES = frozenset({StaffState.BREAKING, StaffState.EATING})


class _FatigueRates(dict[tuple[str, ...], dict[StaffState, int]]):
    """The fatigue that a minute brings, by race and traits and by what they are doing."""

    def __init__(self, sim: Simulation, *, night: bool) -> None:
        super().__init__()
        self._fatigue = sim.content.staff_balance.fatigue
        self._modifiers = sim.cached(abilities.ModifiersByTraits)
        self._night = night

    def __missing__(self, trait_ids: tuple[str, ...]) -> dict[StaffState, int]:
        fatigue, combined = self._fatigue, self._modifiers[trait_ids]
        percents = [combined.fatigue_percent]
        if self._night:
            percents += (fatigue.night_percent, combined.night_fatigue_percent)
        gains = self[trait_ids] = {
            StaffState.WORKING: scale(fatigue.working, percents),
            StaffState.MOVING_TO_TASK: scale(fatigue.walking, percents),
            StaffState.AVAILABLE: scale(fatigue.idle, percents),
        }
        return gains


def _fatigue_rates_by_day_and_night(sim: Simulation) -> tuple[_FatigueRates, _FatigueRates]:
    return _FatigueRates(sim, night=False), _FatigueRates(sim, night=True)


def pass_minute(sim: Simulation) -> None:
    balance, now = sim.content.staff_balance, sim.now
    exhausted, full_shift = balance.fatigue.exhausted * HUNDREDTHS, balance.shift_minutes
    tired = balance.fatigue.tired * HUNDREDTHS
    gains = sim.cached(_fatigue_rates_by_day_and_night)[in_window(now, sim.content.time_balance.night)]
    all_tasks, bodies = sim.state.workforce.tasks, sim.state.movement.bodies
    crowded, working = sim.cached(paths.crowding).speed_percents, StaffState.WORKING
    risky_loads = balance.tasks.haul.dangerous
    for staff in sim.state.workforce.staff.values():
        state = staff.state
        if state in _AT_WORK:
            fatigue = staff.fatigue = staff.fatigue + gains[staff.traits][state]
            if fatigue >= tired:
                staff.today.tired_minutes += 1
            if fatigue >= exhausted:
                staff.fatigue, staff.wake_at = min(fatigue, _FULL), now
            if (state is working or (risky_loads and bodies[staff.id].laden)) and all_tasks[staff.task_id].dangerous:
                staff.today.hazard_minutes += 1
                _strain(sim, staff, balance.stress.danger)
            if crowded and bodies[staff.id].node in crowded:
                _strain(sim, staff, balance.stress.crowding)
        else:
            _rest(sim, staff)
            if state not in _PAID_PAUSES:
                continue
        staff.today.minutes += 1
        if shift := staff.shift:
            shift.worked_minutes += 1
            if shift.worked_minutes > full_shift:
                staff.today.overtime_minutes += 1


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
        places.occupy(sim, staff, "")
        incidents.create(sim, sim.content.guest_balance.mishaps.collapse, body.node, victim_id=staff.id)


def revive(sim: Simulation, staff: Staff) -> None:
    sim.journal.edit(staff).health = max(staff.health, sim.content.staff_balance.health.revived)
    staff.state, staff.until, staff.wake_at = StaffState.AVAILABLE, 0, sim.now


def _strain(sim: Simulation, staff: Staff, hundredths: int) -> None:
    stress = staff.stress + hundredths * sim.cached(abilities.ModifiersByTraits)[staff.traits].stress_percent // 100
    staff.stress = stress if stress < _FULL else _FULL


def _rest(sim: Simulation, staff: Staff) -> None:
    balance, state = sim.content.staff_balance, staff.state
    if state is _BREAKING and staff.until:
        recovery = balance.fatigue.resting
    elif state is _SLEEPING and staff.until:
        recovery = balance.fatigue.in_bed
    else:
        recovery = balance.fatigue.off_duty if state in _RESTING else 0
    staff.fatigue = staff.fatigue - recovery if staff.fatigue > recovery else 0
    staff.stress = staff.stress - balance.stress.relief if staff.stress > balance.stress.relief else 0
    if staff.health < 100 and state in _RESTING and sim.now % MINUTES_PER_HOUR == 0:
        staff.health = min(100, staff.health + balance.health.recovery_per_hour)
        staff.wake_at = sim.now
