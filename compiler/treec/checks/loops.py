"""Events that schedule each other for ever, without saying so or without a pause."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from packc.diagnostics.finding import Finding, Related
from packc.diagnostics.wording import code
from treec.analysis.content import Content
from treec.analysis.facts import Call
from treec.analysis.wording import ring
from treec.graphs import components, shortest_loop

Calls = dict[tuple[str, str], Call]


def check(content: Content) -> Iterator[Finding]:
    return (_finding(content, *it) for it in _faults(content))


def looping_events(content: Content) -> set[str]:
    """Returns the events whose loops are reported here."""
    return {key for loop, _, _ in _faults(content) for key, _ in loop}


def _faults(content: Content) -> Iterator[tuple[list[tuple[str, Call]], str, str]]:
    reached = content.story.possible[1]
    events = {key: event for key, event in content.events.items() if event.start in reached and not event.disabled}
    calls = [(key, call) for key, event in events.items() for call in event.calls if call.event in events]
    # Under the `replace` filter, to schedule a rated event is to schedule its replacement.
    ends = [
        (key, target, call)
        for key, call in calls
        for target in (call.event, events[call.event].replacement)
        if target in events and target is not None
    ]
    unmarked = list(_loops({(key, target): call for key, target, call in reversed(ends) if not call.repeat}))
    for loop in unmarked:
        help = "if it is meant to go on, add `repeat: true` to one `schedule_event` in it"
        yield loop, "these events schedule each other in a loop", help
    reported = {key for loop in unmarked for key, _ in loop}
    instant = {
        (key, target): call
        for key, target, call in reversed(ends)
        if call.instant and not (call.waits_if_unmet and events[call.event].conditional)
    }
    for loop in _loops(instant):
        if reported.isdisjoint(key for key, _ in loop):
            help = "add `after_minutes` to one `schedule_event` in it"
            yield loop, "no time passes and no choice is made in this loop", help


def _loops(calls: Calls) -> Iterator[list[tuple[str, Call]]]:
    """Yields one shortest loop from each tangle, as its events and the call by which each leads on."""
    targets = defaultdict(list)
    for caller, target in sorted(calls):
        targets[caller].append(target)
    for members in components([*targets], targets.__getitem__):
        if loop := shortest_loop(targets.__getitem__, min(members), set(members)):
            yield [(key, calls[key, target]) for key, target in pairwise(loop)]


def _finding(content: Content, loop: list[tuple[str, Call]], fault: str, help: str) -> Finding:
    names = [code(key) for key, _ in loop]
    # The call that was loaded last is the likeliest to have closed the loop.
    order = list(content.pack_set.packs)
    writers = {(key, r.path): order.index(r.pack_id) for key, _ in loop for r in content.facts[key].references}
    (key, call), *others = sorted(loop, key=lambda step: -writers[step[0], step[1].path])
    related = tuple(Related(content.place(other, each.path), "and this leads on") for other, each in others[:4])
    message = f"{fault}: {ring([*names, names[0]])}"
    return Finding("event-cycle", message, content.place(key, call.path), help, related)
