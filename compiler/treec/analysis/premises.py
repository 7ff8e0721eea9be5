"""What is known to hold at a point of a definition, and what that rules out."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from packc.read.nodes import NodePath
from treec.analysis.constraints import clash
from treec.analysis.flow import changed_by, inputs_of
from treec.analysis.implications import implied_by
from treeschema.actions import Action, ClearFlag, SetCounter, SetFlag
from treeschema.conditions import during
from treeschema.formulas import REMEMBERED
from treeschema.kinds.event import Event, OnceScope
from treeschema.scalars import in_window
from treeschema.script import Cost
from treeschema.terms import Junction, Predicate, Term
from treeschema.variables import ClockVar, HappenedVar, MovedBy, PresentVar, StockVar, ValueVar, Variable

MOST_PREMISES = 16
"""How many are heeded at once. To leave some out errs towards "can"."""

_USUAL_WAIT = 60
"""Other dialogs may come before an event, so it is allowed this many minutes from its trigger."""


class Premise(NamedTuple):
    term: Term
    is_sure: bool = True
    """If not, it holds unless the event has been kept waiting."""


Known = tuple[Premise, ...]


class Exclusion(NamedTuple):
    test: Predicate
    rivals: list[Predicate]
    is_sure: bool


def exclusion(known: Known, term: Term) -> Exclusion | None:
    """Says why a term cannot hold beside what is known. One that cannot hold by itself is reported elsewhere."""
    own = term.predicates()
    variables = {it.variable for it in own}
    near = [it for it in known if any(test.variable in variables for test in it.term.predicates())][-MOST_PREMISES:]
    if not near or (tests := clash(Junction(False, [term, *(it.term for it in near)]))) is None:
        return None
    if clash(term) is not None or clash(Junction(False, [it.term for it in near])) is not None:
        return None
    is_sure = clash(Junction(False, [term, *(it.term for it in near if it.is_sure)])) is not None
    theirs = [test for it in near if it.is_sure or not is_sure for test in it.term.predicates()]
    shared = [it for it in own if any(it.variable == test.variable for test in theirs)]
    test = next((it for it in shared if tests and it.variable == tests[-1].variable), shared[0])
    rivals = [it for it in theirs if it.variable == test.variable]
    decisive = [it for it in rivals if clash(Junction(False, [it, test])) is not None]
    return Exclusion(test, decisive[:1] or rivals, is_sure)


def of_the_event(event: Event) -> Iterator[Premise]:
    """Yields what holds as an event starts, however it was started, apart from its conditions."""
    if event.start_window:
        yield Premise(during(event.start_window, ("start_window",)))
    if event.location_rule:
        yield Premise(Predicate.of(PresentVar(event.location_rule), path=("location_rule",)))


def of_a_first_time(key: str, event: Event) -> Iterator[Premise]:
    if event.scope is OnceScope.PER_SAVE:
        yield Premise(Predicate.of(HappenedVar(key), negated=True, path=("once_scope",)))


def of_the_trigger(event: Event) -> Iterator[Premise]:
    """Yields what is left of its trigger's implications as it starts. A scheduled start has none of them."""
    for test in implied_by(event.trigger):
        if test.variable == ClockVar():
            if in_window(minute := test.allowed[0][0], event.start_window or (0, 0)):
                yield Premise(during((minute, minute + _USUAL_WAIT), test.path), is_sure=False)
        elif _lasts(test) or not event.start_window:
            yield Premise(test, is_sure=_lasts(test))


def needs_of(cost: Cost | None, path: NodePath) -> list[Term]:
    """Gives what the inn must have to pay a cost. An amount that is worked out is passed over."""
    amounts: list[tuple[Variable, object, NodePath]] = [(ValueVar(name), it, (name,)) for name, it in cost or ()]
    amounts += [(StockVar(key), it, ("items", key)) for key, it in (cost.items if cost else {}).items()]
    return [Predicate.of(it, ("gte", n), path=(*path, *at)) for it, n, at in amounts if isinstance(n, int) and n]


def without(known: Known, is_changed: Callable[[Variable], bool]) -> Known:
    return tuple(it for it in known if _lasts(it.term) or not any(map(is_changed, inputs_of(it.term))))


def after(known: Known, action: Action, path: NodePath) -> Known:
    """Gives what is known once an action has been applied."""
    known = without(known, changed_by((action,))) if known else known
    for write in action.writes() if isinstance(action, SetFlag | ClearFlag | SetCounter) else ():
        if isinstance(write.amount, int):
            known = (*known, Premise(Predicate.of(write.variable, ("eq", write.amount), path=(*path, action.key))))
    return known[-4 * MOST_PREMISES :]


def after_a_dialog(known: Known) -> Known:
    """Play may go on while a dialog is open. That seldom moves the story or the clock far, but it may."""
    kept = without(known, lambda it: it.moved_by is not MovedBy.STORY and it != ClockVar())
    return tuple(Premise(it.term, it.is_sure and _lasts(it.term)) for it in kept)


def is_of_someone_remembered(variable: Variable) -> bool:
    return any(getattr(variable, it, "").startswith(REMEMBERED) for it in ("person", "other", "key"))


def roles_in(term: Term) -> set[str]:
    people = (getattr(it, name, "") for it in inputs_of(term) for name in ("person", "other"))
    return {it for it in people if it and "." not in it}


def parts_of(term: Term) -> Known:
    """Takes a term apart, so that a change to one variable leaves the rest known."""
    if isinstance(term, Junction) and (not term.any or len(term.parts) == 1):
        return tuple(it for part in term.parts for it in parts_of(part))
    return (Premise(term),)


def _lasts(term: Term) -> bool:
    """Whether it holds for ever once it does."""
    if not (isinstance(term, Predicate) and term.variable.only_rises and len(term.allowed) == 1):
        return False
    return term.allowed[0][1] >= term.variable.range.highest
