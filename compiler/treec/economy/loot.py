"""What a roll of each loot table gives, on average."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import comb, lcm

from treec.economy.amounts import Amounts, Number, tamed
from treec.graphs import components
from treeschema.kinds.expedition.loot import Drop, Loot
from treeschema.scalars import Span

_FINEST = 2**240


def expected_yields(tables: Mapping[str, Loot]) -> dict[str, Amounts]:
    """Each loot table's expected yield. One that is unknown, or holds itself, is another rule's to report."""

    def inner(key: str) -> list[str]:
        drops = (*tables[key].always.values(), *tables[key].one_of.values())
        return [drop.loot for drop in drops if drop.loot in tables and drop.loot]

    yields: dict[str, Amounts] = {}
    for key in (key for members in components(tables, inner) for key in members):
        found: dict[str, Number] = {}
        for drop, times in _drops(tables[key]):
            count = times * Fraction(drop.chance, 100) * mean(drop.count)
            for gear, each in ({drop.gear: 1} if drop.gear else yields.get(drop.loot or "", {})).items():
                found[gear] = tamed(found.get(gear, 0) + count * each)
        yields[key] = {gear: count for gear, count in found.items() if count}
    return yields


def mean(span: Span) -> Fraction:
    return Fraction(span.min + span.max, 2)


def _drops(table: Loot) -> list[tuple[Drop, Number]]:
    """Each with how often it comes up in one roll."""
    weights = [option.weight for option in table.one_of.values()]
    if table.no_repeats:
        times = _odds_of_being_drawn(weights, range(table.draws.min, table.draws.max + 1))
    else:
        times = [mean(table.draws) * Fraction(weight, sum(weights)) for weight in weights]
    return [*((drop, 1) for drop in table.always.values()), *zip(table.one_of.values(), times, strict=True)]


def _odds_of_being_drawn(weights: Sequence[int], draws: range) -> list[Fraction]:
    """An option comes first among any set with the odds of its weight over the set's.

    It is among the first k of n if it comes before at least n - k others, which is a sum of those odds by inclusion
    and exclusion.
    """
    count = len(weights)
    signs = [sum(_coefficient(others, count - drawn) for drawn in draws) for others in range(count)]
    totals, whole = [0], 1
    for weight in weights:
        totals += [total + weight for total in totals]
    for total in totals[1:]:
        if (whole := lcm(whole, total)) > _FINEST:
            break
    terms = [(chosen, signs[chosen.bit_count() - 1] * (whole // total)) for chosen, total in enumerate(totals) if total]
    return [
        Fraction(weight * sum(term for chosen, term in terms if chosen >> index & 1), whole * len(draws))
        for index, weight in enumerate(weights)
    ]


def _coefficient(others: int, at_least: int) -> int:
    if not at_least or others < at_least:
        return int(others == at_least)
    return comb(others - 1, at_least - 1) * (-1 if (others - at_least) % 2 else 1)
