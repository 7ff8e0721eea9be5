"""The most that a room can earn in a day, when several kinds of work compete for it."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from treec.economy.amounts import Number


class CapacityUse(NamedTuple):
    """What it takes, and gives, to meet the whole of one demand in one way."""

    share_of_the_day: Number
    gold: Number


def best_use(demands: Iterable[Iterable[CapacityUse]]) -> Number:
    """Each demand is met once at most, by any mix of its ways. The time goes first to what pays best for it."""
    total: Number = 0
    free: Number = 1
    for rate, share in sorted((step for ways in demands for step in _steps(ways)), reverse=True):
        taken = min(free, share)
        total, free = total + rate * taken, free - taken
    return total


def _steps(ways: Iterable[CapacityUse]) -> Iterator[tuple[Fraction, Number]]:
    """The rate and added time of each step along the upper hull, from doing nothing to the way that gives most."""
    hull = [CapacityUse(0, 0)]
    for way in sorted(ways, key=lambda it: (it.share_of_the_day, -it.gold)):
        if way.gold > hull[-1].gold:
            while hull[1:] and _rate(hull[-2], hull[-1]) <= _rate(hull[-1], way):
                hull.pop()
            hull.append(way)
    return ((_rate(less, more), more.share_of_the_day - less.share_of_the_day) for less, more in pairwise(hull))


def _rate(less: CapacityUse, more: CapacityUse) -> Fraction:
    return Fraction(more.gold - less.gold, more.share_of_the_day - less.share_of_the_day)
