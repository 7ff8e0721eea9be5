"""The day by which an event counts `per_day` and its daily chance."""

from thetree.engine.clock import day_of, next_time_of_day
from thetree.engine.simulation import Simulation
from treeschema import conditions as schema
from treeschema.conditions import Condition
from treeschema.kinds.event import Event
from treeschema.scalars import MINUTES_PER_DAY, in_window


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
    window = (schema.TimeInWindow.model_construct(time_in_window=event.start_window),) if event.start_window else ()
    whole = schema.AllOf.model_construct(all=(*event.conditions, *window))
    if _verdict_at(whole, MINUTES_PER_DAY - 1) is False:
        return 0
    return next((time for time in sorted({0, *_edges(whole)}) if _verdict_at(whole, time) is False), 0)


def _verdict_at(condition: Condition, time: int) -> bool | None:
    """None if more than the clock decides it."""
    match condition:
        case schema.TimeInWindow(time_in_window=window):
            return in_window(time, window)
        case schema.Not(negated=inner):
            return None if (verdict := _verdict_at(inner, time)) is None else not verdict
        case schema.AllOf(all=parts) | schema.AnyOf(any=parts):
            deciding, verdicts = isinstance(condition, schema.AnyOf), {_verdict_at(it, time) for it in parts}
            return deciding if deciding in verdicts else None if None in verdicts else not deciding
    return None


def _edges(condition: Condition) -> list[int]:
    match condition:
        case schema.TimeInWindow(time_in_window=window):
            return [*window]
        case schema.Not(negated=inner):
            return _edges(inner)
        case schema.AllOf(all=parts) | schema.AnyOf(any=parts):
            return [time for part in parts for time in _edges(part)]
    return []
