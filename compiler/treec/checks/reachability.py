"""Events that can never start and barriers in scripts that never open, reported at the root of the trouble alone."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from packc.diagnostics.finding import Finding, Place, Related
from packc.diagnostics.wording import code, listed
from treec.analysis.content import Content
from treec.analysis.facts import Barrier
from treec.analysis.story import blockers, events_among, unmet
from treec.checks import scripts
from treec.graphs import components, shortest_loop, spread
from treeschema.formulas import REMEMBERED
from treeschema.variables import (
    DueVar,
    HappenedVar,
    Variable,
)

Blockers = dict[Variable, list[Variable]]

_LONGEST_LOOP_SHOWN = 12


def check(content: Content) -> Iterator[Finding]:
    rules, reached = content.story.possible
    barred = {
        milestone: (key, barrier)
        for key, event in reversed(content.events.items())
        for barrier in reversed(event.barriers)
        for milestone in unmet(rules, reached, barrier.needs) or ()
    }
    unreached = [HappenedVar(key) for key in content.events if HappenedVar(key) not in reached]
    waits_for = _what_blocks(content, [*unreached, *barred])
    awaited_by = defaultdict(list)
    for milestone, blocking in waits_for.items():
        for blocker in blocking:
            awaited_by[blocker].append(milestone)
    for members in map(set, components([*waits_for], waits_for.__getitem__)):
        if not all(members.issuperset(waits_for[it]) for it in members):
            continue
        first = min(members, key=lambda milestone: (not isinstance(milestone, HappenedVar), repr(milestone)))
        behind = spread([first], awaited_by.__getitem__)
        if isinstance(first, HappenedVar):
            yield _loop(content, waits_for, first, members)
        elif isinstance(first, DueVar) and len(members) == 1:
            yield content.traced(_never_called(content, first.key), content.former_uses(first.key))
        elif events := events_among(behind):
            yield _never_supplied(content, events[0], first, members if waits_for[first] else set())
        elif waits_for[first] and (awaited := next((it for it in behind if it in barred), None)):
            yield _never_opens(content, *barred[awaited], awaited, members)


def _what_blocks(content: Content, milestones: list[Variable]) -> Blockers:
    """Returns what each of these waits for, and what that waits for in turn."""
    rules, reached = content.story.possible
    waits_for: Blockers = {milestone: [] for milestone in milestones}
    dead = [*waits_for]
    for milestone in dead:
        for blocker in blockers(rules, reached, milestone):
            # That nothing schedules an event is a cause only if it has no other way to start.
            if isinstance(blocker, DueVar) and not rules[blocker] and not content.events[blocker.key].obstacle:
                continue
            dead += [] if blocker in waits_for else [blocker]
            waits_for.setdefault(blocker, [])
            waits_for[milestone].append(blocker)
    return waits_for


def _never_supplied(content: Content, key: str, first: Variable, circle: set[Variable]) -> Finding:
    cause = _only_if_set(circle) if circle else f"{_describe(first)}, which is set only by a step that nothing leads to"
    help = "set one of them another way" if circle else "lead to that step, or set it another way"
    message = f"{code(key)} can never start: it depends on {cause}"
    return Finding("unreachable-event", message, _waiting_place(content, key, first), help)


def _never_opens(content: Content, key: str, barrier: Barrier, awaited: Variable, circle: set[Variable]) -> Finding:
    uses = (it for it in content.facts[key].names if it.path[: len(barrier.path)] == barrier.path)
    use = next((it for it in uses if it.value == awaited.subject), None)
    place = content.place_of(key, use) if use else content.place(key, barrier.path)
    message = f"this never holds: it depends on {_only_if_set(circle)}"
    return Finding(scripts.RULE, message, place, "set one of them another way", severity="warning")


def _only_if_set(circle: set[Variable]) -> str:
    return f"{listed(sorted(it.subject for it in circle))}, which can be set only if already set"


def _loop(content: Content, waits_for: Blockers, first: Variable, members: set[Variable]) -> Finding:
    name = first.subject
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
    facts, name = content.facts[key], milestone.subject.removeprefix(REMEMBERED)
    if milestone == DueVar(key):
        return content.place(key, ("trigger",))
    uses = (*facts.references, *(it for it in facts.names if it.role != "sets"))
    use = next(
        (it for it in uses if it.value == name and it.path[0] in ("conditions", "trigger", "participants")), None
    )
    return content.place_of(key, use) if use else content.place(key)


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
    if content.story.possible[0][DueVar(key)]:
        message = f"{code(key)} can never start: it is scheduled only by a step that nothing leads to"
        return Finding("unreachable-event", message, content.place(key, ("trigger",)), "lead to that step")
    help = f"add `schedule_event: {{event: {key}}}` to another event's actions, or give it another trigger"
    message = f"{code(key)} can never start: nothing schedules it"
    return Finding("unreachable-event", message, content.place(key, ("trigger",)), help)
