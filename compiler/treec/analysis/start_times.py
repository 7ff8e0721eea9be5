"""When each definition starts, if dialogs are answered at once and none keeps another waiting."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple, Self

from treec.analysis.amounts import DAILY
from treec.analysis.content import Content
from treec.analysis.facts import Delay, Pace, Summons
from treec.analysis.needs import FIRST_MINUTE
from treec.graphs import components
from treeschema.conditions import during
from treeschema.kinds import kind_of
from treeschema.kinds.balance import GuestBalance
from treeschema.kinds.character import Character
from treeschema.kinds.facility import Facility
from treeschema.kinds.guest import Guest
from treeschema.scalars import MINUTES_PER_DAY as DAY
from treeschema.terms import Spans
from treeschema.triggers import Fact, Timing
from treeschema.values import ENDLESS

ALL_DAY = (1 << DAY) - 1
_HOUR = 60
_QUEST_CHECK_MINUTES = 5
EVERY_MINUTE = (Timing.ANYTIME, Fact.TIME_MINUTE_ADVANCED)
_BY_THE_CLOCK = ("", *EVERY_MINUTE, *DAILY)


def clock_of(spans: Spans | None) -> int:
    return ALL_DAY if spans is None else sum((1 << high + 1) - (1 << low) for low, high in spans)


def window_of(window: tuple[int, int] | None) -> int:
    return clock_of(during(window).allowed) if window and window[0] != window[1] else ALL_DAY


def _turned(clock: int, minutes: int) -> int:
    doubled = clock << minutes % DAY
    return (doubled | doubled >> DAY) & ALL_DAY


def _spread(clock: int, minutes: int) -> int:
    """Returns the times of day that are up to so many minutes after one of these."""
    covered, minutes = 0, min(minutes, DAY)
    while covered < minutes:
        step = min(covered + 1, minutes - covered)
        clock, covered = clock | _turned(clock, step), covered + step
    return clock


class When(NamedTuple):
    """The minutes of a game from `first` to `last` whose time of day is a bit of `clock`."""

    first: int = FIRST_MINUTE
    last: int = ENDLESS
    clock: int = ALL_DAY

    def __bool__(self) -> bool:
        return self.first <= self.last and self.clock != 0

    def next_from(self, minute: int) -> int:
        ahead = _turned(self.clock, -minute)
        return minute + (ahead & -ahead).bit_length() - 1

    def within(self, other: "When") -> "When":
        both = When(max(self.first, other.first), min(self.last, other.last), self.clock & other.clock)
        if not both:
            return NO_TIME
        first = both.next_from(both.first)
        last = both.last if both.last == ENDLESS else both.last - DAY + _turned(both.clock, -both.last - 1).bit_length()
        return When(first, last, both.clock & _spread(1 << first % DAY, last - first)) if first <= last else NO_TIME

    def or_else(self, other: "When") -> "When":
        if not (self and other):
            return self or other
        return When(min(self.first, other.first), max(self.last, other.last), self.clock | other.clock)

    def delayed(self, delay: Delay) -> Self:
        first, last = self.first + delay.least, min(ENDLESS, self.last + delay.most)
        if not self:
            return self
        if delay.at is None:
            return type(self)(first, last, _spread(_turned(self.clock, delay.least), delay.most - delay.least))
        first, last = (_at(now, then, delay.at) for now, then in ((self.first, first), (self.last, last)))
        return type(self)(first, min(ENDLESS, last), 1 << delay.at)

    def waiting_for(self, window: tuple[int, int] | None, patience: int | None) -> "When":
        """Returns when something that falls due at these times starts, if it waits no longer than its patience."""
        hours = When(0, ENDLESS, window_of(window))
        if not (self and window) or hours.clock == ALL_DAY:
            return self
        early = self.clock & ~hours.clock
        opens = 1 << window[0] if early and (not patience or _spread(early, patience - 1) >> window[0] & 1) else 0
        last = self.last if self.last == ENDLESS else hours.next_from(self.last)
        return When(self.first, last, self.clock | opens).within(hours)

    @property
    def spans(self) -> Spans:
        bits = f"0{self.clock:0{DAY}b}0"[::-1]
        edges = [at for at in range(DAY + 1) if bits[at] != bits[at + 1]]
        return tuple((low, high - 1) for low, high in zip(edges[::2], edges[1::2], strict=True))


NO_TIME = When(1, 0, 0)
ALWAYS = When()


def _at(now: int, later: int, time_of_day: int) -> int:
    due = later - later % DAY + time_of_day
    return ENDLESS if later >= ENDLESS else due if due > now else due + DAY


def allowed_by(pace: Pace) -> When:
    """Returns when its conditions can hold."""
    return When(pace.opens, pace.closes, clock_of(pace.hours))


class Moments:
    """It works out only what is asked for, and whatever leads to that."""

    def __init__(self, content: Content) -> None:
        self._content = content
        self._sources = content.sources
        self._starts: dict[str, When] = {}

    def starts(self, key: str) -> When:
        for group in components([key], self._before) if key not in self._starts else ():
            fresh = [it for it in group if it not in self._starts]
            self._starts.update(dict.fromkeys(fresh, ALWAYS))
            for each in fresh:
                # One that never starts is reported by itself, and says nothing of what follows it.
                self._starts[each] = self._work_out(each) or ALWAYS
        return self._starts[key]

    def _before(self, key: str) -> Iterator[str]:
        if key not in self._starts:
            yield from (caller for caller, it in self.summoners(key) if it.is_prompt)
            if (awaited := str((self._sources[key].pace.wanted or {}).get("event"))) in self._sources:
                yield awaited

    def summoners(self, key: str) -> list[tuple[str, Summons]]:
        reached = self._content.story.possible[1]
        return [
            it for it in self._content.story.amounts.summoners.get(key, ()) if self._sources[it[0]].start in reached
        ]

    def _work_out(self, key: str) -> When:
        story = self._content.story
        if key in story.amounts.replacements or key in story.loosely_called:
            return ALWAYS
        found = self.by_itself(key)
        for caller, summons in self.summoners(key):
            found = found.or_else(self.once_due(key, self.due(caller, summons), waits=summons.waits_if_unmet))
        return found

    def due(self, caller: str, summons: Summons) -> When:
        first = self._content.story.possible[1][self._sources[caller].start]
        made = self.starts(caller) if summons.is_prompt else ALWAYS
        return (made.within(When(first)) or made).delayed(summons.delay)

    def once_due(self, key: str, due: When, *, waits: bool = False) -> When:
        if kind_of(key) != "event":
            return due
        pace = self._sources[key].pace
        if waits:
            patience = Delay(0, pace.expires_after - 1 if pace.expires_after else ENDLESS)
            return due.delayed(patience).within(When(clock=window_of(pace.window))).within(allowed_by(pace))
        return due.waiting_for(pace.window, pace.expires_after).within(allowed_by(pace))

    def by_itself(self, key: str) -> When:
        pace = self._sources[key].pace
        queued = self.fires(key).within(allowed_by(pace))
        started = self.once_due(key, queued)
        if not (pace.is_sure and pace.scope == "per_save" and pace.trigger in _BY_THE_CLOCK and started):
            return started
        first = queued.within(When(queued.first, queued.first + (0 if pace.trigger else _QUEST_CHECK_MINUTES)))
        return self.once_due(key, first) or started

    def fires(self, key: str) -> When:
        """Returns when its trigger can happen."""
        source = self._sources[key]
        trigger, wanted = source.pace.trigger, {name: str(it) for name, it in (source.pace.wanted or {}).items()}
        if source.obstacle:
            return NO_TIME
        if trigger in DAILY:
            return When(clock=1 << FIRST_MINUTE * (trigger == Timing.MORNING))
        if wanted.get("event") in self._sources:
            return self.starts(wanted["event"])
        if trigger == Fact.GUEST_ENTERED and "guest" in wanted:
            return When(clock=self._arrivals(wanted["guest"]))
        if trigger == Fact.OWNER_SPOKE and "character" in wanted:
            return When(clock=self.hours_kept(wanted["character"]))
        room = self._content.get(wanted.get("facility"), Facility)
        if room and trigger in (Fact.QUEUE_ENTRY_ADDED, Fact.SERVICE_STARTED):
            return When(clock=window_of(room.opening_hours))
        if room and trigger == Fact.SERVICE_COMPLETED and not room.lodging:
            longest = max([room.base_service_minutes, *(it.minutes or 0 for it in room.service_profiles.values())])
            return When(clock=_spread(window_of(room.opening_hours), _SLOWEST_SERVICE * longest))
        return When(FIRST_MINUTE + (trigger in EVERY_MINUTE))

    def hours_kept(self, key: str) -> int:
        """Returns the times of day at which a character can be at the inn, or a facility can be working."""
        if character := self._content.get(key, Character):
            return window_of(character.visiting_hours)
        room = self._content.get(key, Facility)
        return window_of(room.opening_hours) if room else ALL_DAY

    def _arrivals(self, key: str) -> int:
        guest, table = self._content.get(key, Guest), self._guest_balance
        shares = table.schedule_profiles.get(guest.schedule_profile) if guest and table else None
        if not (shares and table) or key in self._content.story.amounts.summoners:
            return ALL_DAY
        hours = clock_of(tuple((hour * _HOUR, (hour + 1) * _HOUR - 1) for hour, it in enumerate(shares) if it))
        # A group that cannot get in tries again, and at least once in each hour.
        return _spread(hours, table.arrivals.max_failures * _HOUR // 2)

    @cached_property
    def _guest_balance(self) -> GuestBalance | None:
        return self._content.get("balance.guest", GuestBalance)


_SLOWEST_SERVICE = 4
"""Tired or unskilled staff are taken to need no more than so many times a service's minutes."""
