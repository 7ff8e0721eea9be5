"""The queue of events: which of those that are waiting starts, and which never will."""

from thetree.engine.clock import day_of
from thetree.engine.simulation import TOUCHED, Simulation
from thetree.state.notices import Severity
from thetree.state.story import Actor, EventInstance
from thetree.systems.story import casting, conditions, limits, lulls, queue, resolution, schedule, triggers
from thetree.systems.story.wakeup_index import WakeupIndex
from treeschema.kinds.event import Event, InterruptPolicy, OnceScope
from treeschema.scalars import in_window


def run_morning(sim: Simulation) -> None:
    schedule.release_due(sim)
    triggers.on_morning(sim)
    _start_ready(sim)


def run_minute(sim: Simulation) -> None:
    resolution.review_open(sim)
    schedule.release_due(sim)
    triggers.on_any_minute(sim)
    story = sim.state.story
    if story.waiting or story.follow_ups:
        _extend_deadlines(sim)
        queue.hold_deadlines(sim)
        _start_ready(sim)
    elif story.open is None and (watches := sim.cached(WakeupIndex).watches(sim)) is not None:
        topics = TOUCHED, queue.JOINED, schedule.APPOINTMENTS
        sim.naps.sleep_while(run_minute, watches, *topics, until=schedule.APPOINTMENTS.next_due(sim))


def _extend_deadlines(sim: Simulation) -> None:
    story = sim.state.story
    if story.open and sim.content.events[story.open.event_id].interrupt_policy is InterruptPolicy.UNINTERRUPTIBLE:
        limit = sim.content.time_balance.deadline_extension_minutes
        for instance in [story.waiting[key] for key in sorted(sim.cached(queue.Queue).restless)]:
            if instance.extended_minutes < limit and sim.content.events[instance.event_id].expires_after:
                sim.journal.edit(queue.remove(sim, instance)).extended_minutes += 1
                queue.add(sim, instance)


def _start_ready(sim: Simulation) -> None:
    """Makes one pass over those already waiting, so that a chain of events cannot hold up a minute."""
    story = sim.state.story
    start_follow_ups(sim)
    waiting = sim.cached(queue.Queue)
    restless = waiting.restless.copy()
    for *_, key in waiting.turns.copy():
        if story.open and not restless:
            return
        if (story.open is None or key in restless) and key in story.waiting:
            known = len(story.follow_ups)
            with sim.transaction():
                _consider(sim, story.waiting[key])
            if len(story.follow_ups) > known:
                start_follow_ups(sim)
        restless.discard(key)


def start_follow_ups(sim: Simulation, *, after_a_command: bool = False) -> None:
    """Gives events scheduled with no delay their turn before all others, and the latest event's first.

    Each starts once in a call. Only a command lets one start again in a minute, so no loop can hold up the clock.
    """
    story = sim.state.story
    passed_over: set[str] = set()
    while story.follow_ups:
        for key in story.follow_ups.keys() - story.waiting.keys():
            sim.journal.discard(story.follow_ups, key)
        pending = [it for key in sorted(story.follow_ups) if (it := story.waiting[key]).event_id not in passed_over]
        if not pending:
            return
        instance = max(pending, key=lambda it: (story.follow_ups[it.id], sim.content.events[it.event_id].priority))
        passed_over.add(instance.event_id)
        if after_a_command or story.last_started.get(instance.event_id) != sim.now:
            had_its_turn = story.open is None
            with sim.transaction():
                _consider(sim, instance, may_repeat=True)
                if had_its_turn:
                    sim.journal.discard(story.follow_ups, instance.id)


def _consider(sim: Simulation, instance: EventInstance, *, may_repeat: bool = False) -> None:
    event = sim.content.events[instance.event_id]
    if event.disabled or triggers.is_filtered_out(sim, event):
        _drop(sim, instance, "EVENT_DISABLED")
    elif not instance.started and limits.puts_off(sim, instance.event_id, event):
        return
    elif resolution.has_expired(sim, event, instance):
        sim.log(Severity.INFO, "events", "EVENT_EXPIRED", instance.id, event=instance.event_id)
        resolution.close_with(sim, queue.remove(sim, instance), event.fallback_actions)
    elif instance.started:
        if sim.state.story.open is None:
            resolution.present(sim, queue.remove(sim, instance))
    elif may_repeat or sim.state.story.last_started.get(instance.event_id) != sim.now:
        _start_or_drop(sim, event, instance)


def _must_wait(sim: Simulation, event: Event, instance: EventInstance) -> bool:
    story = sim.state.story
    if event.start_window and not in_window(sim.now, event.start_window):
        return True
    if not event.foreground:
        return False
    if story.open:
        interruptible = sim.content.events[story.open.event_id].interrupt_policy is InterruptPolicy.INTERRUPTIBLE
        if not (interruptible and event.interrupt_policy is InterruptPolicy.URGENT):
            return True
    needed = {actor.id for actor in instance.roles.values()} | {
        part.fixed_character for part in event.participants.values()
    }
    if instance.cause and any(part.source for part in event.participants.values()):
        needed.add(instance.cause.id)
    return bool(needed) and not needed.isdisjoint(casting.locked_actor_ids(sim))


def _start_or_drop(sim: Simulation, event: Event, instance: EventInstance) -> None:
    if _must_wait(sim, event, instance):
        return
    if not triggers.may_recur(sim, instance.event_id, event) or _over_the_daily_cap(sim, event, instance):
        _drop(sim, instance, "EVENT_OUT_OF_TURN")
        return
    ready = _conditions_may_hold(sim, event, instance) and casting.has_its_place(sim, event)
    roles = casting.cast(sim, event, instance) if ready else None
    if roles is None:
        if not instance.waits_if_unmet:
            _drop(sim, instance, "EVENT_UNMET")
        return
    _note_start(sim, event, instance, roles)
    sim.journal.edit(queue.remove(sim, instance)).roles = roles
    sim.journal.discard(sim.state.story.follow_ups, instance.id)
    if event.adult_content and (replacement := triggers.replacement_of(sim, event)):
        sim.diagnostics.trace("EVENT_REPLACED", event=instance.event_id)
        instance.event_id, instance.scheduled = replacement, True
        queue.add(sim, instance)
        _consider(sim, instance)
        return
    sim.actions_run += 1
    resolution.start(sim, instance)


def _conditions_may_hold(sim: Simulation, event: Event, instance: EventInstance) -> bool:
    """While an instance waits for a condition, the test sleeps under the instance's ID."""
    if sim.naps.is_asleep(instance.id, sim.now):
        return False
    failing = conditions.first_false(sim, event.conditions, instance.roles)
    if failing is not None and instance.waits_if_unmet:
        lulls.sleep_on_term(sim, instance.id, failing)
    return failing is None


def _over_the_daily_cap(sim: Simulation, event: Event, instance: EventInstance) -> bool:
    by_chance = event.chance is not None and not instance.scheduled
    return by_chance and _chance_events_today(sim) >= sim.content.time_balance.chance_events_per_day


def _chance_events_today(sim: Simulation) -> int:
    story = sim.state.story
    return story.chance_events_opened if story.chance_day == day_of(sim.now) else 0


def _note_start(sim: Simulation, event: Event, instance: EventInstance, roles: dict[str, Actor]) -> None:
    story = sim.journal.edit(sim.state.story)
    sim.journal.put(story.last_started, instance.event_id, sim.now)
    if event.scope is OnceScope.PER_ACTOR_PAIR:
        sim.journal.put(
            story.met, instance.event_id, {**story.met.get(instance.event_id, {}), casting.cast_key(roles): sim.now}
        )
    if event.chance is not None and not instance.scheduled:
        story.chance_events_opened, story.chance_day = _chance_events_today(sim) + 1, day_of(sim.now)


def forget_departed_casts(sim: Simulation) -> None:
    """A cast with someone in it who has gone for good, and is not remembered, can never meet again."""
    state = sim.state
    here = {*state.guests, *state.workforce.staff, *sim.content.characters}
    here.update(it.id for it in state.story.persons.values())
    met = {
        key: {cast: at for cast, at in casts.items() if here.issuperset(cast.split())}
        for key, casts in state.story.met.items()
    }
    sim.journal.edit(state.story).met = met


def _drop(sim: Simulation, instance: EventInstance, code: str) -> None:
    queue.remove(sim, instance)
    sim.log(Severity.INFO, "events", code, instance.id, event=instance.event_id)
