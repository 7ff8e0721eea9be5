"""Whatever falls due when its conditions cannot hold, expires before its window, or cannot be done by its deadline.

Another dialog can keep an event waiting until a better time, so these are no errors.
"""

from collections.abc import Iterator

from packc.analysis.content import Cause
from packc.diagnostics.finding import Finding, Related
from packc.diagnostics.wording import code
from treec.analysis.content import Content
from treec.analysis.facts import Barrier, Delay, Gate, Pace, Summons
from treec.analysis.fixed_point import earliest
from treec.analysis.needs import CLOCK, need_of, values_of
from treec.analysis.precedence import lead
from treec.analysis.root_causes import Wait, last_to_come, place_of
from treec.analysis.start_times import ALL_DAY, EVERY_MINUTE, Moments, When, allowed_by, clock_of
from treec.analysis.wording import day_of, duration, hours_of, moment, name_of
from treec.checks import branches
from treec.checks.suppression import unless_in_doubt
from treeschema.conditions import all_of, during
from treeschema.kinds import kind_of
from treeschema.kinds.progress import Quest
from treeschema.scalars import MINUTES_PER_DAY
from treeschema.values import ENDLESS
from treeschema.variables import PresentVar, QuestActiveVar, QuestDoneVar, Variable

RULE = "mistimed"

_FIELDS = ("conditions", "trigger", "start_window", "expires_after")


def check(content: Content) -> list[Finding]:
    return unless_in_doubt(content, _findings(content))


def _findings(content: Content) -> Iterator[Finding]:
    moments, reached = Moments(content), content.story.possible[1]
    summoners = content.story.amounts.summoners
    for key, event in content.events.items():
        pace = event.pace
        if (pace.attended or event.barriers) and event.start in reached and not event.disabled:
            yield from [*_by_who_is_there(content, moments, key)][:1] or _by_its_parts(content, moments, key)
        if pace.trigger in EVERY_MINUTE and pace.closes == ENDLESS and not (pace.window or key in summoners):
            continue
        is_bound = pace.hours or pace.opens or pace.closes < ENDLESS or (pace.window and pace.expires_after)
        if not is_bound or event.disabled or event.start not in reached:
            continue
        if not event.obstacle and not moments.by_itself(key) and (key not in summoners or pace.window):
            yield from _by_its_trigger(content, key, moments.fires(key))
        for caller, summons in moments.summoners(key):
            due = moments.due(caller, summons)
            if not moments.once_due(key, due, waits=summons.waits_if_unmet):
                yield _by_a_call(content, caller, summons, due)
    for key, source in content.sources.items():
        if type(source.start) is QuestActiveVar and source.pace.expires_after and QuestDoneVar(key) in reached:
            yield from _by_its_deadline(content, key, moments.starts(key))


def _times(when: When) -> str:
    when = when.within(when)
    if when.first == when.last:
        return f"at {moment(when.first)}"
    hours = [] if when.clock == ALL_DAY else [hours_of(when.spans)]
    first, last = day_of(when.first), day_of(when.last)
    since = first if hours else moment(when.first)
    days = f"on {first}" if first == last else f"from {first} to {last}" if when.last < ENDLESS else f"from {since} on"
    return " ".join(
        [*hours, *([days] if when.first > 2 * MINUTES_PER_DAY - 1 or when.last < ENDLESS or not hours else [])]
    )


def _allowed(pace: Pace) -> str:
    days = [f"from {day_of(pace.opens)}"] * bool(pace.opens) + [f"until {day_of(pace.closes)}"] * (
        pace.closes < ENDLESS
    )
    if (days[1:] and day_of(pace.opens) == day_of(pace.closes)) or pace.closes < MINUTES_PER_DAY:
        days = [f"on {day_of(pace.closes)}"]
    return " ".join([*([hours_of(pace.hours)] if pace.hours else []), *days])


def _expiry(pace: Pace, due: When) -> str | None:
    if not (pace.window and pace.expires_after) or due.waiting_for(pace.window, pace.expires_after):
        return None
    window = hours_of(during(pace.window).allowed)
    return f"and expires after {duration(pace.expires_after)}, before its `start_window` {window}"


def _by_its_trigger(content: Content, key: str, fires: When) -> Iterator[Finding]:
    pace = content.events[key].pace
    causes: list[Cause] = [(key, it) for it in _FIELDS]
    causes += [
        (it, field)
        for it in (pace.wanted or {}).values()
        for field in ("opening_hours", "visiting_hours", "schedule_profile")
    ]
    queued = fires.within(allowed_by(pace))
    if queued and (expiry := _expiry(pace, queued)):
        message, field = f"{code(key)} is triggered {_times(queued)}, {expiry}", "expires_after"
        help = "`expires_after` counts from the trigger: lengthen it, or use `trigger: anytime` with `time_in_window`"
    elif queued:
        message = f"{code(key)} waits for its `start_window`, and its conditions hold only {_allowed(pace)}"
        field, help = (
            "start_window",
            "they are tested at the trigger and again at the start: keep the hours in one place",
        )
    else:
        message = f"{code(key)} can be triggered only {_times(fires)}, and its conditions hold only {_allowed(pace)}"
        field, help = "trigger", "change its conditions; to have it wait for an hour, use `start_window`"
    if fires:
        yield content.traced(Finding(RULE, message, content.place(key, (field,)), help, severity="warning"), causes)


def _by_a_call(content: Content, caller: str, summons: Summons, due: When) -> Finding:
    key, pace = summons.target, content.sources[summons.target].pace
    if expiry := _expiry(pace, due):
        fault, field, help = expiry, "expires_after", "schedule it nearer to its window, or lengthen `expires_after`"
    elif summons.waits_if_unmet and pace.expires_after and due.first <= pace.closes:
        fault = f"and expires after {duration(pace.expires_after)}, since its conditions hold only {_allowed(pace)}"
        field, help = "expires_after", "schedule it for a time when they hold, or lengthen `expires_after`"
    else:
        fault, field = f"and is dropped, since its conditions hold only {_allowed(pace)}", "conditions"
        may_wait = not summons.waits_if_unmet and due.first <= pace.closes
        help = "schedule it for a time when they hold" + ", or add `if_unmet: wait`" * may_wait
    related = (Related(content.place(key, (field,), key=True), "it is tested here"),)
    message = f"{code(key)} falls due {_times(due)}, {fault}"
    finding = Finding(RULE, message, content.place(caller, summons.path), help, related, "warning")
    return content.traced(finding, [(each, it) for each in (key, caller) for it in _FIELDS])


def _by_who_is_there(content: Content, moments: Moments, key: str) -> Iterator[Finding]:
    for other in content.events[key].pace.attended:
        hours = When(clock=moments.hours_kept(other))
        if hours.clock != ALL_DAY and not (starts := moments.starts(key)).within(hours):
            is_room = kind_of(other) == "facility"
            state, field = ("which is open", "opening_hours") if is_room else ("who visits", "visiting_hours")
            message = f"{code(key)} can start only {_times(starts)}, and needs {code(other)}, "
            message += f"{state} only {hours_of(hours.spans)}"
            place = place_of(content, Wait(key, PresentVar(other), None))
            help = f"have it start within those hours, as `trigger: anytime` would, or change the {code(field)}"
            yield content.traced(Finding(RULE, message, place, help, severity="warning"), [(other, field)])


def _by_its_parts(content: Content, moments: Moments, key: str) -> Iterator[Finding]:
    """A dialog may be left open for a choice's time to come, but only if it has another choice."""
    event = content.events[key]
    missed = {it.path[:2]: pace for it in event.barriers if (pace := _missed(moments, key, it))}
    if not missed:
        return
    starts = f"{code(key)} starts only {_times(moments.starts(key))}"
    help = "change when it starts, or the test" + "; it comes again with a `once_scope`" * (
        event.pace.scope == "per_save"
    )
    faults = {
        path: f"the variant {code(path[1])} is never shown: {starts}, and this holds only {_allowed(pace)}"
        for path, pace in missed.items()
        if path[0] == "variants"
    }
    if event.choices and all(("choices", it) in missed for it in event.choices):
        first = missed["choices", event.choices[0]]
        faults["choices",] = f"none of these choices can be taken: {starts}, and the first holds only {_allowed(first)}"
    told = branches.dead_paths(content, key) if faults else set()
    for path in (it for it in faults if it not in told):
        finding = Finding(RULE, faults[path], content.place(key, path, key=True), help, severity="warning")
        yield content.traced(finding, [(key, it) for it in (*_FIELDS, "once_scope")])


def _missed(moments: Moments, key: str, barrier: Barrier) -> Pace | None:
    """Returns the times that a part asks for, if its event never starts then."""
    need = barrier.needs
    opens, closes = (need.opens, need.closes) if type(need) is Gate else (0, ENDLESS)
    if not (opens or closes < ENDLESS or barrier.hours) or len(barrier.path) != 3:
        return None
    pace = Pace(opens=opens, closes=closes, hours=barrier.hours)
    return None if allowed_by(pace).within(moments.starts(key)) else pace


def _by_its_deadline(content: Content, key: str, starts: When) -> Iterator[Finding]:
    quest, (gating, reached) = content.get(key, Quest), content.story.possible
    if quest is None or quest.deadline_minutes is None:
        return
    goals, limit = all_of(quest.goals), quest.deadline_minutes
    need, under_way = need_of(goals), starts.delayed(Delay(0, limit))
    soonest, hours = earliest(gating, reached, need) or 0, values_of(goals, CLOCK)
    last = last_to_come(content, need)
    subject = name_of(last) + " cannot come" if last else "its goals cannot hold"
    anchors = {QuestActiveVar(key), *_starters(content, key)}
    if soonest > under_way.last:
        fault = f"it starts by {moment(starts.last)}, and {subject} before {moment(soonest)}"
    elif hours and not under_way.clock & clock_of(hours):
        fault = f"it starts {hours_of(starts.spans)}, and its goals hold only {hours_of(hours)}"
    elif (least := lead(gating, reached, anchors, Gate(False, (need,))) or 0) > limit:
        fault = f"what its goals wait for takes at least {duration(least)} from its start"
    else:
        return
    message = f"{code(key)} always fails: its deadline is after {duration(limit)}, but {fault}"
    place, help = content.place(key, ("deadline_minutes",)), "lengthen the deadline, or start the quest later"
    yield content.traced(Finding(RULE, message, place, help, severity="warning"), [(key, "goals"), (key, "conditions")])


def _starters(content: Content, key: str) -> list[Variable]:
    """Returns the start of the one event that is sure to start a quest, as it starts or is answered."""
    summoners = content.story.amounts.summoners.get(key, ())
    is_alone = content.sources[key].obstacle and len(summoners) == 1 and summoners[0][1].is_prompt
    return [
        content.sources[caller].start
        for caller, _ in summoners
        if is_alone and content.story.amounts.times(caller) == 1
    ]
