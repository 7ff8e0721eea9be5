"""Why the rules do not start an event, asked at the moment at which they decide it."""

from enum import StrEnum, auto
from typing import NamedTuple

from thetree.engine.simulation import Simulation
from thetree.projections.words import Translator
from thetree.state.story import Actor, EventInstance
from thetree.systems.story import casting, conditions, queue, triggers
from treeschema.scalars import in_window


class MissReason(StrEnum):
    FILTERED = auto()
    CONDITIONS = auto()
    NO_PLACE = auto()
    NO_CAST = auto()
    CHANCE = auto()
    CANCELLED = auto()
    NOT_DUE = auto()
    CAPPED = auto()
    REPLACED = auto()
    WINDOW = auto()
    BEHIND = auto()
    """Another event's dialog is open."""
    OTHER = auto()


class WhyMissed(NamedTuple):
    reason: MissReason
    subject: str = ""
    """The roles that nobody could play, the event that is open, or the day on which it is due."""


def hindrance(sim: Simulation, _: Translator, event_id: str, cause: tuple[str, str] | None = None) -> WhyMissed | None:
    """Says what keeps an event from starting now. `cause` is the ID and kind of whoever set off its trigger."""
    event, actor = sim.content.events[event_id], Actor(*cause, "") if cause else None
    if triggers.is_filtered_out(sim, event):
        return WhyMissed(MissReason.FILTERED)
    if not conditions.may_all_hold(sim, event.conditions):
        return WhyMissed(MissReason.CONDITIONS)
    if not casting.has_its_place(sim, event):
        return WhyMissed(MissReason.NO_PLACE)
    if casting.cast(sim, event, EventInstance("", event_id, sim.now, cause=actor), draws=False) is None:
        empty = [role for role, it in event.participants.items() if not casting.candidates(sim, event, it, actor)]
        return WhyMissed(MissReason.NO_CAST, " ".join(empty))
    return None


def is_queued(sim: Simulation, _: Translator, event_id: str) -> bool:
    return queue.holds(sim, event_id)


def why_unmet(sim: Simulation, words: Translator, event_id: str) -> WhyMissed:
    """Explains an event that has just been dropped. The cast that it brought has gone with it, so no role is blamed."""
    verdict = hindrance(sim, words, event_id)
    return verdict if verdict and verdict.reason is not MissReason.NO_CAST else WhyMissed(MissReason.NO_CAST)


def why_out_of_turn(sim: Simulation, _: Translator, event_id: str) -> WhyMissed:
    is_capped = triggers.may_recur(sim, event_id, sim.content.events[event_id])
    return WhyMissed(MissReason.CAPPED if is_capped else MissReason.OTHER)


def why_waiting(sim: Simulation, words: Translator, instance_id: str) -> WhyMissed:
    story = sim.state.story
    event = sim.content.events[(instance := story.waiting[instance_id]).event_id]
    if instance.waits_if_unmet and not (
        conditions.may_all_hold(sim, event.conditions, instance.roles)
        and casting.has_its_place(sim, event)
        and casting.cast(sim, event, instance, draws=False) is not None
    ):
        return why_unmet(sim, words, instance.event_id)
    if event.start_window and not in_window(sim.now, event.start_window):
        return WhyMissed(MissReason.WINDOW)
    return (
        WhyMissed(MissReason.BEHIND, story.open.event_id)
        if story.open and event.foreground
        else WhyMissed(MissReason.OTHER)
    )


def unfinished(sim: Simulation, words: Translator) -> list[tuple[str, WhyMissed]]:
    """Lists the events that are scheduled or waiting, each with what it waits for."""
    story = sim.state.story
    waiting = [(it.event_id, why_waiting(sim, words, it.id)) for it in story.waiting.values() if not it.started]
    return waiting + [(it.event_id, WhyMissed(MissReason.NOT_DUE, str(it.due_at))) for it in story.scheduled.values()]
