"""Turns triggers into candidates that wait their turn."""

from collections import defaultdict

from packschema.kinds.event import Event, OnceScope
from packschema.scalars import ContentFilter
from packschema.triggers import TriggerName, trigger_filter, trigger_name
from thetree.engine.clock import day_of
from thetree.engine.randomness import Stream, passes
from thetree.engine.simulation import Simulation
from thetree.state.domain_events import DomainEvent
from thetree.state.story import Actor, EventInstance
from thetree.systems.records import standing
from thetree.systems.story import casting, conditions

Listener = tuple[str, Event, dict[str, str]]


def _listeners(sim: Simulation) -> dict[str, list[Listener]]:
    by_trigger = defaultdict(list)
    for event_id, event in sim.content.events.items():
        if not event.disabled:
            by_trigger[trigger_name(event.trigger).value].append((event_id, event, trigger_filter(event.trigger)))
    return dict(by_trigger)


def may_recur(sim: Simulation, event_id: str, event: Event) -> bool:
    started_at = sim.state.story.last_started.get(event_id)
    if started_at is None:
        return True
    if event.scope is OnceScope.PER_SAVE or (
        event.scope is OnceScope.PER_DAY and day_of(started_at) == day_of(sim.now)
    ):
        return False
    return sim.now - started_at >= event.cooldown_minutes


def on_morning(sim: Simulation) -> None:
    for event_id, event, _ in sim.cached(_listeners).get(TriggerName.MORNING, ()):
        if _is_eligible(sim, event_id, event):
            _roll_and_queue(sim, event_id, event)


def on_any_minute(sim: Simulation) -> None:
    rolled_on, today = sim.state.story.rolled_on, day_of(sim.now)
    for event_id, event, _ in sim.cached(_listeners).get(TriggerName.ANYTIME, ()):
        if (
            rolled_on.get(event_id) != today
            and _is_eligible(sim, event_id, event)
            and _can_be_cast(sim, event_id, event)
        ):
            if event.chance is not None:
                sim.journal.put(rolled_on, event_id, today)
            _roll_and_queue(sim, event_id, event)


def on_domain_event(sim: Simulation, fact: DomainEvent) -> None:
    for event_id, event, wanted in sim.cached(_listeners).get(fact.event_type, ()):
        if wanted.items() <= fact.payload.items() and _is_eligible(sim, event_id, event):
            cause = _cause_of(fact)
            if _can_be_cast(sim, event_id, event, cause):
                _roll_and_queue(sim, event_id, event, cause)


def _cause_of(fact: DomainEvent) -> Actor | None:
    payload = fact.payload
    kind = payload.get("guest") or payload.get("staff")
    return Actor(str(payload["unit"]), str(kind), str(payload["name_key"])) if kind else None


def _is_eligible(sim: Simulation, event_id: str, event: Event) -> bool:
    story = sim.state.story
    filtered_out = event.adult_content and not standing.rated_content_allowed(sim) and not replacement_of(sim, event)
    return (
        may_recur(sim, event_id, event)
        and not filtered_out
        and conditions.all_hold(sim, event.conditions)
        and not any(instance and instance.event_id == event_id for instance in (story.open, *story.waiting.values()))
    )


def replacement_of(sim: Simulation, event: Event) -> str | None:
    """A replacement that is missing, or rated itself, fails safe: nothing starts."""
    replacement = sim.content.events.get(event.replacement_event_id or "")
    replacing = sim.state.standing.content_filter is ContentFilter.REPLACE
    return event.replacement_event_id if replacing and replacement and not replacement.adult_content else None


def _can_be_cast(sim: Simulation, event_id: str, event: Event, cause: Actor | None = None) -> bool:
    """An event that waits for its window is cast from those who are there then."""
    rehearsal = EventInstance("", event_id, sim.now, cause=cause)
    return event.start_window is not None or casting.cast(sim, event, rehearsal, draws=False) is not None


def _roll_and_queue(sim: Simulation, event_id: str, event: Event, cause: Actor | None = None) -> None:
    if event.chance is None or passes(sim, Stream.EVENT, event_id, event.chance):
        instance = EventInstance(sim.next_id("evt"), event_id, sim.now, cause=cause)
        sim.journal.put(sim.state.story.waiting, instance.id, instance)
