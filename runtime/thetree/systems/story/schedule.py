"""Events that are due later."""

from thetree.engine.agenda import Agenda
from thetree.engine.randomness import Stream, passes
from thetree.engine.simulation import Simulation
from thetree.state.domain_events import DomainEvent
from thetree.state.story import Actor, EventInstance
from thetree.systems.story import limits, queue, readers
from treeschema.actions import IfUnmet, ScheduleEventArgs
from treeschema.scalars import MINUTES_PER_DAY
from treeschema.triggers import Fact, Timing

APPOINTMENTS = Agenda(lambda sim: ((it.due_at, it.id) for it in sim.state.story.scheduled.values()))


def add(sim: Simulation, appointment: ScheduleEventArgs, roles: dict[str, Actor], parent_id: str = "") -> None:
    """The same event, time and cast is kept once, so that a loop which schedules itself twice cannot double.

    Raises `LimitError` if too many are pending.
    """
    story, due_at, event_id = sim.state.story, _due_minute(sim, appointment, roles), appointment.event
    alike = [it for pending in (story.scheduled, story.waiting) for it in pending.values() if it.event_id == event_id]
    if any(it.roles == roles and not it.started and max(it.due_at, sim.now) == due_at for it in alike):
        return
    limits.require_room(sim, limits.Limit.SCHEDULES, len(alike), len(story.scheduled) + len(story.waiting))
    waits = appointment.if_unmet is IfUnmet.WAIT
    instance = EventInstance(sim.next_id("evt"), event_id, due_at, True, waits, roles=dict(roles))
    if due_at > sim.now:
        sim.journal.put(story.scheduled, instance.id, instance)
        APPOINTMENTS.note(sim, due_at, instance.id)
    elif _comes_up(sim, event_id):
        queue.add(sim, instance)
        sim.journal.put(story.follow_ups, instance.id, parent_id)


def _due_minute(sim: Simulation, appointment: ScheduleEventArgs, roles: dict[str, Actor]) -> int:
    days, minutes = (readers.number(sim, it, roles) for it in (appointment.after_days, appointment.after_minutes))
    later = sim.now + days * MINUTES_PER_DAY + minutes
    if appointment.at is None:
        return later
    due = later - later % MINUTES_PER_DAY + appointment.at
    return due if due > sim.now else due + MINUTES_PER_DAY


def follow_up(sim: Simulation, fact: DomainEvent) -> None:
    """Schedules the event that a chore, a duel or a raid leads to."""
    if (event_id := str(fact.payload["event"])) in sim.content.events:
        duel = sim.state.society.duel
        roles = duel.roles if duel and fact.event_type is Fact.DUEL_ENDED else {}
        try:
            add(sim, ScheduleEventArgs(event=event_id), roles)
        except limits.LimitError as error:
            limits.note_failure(sim, error, event_id)


def cancel(sim: Simulation, event_id: str) -> None:
    story = sim.state.story
    for instance in [it for it in story.scheduled.values() if it.event_id == event_id]:
        sim.journal.pop(story.scheduled, instance.id)
        sim.diagnostics.trace("EVENT_CANCELLED", event=event_id)
    for instance in [
        it for it in story.waiting.values() if it.event_id == event_id and it.scheduled and not it.started
    ]:
        queue.remove(sim, instance)
        sim.diagnostics.trace("EVENT_CANCELLED", event=event_id)


def release_due(sim: Simulation) -> None:
    scheduled = sim.state.story.scheduled
    for key in APPOINTMENTS.take_due(sim):
        if key in scheduled and scheduled[key].due_at <= sim.now:
            instance = sim.journal.pop(scheduled, key)
            if _comes_up(sim, instance.event_id):
                queue.add(sim, instance)


def _comes_up(sim: Simulation, event_id: str) -> bool:
    """A chance belongs to the event's own trigger, so to schedule one of any other trigger makes sure of it."""
    event = sim.content.events[event_id]
    if event.chance is None or event.trigger is not Timing.SCHEDULED:
        return True
    if not (comes_up := passes(sim, Stream.EVENT, event_id, event.chance)):
        sim.diagnostics.trace("EVENT_CHANCE_MISSED", event=event_id)
    return comes_up
