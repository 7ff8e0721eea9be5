"""Costs that are defined in terms of one another."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, TypeVar

from treec.economy.amounts import FREE, EconomicCost, Number, tamed
from treec.graphs import components, spread

N = TypeVar("N", bound=Hashable)

_STEPS_IN_ANY_CASE = 2000
_STEPS_FOR_EACH_TERM = 16


@dataclass
class Equation(Generic[N]):
    """The unknown is the constant, and so much of each of some others."""

    constant: EconomicCost
    terms: dict[N, Number]


def solve(equations: Mapping[N, Equation[N]]) -> dict[N, EconomicCost]:
    """The solution or, if that would take more steps than the size warrants, only the unknowns that are zero."""
    users: dict[N, list[N]] = {node: [] for node in equations}
    for node, equation in equations.items():
        for other in equation.terms:
            users[other].append(node)
    costly = spread((node for node, it in equations.items() if it.constant != FREE), users.__getitem__)
    rest = {
        node: Equation(it.constant, {other: count for other, count in it.terms.items() if other in costly})
        for node, it in equations.items()
        if node in costly
    }
    return {node: FREE for node in equations if node not in costly} | _eliminate(rest)


def _eliminate(equations: Mapping[N, Equation[N]]) -> dict[N, EconomicCost]:
    order = [node for members in components(equations, lambda it: equations[it].terms) for node in reversed(members)]
    users: dict[N, dict[N, None]] = {node: {} for node in order}
    for node in order:
        for other in equations[node].terms:
            users[other][node] = None
    steps_left = _STEPS_IN_ANY_CASE + _STEPS_FOR_EACH_TERM * sum(map(len, users.values()))
    for node in order:
        own = equations[node]
        if (kept := 1 - own.terms.pop(node, 0)) <= 0 or steps_left < 0:
            return {}
        own.constant = own.constant.per(kept)
        own.terms = {other: Fraction(count, kept) for other, count in own.terms.items()}
        for other in own.terms:
            del users[other][node]
        for user in (it for it in users[node] if it != node):
            steps_left -= 1 + len(own.terms)
            _substitute(equations[user], node, own)
            for other in own.terms:
                users[other][user] = None
    costs: dict[N, EconomicCost] = {}
    for node in reversed(order):
        costs[node] = equations[node].constant
        for other, count in equations[node].terms.items():
            costs[node] = costs[node].plus(costs[other], count)
    return costs


def _substitute(into: Equation[N], node: N, own: Equation[N]) -> None:
    times = into.terms.pop(node)
    into.constant = into.constant.plus(own.constant, times)
    for other, count in own.terms.items():
        into.terms[other] = tamed(into.terms.get(other, 0) + times * count)
