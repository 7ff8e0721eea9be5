"""Why an event, a choice or a line was not seen. Each reason is something that the games noted, and none a guess."""

from collections import Counter, defaultdict
from functools import cache

from packc.diagnostics.wording import code, counted
from thetree.projections.missed_events import MissReason
from treec.analysis.effects import REPLACED, Effect, EffectIndex
from treec.analysis.flow import Edge, Flow
from treec.analysis.predicates import describe, is_number, never_met
from treec.playtest.impossibilities import edges_to
from treec.playtest.records import Coverage, Miss, day_of
from treec.playtest.short_lists import MOST_LISTED, ShortLists
from treec.playtest.shortfalls import Shortfalls, best_reading
from treec.playtest.targets import LineKey, Target
from treeschema.conditions import all_of
from treeschema.kinds.event import Event
from treeschema.scalars import ContentFilter, clock_face
from treeschema.terms import Junction, Term
from treeschema.triggers import Timing, trigger_filter, trigger_name
from treeschema.variables import DueVar

_NO_GAME = "no game came that way through the script"
_READ_WHEN = {
    "trigger": " when its trigger came",
    "turn": " when its turn came",
    "expiry": " when it expired",
    "end": " as the games ended",
}


class Blockers:
    def __init__(self, effects: EffectIndex, coverage: Coverage, lists: ShortLists | None = None) -> None:
        self._effects, self._coverage, self._lists = effects, coverage, lists or ShortLists()
        self._shortfalls = Shortfalls(effects, coverage, self._lists)
        self._flow = cache(lambda key: Flow(effects.content.events[key]))
        self._misses = defaultdict[str, Counter[Miss]](Counter)
        for miss, times in sorted((+coverage.misses).items()):
            self._misses[miss.event][miss] = times

    def of(self, target: Target) -> list[str]:
        if target.kind == "event":
            return self.of_event(target.event)
        if not self._coverage.starts[target.event]:
            return ["its event was not seen"]
        return self._of_choice(target.event, target.name) if target.kind == "choice" else self._of_line(target)

    def of_event(self, key: str) -> list[str]:
        event, misses = self._effects.content.events[key], self._misses[key]
        if event.disabled:
            return ["it is disabled"]
        games, was_queued = self._coverage.watched[key], any(it.when not in ("trigger", "minute") for it in misses)
        needs = all_of(event.conditions).cast(self._effects.cast(key)) if was_queued else self._effects.to_start(key)
        never = self._shortfalls.of(needs, self._coverage.extremes, games=games)
        uncalled = [] if was_queued else self._uncalled(key, event)
        if event.trigger is Timing.SCHEDULED and not was_queued:
            return [*uncalled, *never]
        return [*(never or self._missed(key, event) or [self._never_triggered(event)]), *uncalled]

    def upstream_of(self, key: str) -> list[str]:
        """Returns the unseen events that would bring about what this one waits for."""
        extremes, effects = self._coverage.extremes, self._callers(key)
        for test in never_met(self._effects.to_start(key), extremes):
            effects += self._effects.toward(test, best_reading(test, extremes)) if not is_number(test) else []
        return [*dict.fromkeys(it.source for it in effects if self._shortfalls.is_unseen(it))]

    def _never_triggered(self, event: Event) -> str:
        if event.trigger is not Timing.ANYTIME:
            return f"{_trigger(event)} never came"
        when = "at a moment when it could be cast" if event.participants or event.location_rule else "at once"
        if not event.conditions:
            return "it could never be cast" if event.participants or event.location_rule else "it had not had its turn"
        return f"its conditions never all held {when}: {self._shortfalls.apart(all_of(event.conditions))}"

    def _callers(self, key: str) -> list[Effect]:
        return [it for it in self._effects.on(DueVar(key)) if it.amount > 0 and it.source != key]

    def _uncalled(self, key: str, event: Event) -> list[str]:
        """Explains an event that nothing scheduled, or replaced with it."""
        callers, found = self._callers(key), []
        if originals := [it.source for it in callers if it.only_if == REPLACED]:
            games = self._coverage.filters[ContentFilter.REPLACE]
            why = f"that did not come up in the {counted(games, 'game')} with it" if games else "no game had it on"
            replaced = self._lists.of_names(originals, "or")
            found.append(f"it takes the place of {replaced} under the `replace` filter, and {why}")
        callers = [it for it in callers if it.only_if != REPLACED]
        if came := [it for it in callers if self._shortfalls.has_come(it)]:
            found.append(f"{self._shortfalls.listed(came)} came, but never scheduled it")
            found += [reason for it in came[:MOST_LISTED] for reason in self._not_applied(it)]
        elif callers:
            verb = "waits to" if event.trigger is Timing.SCHEDULED else "can also"
            found.append(f"it {verb} be brought about by {self._shortfalls.listed(callers)}")
        return [*dict.fromkeys(found)] or ["nothing schedules it"] * (event.trigger is Timing.SCHEDULED)

    def _not_applied(self, effect: Effect) -> list[str]:
        source, found = code(effect.source), []
        own_guards = Junction(False, effect.guards).cast(self._effects.cast(effect.source))
        found += [f"there it {it}" for it in self._unmet(effect.source, [own_guards], f" with {source} open")]
        if times := self._coverage.undone[effect.source]:
            found.append(f"the actions of {source} failed and were undone {counted(times, 'time')}")
        return found

    def _missed(self, key: str, event: Event) -> list[str]:
        """Says what the rules decided on each kind of occasion, the commonest first."""
        groups = defaultdict[tuple[str, MissReason], Counter[str]](Counter)
        for miss, times in self._misses[key].items():
            groups[miss.when, miss.reason][miss.subject] += times
        found, cap = [], self._effects.content.time_balance.chance_events_per_day
        for (when, reason), subjects in sorted(groups.items(), key=lambda it: -it[1].total()):
            why = _because(event, reason, [*subjects], cap, self._lists)
            found.append(_occasion(event, when, reason, subjects.total()) + why)
            if reason is MissReason.CONDITIONS:
                conditions = all_of(event.conditions).cast(self._effects.cast(key))
                extremes = self._coverage.extremes_when_missed[key, when]
                found += self._shortfalls.of(conditions, extremes, _READ_WHEN[when], self._coverage.watched[key])
        return found

    def _of_choice(self, key: str, name: str) -> list[str]:
        coverage = self._coverage
        if times := coverage.offered[key, name]:
            return [f"it was on offer {counted(times, 'time')}, and was passed over"]
        if not (times := coverage.closed[key, name]):
            way = (edges_to(self._flow(key), name) or [])[:-1]
            guards = [it.guard for it in way if it.guard and not it.entry]
            return self._untaken(key, way) or self._unmet(key, guards) or [_NO_GAME]
        shown = coverage.greyed_out.get((key, name))
        closed = (
            f"it was greyed out: {shown}" if shown else f"it was closed all {counted(times, 'time')} that it came up"
        )
        return self._unmet(key, [self._effects.to_choose(key, name, with_items=True)]) or [closed]

    def _of_line(self, target: Target) -> list[str]:
        key, flow = target.event, self._flow(target.event)
        is_in_view = target.line and LineKey(key, target.line.text_key) in self._coverage.shown
        ways = [[]] if is_in_view else [way for it in target.spots if (way := edges_to(flow, it)) is not None]
        return [*dict.fromkeys(reason for way in ways or [[]] for reason in self._of_line_at(target, way))]

    def _of_line_at(self, target: Target, way: list[Edge]) -> list[str]:
        tests = [*(it.guard for it in way if it.guard and not it.entry), *target.needs]
        if found := self._untaken(target.event, way) or self._unmet(target.event, tests):
            return found
        wanted = [describe(it) for term in tests for it in term.predicates()]
        if target.luck:
            return [f"it is shown only when {target.luck}" + (f", and it tests {', '.join(wanted)}" if wanted else "")]
        if wanted:
            return [f"its conditions never all held as the event came to it: {', '.join(wanted)}"]
        if times := self._coverage.undone[target.event]:
            return [f"{_NO_GAME}; the event's actions failed and were undone {counted(times, 'time')}"]
        return [_NO_GAME]

    def _untaken(self, key: str, way: list[Edge]) -> list[str]:
        untaken = [it.entry.key for it in way if it.entry and not self._coverage.taken[key, it.entry.key]]
        return [f"it comes after the choice {code(it)}, which was not taken" for it in untaken[:1]]

    def _unmet(self, key: str, terms: list[Term], when: str = " with its event open") -> list[str]:
        needs = Junction(False, terms).cast(self._effects.cast(key))
        return self._shortfalls.of(needs, self._coverage.extremes_when_open.get(key, {}), when)


def _trigger(event: Event) -> str:
    wanted = "".join(f", {name}: {value}" for name, value in trigger_filter(event.trigger).items())
    return f"its trigger ({code(trigger_name(event.trigger))}{wanted})"


def _occasion(event: Event, when: str, reason: MissReason, count: int) -> str:
    """Returns the start of a sentence, which the cause completes."""
    times = counted(count, "time")
    if when == "trigger":
        return f"{_trigger(event)} came {times} when "
    if when == "minute":
        return (
            "" if reason is MissReason.FILTERED else f"{'its conditions held at times, but ' * bool(event.conditions)}"
        )
    if when == "expiry":
        return f"it expired {times} before it could start, {event.expires_after:,} minutes after its trigger; "
    if when == "end":
        return f"it was still to come when a game ended ({times}); "
    return f"it was passed over {times}, since "


def _because(event: Event, reason: MissReason, subjects: list[str], cap: int, lists: ShortLists) -> str:
    if reason is MissReason.NO_CAST and all(subjects):
        return f"nobody could play {lists.of_names(sorted({it for each in subjects for it in each.split()}), 'or')}"
    if reason is MissReason.NOT_DUE:
        due = min(map(int, subjects))
        return f"it was not due before {clock_face(due)} on day {day_of(due):,}"
    if reason is MissReason.BEHIND:
        return f"the dialog of {lists.of_names(subjects, 'or')} was open"
    roles = f" ({lists.of_names(event.participants)})" if event.participants else ""
    and_met = " and met its conditions" * bool(event.conditions)
    opens_at = clock_face((event.start_window or (0, 0))[0])
    return {
        MissReason.FILTERED: "the content filter kept it out",
        MissReason.CONDITIONS: "its conditions did not all hold",
        MissReason.NO_PLACE: f"no {code(event.location_rule)} was working",
        MissReason.NO_CAST: f"it had no cast{roles} that could take part{and_met}",
        MissReason.CHANCE: f"its chance of {event.chance}% did not come up",
        MissReason.CANCELLED: "a `cancel_event` called it off",
        MissReason.CAPPED: f"the day's {counted(cap, 'event')} by chance (`chance_events_per_day`) had started already",
        MissReason.REPLACED: f"the `replace` filter put {code(event.replacement_event_id)} in its place",
        MissReason.WINDOW: f"it was waiting for its `start_window`, from {opens_at}",
        MissReason.OTHER: "it had not had its turn",
    }[reason]
