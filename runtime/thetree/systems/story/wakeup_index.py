"""Which `anytime` events are worth looking at. One that cannot start sleeps until what stopped it has changed."""

from collections.abc import Collection, Hashable, Iterable
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from thetree.engine.clock import next_time_of_day
from thetree.engine.simulation import Simulation
from thetree.systems.story import conditions, lulls, readers
from treeschema.terms import Junction, Term, complement
from treeschema.triggers import Timing
from treeschema.values import ENDLESS
from treeschema.variables import ClockVar, Variable

_ALARMS_PER_EVENT = 32
"""Alarms that others have beaten to it pile up. Past so many, the index starts afresh."""


class WakeRange(NamedTuple):
    """A variable, or with None the minute itself, and the readings at which it changes nothing."""

    variable: Variable | None
    lowest: int
    highest: int


Alarm = Variable | WakeRange
"""A bare variable is one that `Simulation.touched` will hold when it changes."""


class _Watch:
    """The ranges of one variable that naps depend on. It sleeps through the variable's lulls."""

    def __init__(self, variable: Variable | None) -> None:
        self.variable = variable
        self.floors: list[tuple[int, int]] = []
        self.ceilings: list[tuple[int, int]] = []
        """Heaps of a limit and its nap, the nearest first. A floor is negated."""


class WakeupIndex:
    """Unlike `sim.naps`, it wakes only those events that a change concerns, since there may be thousands."""

    def __init__(self, sim: Simulation) -> None:
        self._all = [key for key, it in sim.content.events.items() if it.trigger is Timing.ANYTIME and not it.disabled]
        self._naps = count()
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._awake = set(self._all)
        self._asleep: dict[int, str] = {}
        self._announced: dict[Variable, list[int]] = {}
        self._watches: dict[Variable | None, _Watch] = {}
        self._alarms = 0

    def awake(self, sim: Simulation) -> list[str]:
        """Returns the events that must be looked at now, in ID order."""
        if self._alarms > _ALARMS_PER_EVENT * len(self._all) or not sim.naps.allowed:
            self._start_afresh()
        while sim.touched:
            self._wake(self._announced.pop(sim.touched.pop(), ()))
        for watch in sim.naps.awake_among(self._watches.values(), sim.now):
            self._look(sim, watch)
        # A set never shrinks, and one that has held thousands stays slow to walk.
        self._awake = set(awake := sorted(self._awake))
        return awake

    def _look(self, sim: Simulation, watch: _Watch) -> None:
        variable, floors, ceilings = watch.variable, watch.floors, watch.ceilings
        for heap in (floors, ceilings):
            while heap and heap[0][1] not in self._asleep:
                self._wake((heappop(heap)[1],))
        if not (floors or ceilings):
            sim.naps.sleep(watch)
            return
        level = readers.read(sim, variable) if variable else sim.now
        while floors and level < -floors[0][0]:
            self._wake((heappop(floors)[1],))
        while ceilings and level > ceilings[0][0]:
            self._wake((heappop(ceilings)[1],))
        levels = range(-floors[0][0] if floors else -ENDLESS, ceilings[0][0] + 1 if ceilings else ENDLESS)
        if variable:
            lulls.sleep_within(sim, watch, variable, levels)
        else:
            sim.naps.sleep(watch, until=levels.stop)

    def put_to_sleep(self, sim: Simulation, event_id: str, alarms: list[Alarm]) -> None:
        nap = next(self._naps)
        self._awake.remove(event_id)
        self._asleep[nap] = event_id
        for alarm in alarms:
            if isinstance(alarm, Variable):
                self._announced.setdefault(alarm, []).append(nap)
                self._alarms += 1
                continue
            if (watch := self._watches.get(alarm.variable)) is None:
                watch = self._watches[alarm.variable] = _Watch(alarm.variable)
            sim.naps.wake(watch)
            for heap, limit in ((watch.floors, -alarm.lowest), (watch.ceilings, alarm.highest)):
                if limit < ENDLESS:
                    heappush(heap, (limit, nap))
                    self._alarms += 1

    def asleep(self) -> Iterable[str]:
        return self._asleep.values()

    def watches(self, sim: Simulation) -> Collection[Hashable] | None:
        """Returns the sleepers that must wake before any event can, or None if one may be awake already."""
        return None if self._awake or sim.touched else self._watches.values()

    def _wake(self, naps: Iterable[int]) -> None:
        for nap in naps:
            self._alarms -= 1
            if nap in self._asleep:
                self._awake.add(self._asleep.pop(nap))


def until(minute: int) -> WakeRange:
    return WakeRange(None, -ENDLESS, minute - 1)


def alarms_for(sim: Simulation, term: Term) -> list[Alarm]:
    """Returns alarms such that, while none goes off, a term that is false stays false."""
    if isinstance(term, Junction):
        false = (part for part in term.parts if conditions.verdict(sim, part) is False)
        return [alarm for part in (false if term.any else [next(false)]) for alarm in alarms_for(sim, part)]
    if isinstance(term.variable, ClockVar):
        return [until(next_time_of_day(sim.now, start)) for start, _ in term.allowed]
    if all(readers.READERS[type(it)].is_announced for it in term.variable.inputs):
        return [*term.variable.inputs]
    level = readers.read(sim, term.variable)
    return [WakeRange(term.variable, low, high) for low, high in complement(term.allowed) if low <= level <= high]
