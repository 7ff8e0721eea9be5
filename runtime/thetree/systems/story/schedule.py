"""Events that are due later."""

from packschema.actions import Appointment, IfUnmet
from thetree.engine.simulation import Simulation
from thetree.state.domain_events import DomainEvent, Fact
from thetree.state.story import Actor, EventInstance


def add(sim: Simulation, appointment: Appointment, roles: dict[str, Actor]) -> None:
    """The same event, time and cast is kept once, so that a loop which schedules itself twice cannot double."""
    story, due_at = sim.state.story, appointment.due_minute(sim.now)
    for instance in (*story.scheduled.values(), *story.waiting.values()):
        already_due = due_at <= sim.now and not instance.started and instance.due_at <= sim.now
        if (instance.event_id, instance.roles) == (appointment.event, roles) and (
            instance.due_at == due_at or already_due
        ):
            return
    waits = appointment.if_unmet is IfUnmet.WAIT
    instance = EventInstance(sim.next_id("evt"), appointment.event, due_at, True, waits, roles=dict(roles))
    sim.journal.put(story.scheduled, instance.id, instance)


def follow_chore(sim: Simulation, fact: DomainEvent) -> None:
    if fact.event_type is Fact.CHORE_COMPLETED and (event_id := str(fact.payload["event"])) in sim.content.events:
        add(sim, Appointment(event=event_id), {})


def cancel(sim: Simulation, event_id: str) -> None:
    for instances in (sim.state.story.scheduled, sim.state.story.waiting):
        for instance in [*instances.values()]:
            if instance.event_id == event_id and instance.scheduled and not instance.started:
                sim.journal.pop(instances, instance.id)


def release_due(sim: Simulation) -> None:
    story = sim.state.story
    for instance in [instance for instance in story.scheduled.values() if instance.due_at <= sim.now]:
        sim.journal.put(story.waiting, instance.id, sim.journal.pop(story.scheduled, instance.id))
