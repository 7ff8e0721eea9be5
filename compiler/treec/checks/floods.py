"""Events that can come back every few minutes without changing what lets them: alone, or by setting each other off."""

from collections.abc import Iterator
from itertools import pairwise

from packc.diagnostics.finding import Finding, Related
from packc.diagnostics.wording import code, counted
from treec.analysis.chains import BRIEF_MINUTES, Chains, Link, can_repeat
from treec.analysis.consequences import delay_of
from treec.analysis.content import Content
from treec.analysis.facts import EventFacts
from treec.analysis.feedback import action_lists, causes_of, may_undo, payment_of, undoes, way_through
from treec.analysis.flag_loops import relays
from treec.analysis.flow import Edge, Flow
from treec.analysis.start_needs import VISITS
from treec.analysis.start_times import EVERY_MINUTE, clock_of, window_of
from treec.analysis.wording import ring
from treec.checks import loops
from treec.checks.suppression import unless_in_doubt
from treec.graphs import shortest_loop
from treeschema import actions as schema
from treeschema.actions import every_action
from treeschema.kinds.event import Event
from treeschema.kinds.progress import Quest
from treeschema.terms import Predicate
from treeschema.triggers import Fact, Timing
from treeschema.variables import HappenedVar, MovedBy
from treeschema.writes import Write

RULE = "flood"

_BUSY = (*VISITS, Fact.TASK_ASSIGNED, Fact.INVENTORY_RESERVED, Fact.LEDGER_TRANSACTION_POSTED)
_SETTING = (schema.SetFlag, schema.ClearFlag, schema.SetCounter, schema.If, schema.Random)
_FIELDS = ("once_scope", "cooldown_minutes", "trigger", "conditions", "automatic_actions", "choices", "chance")
_MOST_FOLLOWED = 32
"""Where more definitions than this could undo an event's conditions, one of them is taken to."""


def check(content: Content) -> list[Finding]:
    return unless_in_doubt(content, _findings(content))


def _findings(content: Content) -> Iterator[Finding]:
    reached, told = content.story.possible[1], set()
    restless = [key for key, it in content.events.items() if _is_restless(it) and it.start in reached]
    for key in restless:
        for finding in _alone(content, key):
            told.add(key)
            yield content.traced(finding, [(key, it) for it in _FIELDS])
    events = {key: it for key in restless if key not in told and (it := content.get(key, Event))}
    for loop in relays(events):
        if not all(_is_bookkeeping(events[it], may_count=False) for it in loop):
            turns = ring([*map(code, loop)])
            message = f"each of these sets what the next one waits for, so they take turns for ever: {turns}"
            place = content.place(loop[0], ("once_scope",))
            yield Finding(RULE, message, place, "give one of them a long `cooldown_minutes`", severity="warning")
    chains = [*Chains(content)]
    told |= loops.looping_events(content) if chains else set()
    for chain in chains:
        if told.isdisjoint(chain):
            yield from _together(content, chain)
    told.update(*chains)
    for key, event in content.events.items():
        if event.pace.trigger in _BUSY and key not in told and event.start in reached and _asks_each_time(event):
            message = (
                f"{code(key)} asks the player at every {code(event.pace.trigger)}, and a busy inn has hundreds a day"
            )
            help = "write `once_scope: per_day`, or give it a filter, a `chance` or a `cooldown_minutes`"
            finding = Finding(RULE, message, content.place(key, ("once_scope",)), help, severity="warning")
            yield content.traced(finding, [(key, it) for it in _FIELDS])


def _asks_each_time(event: EventFacts) -> bool:
    pace = event.pace
    is_narrowed = pace.wanted or pace.window or pace.cooldown > 1 or event.conditional
    return bool(event.choices) and can_repeat(event) and not is_narrowed


def _is_restless(event: EventFacts) -> bool:
    pace = event.pace
    if not can_repeat(event) or pace.trigger not in EVERY_MINUTE or event.obstacle:
        return False
    minutes_a_day = (clock_of(pace.hours) & window_of(pace.window)).bit_count()
    return pace.cooldown < (BRIEF_MINUTES if event.foreground else 2) and minutes_a_day > max(1, pace.cooldown)


def _is_bookkeeping(event: Event, *, may_count: bool) -> bool:
    """A background event may keep a flag up to date, and one that asks for every minute may count them."""
    actions = [it for each in action_lists(event) for it in every_action(each)]
    harmless = (*_SETTING, schema.AddCounter) if may_count else _SETTING
    return not event.foreground and bool(actions) and all(isinstance(it, harmless) for it in actions)


def _alone(content: Content, key: str) -> Iterator[Finding]:
    event = content.get(key, Event)
    if event is None or _is_bookkeeping(event, may_count=event.trigger is not Timing.ANYTIME):
        return
    tests, flow = causes_of(key, event), Flow(event)
    if any(undoes(Write(HappenedVar(key), sets=True), it) for it in tests):
        return
    closed = {it for it in flow.edges if _may_stop(content, it, tests)}
    # Beside a way out, a choice that does something else makes a menu, and one that does nothing is a nag.
    is_menu = any(it.entry and not (it.entry.choice.cost or it.guard) for it in closed)
    closed |= {
        it
        for it in flow.edges
        if is_menu and it.entry and (it.actions or it.entry.choice.cost or it.entry.choice.script)
    }
    if (way := way_through(flow, closed)) is None or _is_answered(content, key, tests):
        return
    pause = "every minute" if event.cooldown_minutes < 2 else f"every {counted(event.cooldown_minutes, 'minute')}"
    answer = next((it.entry for it in reversed(way) if it.entry), None) if closed else None
    if answer:
        message = f"after this choice {code(key)} starts again {pause}, since nothing that it needs has changed"
        place = content.place(key, answer.path, key=True)
    else:
        reason = "nothing that it does changes its conditions" if event.conditions else "it has no conditions"
        message = f"{code(key)} can start again {pause}, since {reason}"
        place = content.place(key, ("once_scope",))
    help = "write `once_scope: per_day`, give it a long `cooldown_minutes`, or have it clear a flag that it needs"
    yield Finding(RULE, message, place, help, severity="warning")


def _may_stop(content: Content, edge: Edge, tests: list[Predicate]) -> bool:
    """Whether taking an edge may undo a test, by itself or through the events that it schedules at once."""
    paid = payment_of(edge.entry.choice.cost) if edge.entry else []
    if may_undo(edge.actions, tests) or any(undoes(write, it) for write in paid for it in tests):
        return True

    bodies = (it.schedule_event for it in every_action(edge.actions) if isinstance(it, schema.ScheduleEvent))
    called = [it.event for it in bodies if tests and it.at is None and delay_of(it).least < 2]
    for key in called:
        if len(called) > _MOST_FOLLOWED or _undoes_any(content, key, tests):
            return True
        onward = content.sources[key].summonses if key in content.sources else ()
        called += [it.target for it in onward if it.delay.least < 2 and it.target not in called]
    return False


def _undoes_any(content: Content, key: str, tests: list[Predicate]) -> bool:
    if quest := content.get(key, Quest):
        is_read = any(it.variable.subject == key for it in tests)
        return is_read or may_undo(quest.actions, tests)
    event = content.get(key, Event)
    is_awaited = any(undoes(Write(HappenedVar(key), sets=True), it) for it in tests)
    return event is not None and (is_awaited or may_undo((it for each in action_lists(event) for it in each), tests))


def _is_answered(content: Content, key: str, tests: list[Predicate]) -> bool:
    """Whether another definition that watches this event, or what it sets, may undo one of its conditions."""
    if not any(
        it.moved_by is MovedBy.STORY or it.subject in content.sources for test in tests for it in test.variable.inputs
    ):
        return False
    own = content.events[key]
    signs = {key, *(it.milestone.subject for it in own.effects if it.milestone.moved_by is MovedBy.STORY)}
    if any(len(content.readers.get(it, ())) > _MOST_FOLLOWED for it in signs):
        return True
    watchers = {it for sign in signs for it in content.readers.get(sign, ())} - {key}
    return any(
        _undoes_any(content, it, tests)
        for it in sorted(watchers)
        if it.startswith("quest.")
        or (it in content.events and content.events[it].pace.trigger in (*EVERY_MINUTE, Fact.EVENT_INSTANCE_READY))
    )


def _together(content: Content, chain: dict[str, list[Link]]) -> Iterator[Finding]:
    keys = shortest_loop(lambda key: [it.target for it in chain[key]], min(chain), set(chain))
    steps = [(key, next(it for it in chain[key] if it.target == then)) for key, then in pairwise(keys)]
    minutes = sum(link.minutes for _, link in steps)
    events = [it for key in chain if (it := content.get(key, Event))]
    is_seen = any(it.foreground for it in events)
    is_timer = minutes and all(_is_timer(it) for it in events)
    if minutes >= (BRIEF_MINUTES if is_seen else 2) or is_timer:
        return
    (key, link), *others = sorted(steps, key=lambda it: it[1].fact is None)
    if link.fact:
        message = (
            f"this sets off {code(link.fact.fact)}, which {code(link.target)} waits for, so it goes round and round"
        )
        help = "narrow the trigger's filter, or give the event `once_scope: per_day` or a `cooldown_minutes`"
    else:
        pause = f"after {counted(minutes, 'minute')}" if minutes else "at once"
        message = f"whatever the player does, this leads back to {code(key)} {pause}, for ever"
        message += ", since nothing on the way changes what is tested" * any(it.guards for _, it in steps)
        help = "add a choice or an outcome that does not lead back, a condition that runs out, or a long delay"
    related = tuple(Related(content.place(other, it.path, key=True), "and this leads on") for other, it in others[:4])
    finding = Finding(
        RULE,
        f"{message}: {ring([*map(code, keys)])}" if others else message,
        content.place(key, link.path, key=True),
        help,
        related,
        "warning",
    )
    yield content.traced(finding, [(each, it) for each, _ in steps for it in _FIELDS])


def _is_timer(event: Event) -> bool:
    actions = (it for each in action_lists(event) for it in every_action(each))
    return not event.foreground and all(
        isinstance(it, (*_SETTING, schema.AddCounter, schema.ScheduleEvent)) for it in actions
    )
