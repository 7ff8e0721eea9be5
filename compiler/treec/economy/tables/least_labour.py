"""The mix of routes that covers some needs with the least labour, by the dual simplex method."""

from collections.abc import Sequence
from fractions import Fraction

from treec.economy.amounts import Amounts, Number


def least_labour(routes: Sequence[tuple[Number, Amounts]], needs: Amounts) -> dict[int, Fraction]:
    """How often to take each route, by its position. A route is its minutes and the points that it relieves.

    Some route must relieve each need. Taking the lowest position in every tie keeps the method from going in circles.
    """
    width = len(routes) + len(needs)
    rows = [
        [Fraction(-relief.get(need, 0)) for _, relief in routes]
        + [Fraction(need == other) for other in needs]
        + [Fraction(-points)]
        for need, points in needs.items()
    ]
    minutes = [Fraction(cost) for cost, _ in routes] + [Fraction(0)] * (len(needs) + 1)
    basis = [*range(len(routes), width)]
    while short := [index for index, row in enumerate(rows) if row[-1] < 0]:
        leaving = min(short, key=basis.__getitem__)
        pivot = rows[leaving]
        _, entering = min((minutes[it] / -pivot[it], it) for it in range(width) if pivot[it] < 0)
        basis[leaving], divisor = entering, pivot[entering]
        pivot[:] = [value / divisor for value in pivot]
        for row in (*rows, minutes):
            if row is not pivot and (factor := row[entering]):
                row[:] = [value - factor * other for value, other in zip(row, pivot, strict=True)]
    return dict(sorted((it, row[-1]) for it, row in zip(basis, rows, strict=True) if it < len(routes) and row[-1]))
