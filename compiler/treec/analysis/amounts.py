"""How often each definition can start, and from that how far, and how soon, each counter can get."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cached_property
from math import gcd

from treec.analysis.facts import CounterChange, EventFacts, Pace, Source, Summons
from treec.analysis.fixed_point import Meter, Share
from treec.analysis.milestones import CountVar
from treec.analysis.needs import RANK
from treec.graphs import components
from treeschema.scalars import MINUTES_PER_DAY
from treeschema.triggers import Fact, Timing
from treeschema.values import ENDLESS
from treeschema.variables import FlagVar, HappenedVar, Variable

DAILY = (Timing.MORNING, Fact.DAY_STARTED)


class Amounts:
    def __init__(self, sources: Mapping[str, Source]) -> None:
        self._sources = sources
        self._times: dict[str, int] = {}

    @cached_property
    def summoners(self) -> dict[str, list[tuple[str, Summons]]]:
        found = defaultdict(list)
        for key, source in self._sources.items():
            for summons in source.summonses:
                found[summons.target].append((key, summons))
        return dict(found)

    @cached_property
    def replacements(self) -> set[str | None]:
        return {it.replacement for it in self._sources.values() if isinstance(it, EventFacts)}

    @cached_property
    def cleared(self) -> set[Variable]:
        return {it for source in self._sources.values() for it in source.clears}

    @cached_property
    def counter_changes(self) -> dict[str, list[tuple[str, CounterChange]]]:
        found = defaultdict(list)
        for key, source in self._sources.items():
            for change in source.counter_changes:
                found[change.counter].append((key, change))
        return dict(found)

    def times(self, key: str) -> int:
        """Returns the most often that a definition can start in one game."""
        for group in components([key], self._counted_from) if key not in self._times else ():
            is_loop = len(group) > 1 or group[0] in self._counted_from(group[0])
            for each in (it for it in group if it not in self._times):
                self._times[each] = min(self._most_starts(each), ENDLESS if is_loop else self._most_calls(each))
        return self._times[key]

    def _counted_from(self, key: str) -> list[str]:
        if key in self._times or self._most_starts(key) == 1:
            return []
        awaited = str((self._sources[key].pace.wanted or {}).get("event", ""))
        return [*(it for it, _ in self.summoners.get(key, ())), *([awaited] if awaited in self._sources else [])]

    def _most_starts(self, key: str) -> int:
        """Returns how often it can start, however often it is called for."""
        source = self._sources[key]
        pace, is_called = source.pace, key in self.summoners or key in self.replacements
        if pace.scope == "per_save":
            return 1
        # A second call could start it again while its first dialog is set aside.
        if isinstance(source, EventFacts) and not (is_called and source.choices):
            spent = {FlagVar(it) for it in source.sets} - self.cleared if source.bans else set()
            is_closed = not (source.rated or source.castings)
            if is_closed and any(it.milestone in spent or it.milestone == HappenedVar(key) for it in source.bans):
                return 1
        period = MINUTES_PER_DAY if pace.scope == "per_day" else pace.cooldown
        if not period or pace.closes == ENDLESS:
            return ENDLESS
        return max(0, pace.closes - pace.opens) // period + 1 + _spans_midnight(pace)

    def _most_calls(self, key: str) -> int:
        if self._most_starts(key) == 1 or key in self.replacements:
            return ENDLESS
        calls = (ENDLESS if it.may_recur else self._times[caller] for caller, it in self.summoners.get(key, ()))
        return min(ENDLESS, self.most_triggers(key) + sum(calls))

    def most_triggers(self, key: str) -> int:
        """Returns how often it can start by itself, if nothing but its trigger and its days held it back."""
        source = self._sources[key]
        pace, wanted = source.pace, source.pace.wanted or {}
        if source.obstacle:
            return 0
        if pace.trigger == Fact.WORLD_TREE_RANK_ADVANCED:
            return 1 if wanted else RANK.range.highest - 1
        if (awaited := str(wanted.get("event", ""))) in self._sources:
            return self.times(awaited)
        if _is_daily(pace) and pace.closes < ENDLESS:
            return max(0, pace.closes - pace.opens) // MINUTES_PER_DAY + 1 + _spans_midnight(pace)
        return ENDLESS

    def meters(self, marks: Iterable[CountVar]) -> dict[tuple[str, bool], Meter]:
        by_meter = defaultdict(list)
        for mark in marks:
            by_meter[mark.name, mark.amount > 0].append(mark)
        found = {}
        for (name, rises), own in by_meter.items():
            changes = self.counter_changes.get(name, [])
            shares = [share for key, it in changes if (share := self._share(key, it, rises)).gain or share.level]
            stride, stops = self.stops(name)
            at_once, rate = self._speed(changes, rises)
            soonest = [
                (abs(it.amount), int(max(0, abs(it.amount) - at_once) / rate) if rate else 0, it)
                for it in own
                if not it.is_exact or (it.amount % stride if stride else it.amount) in stops
            ]
            found[name, rises] = Meter(shares, sorted(soonest, key=lambda it: -it[0]))
        return found

    def stops(self, counter: str) -> tuple[int, set[int]]:
        """Returns the step by which a counter moves, and its possible remainders; with no step, its values."""
        changes = [it for _, it in self.counter_changes.get(counter, ())]
        stride = gcd(*(it.stride for it in changes))
        return stride, {0, *(level % stride if stride else level for it in changes for level in it.levels)}

    def _share(self, key: str, change: CounterChange, rises: bool) -> Share:
        push = change.rise if rises else change.fall
        gain = min(ENDLESS, push.gain and push.gain * self.times(key))
        if gain < ENDLESS or push.limit == ENDLESS or push.gain == ENDLESS:
            return Share(key, change.guard, gain, push.level)
        if change.is_at_once and not push.level:
            return Share(key, change.guard, 0, max(0, push.limit + push.gain))
        is_alone = key not in self.summoners and key not in self.replacements
        return Share(key, change.guard, push.gain if is_alone else gain, max(push.level, push.limit))

    def _speed(self, changes: list[tuple[str, CounterChange]], rises: bool) -> tuple[int, Fraction | None]:
        """Returns how far a counter can get at once, and how much further each minute, if there is a limit."""
        at_once, rate = 0, Fraction(0)
        for key, change in changes:
            push, pace = change.rise if rises else change.fall, self._sources[key].pace
            is_alone = key not in self.summoners and key not in self.replacements
            is_daily = pace.scope == "per_day" or (is_alone and _is_daily(pace))
            period = MINUTES_PER_DAY if is_daily else pace.cooldown
            at_once += push.level + push.gain * (1 + _spans_midnight(pace) if period else self.times(key))
            rate += Fraction(push.gain, period) if period and self.times(key) > 1 else 0
        return at_once, rate


def _is_daily(pace: Pace) -> bool:
    return pace.trigger in DAILY or (pace.trigger == Timing.ANYTIME and pace.by_chance)


def _spans_midnight(pace: Pace) -> bool:
    """Whether its day may turn at another hour, so that one date can hold two of its days."""
    return pace.trigger not in DAILY or pace.scope == "per_day" if pace.hours or pace.window else False
