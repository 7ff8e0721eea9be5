"""A skip to morning, and what stops one. It only watches: the minutes that it runs are like any others."""

from dataclasses import dataclass
from enum import Enum, auto

from thetree.engine.clock import MORNING
from thetree.engine.simulation import Simulation
from thetree.state.message import Message
from thetree.state.notices import Notice, Severity
from treeschema.scalars import MINUTES_PER_DAY


class EndReason(Enum):
    MORNING = auto()
    NOTICE = auto()
    PAGE = auto()
    """Something is to be read or answered."""


@dataclass(frozen=True)
class SkipEnd:
    reason: EndReason
    message: Message | None = None


class Skip:
    def __init__(self, sim: Simulation) -> None:
        self.start = sim.now
        self.until = sim.now + ((MORNING - sim.now) % MINUTES_PER_DAY or MINUTES_PER_DAY)
        self._pages = sim.state.pages.count
        self._told = {it.number: it.message for it in _alarms(sim)}

    def stop(self, sim: Simulation) -> SkipEnd | None:
        """Says why the minute that has just run must be the last, if it must."""
        state = sim.state
        if sim.now >= self.until:
            return SkipEnd(EndReason.MORNING)
        # A notice that follows hard on another of its subject takes that one's place, and its number.
        if news := [it for it in _alarms(sim) if self._told.get(it.number) != it.message]:
            return SkipEnd(EndReason.NOTICE, max(news, key=lambda it: it.severity is Severity.CRITICAL).message)
        awaits_player = state.story.open or state.pages.count != self._pages or state.clock.halt
        return (
            SkipEnd(EndReason.PAGE)
            if awaits_player or (sim.pause_requested and sim.now > self.start) or state.expeditions.trip
            else None
        )


def _alarms(sim: Simulation) -> list[Notice]:
    return [it for it in sim.state.notices if it.severity is not Severity.INFO]
