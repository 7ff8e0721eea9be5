"""Turns triggers into candidates that wait their turn."""

from collections import defaultdict
from collections.abc import ItemsView

from thetree.engine.randomness import Stream, passes
from thetree.engine.simulation import Simulation
from thetree.state.domain_events import DomainEvent
from thetree.state.story import Actor, EventInstance
from thetree.systems.records import standing
from thetree.systems.story import casting, conditions, event_day, queue, readers, wakeup_index
from treeschema.kinds.event import Event, OnceScope
from treeschema.scalars import ContentFilter
from treeschema.triggers import Timing, trigger_filter, trigger_name
from treeschema.variables import DueVar, FilterVar

Listener = tuple[str, Event, ItemsView[str, int | str]]


def listeners(sim: Simulation) -> dict[str, list[Listener]]:
    by_trigger = defaultdict[str, list[Listener]](list)
    for event_id, event in sim.content.events.items():
        if not event.disabled and event.trigger is not Timing.ANYTIME:
            wanted = trigger_filter(event.trigger).items()
            by_trigger[trigger_name(event.trigger).value].append((event_id, event, wanted))
    return dict(by_trigger)


def next_turn(sim: Simulation, event_id: str, event: Event) -> int | None:
    """Returns the first minute at which it may start again, or None for never."""
    started_at = sim.state.story.last_started.get(event_id)
    if started_at is None:
        return 0
    if (scope := event.scope) is OnceScope.PER_SAVE:
        return None
    next_day = event_day.next_start(sim, event_id, started_at) if scope is OnceScope.PER_DAY else 0
    return max(started_at + event.cooldown_minutes, next_day)


def may_recur(sim: Simulation, event_id: str, event: Event) -> bool:
    minute = next_turn(sim, event_id, event)
    return minute is not None and minute <= sim.now


def on_morning(sim: Simulation) -> None:
    for event_id, event, _ in sim.cached(listeners).get(Timing.MORNING, ()):
        if is_eligible(sim, event_id, event):
            _roll_and_queue(sim, event_id, event)


def on_any_minute(sim: Simulation) -> None:
    index = sim.cached(wakeup_index.WakeupIndex)
    for event_id in index.awake(sim):
        event = sim.content.events[event_id]
        if not is_due(sim, event_id, event):
            if (alarms := _alarms(sim, event_id, event)) is not None:
                index.put_to_sleep(sim, event_id, alarms)
        elif _can_be_cast(sim, event_id, event):
            if event.chance is not None:
                sim.journal.put(sim.state.story.rolled_on, event_id, event_day.today(sim, event_id))
            _roll_and_queue(sim, event_id, event)


def on_domain_event(sim: Simulation, fact: DomainEvent) -> None:
    payload = fact.payload.items()
    for event_id, event, wanted in sim.cached(listeners).get(fact.event_type, ()):
        if wanted <= payload and is_eligible(sim, event_id, event):
            cause = _cause_of(fact)
            if _can_be_cast(sim, event_id, event, cause):
                _roll_and_queue(sim, event_id, event, cause)


def is_due(sim: Simulation, event_id: str, event: Event) -> bool:
    """Says whether an `anytime` event, which rolls its chance once a day, may be queued now."""
    return not _has_rolled_today(sim, event_id) and is_eligible(sim, event_id, event)


def _has_rolled_today(sim: Simulation, event_id: str) -> bool:
    rolled_on = sim.state.story.rolled_on.get(event_id)
    return rolled_on is not None and rolled_on == event_day.today(sim, event_id)


def is_eligible(sim: Simulation, event_id: str, event: Event) -> bool:
    return (
        may_recur(sim, event_id, event)
        and not queue.holds(sim, event_id)
        and not is_filtered_out(sim, event)
        and conditions.may_all_hold(sim, event.conditions)
    )


def is_filtered_out(sim: Simulation, event: Event) -> bool:
    return event.adult_content and not standing.rated_content_allowed(sim) and replacement_of(sim, event) is None


def replacement_of(sim: Simulation, event: Event) -> str | None:
    """A replacement that is missing, or rated itself, fails safe: nothing starts."""
    replacement = sim.content.events.get(event.replacement_event_id or "")
    replacing = sim.state.standing.content_filter is ContentFilter.REPLACE
    return event.replacement_event_id if replacing and replacement and not replacement.adult_content else None


def _alarms(sim: Simulation, event_id: str, event: Event) -> list[wakeup_index.Alarm] | None:
    """Returns what must change before the event can be due, or None if it must be looked at every minute."""
    minute = next_turn(sim, event_id, event)
    if minute is None:
        return []
    if _has_rolled_today(sim, event_id):
        minute = max(minute, event_day.next_start(sim, event_id, sim.now))
    if minute > sim.now:
        return [wakeup_index.until(minute)]
    if sim.cached(queue.Queue).events.get(event_id):
        return [DueVar(event_id)]
    if is_filtered_out(sim, event):
        return [wakeup_index.WakeRange(FilterVar(), *[readers.read(sim, FilterVar())] * 2)]
    failing = conditions.first_false(sim, event.conditions)
    return None if failing is None else wakeup_index.alarms_for(sim, failing)


def _cause_of(fact: DomainEvent) -> Actor | None:
    payload = fact.payload
    kind = payload.get("guest") or payload.get("staff")
    return Actor(str(payload["unit"]), str(kind), str(payload["name_key"])) if kind else None


def _can_be_cast(sim: Simulation, event_id: str, event: Event, cause: Actor | None = None) -> bool:
    """An event that waits for its window is cast from those who are there then."""
    if event.start_window is not None or not (event.participants or event.location_rule):
        return True
    rehearsal = EventInstance("", event_id, sim.now, cause=cause)
    return casting.has_its_place(sim, event) and casting.cast(sim, event, rehearsal, draws=False) is not None


def _roll_and_queue(sim: Simulation, event_id: str, event: Event, cause: Actor | None = None) -> None:
    if event.chance is None or passes(sim, Stream.EVENT, event_id, event.chance):
        queue.add(sim, EventInstance(sim.next_id("evt"), event_id, sim.now, cause=cause))
    else:
        sim.diagnostics.trace("EVENT_CHANCE_MISSED", event=event_id)
