"""Fatigue, stress, health and hours worked."""

from thetree.engine.arithmetic import scale
from thetree.engine.clock import MINUTES_PER_HOUR
from thetree.engine.simulation import Simulation
from thetree.state.staff import HUNDREDTHS, Staff, StaffState
from thetree.systems.inn.staff import abilities, places, tasks, waking
from thetree.systems.place import movement, paths
from thetree.systems.records import incidents
from treeschema.scalars import MINUTES_PER_DAY, in_window

_FULL = 100 * HUNDREDTHS
_WORKING = StaffState.WORKING
_AT_WORK = frozenset({_WORKING, StaffState.MOVING_TO_TASK, StaffState.AVAILABLE})
_RESTING = frozenset({StaffState.OFF_DUTY, StaffState.SLEEPING, StaffState.DETAINED})
_PAID_PAUSES = frozenset({StaffState.BREAKING, StaffState.EATING})


class _FatigueGains(dict[tuple[str, ...], dict[StaffState, int]]):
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


class _Rates:
    """A cache of what a minute does to the staff."""

    def __init__(self, sim: Simulation) -> None:
        balance, fatigue = sim.content.staff_balance, sim.content.staff_balance.fatigue
        night, gains = sim.content.time_balance.night, (_FatigueGains(sim, night=False), _FatigueGains(sim, night=True))
        self.gains_by_minute = [gains[in_window(minute, night)] for minute in range(MINUTES_PER_DAY)]
        self.tired, self.exhausted = fatigue.tired * HUNDREDTHS, fatigue.exhausted * HUNDREDTHS
        self.shift_minutes, self.risky_loads = balance.shift_minutes, balance.tasks.haul.dangerous
        self.danger, self.crowding, self.relief = balance.stress.danger, balance.stress.crowding, balance.stress.relief
        self.recovery_on_the_way = {state: fatigue.off_duty * (state in _RESTING) for state in StaffState}
        settled = {StaffState.BREAKING: fatigue.resting, StaffState.SLEEPING: fatigue.in_bed}
        self.recovery = self.recovery_on_the_way | settled


def pass_minute(sim: Simulation) -> None:
    rates, paid = sim.cached(_Rates), []
    for staff in sim.state.workforce.staff.values():
        if (state := staff.state) in _AT_WORK:
            paid.append(staff)
            continue
        if fatigue := staff.fatigue:
            recovery = (rates.recovery if staff.until else rates.recovery_on_the_way)[state]
            staff.fatigue = fatigue - recovery if fatigue > recovery else 0
        if stress := staff.stress:
            staff.stress = stress - rates.relief if stress > rates.relief else 0
        if state in _PAID_PAUSES:
            paid.append(staff)
    _pass_paid_minute(sim, rates, paid)
    if sim.now % MINUTES_PER_HOUR == 0:
        _heal_those_at_rest(sim)


def hurt(sim: Simulation, staff: Staff, points: int) -> None:
    sim.journal.edit(staff).health = max(0, staff.health - points)
    waking.wake(sim, staff)
    if (
        not staff.health
        and staff.state is not StaffState.INCAPACITATED
        and (body := sim.state.movement.bodies.get(staff.id))
    ):
        tasks.release(sim, staff)
        movement.halt(sim, body)
        staff.state, staff.until = StaffState.INCAPACITATED, sim.now + sim.content.staff_balance.health.unaided_minutes
        sim.naps.announce(waking.DUTY)
        places.occupy(sim, staff, "")
        incidents.create(sim, sim.content.guest_balance.mishaps.collapse, body.node, victim_id=staff.id)


def revive(sim: Simulation, staff: Staff) -> None:
    sim.journal.edit(staff).health = max(staff.health, sim.content.staff_balance.health.revived)
    staff.state, staff.until = StaffState.AVAILABLE, 0
    waking.wake(sim, staff)
    sim.naps.announce(waking.DUTY)


def _pass_paid_minute(sim: Simulation, rates: _Rates, paid: list[Staff]) -> None:
    """Counts the minute, and tires those who are not taking a break."""
    gains, tired, exhausted = rates.gains_by_minute[sim.now % MINUTES_PER_DAY], rates.tired, rates.exhausted
    all_tasks, bodies, risky_loads = sim.state.workforce.tasks, sim.state.movement.bodies, rates.risky_loads
    crowded = sim.cached(paths.crowding).speed_percents if sim.state.movement.crowds else None
    for staff in paid:
        staff.today.minutes += 1
        if shift := staff.shift:
            shift.worked_minutes += 1
            if shift.worked_minutes > rates.shift_minutes:
                staff.today.overtime_minutes += 1
        if (state := staff.state) in _PAID_PAUSES:
            continue
        fatigue = staff.fatigue = staff.fatigue + gains[staff.traits][state]
        if fatigue >= tired:
            staff.today.tired_minutes += 1
        if fatigue >= exhausted:
            staff.fatigue = min(fatigue, _FULL)
            waking.wake(sim, staff)
        if (state is _WORKING or (risky_loads and bodies[staff.id].laden)) and all_tasks[staff.task_id].dangerous:
            staff.today.hazard_minutes += 1
            _strain(sim, staff, rates.danger)
        if crowded and bodies[staff.id].node in crowded:
            _strain(sim, staff, rates.crowding)


def _strain(sim: Simulation, staff: Staff, hundredths: int) -> None:
    stress = staff.stress + hundredths * sim.cached(abilities.ModifiersByTraits)[staff.traits].stress_percent // 100
    staff.stress = stress if stress < _FULL else _FULL


def _heal_those_at_rest(sim: Simulation) -> None:
    for staff in sim.state.workforce.staff.values():
        if staff.health < 100 and staff.state in _RESTING:
            staff.health = min(100, staff.health + sim.content.staff_balance.health.recovery_per_hour)
            waking.wake(sim, staff)
