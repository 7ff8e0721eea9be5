"""The ways through an event's script: which steps it can come to, and what must have held on the way to each."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property
from heapq import heappop, heappush
from itertools import islice

from msgspec import Struct

from packc.read.nodes import NodePath
from treec.analysis.constraints import clash
from treec.graphs import components, spread
from treeschema.actions import Actions, AddLedgerEntry, AddOrRemoveItem, BaseAction, IfShort, every_action
from treeschema.conditions import all_of
from treeschema.formulas import extent
from treeschema.kinds.event import Event, TransactionPolicy
from treeschema.program import Do, Jump, Menu, MenuEntry, Unless
from treeschema.terms import Junction, Predicate, Term
from treeschema.variables import ClockVar, MovedBy, ValueVar, Variable

START = -1
"""The address of the event's own conditions and automatic actions."""

_MOST_GUARDS = 16
"""How many of the guards before a step are heeded. To leave some out errs towards "can"."""
_TIME = (ClockVar(), ValueVar("day"))
_ONLY_BOOKKEEPING = {"set_flag", "clear_flag", "add_counter", "set_counter", "if", "random"}
_NEVER_FAIL = _ONLY_BOOKKEEPING | {
    *("add_value", "add_modifier", "add_relationship_value", "damage_shield", "sway_guest", "hush_rumour"),
    *("schedule_event", "cancel_event", "write_annal", "play_sound", "end_game"),
}


class Edge(Struct, eq=False, gc=False):
    """One way on from a step: its guard is tested, and then its actions are applied."""

    source: int
    target: int
    guard: Term | None = None
    actions: Actions = ()
    entry: MenuEntry | None = None
    """The choice that the player takes."""
    is_answer: bool = False
    """The player has taken a choice, though its actions may have failed."""
    is_refusal: bool = False
    """It is taken when a test fails: that of an `if`, or those of all the choices of a menu."""


class Flow:
    """Conditions that can never hold by themselves are errors already, so they close no way here."""

    def __init__(self, event: Event) -> None:
        self.event = event
        self.program = event.program
        self.end = len(self.program.steps)
        self.in_a_loop = {it for group in components([0], self.successors) if group[1:] for it in group}
        """The addresses that a run may come to more than once."""
        self._keep([it for it in self._edges() if not (it.is_refusal and it.guard and clash(it.guard) is not None)])
        self.clashes = {it: found for it in self.edges if (found := self._clash_at(it)) is not None}
        """The ways that an earlier guard closes, each with the tests that exclude each other."""
        if self.clashes:
            self._keep([it for it in self.edges if it not in self.clashes])
            self.clashes = {edge: tests for edge, tests in self.clashes.items() if edge.source in self.reached}

    def passed(self, address: int) -> list[Edge]:
        """Returns the guards and choices that lie on every way to a step, in the order in which they come."""
        found = self._among(self._passed.get(address, 0) & ~1)
        return sorted(found, key=lambda it: self._passed[it.source].bit_count())

    def standing(self, address: int) -> list[Edge]:
        """Returns those of them whose guards nothing since can have changed."""
        return self._among(self._standing.get(address, 0) & ~1)

    def loops(self, allows: Callable[[Edge], bool] = lambda _: True) -> Iterator[list[Edge]]:
        """Yields each tangle of the allowed ways, as the edges that stay inside it."""
        onward = {at: [*filter(allows, edges)] for at, edges in self.onward.items()} if self.in_a_loop else {}
        for group in map(set, components(onward, lambda at: [it.target for it in onward.get(at, ())])):
            if inside := [it for at in sorted(group) for it in onward.get(at, ()) if it.target in group]:
                yield inside

    def changes(self, *edges: Edge) -> Callable[[Variable], bool]:
        """Returns the test of whether taking those edges may change a variable."""
        own = tuple(action for edge in edges for action in edge.actions)
        pays = any(it.entry and it.entry.choice.cost for it in edges)
        return changed_by((*own, *self.event.failure_actions) if own else (), pays=pays)

    def successors(self, address: int) -> list[int]:
        return self.program.successors(address) if address < self.end else []

    def _edges(self) -> Iterator[Edge]:
        event = self.event
        opening = _if_possible(all_of(event.conditions, ("conditions",))) if event.has_script else None
        yield Edge(START, 0, opening, event.automatic_actions)
        for at, step in enumerate(self.program.steps):
            match step:
                case Unless():
                    yield Edge(at, at + 1, _if_possible(all_of(step.conditions, step.path)))
                    yield Edge(at, step.target, all_of(step.conditions, step.path, negated=True), is_refusal=True)
                case Menu():
                    yield from self._edges_of_menu(at, step)
                case Jump():
                    yield Edge(at, step.target)
                case _:
                    yield Edge(at, at + 1, actions=step.actions if isinstance(step, Do) else ())

    def _edges_of_menu(self, at: int, menu: Menu) -> Iterator[Edge]:
        closed = []
        for entry in menu.entries.values():
            choice, path = entry.choice, (*entry.path, "conditions")
            yield Edge(at, entry.target, _if_possible(all_of(choice.conditions, path)), choice.actions, entry, True)
            if not (choice.cost or (choice.once and at in self.in_a_loop)):
                closed.append(all_of(choice.conditions, path, negated=True))
        yield Edge(at, menu.after, Junction(False, closed), is_refusal=True)
        # The script of a choice whose actions are undone is passed over.
        actions = (action for it in menu.entries.values() for action in every_action(it.choice.actions))
        if self.event.transaction_policy is not TransactionPolicy.SKIP_FAILED and any(map(may_fail, actions)):
            yield Edge(at, menu.after, actions=self.event.failure_actions, is_answer=True)

    def _keep(self, edges: list[Edge]) -> None:
        """Works out all that follows from these being the open ways."""
        onward = defaultdict(list)
        for edge in edges:
            onward[edge.source].append(edge)
        self.reached = spread([START], lambda at: [it.target for it in onward[at]]).keys()
        self.onward = {at: onward[at] for at in self.reached}
        self.edges = [it for it in edges if it.source in self.reached]
        self._marked = [it for it in self.edges if it.guard or it.entry or it.source == START]
        self._bits = {edge: 1 << place for place, edge in enumerate(self._marked)}
        self._readers: dict[Variable, int] = defaultdict(int)
        for edge, bit in self._bits.items():
            for variable in inputs_of(edge.guard):
                self._readers[variable] |= bit
        for name in ("_passed", "_standing"):
            vars(self).pop(name, None)

    @cached_property
    def _passed(self) -> dict[int, int]:
        return self._on_every_way({})

    @cached_property
    def _standing(self) -> dict[int, int]:
        undone: dict[Edge, int] = defaultdict(int)
        for edge in (it for it in self.edges if it.actions or (it.entry and it.entry.choice.cost)):
            for variable in filter(self.changes(edge), self._readers):
                undone[edge] |= self._readers[variable]
        return self._on_every_way(undone)

    def _on_every_way(self, undone: dict[Edge, int]) -> dict[int, int]:
        """Returns, as bits, the marked edges that every way to each address has taken and not undone since."""
        found, waiting, queued = {START: 0}, [START], {START}
        while waiting:
            queued.remove(at := heappop(waiting))
            for edge in self.onward[at]:
                had = found.get(edge.target, -1)
                found[edge.target] = had & (found[at] | self._bits.get(edge, 0)) & ~undone.get(edge, 0)
                if found[edge.target] != had and edge.target not in queued:
                    queued.add(edge.target)
                    heappush(waiting, edge.target)
        return found

    def _among(self, bits: int) -> list[Edge]:
        return [self._marked[it] for it in islice(_places(bits), _MOST_GUARDS)][::-1]

    def _clash_at(self, edge: Edge) -> list[Predicate] | None:
        rivals = 0
        for variable in inputs_of(edge.guard):
            rivals |= self._readers[variable] & ~self._bits[edge]
        earlier = [it.guard for it in self._among(rivals and rivals & self._standing[edge.source]) if it.guard]
        return clash(Junction(False, [*earlier, edge.guard])) if earlier and edge.guard else None


def changed_by(listed: Actions, *, pays: bool = False) -> Callable[[Variable], bool]:
    """Returns the test of whether those actions, and the paying of a cost, may change a variable."""
    actions = [*every_action(listed)]
    written = {write.variable for action in actions for write in action.writes()}
    # One number of the inn follows from another in too many ways to list.
    stirs = pays or any(it.key not in _ONLY_BOOKKEEPING for it in actions)
    return lambda it: it in written or (stirs and it.moved_by is not MovedBy.STORY and it not in _TIME)


def inputs_of(term: Term | None) -> set[Variable]:
    return {it for test in term.predicates() for it in test.variable.inputs} if term else set()


def path_of_actions(flow: Flow, edge: Edge) -> NodePath:
    """Returns where the actions of a choice or of a `do` are written, and nothing for any other edge."""
    if edge.entry:
        return (*edge.entry.path, "actions")
    step = flow.program.steps[edge.source] if edge.source != START else None
    return step.path if isinstance(step, Do) else ()


def _places(bits: int) -> Iterator[int]:
    """Yields the places of the bits that are set, the highest first."""
    while bits:
        yield (place := bits.bit_length() - 1)
        bits ^= 1 << place


def _if_possible(term: Junction) -> Junction | None:
    return term if term.parts and clash(term) is None else None


def may_fail(action: BaseAction) -> bool:
    if isinstance(action, AddLedgerEntry):
        return action.add_ledger_entry.if_short is IfShort.FAIL
    if isinstance(action, AddOrRemoveItem):
        return extent(action.add_or_remove_item.count).lowest < 0
    return action.key not in _NEVER_FAIL
