"""Tells the player what has happened, without saying the same thing every minute."""

from thetree.engine.simulation import Simulation
from thetree.state.message import Message
from thetree.state.notices import AutoPause, Notice, Severity
from thetree.state.world import Node
from treeschema.scalars import MINUTES_PER_DAY

_GROUPING_MINUTES = 10
_KEPT_NOTICES = 50


def notify(
    sim: Simulation,
    severity: Severity,
    category: str,
    message: Message,
    entity_id: str = "",
    *,
    pause: AutoPause | None = None,
) -> None:
    """Adds a notice, and pauses if the player wants that kind of pause. A critical one of no such kind always does."""
    notices = sim.state.notices
    if (pause in sim.auto_pause if pause else severity is Severity.CRITICAL) and not sim.pause_requested:
        sim.pause_requested = True
        sim.journal.on_rollback(setattr, sim, "pause_requested", False)
    for notice in reversed(notices):
        if sim.now - notice.created_at > _GROUPING_MINUTES:
            break
        if (notice.category, notice.entity_id) == (category, entity_id):
            sim.journal.edit(notice).count += 1
            notice.message, notice.read = message, False
            return
    node = whereabouts(sim, entity_id)
    sim.journal.append(
        notices,
        Notice(
            sim.next_number("notice"), severity, category, message, entity_id, sim.now, sim.now + MINUTES_PER_DAY, node
        ),
    )
    if len(notices) > _KEPT_NOTICES:
        sim.journal.remove(notices, notices[0])


def unread(sim: Simulation, number: int | None = None) -> list[Notice]:
    """Lists the unread notices: all of them, or only the one of that number."""
    return [it for it in sim.state.notices if not it.read and number in (None, it.number)]


def mark_read(sim: Simulation, number: int | None) -> None:
    for notice in unread(sim, number):
        sim.journal.edit(notice).read = True


def name_of(sim: Simulation, entity_id: str) -> Message | None:
    """Names a guest, one of the staff or a room."""
    if person := sim.state.guests.get(entity_id) or sim.state.workforce.staff.get(entity_id):
        return Message(person.name_key)
    room = sim.state.facilities.get(entity_id)
    definition = sim.content.facilities.get(room.definition_id) if room else None
    return Message(definition.display_name) if definition else None


def whereabouts(sim: Simulation, entity_id: str) -> Node | None:
    if facility := sim.state.facilities.get(entity_id):
        return facility.doors[0]
    body = sim.state.movement.bodies.get(entity_id) or sim.state.movement.lifts.get(entity_id)
    return body.node if body else None
