"""The day by which an event counts `per_day` and its daily chance."""

from thetree.engine.clock import day_of, next_time_of_day
from thetree.engine.simulation import Simulation
from treeschema.conditions import during
from treeschema.kinds.event import Event
from treeschema.scalars import MINUTES_PER_DAY
from treeschema.terms import Junction, Term
from treeschema.variables import ClockVar


def today(sim: Simulation, event_id: str) -> int:
    return day_of(sim.now - _turns_at(sim, event_id))


def next_start(sim: Simulation, event_id: str, after: int) -> int:
    return next_time_of_day(after, _turns_at(sim, event_id))


def _turns_at(sim: Simulation, event_id: str) -> int:
    known = sim.cached(_turning_times)
    if event_id not in known:
        known[event_id] = _end_of_night(sim.content.events[event_id])
    return known[event_id]


def _turning_times(_: Simulation) -> dict[str, int]:
    return {}


def _end_of_night(event: Event) -> int:
    """Midnight, unless the event's hours span it: then the time at which they end, so that a night is one day."""
    window = [during(event.start_window)] if event.start_window else []
    whole = Junction(False, [*window, *(it.term for it in event.conditions)])
    if not _may_hold_at(whole, MINUTES_PER_DAY - 1):
        return 0
    edges = {time for it in whole.predicates() if it.variable == ClockVar() for _, time in it.bounds}
    return next((time for time in sorted({0, *edges}) if not _may_hold_at(whole, time)), 0)


def _may_hold_at(term: Term, time: int) -> bool:
    if isinstance(term, Junction):
        return (any if term.any else all)(_may_hold_at(part, time) for part in term.parts)
    return term.variable != ClockVar() or term.passes(time)
