"""The most that one start of a definition can do to each counter."""

from collections.abc import Callable, Iterable
from functools import partial
from math import gcd

from treec.analysis.facts import CounterChange, Prerequisite, Push
from treec.analysis.flow import START, Flow
from treec.analysis.needs import values_of
from treec.graphs import components
from treeschema.actions import Actions, every_action
from treeschema.formulas import extent
from treeschema.terms import Term
from treeschema.values import ENDLESS
from treeschema.variables import CounterVar
from treeschema.writes import Write

Gain = Callable[[Actions], int]
"""Says how far a list of actions can move one counter, in one direction."""


def counter_changes(
    lists: Iterable[Actions],
    most: Callable[[Gain], int],
    guard: Prerequisite,
    conditions: Term | None = None,
    *,
    is_at_once: bool = False,
) -> tuple[CounterChange, ...]:
    """`most` combines the gains of the definition's lists, knowing which of them exclude each other."""
    writes: dict[CounterVar, list[Write]] = {}
    for write in (write for each in lists for action in every_action(each) for write in action.writes()):
        if isinstance(write.variable, CounterVar):
            writes.setdefault(write.variable, []).append(write)
    found = []
    for counter, own in writes.items():
        allowed = values_of(conditions, counter) or ((-ENDLESS, ENDLESS),)
        rise, fall = (
            Push(
                min(ENDLESS, most(partial(_gain, counter, sign))),
                max([0, *(sign * end for it in own if it.sets for end in extent(it.amount))]),
                limit,
            )
            for sign, limit in ((1, allowed[-1][1]), (-1, -allowed[0][0]))
        )
        stride = gcd(*(it.amount * (not it.sets) if isinstance(it.amount, int) else 1 for it in own))
        levels = tuple(it.amount for it in own if it.sets and isinstance(it.amount, int))
        found.append(CounterChange(counter.name, guard, rise, fall, stride, levels, is_at_once))
    return tuple(found)


def _gain(counter: CounterVar, sign: int, actions: Actions) -> int:
    total = 0
    for action in actions:
        for write in action.writes():
            if write.variable == counter and not write.sets:
                total += max(0, *(sign * end for end in extent(write.amount)))
        total += max((_gain(counter, sign, it.actions) for it in action.nested()), default=0)
    return total


def along_script(flow: Flow, gain: Gain) -> int:
    """Returns the gain of the best way through. In a loop, only a choice that is taken `once` gains a finite amount."""
    best: dict[int, int] = {}
    for group in map(set, components([START], lambda at: [it.target for it in flow.onward[at]])):
        inside, onward = 0, 0
        for edge in (it for at in group for it in flow.onward[at]):
            if edge.target not in group:
                onward = max(onward, gain(edge.actions) + best[edge.target])
            else:
                inside += gain(edge.actions) * (1 if edge.entry and edge.entry.choice.once else ENDLESS)
        best.update(dict.fromkeys(group, min(ENDLESS, inside + onward)))
    return best[START]
