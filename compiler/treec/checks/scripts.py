"""Every step of a script can be come to, every conversation can be ended, and no round of one pays for ever."""

import re
from collections.abc import Iterator
from typing import Any

from packc.diagnostics.finding import Finding, Place
from packc.diagnostics.wording import code, quote_it
from packc.link.shapes import value_at
from packc.read.nodes import NodePath
from packschema.markers import Text
from treec.analysis import clashes
from treec.analysis.constraints import clash
from treec.analysis.flow import Edge, Flow, inputs_of, path_of_actions
from treec.analysis.gains import counters_in, is_good, usual_amount
from treec.analysis.survey import Survey
from treec.graphs import spread
from treeschema.actions import Actions, SwayGuest, every_action
from treeschema.conditions import all_of
from treeschema.program import Say
from treeschema.script import ChoicesStep, GotoStep, LabelStep
from treeschema.terms import Junction, Predicate
from treeschema.writes import Write

RULE = "unreachable-step"

_TRAP = "no-way-out"
_ADD_A_WAY_OUT = "add a choice that can always be taken, whose script is `[{goto: end}]`"
_CLOSING_ACTIONS = ("end_game", "send_away")
_LONGEST_LINE = 500
_REST_OF_A_SENTENCE = re.compile(r"(?<=\w), (?:[a-z]|I\b)[^:\[\]{}\n]*?[.!?](?= *[,\]])")


def check(survey: Survey) -> Iterator[Finding]:
    if (flow := survey.flow) is None:
        return
    yield from _split_lines(survey)
    excluded = (_excluded(survey, tests) for edge, tests in flow.clashes.items() if not edge.is_refusal)
    found = [*excluded, *_dead_runs(survey, flow), *_traps(survey, flow), *_free_rounds(survey, flow)]
    yield from found if found and not survey.has_misspelt_step else ()


def _split_lines(survey: Survey) -> Iterator[Finding]:
    """In `then: [Well, no.]` YAML sees two steps."""
    for mark in survey.linked.marks:
        node = mark.node
        is_line = node.plain and type(mark.path[-1]) is int and type(mark.marker) is Text and node.text[:1].isupper()
        if is_line and (rest := _REST_OF_A_SENTENCE.match(node.source.text, node.end, node.end + _LONGEST_LINE)):
            message = "inside square brackets a comma ends the step, so this would be shown as two lines"
            place, help = node.source.place(node.start, rest.end()), quote_it(node.text + rest[0])
            yield Finding("cut-text", message, place, help, severity="warning")


def _excluded(survey: Survey, tests: list[Predicate]) -> Finding:
    """It is no error, since an urgent event could come between the two."""
    *earlier, last = tests
    message = f"this never holds here, since an earlier test of {clashes.subject_of(last)} has ruled it out"
    related = clashes.related_tests(earlier, survey.place_of_test, "every way here passes this test")
    help = "change one of the two, or delete what depends on this"
    return Finding(clashes.RULE, message, survey.place_of_test(last.path), help, related, "warning")


def _dead_runs(survey: Survey, flow: Flow) -> Iterator[Finding]:
    """Reports the first step of each run, and none that is behind a finding already."""
    steps, told = flow.program.steps, set(flow.reached)

    def pass_over(address: int) -> None:
        told.update(spread([address], lambda at: (it for it in flow.successors(at) if it not in told)))

    for edge in flow.clashes:
        if not edge.is_refusal and edge.target not in told:
            pass_over(edge.target)
    for address, step in enumerate(steps):
        if address not in told and step.path:
            pass_over(address)
            path = step.path if isinstance(step, Say) and not step.speaker else step.path[:-1]
            reason, help = _why_dead(flow, path)
            place = survey.linked.place(step.path, key=True)
            yield Finding(RULE, f"nothing leads to this step, since {reason}", place, help, severity="warning")


def _why_dead(flow: Flow, path: NodePath) -> tuple[str, str]:
    before: Any = value_at(flow.event, path[:-1])[: int(path[-1])]
    match before[-1] if before else None:
        case LabelStep(label=label):
            return f"no `goto` leads to the label {code(label)}", f"add `goto: {label}` where it should follow"
        case GotoStep():
            return "the `goto` above it leads away", "move it above the `goto`, or delete it"
        case ChoicesStep():
            help = "let one of them end without a `goto`, or delete it"
            return "the choices above it all lead away, and one can always be taken", help
        case None:
            return "the conditions of its `if` always hold here", "change them, or delete the `else`"
    return "the `if` above it always leads away", "let one branch end without a `goto`, or delete it"


def _traps(survey: Survey, flow: Flow) -> Iterator[Finding]:
    # The game ends a script that comes round to a menu at which nothing can be taken.
    ends_itself = {it.source for loop in flow.loops(lambda it: not it.is_answer) for it in loop}
    for loop in flow.loops():
        inside = {it.source for it in loop}
        edges = [it for at in sorted(inside) for it in flow.onward[at]]
        if not inside.isdisjoint(ends_itself) or any(_may_close(it.actions) for it in edges):
            continue
        match [it for it in edges if it.target not in inside]:
            case []:
                message = "the player can never end this conversation, since every choice leads back here"
                menu = flow.program.menus[min(inside & flow.program.menus.keys())]
                yield Finding(_TRAP, message, survey.linked.place(menu.path, key=True), _ADD_A_WAY_OUT)
            case [only] if only.entry and _may_stay_shut(flow, only, loop):
                message = "this is the only way out, and a player who comes here unable to take it is stuck for ever"
                place = survey.linked.place(only.entry.path, key=True)
                yield Finding(_TRAP, message, place, _ADD_A_WAY_OUT, severity="warning")


def _may_stay_shut(flow: Flow, way_out: Edge, loop: list[Edge]) -> bool:
    """Whether a choice has conditions that may bar it on arrival, and that nothing in the loop can mend."""
    if not (way_out.entry and way_out.guard) or any(map(flow.changes(*loop), inputs_of(way_out.guard))):
        return False
    known = [it.guard for it in (flow.edges[0], *flow.standing(way_out.source)) if it.guard]
    return clash(Junction(False, [*known, all_of(way_out.entry.choice.conditions, negated=True)])) is None


def _may_close(actions: Actions) -> bool:
    """Whether they may end the game, or call off the event by taking away one of its cast."""
    return any(
        it.key in _CLOSING_ACTIONS or (isinstance(it, SwayGuest) and it.sway_guest.leaves)
        for it in every_action(actions)
    )


def _free_rounds(survey: Survey, flow: Flow) -> Iterator[Finding]:
    limited: set[Edge] = set()
    for loop in flow.loops():
        changed = flow.changes(*loop)
        limited.update(it for it in loop if _takes_something(it) or any(map(changed, inputs_of(it.guard))))
    # What follows a menu at which nothing is taken is not the player's to repeat.
    limited.update(it for it in flow.edges if it.source in flow.program.menus and not it.entry)
    for loop in flow.loops(lambda it: it not in limited):
        changed = flow.changes(*loop)
        writes = (each for edge in loop for each in _unguarded_writes(edge.actions, path_of_actions(flow, edge)))
        for path, write in writes:
            if is_good(write.variable) and usual_amount(write) > 0 and not any(map(changed, counters_in(write))):
                yield _free_round(write, survey.linked.place(path, key=True))


def _takes_something(edge: Edge) -> bool:
    if edge.entry and (edge.entry.choice.once or edge.entry.choice.cost):
        return True
    writes = (write for action in every_action(edge.actions) for write in action.writes())
    return _may_close(edge.actions) or any(is_good(it.variable) and usual_amount(it) < 0 for it in writes)


def _unguarded_writes(actions: Actions, at: NodePath) -> Iterator[tuple[NodePath, Write]]:
    for index, action in enumerate(actions):
        path = (*at, index, action.key)
        yield from ((path, it) for it in action.writes())
        for inner, nested, guard in action.nested():
            yield from () if guard else _unguarded_writes(nested, (*path, *inner))


def _free_round(write: Write, place: Place) -> Finding:
    message = f"the player can come round to this for ever, which makes {code(write.variable.subject)} from nothing"
    help = "give a choice on the way `once: true` or a `cost`, or a condition on a flag that it sets"
    return Finding("free-loop", message, place, help, severity="warning")
