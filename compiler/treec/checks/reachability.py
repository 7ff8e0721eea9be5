"""Events that can never start, reported at the root of the trouble and not at all that follows from it."""

from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING

from packc.diagnostics.finding import Finding, Place, Related
from packc.diagnostics.wording import code, listed
from treec.analysis.content import Content
from treec.analysis.facts import called, started, subject_of
from treec.analysis.story import blockers
from treec.graphs import shortest_loop

if TYPE_CHECKING:
    import networkx as nx

_LONGEST_LOOP_SHOWN = 12


def check(content: Content) -> Iterator[Finding]:
    rules, reached = content.story.possible
    dead = [started(key) for key in content.events if started(key) not in reached]
    if not dead:
        return
    import networkx as nx

    waits_for: nx.DiGraph[str] = nx.DiGraph()
    waits_for.add_nodes_from(dead)
    for milestone in dead:
        for blocker in blockers(rules, reached, milestone):
            # That nothing schedules an event is a cause only if it has no other way to start.
            kind, name = subject_of(blocker)
            if kind == "called" and not rules[blocker] and not content.events[name].obstacle:
                continue
            dead += [] if blocker in waits_for else [blocker]
            waits_for.add_edge(milestone, blocker)
    groups = nx.condensation(waits_for)
    for group in groups:
        if groups.out_degree(group) == 0:
            yield _root_cause(content, waits_for, groups.nodes[group]["members"])


def _root_cause(content: Content, waits_for: "nx.DiGraph[str]", members: set[str]) -> Finding:
    import networkx as nx

    first = min(members, key=lambda milestone: (subject_of(milestone)[0] != "started", milestone))
    kind, name = subject_of(first)
    if kind == "called" and len(members) == 1:
        return content.traced(_never_called(content, name), content.former_uses(name))
    if kind != "started":
        key = min(subject_of(each)[1] for each in nx.ancestors(waits_for, first) if subject_of(each)[0] == "started")
        names = listed(sorted(subject_of(member)[1] for member in members))
        message = f"{code(key)} can never start: it depends on {names}, which can be set only if already set"
        return Finding("unreachable-event", message, _waiting_place(content, key, first), "set one of them another way")
    steps = shortest_loop(waits_for.successors, first, members)
    shown = [_describe(step) for step in steps if subject_of(step)[0] != "called"]
    if len(shown) > _LONGEST_LOOP_SHOWN:
        shown[_LONGEST_LOOP_SHOWN - 1 : -1] = ["…"]
    related = [
        Related(_waiting_place(content, subject_of(step)[1], following), "this waits too")
        for step, following in pairwise(steps[1:])
        if subject_of(step)[0] == "started"
    ]
    message = f"nothing in this loop can come first, since each waits for the next: {' → '.join(shown)}"
    help = "give one of them another way to start, with `any` or a trigger of its own"
    return Finding("event-cycle", message, _waiting_place(content, name, steps[1]), help, tuple(related[:4]))


def _describe(milestone: str) -> str:
    kind, name = subject_of(milestone)
    return code(name) if kind == "started" else f"the {kind} {code(name)}"


def _waiting_place(content: Content, key: str, milestone: str) -> Place:
    facts, name = content.facts[key], subject_of(milestone)[1]
    if milestone == called(key):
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
