"""Whether what an event does can change what let it start, and what it sets off in turn."""

from collections.abc import Iterable, Iterator

from treec.analysis.flow import START, Edge, Flow
from treec.analysis.needs import CLOCK, DAY
from treec.graphs import spread
from treeschema import actions as schema
from treeschema import variables as var
from treeschema.actions import Actions, BaseAction, every_action
from treeschema.conditions import all_of
from treeschema.formulas import extent
from treeschema.kinds.event import Event
from treeschema.script import Cost
from treeschema.terms import Predicate
from treeschema.variables import MovedBy, Variable
from treeschema.writes import Write

_PLAIN = (
    *(schema.SetFlag, schema.ClearFlag, schema.AddCounter, schema.SetCounter, schema.If, schema.Random),
    *(schema.AddValue, schema.AddLedgerEntry, schema.AddOrRemoveItem, schema.AddRelationshipValue, schema.DamageShield),
    *(schema.ScheduleEvent, schema.CancelEvent, schema.AddModifier, schema.WriteAnnal, schema.PlaySound),
    *(schema.BeginQuest, schema.EndGame, schema.GiveGear, schema.SetRouteLock),
)
"""The actions that change nothing but what they say that they write."""
_SETTLING = (schema.SendAway, schema.SwayGuest, schema.StartInspection, schema.StartRaid, schema.TryResponse)
"""Of the others, these alone may lead straight to a change in the books."""
_BOOKS = frozenset(map(var.ValueVar, ("gold", "materials", "reputation", "faith", "influence", "rank", "debt")))
_FOLLOWS = {"assets": "gold", "debt": "gold", "faith_lifetime": "faith"}


def causes_of(key: str, event: Event) -> list[Predicate]:
    """Returns the tests that must go on holding if it is to start again."""
    tests = all_of(event.conditions, ("conditions",)).predicates()
    people = [it for it in event.participants.values() if (it.guest or it.staff) and not it.source]
    return [*tests, *([Predicate.of(var.PresentVar(key))] if people or event.location_rule else [])]


def may_undo(actions: Iterable[BaseAction], tests: Iterable[Predicate]) -> bool:
    """Whether these actions, and those inside them, could make one of the tests fail."""
    every = [*every_action(tuple(actions))]
    stirs = any(type(it) not in _PLAIN for it in every)
    still = {CLOCK, DAY, *(() if any(type(it) in _SETTLING for it in every) else _BOOKS)}
    writes = [write for it in every for write in it.writes()]

    def is_stirred(test: Predicate) -> bool:
        return stirs and any(it.moved_by is not MovedBy.STORY and it not in still for it in test.variable.inputs)

    return any(is_stirred(test) or any(undoes(it, test) for it in writes) for test in tests)


def undoes(write: Write, test: Predicate) -> bool:
    variable = test.variable
    if write.variable != variable:
        return any(_is_akin(write.variable, it) for it in variable.inputs)
    least, most = extent(write.amount)
    if write.sets:
        return least != most or not test.passes(least)
    (lowest, highest), allowed = variable.range, test.allowed
    if len(allowed) != 1:
        return bool(least or most)
    return (least < 0 and allowed[0][0] > lowest) or (most > 0 and allowed[0][1] < highest)


def _is_akin(written: Variable, read: Variable) -> bool:
    """Whether they may be one variable under two names, or one follows from the other."""
    if isinstance(read, var.ValueVar):
        return written in (read, var.ValueVar(_FOLLOWS.get(read.name, read.name)))
    if isinstance(read, var.PersonVar):
        return isinstance(written, var.PersonVar) and written.name == read.name
    return written == read or (type(written) is type(read) and hasattr(read, "person"))


def payment_of(cost: Cost | None) -> list[Write]:
    amounts = [(name, extent(it).highest) for name, it in cost or () if name != "items"]
    return [Write(var.ValueVar(name), -amount) for name, amount in amounts if amount]


def action_lists(event: Event) -> Iterator[Actions]:
    yield from (event.automatic_actions, event.fallback_actions, event.failure_actions)
    yield from (actions for _, actions in event.program.action_lists())


def way_through(flow: Flow, closed: set[Edge]) -> list[Edge] | None:
    """Returns a way from an event's start to its end that takes none of those edges, if there is one."""

    def is_open(edge: Edge) -> bool:
        return edge not in closed and (edge.entry is not None or not _answers(flow, edge.source))

    came_from = spread([START], lambda at: [it.target for it in flow.onward[at] if is_open(it)])
    if flow.end not in came_from:
        return None
    way, at = [], flow.end
    while (before := came_from[at]) is not None:
        way.append(next(it for it in flow.onward[before] if it.target == at and is_open(it)))
        at = before
    return way[::-1]


def _answers(flow: Flow, address: int) -> bool:
    """Whether it is a menu that the player is taken to answer, and not one whose choices may all be used up."""
    menu = flow.program.menus.get(address)
    return menu is not None and not all(it.choice.once or it.choice.conditions for it in menu.entries.values())
