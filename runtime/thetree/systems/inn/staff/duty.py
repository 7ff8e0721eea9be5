"""What each of the staff should be doing. Health and safety come before the shift, and the shift before the task."""

from thetree.engine.simulation import Simulation
from thetree.state.message import Message
from thetree.state.notices import Severity
from thetree.state.staff import HUNDREDTHS, Staff, StaffState, Task, TaskState
from thetree.systems.inn.staff import errands, places, roster, tasks, vitals, waking
from thetree.systems.place import movement, paths, stops
from thetree.systems.records import notices
from treeschema.scalars import TaskType

_LONGEST_THOUGHT_GAP = 30
_AVAILABLE, _FLEEING, _INCAPACITATED = StaffState.AVAILABLE, StaffState.FLEEING, StaffState.INCAPACITATED
_PAUSES = (StaffState.BREAKING, StaffState.EATING)
_CANNOT_WAIT = (StaffState.FLEEING, StaffState.SEEKING_MEDICAL, StaffState.DETAINED)


def on_arrivals(sim: Simulation) -> None:
    """Sees to staff who have stopped. Arriving at a task needs no thought: whatever might call them away wakes them."""
    workforce = sim.state.workforce
    sim.naps.sleep(on_arrivals, stops.STAFF_STOPPING)
    for staff_id in movement.take_stopped(sim, workforce.staff):
        staff = workforce.staff[staff_id]
        task = workforce.tasks.get(staff.task_id)
        if task and staff.wake_at > sim.now and movement.has_arrived(sim.state.movement.bodies[staff_id], task.goals):
            tasks.head_for(sim, task, staff)
        else:
            think(sim, staff)


def think_due(sim: Simulation) -> None:
    everyone, now = sim.state.workforce.staff, sim.now
    for staff in [it for key in waking.WAKING.take_due(sim) if (it := everyone.get(key)) and it.wake_at <= now]:
        think(sim, staff)
    waking.WAKING.sleep(sim, think_due)


def think(sim: Simulation, staff: Staff) -> None:
    sim.journal.edit(staff).wake_at = sim.now + _LONGEST_THOUGHT_GAP
    roster.move_on(sim, staff)
    if staff.state is _INCAPACITATED and sim.now >= staff.until:
        vitals.revive(sim, staff)
    if staff.state is not _INCAPACITATED:
        _watch_for_stranding(sim, staff)
        _follow(sim, staff, *_wanted_state(sim, staff))
    _note_lateness(sim, staff)
    now, wake_at = sim.now, staff.wake_at
    for time in _appointments(sim, staff):
        if now < time < wake_at:
            wake_at = time
    waking.wake(sim, staff, wake_at)


def flee(sim: Simulation, staff: Staff, until: int) -> None:
    if staff.id in sim.state.movement.bodies and staff.state is not StaffState.INCAPACITATED:
        tasks.release(sim, staff)
        sim.journal.edit(staff).state = StaffState.FLEEING
        staff.until = until
        waking.wake(sim, staff)
        sim.naps.announce(waking.DUTY)
        places.occupy(sim, staff, "")


def _wanted_state(sim: Simulation, staff: Staff) -> tuple[StaffState | None, str]:
    """The state that they should be in, or None for work, and the facility that goes with it."""
    balance, shift, state = sim.content.staff_balance, staff.shift, staff.state
    if staff.detained_until > sim.now:
        return StaffState.DETAINED, ""
    if state is _FLEEING and sim.now < staff.until:
        return state, ""
    if staff.leaving:
        return StaffState.OFF_DUTY, ""
    unfit = staff.health < balance.health.unfit
    if unfit and (place := places.infirmary(sim, staff)):
        return StaffState.SEEKING_MEDICAL, place.id
    if unfit or shift is None or sim.now >= shift.end:
        bed = places.free_bed(sim, staff)
        return (StaffState.SLEEPING, bed.id) if bed else (StaffState.OFF_DUTY, "")
    if staff.on_strike:
        return StaffState.STRIKE, ""
    if not shift.started:
        return StaffState.COMMUTING, ""
    return _pause_due(sim, staff, shift.start + balance.meal_after_minutes <= sim.now and not shift.had_meal_break)


def _pause_due(sim: Simulation, staff: Staff, hungry: bool) -> tuple[StaffState | None, str]:
    if staff.state in _PAUSES and (not staff.until or sim.now < staff.until):
        return staff.state, staff.place_id if staff.place_id in sim.state.facilities else ""
    if staff.fatigue >= sim.content.staff_balance.fatigue.exhausted * HUNDREDTHS:
        bed = places.free_bed(sim, staff)
        staff.until = 0
        return StaffState.BREAKING, bed.id if bed else ""
    return StaffState.EATING if hungry else None, ""


def _follow(sim: Simulation, staff: Staff, wanted_state: StaffState | None, place_id: str) -> None:
    task = tasks.task_of(sim, staff)
    called_away = task is not None and (wanted_state is not None or task.retiring)
    finishing = task is not None and called_away and _must_finish(sim, staff, task, wanted_state)
    if task and (finishing or not called_away):
        tasks.wind_down(sim, staff, winding_down=finishing)
        tasks.head_for(sim, task, staff)
        staff.wake_at = sim.now + 1 if finishing else staff.wake_at
        return
    wake_at = staff.wake_at
    tasks.release(sim, staff)
    staff.wake_at = wake_at
    tasks.wind_down(sim, staff, winding_down=False)
    state = wanted_state or _AVAILABLE
    if (state, place_id) != (staff.state, staff.place_id):
        staff.state, staff.until = state, 0
        sim.naps.announce(waking.DUTY)
        places.occupy(sim, staff, place_id)
        if wanted_state is None:
            errands.come_in(sim, staff)
            tasks.request_dispatch(sim)
        if body := sim.state.movement.bodies.get(staff.id):
            movement.halt(sim, body)
    if wanted_state:
        errands.ERRANDS[wanted_state](sim, staff)


def _must_finish(sim: Simulation, staff: Staff, task: Task, wanted_state: StaffState | None) -> bool:
    if wanted_state in _CANNOT_WAIT:
        return False
    if task.type is TaskType.SERVE:
        facility = sim.state.facilities.get(task.target_id)
        return facility is not None and any(service.staff_id == staff.id for service in facility.services)
    begun = task.state is TaskState.WORKING and (task.interrupt_level == 0 or task.type is TaskType.CRAFT)
    return begun or bool(task.haul and task.haul.picked_up)


def _watch_for_stranding(sim: Simulation, staff: Staff) -> None:
    """Someone cut off from the entrance stays where they are, to be reached, and is brought out only in the end."""
    body = sim.state.movement.bodies.get(staff.id)
    if body is None or paths.from_entrance(sim, staff=True)[body.node] is not None:
        staff.stranded_since = 0
    elif not staff.stranded_since:
        staff.stranded_since = sim.now
        sim.naps.announce(waking.DUTY)
        _tell(sim, sim.phrase("notice.stranded", name=Message(staff.name_key)), staff)
    elif sim.now - staff.stranded_since >= sim.content.staff_balance.health.stranded_minutes:
        tasks.release(sim, staff)
        movement.bring_out(sim, body)
        staff.stranded_since = 0


def _note_lateness(sim: Simulation, staff: Staff) -> None:
    late_if_due_by = sim.now - sim.content.staff_balance.late_after_minutes
    for shift in (staff.shift, staff.next_shift):
        if shift and not (shift.started or shift.absence or staff.leaving) and shift.start <= late_if_due_by:
            personal = shift.comes_in_at > shift.start
            absence = sim.journal.edit(shift).absence = errands.cause_of_lateness(sim, staff, personal=personal)
            _tell(
                sim,
                sim.phrase("notice.late", name=Message(staff.name_key), cause=sim.phrase(f"absence.{absence}")),
                staff,
            )


def _appointments(sim: Simulation, staff: Staff) -> list[int]:
    balance, times = sim.content.staff_balance, [staff.until, staff.detained_until]
    for shift in (staff.shift, staff.next_shift):
        if shift:
            late, meal = shift.start + balance.late_after_minutes, shift.start + balance.meal_after_minutes
            times += (shift.comes_in_at, shift.start, late, meal, shift.end)
    if task := tasks.task_of(sim, staff):
        times.append(task.retry_at)
    return times


def _tell(sim: Simulation, message: Message, staff: Staff) -> None:
    notices.notify(sim, Severity.WARNING, message.key, message, staff.id)
