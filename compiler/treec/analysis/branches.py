"""Which variants, choices, replies and branches their own definition rules out."""

from collections.abc import Iterator, Mapping
from enum import Enum, auto
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

from packc.link.shapes import value_at
from packc.read.nodes import NodePath
from packschema.kinds import kind_of
from packschema.model import Definition
from treec.analysis import premises
from treec.analysis.constraints import clash
from treec.analysis.flow import START, Flow, changed_by, inputs_of, may_fail
from treec.analysis.premises import Exclusion, Known, exclusion, parts_of
from treec.graphs import spread
from treeschema.actions import Actions, If, every_action
from treeschema.conditions import Conditions, all_of
from treeschema.kinds import TARGET
from treeschema.kinds.event import Event, TransactionPolicy
from treeschema.program import Do
from treeschema.script import Choice
from treeschema.terms import Junction, Term, intersect
from treeschema.triggers import Timing
from treeschema.variables import HappenedVar, StockVar, ValueVar

if TYPE_CHECKING:
    from treec.analysis.survey import Survey
    from treeschema.kinds.character import OwnerAction
    from treeschema.kinds.progress import Ending


class BranchKind(Enum):
    ENTRY = auto()
    """A variant or a reply."""
    THEN = auto()
    ELSE = auto()
    CHOICE = auto()
    EVERY_CHOICE = auto()


class Excluded(NamedTuple):
    part: BranchKind
    path: NodePath
    why: Exclusion


class Shadowed(NamedTuple):
    path: NodePath
    by: list[NodePath]


DeadBranch = Excluded | Shadowed
Terms = Mapping[NodePath, Term]

_IMPLY_NOTHING = (Timing.ANYTIME, Timing.SCHEDULED)


def dead_branches(survey: "Survey") -> list[DeadBranch]:
    linked, conditions, flow = survey.linked, survey.conditions, survey.flow
    if linked.definition is None or not (conditions and (flow or _is_in_doubt(survey))):
        return []
    return [*_Branches(linked.id, linked.definition, conditions, flow).dead()]


def dead_by_the_trigger(survey: "Survey") -> list[DeadBranch]:
    """Gives what is ruled out only if an event is never started but by its trigger."""
    linked, conditions, flow = survey.linked, survey.conditions, survey.flow
    if not isinstance(event := linked.definition, Event) or event.trigger in _IMPLY_NOTHING:
        return []
    implied = {it for premise in premises.of_the_trigger(event) for it in inputs_of(premise.term)}
    inner = (term for path, term in conditions.items() if path != ("conditions",))
    if not implied or all(implied.isdisjoint(inputs_of(it)) for it in inner):
        return []
    anyway = {it.path for it in dead_branches(survey)}
    dead = _Branches(linked.id, event, conditions, flow).dead(by_its_trigger=True)
    return [it for it in dead if it.path not in anyway]


def _is_in_doubt(survey: "Survey") -> bool:
    """Most events have only plain choices, no test of which is at odds with another. They are spared the search."""
    event, inner = survey.linked.definition, survey.conditions.keys() - {("conditions",)}
    if not isinstance(event, Event):
        return bool(inner)
    if event.variants or any(it[0] != "choices" or len(it) > 3 for it in inner):
        return True
    if not event.choices:
        return False
    if inner and (event.automatic_actions or event.start_window or event.location_rule):
        return True
    needs = [test for it in inner for test in survey.tests[it]]
    needed = {it.variable for it in needs}
    if HappenedVar(survey.linked.id) in needed:
        return True
    pays = any(it.cost for it in event.choices.values())
    for test in survey.tests.get(("conditions",), ()):
        variable = test.variable
        if pays and type(variable) in (ValueVar, StockVar) and not test.passes(variable.range.highest):
            return True
        if variable in needed and not all(
            intersect(it.allowed, test.allowed) for it in needs if it.variable == variable
        ):
            return True
    return False


class _Branches:
    def __init__(self, key: str, definition: Definition, conditions: Terms, flow: Flow | None) -> None:
        self.key, self.definition, self.conditions, self.flow = key, definition, conditions, flow
        self.cast = {*getattr(definition, "participants", (TARGET,))}
        roots = (_root_of(it) for it in conditions if it[-2:] == ("if", "conditions"))
        self._roots = dict.fromkeys(filter(None, roots))
        """The lists of actions that hold an `if`."""
        self._before: dict[NodePath, Known] = {}
        """What is known before each list of actions."""

    def dead(self, *, by_its_trigger: bool = False) -> Iterator[DeadBranch]:
        definition: Any = self.definition
        match kind_of(self.key):
            case "event":
                yield from self._of_event(definition, by_its_trigger)
            case "owner_action":
                yield from self._of_owner_action(definition)
            case "ending":
                yield from self._of_ending(definition)
        for root in self._roots:
            yield from self._of_actions(value_at(definition, root), root, self._before.get(root, ()))

    def _of_owner_action(self, action: "OwnerAction") -> Iterator[DeadBranch]:
        # Its price is paid before the target replies.
        known = premises.without(self._own_conditions(), lambda it: isinstance(it, ValueVar))
        replies = {name: it.conditions for name, it in action.replies.items() if it.conditions}
        yield from self._first_match("replies", replies, known)

    def _of_ending(self, ending: "Ending") -> Iterator[DeadBranch]:
        by_character: dict[str | None, dict[str, Conditions]] = {}
        for name, epilogue in ending.epilogues.items():
            by_character.setdefault(epilogue.character, {})[name] = epilogue.conditions
        for character, epilogues in by_character.items():
            yield from self._first_match("epilogues", epilogues, ()) if character else ()

    def _own_conditions(self) -> Known:
        return parts_of(term) if (term := self.conditions.get(("conditions",))) else ()

    def _of_event(self, event: Event, by_its_trigger: bool) -> Iterator[DeadBranch]:
        known = (*self._own_conditions(), *premises.of_the_event(event), *premises.of_a_first_time(self.key, event))
        known += (*premises.of_the_trigger(event),) if by_its_trigger else ()
        if any(it.remember_as for it in event.participants.values()):
            known = premises.without(known, premises.is_of_someone_remembered)
        self._before["automatic_actions",] = known
        known = _after_all(event, known)
        yield from self._first_match("variants", {name: it.conditions for name, it in event.variants.items()}, known)
        if self.flow:
            yield from self._of_script(self.flow, known)
        else:
            yield from self._of_menu(("choices",), event.choices, known)

    def _first_match(self, field: str, entries: Mapping[str, Conditions], known: Known) -> Iterator[DeadBranch]:
        earlier: dict[NodePath, Term] = {}
        for name, conditions in entries.items():
            path = (field, name)
            term = self.conditions.get((*path, "conditions")) or all_of(conditions)
            if why := exclusion(known, term):
                yield Excluded(BranchKind.ENTRY, path, why)
            elif by := self._covering(earlier, term, known):
                yield Shadowed(path, by)
            else:
                earlier[path] = all_of(conditions, negated=True)

    def _covering(self, earlier: dict[NodePath, Term], term: Term, known: Known) -> list[NodePath]:
        """Gives some earlier entries, of which one holds whenever the term does. Each is given by its opposite."""
        sure = [it.term for it in known if it.is_sure][-premises.MOST_PREMISES :]
        rivals = [*islice(reversed(earlier), premises.MOST_PREMISES)][::-1]
        rivals = [it for it in rivals if self._is_decided(earlier[it], term)]

        def is_covered(paths: list[NodePath]) -> bool:
            return clash(Junction(False, [term, *sure, *map(earlier.__getitem__, paths)])) is not None

        if not rivals or not is_covered(rivals) or is_covered([]):
            return []
        for path in rivals[::-1]:
            if is_covered(fewer := [it for it in rivals if it != path]):
                rivals = fewer
        return rivals

    def _is_decided(self, term: Term, other: Term | None = None) -> bool:
        """A test of a role that nobody plays fails, and so does its opposite. Those of `other` are played."""
        if not (roles := premises.roles_in(term) - self.cast):
            return True
        tests = (it.term for it in parts_of(other) if not isinstance(it.term, Junction)) if other else ()
        return roles <= {role for it in tests for role in premises.roles_in(it)}

    def _of_menu(self, at: NodePath, choices: Mapping[str, Choice], known: Known) -> Iterator[DeadBranch]:
        closed = {}
        for name, choice in choices.items():
            path = (*at, name)
            own = self.conditions.get((*path, "conditions"))
            if (*path, "actions") in self._roots:
                taken = (*premises.after_a_dialog(known), *(parts_of(own) if own else ()))
                self._before[*path, "actions"] = premises.without(taken, changed_by((), pays=bool(choice.cost)))
            needs = [*filter(None, [own]), *premises.needs_of(choice.cost, (*path, "cost"))]
            if needs and (why := exclusion(known, Junction(False, needs))):
                closed[name] = why
        if closed and len(closed) == len(choices):
            yield Excluded(BranchKind.EVERY_CHOICE, at, next(iter(closed.values())))
            return
        for name, why in closed.items():
            # A choice with a reason of its own is meant to be seen greyed out.
            if not choices[name].unavailable_text:
                yield Excluded(BranchKind.CHOICE, (*at, name), why)

    def _of_script(self, flow: Flow, known: Known) -> Iterator[DeadBranch]:
        """What the guards on the way rule out is `Flow`'s to find. This adds what nothing in the script changes."""
        if not known:
            return
        answered = spread([it.target for it in flow.edges if it.is_answer], flow.successors)
        edges = [it for it in flow.edges if it.source != START]
        early = premises.without(
            known, flow.changes(*(it for it in edges if not (it.is_answer or it.source in answered)))
        )
        late = premises.after_a_dialog(premises.without(early, flow.changes(*edges)))
        told = {edge.source for edge in flow.clashes}
        for address in sorted(flow.reached - {START, flow.end} - told) if early else ():
            step, here = flow.program.steps[address], late if address in answered else early
            if menu := flow.program.menus.get(address):
                yield from self._of_menu(menu.path, {name: it.choice for name, it in menu.entries.items()}, here)
            elif isinstance(step, Do):
                self._before[step.path] = here
            elif (term := self.conditions.get(step.path)) and (why := exclusion(here, term)):
                yield Excluded(BranchKind.THEN, step.path, why)

    def _of_actions(self, actions: Actions, at: NodePath, known: Known) -> Iterator[DeadBranch]:
        for index, action in enumerate(actions):
            path = (*at, index, action.key)
            if isinstance(action, If):
                yield from self._of_branch(action, path, known)
            else:
                for inner, nested, _ in action.nested():
                    yield from self._of_actions(nested, (*path, *inner), known)
            known = premises.after(known, action, (*at, index))

    def _of_branch(self, action: If, path: NodePath, known: Known) -> Iterator[DeadBranch]:
        branch, at = action.branch, (*path, "conditions")
        holds, fails = all_of(branch.conditions, at), all_of(branch.conditions, at, negated=True)
        if why := exclusion(known, holds):
            yield Excluded(BranchKind.THEN, at, why)
        else:
            yield from self._of_actions(branch.then, (*path, "then"), (*known, *parts_of(holds)))
        if not branch.otherwise:
            return
        if self._is_decided(fails) and (why := exclusion(known, fails)) and why.is_sure:
            yield Excluded(BranchKind.ELSE, (*path, "else"), why)
        else:
            # If a role is not played, a test inside of the same variable fails too.
            more = parts_of(fails) if self._is_decided(fails) or len(inputs_of(fails)) == 1 else ()
            yield from self._of_actions(branch.otherwise, (*path, "else"), (*known, *more))


def _after_all(event: Event, known: Known) -> Known:
    """Gives what is known after an event's automatic actions, which may all be undone."""
    actions = event.automatic_actions
    if event.transaction_policy is not TransactionPolicy.SKIP_FAILED and any(map(may_fail, every_action(actions))):
        return premises.without(known, changed_by((*actions, *event.failure_actions)))
    for index, action in enumerate(actions):
        known = premises.after(known, action, ("automatic_actions", index))
    return known


def _root_of(path: NodePath) -> NodePath:
    """Gives the path of the outermost list of actions around the conditions of an `if`."""
    return next(
        (path[:at] for at in range(len(path)) if type(path[at]) is int and path[at + 1] in ("if", "random")), ()
    )
