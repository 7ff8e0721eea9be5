"""The events that are tested every minute, and that hand their flags back and forth."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from treec.analysis.constraints import clash
from treec.analysis.feedback import action_lists, causes_of, may_undo, payment_of, undoes
from treec.analysis.needs import must_hold
from treec.graphs import components, shortest_loop
from treeschema.actions import Actions
from treeschema.conditions import all_of
from treeschema.kinds.event import Event
from treeschema.terms import Junction, Predicate
from treeschema.variables import HappenedVar, Variable
from treeschema.writes import Write

Settings = dict[Variable, int]

_MOST_WOKEN = 64


def relays(events: Mapping[str, Event]) -> Iterator[list[str]]:
    """Yields each loop in which every event leaves things as the next needs them. It ends with its first event."""
    leaves = {key: _left_by(it) for key, it in events.items()}
    woken: dict[Variable, list[tuple[str, Predicate]]] = defaultdict(list)
    for key, event in events.items():
        for test in must_hold(all_of(event.conditions)):
            woken[test.variable] += [(key, test)] * (len(woken[test.variable]) < _MOST_WOKEN)
    onward = {
        key: sorted({it for name, value in own.items() for it, test in woken[name] if it != key and test.passes(value)})
        for key, own in leaves.items()
    }
    for members in components(events, onward.__getitem__):
        loop = shortest_loop(onward.__getitem__, min(members), set(members))
        if loop and _goes_round({key: events[key] for key in loop}, leaves):
            yield loop


def _left_by(event: Event) -> Settings:
    """Returns the values that it leaves, whichever choice is taken."""
    first, *others = [_set_by((*event.automatic_actions, *it.actions)) for it in event.choices.values()] or [
        _set_by(event.automatic_actions)
    ]
    return {name: value for name, value in first.items() if all(it.get(name) == value for it in others)}


def _set_by(actions: Actions) -> Settings:
    writes = (write for action in actions for write in action.writes() if write.sets)
    return {it.variable: it.amount for it in writes if isinstance(it.amount, int)}


def _goes_round(loop: dict[str, Event], leaves: Mapping[str, Settings]) -> bool:
    # Conditions that exclude each other, such as those of day and of night, keep the turns apart.
    own = [it for event in loop.values() for it in must_hold(all_of(event.conditions))]
    state = {name: value for key in loop for name, value in leaves[key].items()}
    if clash(Junction(False, [it for it in own if it.variable not in state])) is not None:
        return False
    actions = [it for event in loop.values() for each in action_lists(event) for it in each]
    writes = [Write(HappenedVar(key), sets=True) for key in loop]
    writes += [it for event in loop.values() for choice in event.choices.values() for it in payment_of(choice.cost)]
    for key, event in loop.items():
        tests = causes_of(key, event)
        if not all(it.passes(state[it.variable]) for it in tests if it.variable in state):
            return False
        others = [it for it in tests if it.variable not in state]
        if may_undo(actions, others) or any(undoes(write, it) for write in writes for it in others):
            return False
        state |= leaves[key]
    return True
