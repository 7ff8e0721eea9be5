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
    return first_unmet(sim, conditions, roles) is None


def first_unmet(sim: Simulation, conditions: Iterable[Condition], roles: Roles = NOBODY) -> Term | None:
    for condition in conditions:
        if not verdict(sim, term := condition.term, roles):
            return term
    return None


def may_all_hold(sim: Simulation, conditions: Iterable[Condition], roles: Roles = NOBODY) -> bool:
    """Returns whether they could hold once the cast is complete."""
    return first_false(sim, conditions, roles) is None


def first_false(sim: Simulation, conditions: Iterable[Condition], roles: Roles = NOBODY) -> Term | None:
    for condition in conditions:
        if verdict(sim, term := condition.term, roles) is False:
            return term
    return None


def _holds(sim: Simulation, term: Term, roles: Roles) -> bool:
    if isinstance(term, Predicate):
        return contains(term.allowed, READERS[type(term.variable)].read(sim, term.variable, roles))
    for part in term.parts:
        if _holds(sim, part, roles) == term.any:
            return term.any
    return not term.any
