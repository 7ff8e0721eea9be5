"""Which `anytime` events are worth looking at. One that cannot start sleeps until what stopped it has changed."""

from collections.abc import Iterable
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from thetree.engine.clock import next_time_of_day
from thetree.engine.simulation import Simulation
from thetree.systems.story import conditions, values
from treeschema import conditions as schema
from treeschema.conditions import Comparison, Condition
from treeschema.triggers import TriggerName

_FAR = 2**63
_CLOCK = "now"
_ALARMS_PER_EVENT = 32
"""Alarms that others have beaten to it pile up. Past so many, the index starts afresh."""


class WakeRange(NamedTuple):
    """A number that is read every minute, and the range in which it changes nothing."""

    variable: str
    lowest: int
    highest: int


Alarm = str | WakeRange
"""A string is a name that `Simulation.touched` will hold when that thing changes."""


class WakeupIndex:
    def __init__(self, sim: Simulation) -> None:
        self._all = [
            key for key, it in sim.content.events.items() if it.trigger is TriggerName.ANYTIME and not it.disabled
        ]
        self._naps = count()
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._awake = set(self._all)
        self._asleep: dict[int, str] = {}
        self._by_name: dict[str, list[int]] = {}
        self._by_band: dict[str, tuple[list[tuple[int, int]], list[tuple[int, int]]]] = {}
        self._alarms = 0

    def awake(self, sim: Simulation) -> list[str]:
        """In ID order."""
        if self._alarms > _ALARMS_PER_EVENT * len(self._all):
            self._start_afresh()
        for name in sim.touched:
            self._wake(self._by_name.pop(name, ()))
        sim.touched.clear()
        for variable, (floors, ceilings) in self._by_band.items():
            if floors or ceilings:
                level = _read(sim, variable)
                while floors and level < -floors[0][0]:
                    self._wake((heappop(floors)[1],))
                while ceilings and level > ceilings[0][0]:
                    self._wake((heappop(ceilings)[1],))
        return sorted(self._awake)

    def put_to_sleep(self, event_id: str, alarms: list[Alarm]) -> None:
        nap = next(self._naps)
        self._awake.remove(event_id)
        self._asleep[nap] = event_id
        for alarm in alarms:
            if isinstance(alarm, str):
                self._by_name.setdefault(alarm, []).append(nap)
                self._alarms += 1
                continue
            floors, ceilings = self._by_band.setdefault(alarm.variable, ([], []))
            for heap, limit in ((floors, -alarm.lowest), (ceilings, alarm.highest)):
                if limit < _FAR:
                    heappush(heap, (limit, nap))
                    self._alarms += 1

    def asleep(self) -> Iterable[str]:
        return self._asleep.values()

    def _wake(self, naps: Iterable[int]) -> None:
        for nap in naps:
            self._alarms -= 1
            if nap in self._asleep:
                self._awake.add(self._asleep.pop(nap))


def until(minute: int) -> WakeRange:
    return WakeRange(_CLOCK, -_FAR, minute - 1)


def alarms_for(sim: Simulation, condition: Condition) -> list[Alarm] | None:
    """While none of these goes off, the condition stays as true or false as it is. None if that cannot be told."""
    match condition:
        case schema.HasFlag() | schema.NotHasFlag() | schema.Happened() | schema.Researched():
            return [condition.body]
        case schema.CounterIs(counter=test):
            return [test.name]
        case schema.ValueIs():
            return [_band(condition.key, condition.body, values.game_value(sim, condition.key))]
        case schema.TimeInWindow(time_in_window=window):
            return [until(min(next_time_of_day(sim.now, time) for time in window))]
        case schema.EntityExists(entity_exists=key):
            return [WakeRange(key, *[_read(sim, key)] * 2)]
        case schema.Not(negated=inner):
            return alarms_for(sim, inner)
        case schema.AllOf(all=parts) | schema.AnyOf(any=parts):
            # One part is enough if it settles the whole: a false one for `all`, a true one for `any`.
            settling = next(
                (it for it in parts if conditions.verdict(sim, it) is isinstance(condition, schema.AnyOf)), None
            )
            found = [alarms_for(sim, part) for part in ((settling,) if settling else parts)]
            return None if None in found else [alarm for alarms in found for alarm in alarms or ()]
    return None


def _read(sim: Simulation, variable: str) -> int:
    if variable == _CLOCK:
        return sim.now
    return values.exists(sim, variable) if "." in variable else values.game_value(sim, variable)


def _band(variable: str, comparison: Comparison, actual: int) -> WakeRange:
    """Between the nearest numbers at which one of its tests changes its answer."""
    steps = {"gte": (0,), "lt": (0,), "gt": (1,), "lte": (1,), "eq": (0, 1), "ne": (0, 1)}
    edges = [bound + step for operator, bound in comparison.tests() for step in steps[operator]]
    above = min((edge for edge in edges if edge > actual), default=_FAR + 1)
    return WakeRange(variable, max((edge for edge in edges if edge <= actual), default=-_FAR), above - 1)
