"""Marking notices as read. It is an order, so that saves and replays keep it."""

from thetree.commands.handler import Handler, already_so
from thetree.engine.simulation import Simulation
from thetree.state.commands import Refusal
from thetree.systems.records import notices
from treeschema.commands import MarkNoticesRead


def _check(sim: Simulation, order: MarkNoticesRead) -> Refusal | None:
    return None if notices.unread(sim, order.number) else already_so(sim)


HANDLERS = (Handler(MarkNoticesRead, _check, lambda sim, order: notices.mark_read(sim, order.number)),)
