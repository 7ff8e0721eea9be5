"""The least fixed point of what gates what: the milestones that a game can come to, each with its earliest minute."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from heapq import heappop, heappush
from itertools import count

from msgspec import Struct

from treec.analysis.facts import Gate, Prerequisite
from treec.analysis.milestones import CountVar
from treec.analysis.needs import FIRST_MINUTE
from treeschema.values import ENDLESS
from treeschema.variables import Variable


class Share(Struct, frozen=True, gc=False):
    """All that one definition can do to a counter in a whole game, in one direction."""

    source: str
    guard: Prerequisite
    gain: int
    level: int


class Meter(Struct):
    """One direction of one counter. It gets no further than its highest level and all of its gains together."""

    shares: list[Share]
    marks: list[tuple[int, int, CountVar]]
    """How far each test needs it to get, and the first minute at which it could; the furthest first."""


class Gating(dict[Variable, list[Prerequisite]]):
    """For each milestone, the ways to it. One that has no entry is taken as given."""

    meters: Mapping[tuple[str, bool], Meter]

    def meter_of(self, mark: CountVar) -> Meter | None:
        return self.meters.get((mark.name, mark.amount > 0))


Reached = dict[Variable, int]


class _Waiting(Struct, gc=False):
    missing: int
    then: "_Waiting | _Filling | Variable"
    opens: int = 0
    closes: int = ENDLESS
    delay: int = 0


class _Gauge(Struct):
    marks: list[tuple[int, _Waiting]]
    gain: int = 0
    level: int = 0


class _Filling(Struct):
    gauge: _Gauge
    share: Share


_Next = _Waiting | _Filling | Variable


def attainable(gating: Gating) -> Reached:
    """Takes the milestones in the order of time, and looks at each way once."""
    watchers: dict[Variable, list[_Next]] = defaultdict(list)
    met: list[_Next] = []

    def watch(need: Prerequisite, then: _Next) -> None:
        if type(need) is not Gate:
            (watchers[need] if need in gating else met).append(then)  # type: ignore[index]
        elif need.any or need.parts:
            gate = _Waiting(1 if need.any else len(need.parts), then, need.opens, need.closes, need.delay)
            for part in need.parts:
                watch(part, gate)
        else:
            met.append(_Waiting(1, then, need.opens, need.closes, need.delay))

    for milestone, ways in gating.items():
        for need in ways:
            watch(need, milestone)
    for meter in gating.meters.values():
        gauge = _Gauge([(far, _Waiting(2, mark, opens)) for far, opens, mark in meter.marks])
        for (_, waiting), (*_, mark) in zip(gauge.marks, meter.marks, strict=True):
            watch(mark.counter, waiting)
        for share in meter.shares:
            watch(share.guard, _Filling(gauge, share))
    return _run(met, watchers)


def _run(met: list[_Next], watchers: Mapping[Variable, list[_Next]]) -> Reached:
    reached: Reached = {}
    ahead: list[tuple[int, int, _Next]] = []
    now, turn = FIRST_MINUTE, count()
    while met or ahead:
        if met:
            done = met.pop()
        else:
            now, _, done = heappop(ahead)
        if type(done) is _Waiting:
            done.missing -= 1
            if done.missing == 0 and (minute := done.opens if done.opens > now else now) <= done.closes:
                if minute + done.delay == now:
                    met.append(done.then)
                else:
                    heappush(ahead, (minute + done.delay, next(turn), done.then))
        elif type(done) is _Filling:
            gauge = done.gauge
            gauge.gain, gauge.level = gauge.gain + done.share.gain, max(gauge.level, done.share.level)
            while gauge.marks and gauge.marks[-1][0] <= gauge.gain + gauge.level:
                met.append(gauge.marks.pop()[1])
        elif done not in reached:
            reached[done] = now  # type: ignore[index]
            met += watchers.get(done, ())  # type: ignore[arg-type]
    return reached


def earliest(gating: Gating, reached: Reached, need: Prerequisite) -> int | None:
    """Returns the first minute at which a prerequisite can be met, or None for never."""
    if not isinstance(need, Gate):
        return reached.get(need) if need in gating else FIRST_MINUTE
    minute = ready_at(gating, reached, need)
    return None if minute is None or minute > need.closes else minute + need.delay


def ready_at(gating: Gating, reached: Reached, gate: Gate) -> int | None:
    """Returns the first minute at which a gate could be passed if it never closed."""
    known = [minute for part in gate.parts if (minute := earliest(gating, reached, part)) is not None]
    if gate.any:
        return min(known, default=None)
    return max(FIRST_MINUTE, gate.opens, *known) if len(known) == len(gate.parts) else None


def blockers(gating: Gating, reached: Collection[Variable], milestone: Variable) -> list[Variable]:
    """Returns the unreached milestones that stand in the way of one."""
    meter = gating.meter_of(milestone) if isinstance(milestone, CountVar) else None
    ways = [it.guard for it in meter.shares] if meter else gating[milestone]
    return list(dict.fromkeys(it for need in ways for it in unmet(gating, reached, need) or ()))


def unmet(gating: Gating, reached: Collection[Variable], need: Prerequisite) -> list[Variable] | None:
    """Returns the unreached milestones in a prerequisite, or None if there are none."""
    if isinstance(need, Variable):
        if need not in gating or need in reached:
            return None
        return [need.counter if isinstance(need, CountVar) and need.counter not in reached else need]
    found = [unmet(gating, reached, part) for part in need.parts]
    is_met = None in found if need.any else all(each is None for each in found)
    return None if is_met else [it for each in found for it in each or ()]
