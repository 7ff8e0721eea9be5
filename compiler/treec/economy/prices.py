"""The cheapest way to each good.

A good costs the least that any process asks for it, and a process costs its own part and all that it uses. Where
goods are made from one another, the choices are improved in rounds, and the equations of each round are solved
exactly, so a loop that gains on every turn comes to its limit and does not merely approach it.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from math import isclose
from operator import attrgetter
from typing import NamedTuple

from treec.economy.amounts import FREE, EconomicCost, Number
from treec.economy.equations import Equation, solve
from treec.economy.process import Node, Process
from treec.economy.reach import reach
from treec.graphs import components

Order = Callable[[EconomicCost], tuple[Number, Number]]
BY_LABOUR: Order = attrgetter("minutes", "gold")
BY_GOLD: Order = attrgetter("gold", "minutes")

_MOST_ROUNDS = 24
_ROUNDING = 2**-44


class Price(NamedTuple):
    cost: EconomicCost
    """The cost of one unit. A process that gives several things charges all of its cost to each."""
    process: Process
    settled: bool = True
    """False in a tangle of loops too large to solve. The cost can then be met, but may not be the least."""


Prices = Mapping[str, Price]


def cheapest(processes: Sequence[Process], order: Order, known: Prices | None = None) -> dict[str, Price]:
    """Prices that are known stay as they are. Prerequisites are not looked at."""
    return _PriceSearch(processes, order, known or {}).prices


def cost_of(process: Process, prices: Prices) -> EconomicCost | None:
    """The cost of a process with all that it uses. None if any of that has no price."""
    total = process.cost
    for good, count in process.uses.items():
        if good not in prices:
            return None
        total = total.plus(prices[good].cost, count)
    return total


class _PriceSearch:
    def __init__(self, processes: Sequence[Process], order: Order, known: Prices) -> None:
        self.prices, self._order = dict(known), order
        self._first_ways = reach(processes, known, attrgetter("uses"))
        self._arrival = {good: index for index, good in enumerate(self._first_ways)}
        self._ways: dict[str, list[Process]] = {good: [] for good in self._first_ways}
        self._totals: dict[Process, EconomicCost] = {}
        for process in processes:
            if all(good in known or good in self._ways for good in process.uses):
                for good in process.products:
                    if good in self._ways:
                        self._ways[good].append(process)
        for members in components(list[Node](self._ways), self._made_from):
            if members[1:]:
                self._settle(members)
            elif isinstance(node := members[0], str):
                self.prices[node] = min((self._offer(way, node) for way in self._ways[node]), key=self._rank)
            else:
                self._add_up(node)

    def _made_from(self, node: Node) -> Iterable[Node]:
        return self._ways[node] if isinstance(node, str) else [good for good in node.uses if good in self._ways]

    def _rank(self, price: Price) -> tuple[Number, Number]:
        return self._order(price.cost)

    def _is_cheaper(self, one: Price, other: Price) -> bool:
        """Whether it is cheaper by more than rounding could account for; else a loop might never settle."""
        for mine, theirs in zip(self._rank(one), self._rank(other), strict=True):
            if not isclose(mine, theirs, rel_tol=_ROUNDING):
                return mine < theirs
        return False

    def _add_up(self, process: Process) -> None:
        self._totals[process] = cost_of(process, self.prices) or FREE

    def _offer(self, process: Process, good: str) -> Price:
        return Price(self._totals[process].per(process.makes[good]), process)

    def _settle(self, members: list[Node]) -> None:
        goods = sorted((node for node in members if isinstance(node, str)), key=self._arrival.__getitem__)
        for good in goods:
            if (way := self._first_ways[good]) not in self._totals:
                self._add_up(way)
            self.prices[good] = self._offer(way, good)
        ways = [*dict.fromkeys(way for good in goods for way in self._ways[good])]
        users: dict[str, list[Process]] = {good: [] for good in goods}
        for way in ways:
            for good in users.keys() & way.uses.keys():
                users[good].append(way)
        for _ in range(_MOST_ROUNDS):
            if not self._improve(ways, users):
                return
            if not self._evaluate(goods):
                break
        for good in goods:
            self.prices[good] = self.prices[good]._replace(settled=False)
        for way in ways:
            self._add_up(way)

    def _improve(self, ways: list[Process], users: Mapping[str, list[Process]]) -> bool:
        """Each way is tried, and once more if something that it uses has become cheaper."""
        queue, again, improved = [*ways], set[Process](), False
        for way in queue:
            self._add_up(way)
            for good in way.products:
                if good in users and self._is_cheaper(offer := self._offer(way, good), self.prices[good]):
                    self.prices[good], improved = offer, True
                    fresh = [it for it in users[good] if it not in again]
                    again.update(fresh)
                    queue += fresh
        return improved

    def _evaluate(self, goods: list[str]) -> bool:
        """What the goods come to, if each is always made as is now chosen. False if that cannot be worked out."""
        inside, equations = set(goods), dict[Node, Equation[Node]]()
        for good in goods:
            way = self.prices[good].process
            equations[good] = Equation(FREE, {way: Fraction(1, way.makes[good])})
            if way not in equations:
                constant = way.cost
                for other in (it for it in way.uses if it not in inside):
                    constant = constant.plus(self.prices[other].cost, way.uses[other])
                equations[way] = Equation(constant, {it: count for it, count in way.uses.items() if it in inside})
        costs = solve(equations)
        self.prices |= {good: Price(costs[good], self.prices[good].process) for good in goods if good in costs}
        return len(costs) == len(equations)
