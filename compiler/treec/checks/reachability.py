"""Events that can never start, reported at the root of the trouble and not at all that follows from it."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from packc.diagnostics.finding import Finding, Place, Related
from packc.diagnostics.wording import code, listed
from treec.analysis.content import Content
from treec.analysis.story import blockers, events_among
from treec.graphs import components, shortest_loop, spread
from treeschema.variables import (
    DueVar,
    HappenedVar,
    Variable,
)

Blockers = dict[Variable, list[Variable]]

_LONGEST_LOOP_SHOWN = 12


def check(content: Content) -> Iterator[Finding]:
    rules, reached = content.story.possible
    dead: list[Variable] = [HappenedVar(key) for key in content.events if HappenedVar(key) not in reached]
    waits_for: Blockers = {milestone: [] for milestone in dead}
    for milestone in dead:
        for blocker in blockers(rules, reached, milestone):
            # That nothing schedules an event is a cause only if it has no other way to start.
            if isinstance(blocker, DueVar) and not rules[blocker] and not content.events[blocker.key].obstacle:
                continue
            dead += [] if blocker in waits_for else [blocker]
            waits_for.setdefault(blocker, [])
            waits_for[milestone].append(blocker)
    for members in map(set, components(dead, waits_for.__getitem__)):
        if all(members.issuperset(waits_for[it]) for it in members):
            yield _root_cause(content, waits_for, members)


def _root_cause(content: Content, waits_for: Blockers, members: set[Variable]) -> Finding:
    first = min(members, key=lambda milestone: (not isinstance(milestone, HappenedVar), repr(milestone)))
    name = first.subject
    if isinstance(first, DueVar) and len(members) == 1:
        return content.traced(_never_called(content, name), content.former_uses(name))
    if not isinstance(first, HappenedVar):
        awaited_by = defaultdict(list)
        for milestone, blocking in waits_for.items():
            for blocker in blocking:
                awaited_by[blocker].append(milestone)
        key = events_among(spread([first], awaited_by.__getitem__))[0]
        names = listed(sorted(member.subject for member in members))
        message = f"{code(key)} can never start: it depends on {names}, which can be set only if already set"
        return Finding("unreachable-event", message, _waiting_place(content, key, first), "set one of them another way")
    steps = shortest_loop(waits_for.__getitem__, first, members)
    shown = [_describe(step) for step in steps if not isinstance(step, DueVar)]
    if len(shown) > _LONGEST_LOOP_SHOWN:
        shown[_LONGEST_LOOP_SHOWN - 1 : -1] = ["…"]
    related = [
        Related(_waiting_place(content, step.subject, following), "this waits too")
        for step, following in pairwise(steps[1:])
        if isinstance(step, HappenedVar)
    ]
    message = f"nothing in this loop can come first, since each waits for the next: {' → '.join(shown)}"
    help = "give one of them another way to start, with `any` or a trigger of its own"
    return Finding("event-cycle", message, _waiting_place(content, name, steps[1]), help, tuple(related[:4]))


def _describe(milestone: Variable) -> str:
    return milestone.describe(code, negated=True).partition(" not to ")[0]


def _waiting_place(content: Content, key: str, milestone: Variable) -> Place:
    facts, name = content.facts[key], milestone.subject
    if milestone == DueVar(key):
        return content.place(key, ("trigger",))
    uses = [use for use in (*facts.references, *facts.names) if use.path[0] in ("conditions", "trigger")]
    return content.place(key, next((use.path for use in uses if use.value == name), ()))


def _never_called(content: Content, key: str) -> Finding:
    obstacle = content.events[key].obstacle
    if obstacle == "morning":
        message = f"{code(key)} can never start: `morning` tests its conditions at 06:00, when they cannot hold"
        help = "use `trigger: anytime`, or keep `morning` and move the hours to `start_window`"
        return Finding("unreachable-event", message, content.place(key, ("trigger",)), help)
    if obstacle == "chance":
        message = f"{code(key)} can never start: its `chance` is 0, and nothing schedules it"
        help = "raise the chance, or write `disabled: true` to keep it out of play"
        return Finding("unreachable-event", message, content.place(key, ("chance",)), help)
    help = f"add `schedule_event: {{event: {key}}}` to another event's actions, or give it another trigger"
    message = f"{code(key)} can never start: nothing schedules it"
    return Finding("unreachable-event", message, content.place(key, ("trigger",)), help)
