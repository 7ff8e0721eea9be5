"""Schedules that multiply or pile up, so that an event comes more and more often."""

from collections.abc import Iterator
from itertools import combinations, pairwise
from math import gcd

from packc.diagnostics.finding import Finding, Related
from packc.diagnostics.wording import code
from packc.read.nodes import NodePath
from treec.analysis.amounts import DAILY
from treec.analysis.content import Content
from treec.analysis.facts import Summons
from treec.analysis.feedback import action_lists, causes_of, may_undo
from treec.analysis.needs import CLOCK
from treec.analysis.wording import duration
from treec.checks import loops
from treec.checks.floods import RULE
from treec.checks.suppression import unless_in_doubt
from treec.graphs import components, shortest_loop, spread
from treeschema.kinds.event import Event
from treeschema.scalars import MINUTES_PER_DAY
from treeschema.values import ENDLESS
from treeschema.variables import DueVar

Calls = dict[str, list[Summons]]

_MOST_CALLS = 32


def check(content: Content) -> list[Finding]:
    return unless_in_doubt(content, _findings(content))


def _findings(content: Content) -> Iterator[Finding]:
    reached, cancelled = content.story.possible[1], content.story.amounts.cleared
    free = {
        key: it
        for key, it in content.events.items()
        if it.pace.scope == "none" and not (it.pace.cooldown or it.disabled) and it.start in reached
        if DueVar(key) not in cancelled and not (it.pace.by_chance and it.obstacle)
    }
    calls = {key: [it for it in event.summonses if it.target in free and _is_sure(it)] for key, event in free.items()}
    looping, told = set(), loops.looping_events(content) if any(calls.values()) else set()
    for group in map(set, components(calls, lambda key: [it.target for it in calls[key]])):
        inside = {key: [it for it in calls[key] if it.target in group] for key in sorted(group)}
        if all(inside.values()):
            looping |= group
            if told.isdisjoint(group) and _lasts(content, inside):
                yield from [*_multiplied(content, inside)][:1] or [*_fed(content, inside)][:1]
    for key in free.keys() - looping:
        yield from _kept_waiting(content, key) if free[key].conditional else ()


def _is_sure(call: Summons) -> bool:
    """Whether it is a schedule with a known delay, which neither luck nor an `if` decides."""
    is_plain = "schedule_event" in call.path and {"random", "if", "then", "else"}.isdisjoint(call.path)
    return is_plain and call.is_prompt and call.delay.least == call.delay.most


def _lasts(content: Content, loop: Calls) -> bool:
    """Whether nothing in its events' conditions or choices brings a loop to an end."""
    events = {key: it for key in loop if (it := content.get(key, Event))}
    tests = [it for key, event in events.items() for it in causes_of(key, event)]
    is_bounded = any(content.events[key].pace.closes < ENDLESS or content.events[key].pace.hours for key in loop)
    actions = (it for event in events.values() for each in action_lists(event) for it in each)
    return not is_bounded and not may_undo(actions, tests)


def _list_of(call: Summons) -> NodePath:
    return call.path[:-3]


def _period(loop: Calls, key: str) -> int:
    """Returns the minutes that a short way round from an event takes."""
    keys = shortest_loop(lambda each: [it.target for it in loop[each]], key, set(loop))
    return sum(min(it.delay.least for it in loop[each] if it.target == then) for each, then in pairwise(keys))


def _common_step(loop: Calls) -> int:
    """Returns the greatest number of minutes that divides every way round. Calls for the same minute are merged."""
    offsets: dict[str, int] = {}
    for key, caller in spread([min(loop)], lambda each: [it.target for it in loop[each]]).items():
        offsets[key] = (
            offsets[caller] + next(it.delay.least for it in loop[caller] if it.target == key) if caller else 0
        )
    return gcd(*(offsets[key] + it.delay.least - offsets[it.target] for key, calls in loop.items() for it in calls))


def _multiplied(content: Content, loop: Calls) -> Iterator[Finding]:
    if any(it.delay.at is not None for calls in loop.values() for it in calls):
        return
    step = _common_step(loop)
    for key, calls in loop.items():
        for one, other in combinations(calls[:_MOST_CALLS], 2):
            is_together = _list_of(one) in (_list_of(other), ("automatic_actions",))
            is_merged = (one.target, one.delay) == (other.target, other.delay)
            if is_together and not is_merged and step and (step < _period(loop, key) or one.target == other.target):
                pace = "minute" if step == 1 else duration(step).removeprefix("1 ")
                message = f"each time round, {code(key)} schedules its own loop twice, until it comes every {pace}"
                related = (Related(content.place(key, one.path), "this leads back too"),)
                help = "keep one `schedule_event` that leads back, or put the two in a `random`"
                yield Finding(RULE, message, content.place(key, other.path), help, related, "warning")
                return


def _is_endless(content: Content, key: str) -> bool:
    """Whether an event can go on starting for ever, with nothing that it does to stop it."""
    event = content.get(key, Event) if key in content.events and content.story.amounts.times(key) == ENDLESS else None
    if event is None or event.disabled or content.events[key].start not in content.story.possible[1]:
        return False
    return not may_undo((it for each in action_lists(event) for it in each), causes_of(key, event))


def _fed(content: Content, loop: Calls) -> Iterator[Finding]:
    """A loop that never ends gains another round each time that it is entered, unless they fall on the same minutes."""
    amounts = content.story.amounts
    if not all(
        any(it.path[0] == "automatic_actions" for it in calls) or _in_every_choice(content, key, calls)
        for key, calls in loop.items()
    ):
        return
    period = _period(loop, min(loop))
    is_pinned = any(it.delay.at is not None for calls in loop.values() for it in calls)
    for key in loop:
        entries = [(caller, it.path) for caller, it in amounts.summoners[key] if caller not in loop and _is_sure(it)]
        for caller, path in [*entries, (key, ("trigger",))]:
            if caller not in content.events or amounts.most_triggers(caller) < ENDLESS:
                continue
            is_daily = content.events[caller].pace.trigger in DAILY
            is_merged = (
                period <= MINUTES_PER_DAY if is_pinned else not period or (is_daily and MINUTES_PER_DAY % period == 0)
            )
            if not is_merged and _is_endless(content, caller):
                message = f"each time, this starts another round of {code(key)}, which repeats "
                message += f"itself every {duration(period)} for ever, so they pile up"
                help = f"start the loop only once, or put `cancel_event: {key}` before its `schedule_event`"
                yield Finding(RULE, message, content.place(caller, path), help, severity="warning")
                return


def _in_every_choice(content: Content, key: str, calls: list[Summons]) -> bool:
    return {it.path[1] for it in calls if it.path[0] == "choices"} == set(content.events[key].choices or [""])


def _kept_waiting(content: Content, key: str) -> Iterator[Finding]:
    event = content.events[key]
    for caller, call in content.story.amounts.summoners.get(key, ()) if not event.pace.expires_after else ():
        is_later = call.delay.least or call.delay.at is not None
        if not (call.waits_if_unmet and is_later and call.path[0] == "automatic_actions" and _is_sure(call)):
            continue
        # One that waits only for an hour or for people is not kept for long.
        if _tests_values(content, key) and _is_endless(content, caller):
            message = f"{code(caller)} can schedule this again and again while its conditions fail, "
            message += "and every copy waits, so they pile up"
            help = f"put `cancel_event: {key}` before it, or give that event an `expires_after` or a `once_scope`"
            yield Finding(RULE, message, content.place(caller, call.path), help, severity="warning")


def _tests_values(content: Content, key: str) -> bool:
    event = content.get(key, Event)
    return event is not None and any(it.variable != CLOCK for each in event.conditions for it in each.term.predicates())
