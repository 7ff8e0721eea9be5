"""Tells the player what has happened, without saying the same thing every minute."""

from thetree.engine.simulation import Simulation
from thetree.state.message import Message
from thetree.state.notices import Notice, Severity

_GROUPING_MINUTES = 10
_KEPT_NOTICES = 50


def notify(sim: Simulation, severity: Severity, category: str, message: Message, entity_id: str = "") -> None:
    """A critical notice pauses the game."""
    notices = sim.state.notices
    sim.pause_requested |= severity is Severity.CRITICAL
    for notice in reversed(notices):
        if sim.now - notice.created_at > _GROUPING_MINUTES:
            break
        if (notice.category, notice.entity_id) == (category, entity_id):
            sim.journal.edit(notice).count += 1
            notice.message = message
            return
    sim.journal.append(notices, Notice(sim.next_number("notice"), severity, category, message, entity_id, sim.now))
    if len(notices) > _KEPT_NOTICES:
        sim.journal.remove(notices, notices[0])
