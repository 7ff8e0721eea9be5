"""The events that are waiting to start, in their order: by priority, then deadline, then ID."""

from bisect import insort
from collections import Counter

from thetree.engine.naps import Topic
from thetree.engine.simulation import Simulation
from thetree.state.story import EventInstance
from thetree.systems.expedition import danger
from treeschema.kinds.event import Event, InterruptPolicy
from treeschema.variables import DueVar

Turn = tuple[int, bool, int, str]

JOINED = Topic()


class Queue:
    """An index of the waiting events, kept through `sim.cached`."""

    def __init__(self, sim: Simulation) -> None:
        self.turns: list[Turn] = []
        self.restless: set[str] = set()
        """The instances for which something can happen even while a dialog is open."""
        self.started: set[str] = set()
        """The instances that have been set aside."""
        self.events: Counter[str] = Counter()
        for instance in sim.state.story.waiting.values():
            self.add(sim, instance)

    def add(self, sim: Simulation, instance: EventInstance) -> None:
        event = sim.content.events[instance.event_id]
        insort(self.turns, _turn(event, instance))
        self.events[instance.event_id] += 1
        if event.expires_after or not event.foreground or event.interrupt_policy is InterruptPolicy.URGENT:
            self.restless.add(instance.id)
        if instance.started:
            self.started.add(instance.id)

    def remove(self, sim: Simulation, instance: EventInstance) -> None:
        self.turns.remove(_turn(sim.content.events[instance.event_id], instance))
        self.events[instance.event_id] -= 1
        self.restless.discard(instance.id)
        self.started.discard(instance.id)


def add(sim: Simulation, instance: EventInstance) -> None:
    sim.journal.put(sim.state.story.waiting, instance.id, instance)
    sim.naps.announce(JOINED)
    if queue := sim.cached_for_update(Queue):
        queue.add(sim, instance)


def remove(sim: Simulation, instance: EventInstance) -> EventInstance:
    sim.journal.discard(sim.state.story.waiting, instance.id)
    sim.touch(DueVar(instance.event_id))
    if queue := sim.cached_for_update(Queue):
        queue.remove(sim, instance)
    return instance


def holds(sim: Simulation, event_id: str) -> bool:
    """Whether that event is waiting or open."""
    opened = sim.state.story.open
    return sim.cached(Queue).events.get(event_id, 0) > 0 or (opened is not None and opened.event_id == event_id)


def waits_for_calm(sim: Simulation, event: Event) -> bool:
    """Whether a fight on an island keeps this event from the player."""
    return event.foreground and danger.in_a_fight(sim) and not danger.belongs_to_an_island(event)


def hold_deadlines(sim: Simulation) -> None:
    """A minute of fighting brings nothing that waits for it nearer to expiring."""
    for instance in [*sim.state.story.waiting.values()] if danger.in_a_fight(sim) else ():
        event = sim.content.events[instance.event_id]
        if event.expires_after and waits_for_calm(sim, event):
            sim.journal.edit(remove(sim, instance)).extended_minutes += 1
            add(sim, instance)


def deadline_of(event: Event, instance: EventInstance) -> int | None:
    return event.expires_after and instance.due_at + event.expires_after + instance.extended_minutes


def _turn(event: Event, instance: EventInstance) -> Turn:
    deadline = deadline_of(event, instance)
    return -event.priority, deadline is None, deadline or 0, instance.id
