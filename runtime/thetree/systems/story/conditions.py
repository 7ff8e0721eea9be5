"""Evaluates conditions, through their normal form."""

from collections.abc import Iterable

from thetree.engine.simulation import Simulation
from thetree.systems.story.readers import NOBODY, READERS, Roles, UncastError
from treeschema.conditions import Condition
from treeschema.terms import Predicate, Term, contains


def verdict(sim: Simulation, term: Term, roles: Roles = NOBODY) -> bool | None:
    """Returns whether it holds, or None if that depends on a role that has not been cast."""
    try:
        return _holds(sim, term, roles)
    except UncastError:
        return None


def all_hold(sim: Simulation, conditions: Iterable[Condition], roles: Roles = NOBODY) -> bool:
    return all(verdict(sim, condition.term, roles) for condition in conditions)


def may_all_hold(sim: Simulation, conditions: Iterable[Condition], roles: Roles = NOBODY) -> bool:
    """Returns whether they could hold once the cast is complete."""
    return all(verdict(sim, condition.term, roles) is not False for condition in conditions)


def _holds(sim: Simulation, term: Term, roles: Roles) -> bool:
    if isinstance(term, Predicate):
        return contains(term.allowed, READERS[type(term.variable)].read(sim, term.variable, roles))
    return (any if term.any else all)(_holds(sim, part, roles) for part in term.parts)
