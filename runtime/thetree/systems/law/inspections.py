"""An inspection, from the morning's draw to the inspector's leaving."""

from collections.abc import Callable

from thetree.engine.clock import day_of, next_time_of_day
from thetree.engine.errors import RefusedError
from thetree.engine.randomness import Stream, draw, passes
from thetree.engine.simulation import Simulation
from thetree.state.authority import INSPECTOR_ID, Inspection, InspectionState
from thetree.state.commands import Refusal, ResultCode
from thetree.state.movement import Body, LiftPriority
from thetree.state.notices import AutoPause, Severity
from thetree.systems.law import evidence, patrol, verdicts
from thetree.systems.place import environment, movement
from thetree.systems.records import notices, standing
from treeschema.scalars import MINUTES_PER_DAY, in_window
from treeschema.space import Aspect
from treeschema.triggers import Fact

OVER = (InspectionState.CLOSED, InspectionState.CANCELLED)


def under_way(sim: Simulation) -> Inspection | None:
    inspection = sim.state.authority.inspection
    return inspection if inspection and inspection.state not in OVER else None


def chance_percent(sim: Simulation) -> int:
    heat, suspicion, reputation = (standing.value(sim, it) for it in ("heat", "suspicion", "reputation"))
    odds = sim.content.authority_balance.odds
    return odds.percent(heat, suspicion, reputation, is_overdue=verdicts.has_overdue_case(sim))


def some_time_in(sim: Simulation, hours: tuple[int, int]) -> int:
    length = (hours[1] - hours[0]) % MINUTES_PER_DAY or MINUTES_PER_DAY
    return next_time_of_day(sim.now - 1, hours[0]) + draw(sim, Stream.AUTHORITY, "hour", 0, length - 1)


def draw_for_today(sim: Simulation) -> None:
    balance, today = sim.content.authority_balance, day_of(sim.now)
    evidence.drop_stale(sim)
    verdicts.review_cases(sim)
    authority = sim.journal.edit(sim.state.authority)
    if today >= max(authority.next_draw_day, balance.odds.first_day) and not under_way(sim):
        authority.next_draw_day = today + 1
        if passes(sim, Stream.AUTHORITY, INSPECTOR_ID, chance_percent(sim)):
            schedule(sim, some_time_in(sim, balance.patrol.hours))


def schedule(sim: Simulation, minute: int) -> None:
    if under_way(sim):
        raise RefusedError(Refusal(ResultCode.CONFLICT, sim.phrase("refusal.inspection_under_way")))
    authority = sim.journal.edit(sim.state.authority)
    authority.inspection = Inspection(sim.next_id("insp"), minute)
    sim.naps.wake(run)
    authority.next_draw_day = day_of(minute) + sim.content.authority_balance.odds.days_between
    notices.notify(sim, Severity.WARNING, "inspection_due", sim.phrase("notice.inspection_due"))


def add_noise_heat(sim: Simulation) -> None:
    balance = sim.content.authority_balance
    if in_window(sim.now, sim.content.time_balance.night):
        noisy = (it for it in sim.state.facilities.values() if it.noise and it.y >= 0)
        loud = sum(environment.level(sim, Aspect.NOISE, it.doors[0]) >= balance.noise_for_heat for it in noisy)
        standing.add_heat_tenths(sim, loud * balance.noise_heat_tenths)
    verdicts.apply_heat_floor(sim)


def run(sim: Simulation) -> None:
    if inspection := under_way(sim):
        movement.take_stopped(sim, (INSPECTOR_ID,))
        _STEPS[inspection.state](sim, inspection)
    else:
        sim.naps.sleep(run)


def end_early(sim: Simulation, inspection: Inspection, why: InspectionState) -> None:
    """Cuts an inspection short. What has been found so far is still judged."""
    if body := sim.state.movement.bodies.get(INSPECTOR_ID):
        movement.halt(sim, body)
    _enter(sim, inspection, why if body else InspectionState.CANCELLED)
    inspection.ended_early, inspection.heading_for, inspection.searching = why, None, False
    sim.log(
        Severity.WARNING,
        "authority",
        f"INSPECTION_{why.upper()}",
        inspection.id,
        unreachable=len(inspection.unreachable),
    )


def _enter(sim: Simulation, inspection: Inspection, state: InspectionState, minutes: int = 0) -> None:
    sim.journal.edit(inspection).state = state
    inspection.until = sim.now + minutes


def _wait_for_the_hour(sim: Simulation, inspection: Inspection) -> None:
    if sim.now >= inspection.until:
        has_warrant = sim.state.authority.inspection_level >= sim.content.authority_balance.patrol.warrant_level
        movement.spawn(sim, Body(INSPECTOR_ID, sim.state.world.entrance, has_warrant, LiftPriority.VIP))
        _enter(sim, inspection, InspectionState.ARRIVING)
        sim.emit(Fact.INSPECTION_STARTED, "authority", inspection.id)
        notices.notify(
            sim,
            Severity.CRITICAL,
            "inspection",
            sim.phrase("notice.inspection"),
            INSPECTOR_ID,
            pause=AutoPause.INSPECTION,
        )
    else:
        sim.naps.sleep(run, until=inspection.until)


def _arrive(sim: Simulation, inspection: Inspection) -> None:
    _enter(sim, inspection, InspectionState.CHECK_IN, sim.content.authority_balance.patrol.check_in_minutes)


def _check_in(sim: Simulation, inspection: Inspection) -> None:
    if sim.now >= inspection.until:
        balance, body = sim.content.authority_balance.patrol, sim.state.movement.bodies[INSPECTOR_ID]
        inspection.stops = patrol.first_leads(sim, inspection, body)
        inspection.patrol_ends_at += (
            sim.now + balance.budget_minutes + balance.minutes_per_level * sim.state.authority.inspection_level
        )
        _enter(sim, inspection, InspectionState.PATROLLING)


def _patrol(sim: Simulation, inspection: Inspection) -> None:
    balance, body, stop = (
        sim.content.authority_balance.patrol,
        sim.state.movement.bodies[INSPECTOR_ID],
        inspection.heading_for,
    )
    leads = len(inspection.stops)
    patrol.look_around(sim, inspection, body)
    if sim.state.visitors.evacuated_until > sim.now:
        end_early(sim, inspection, InspectionState.INTERRUPTED)
    elif stop and inspection.searching:
        if sim.now >= inspection.until:
            patrol.finish_search(sim, inspection, stop)
    elif stop and movement.has_arrived(body, (stop.node,)):
        inspection.searching, inspection.until = True, sim.now + balance.search_minutes
    elif not movement.is_moving(body) or len(inspection.stops) > leads or sim.now >= inspection.patrol_ends_at:
        _move_on(sim, inspection, body)


def _move_on(sim: Simulation, inspection: Inspection, body: Body) -> None:
    if stop := patrol.choose_next(sim, inspection, body):
        patrol.set_off(sim, inspection, stop)
    elif inspection.unreachable and not inspection.searched and not inspection.stops:
        end_early(sim, inspection, InspectionState.BLOCKED_ENTRY)
    else:
        movement.halt(sim, body)
        inspection.heading_for = None
        _enter(sim, inspection, InspectionState.REVIEWING, sim.content.authority_balance.patrol.review_minutes)


def _review(sim: Simulation, inspection: Inspection) -> None:
    if sim.now >= inspection.until:
        evidence.read_the_books(sim, inspection.id)
        _enter(sim, inspection, InspectionState.RESOLVING)


def _resolve(sim: Simulation, inspection: Inspection) -> None:
    verdicts.resolve(sim, inspection)
    _enter(sim, inspection, InspectionState.DEPARTING)


def _depart(sim: Simulation, inspection: Inspection) -> None:
    body, exit_node = sim.state.movement.bodies[INSPECTOR_ID], (sim.state.world.entrance,)
    if movement.has_arrived(body, exit_node):
        movement.despawn(sim, INSPECTOR_ID)
        _enter(sim, inspection, InspectionState.CLOSED)
    elif not movement.go(sim, body, exit_node):
        movement.bring_out(sim, body)


_STEPS: dict[InspectionState, Callable[[Simulation, Inspection], None]] = {
    InspectionState.SCHEDULED: _wait_for_the_hour,
    InspectionState.ARRIVING: _arrive,
    InspectionState.CHECK_IN: _check_in,
    InspectionState.PATROLLING: _patrol,
    InspectionState.REVIEWING: _review,
    InspectionState.RESOLVING: _resolve,
    InspectionState.DEPARTING: _depart,
    InspectionState.BLOCKED_ENTRY: _resolve,
    InspectionState.INTERRUPTED: _resolve,
    InspectionState.HOSTILE: _resolve,
}
