"""Exact quantities and costs."""

from collections.abc import Mapping
from fractions import Fraction

from msgspec import Struct

Number = Fraction | int
Amounts = Mapping[str, Number]

_MOST_BITS = 512
_LARGEST = 10**60
_SMALLEST = Fraction(1, _LARGEST)


def tamed(number: Number) -> Number:
    """Exact up to 150 digits. Beyond that it is rounded, or each step of a long chain would be slower than the last."""
    if number.numerator.bit_length() + number.denominator.bit_length() <= _MOST_BITS:
        return number
    return Fraction(float(max(_SMALLEST, min(number, _LARGEST))))


def ratio(part: Number | None, whole: Number | None) -> Fraction | None:
    """The quotient, or None unless both are known and the whole is positive."""
    return Fraction(part, whole) if part is not None and whole is not None and whole > 0 else None


class EconomicCost(Struct, frozen=True, gc=False):
    minutes: Number = 0
    """The minutes of someone's labour. Waiting is no part of it."""
    gold: Number = 0
    """The gold spent, with the wages for that labour unless it is the owner's."""
    device_days: Number = 0
    """The days for which a passive producer is taken up."""

    def plus(self, other: "EconomicCost", times: Number = 1) -> "EconomicCost":
        return EconomicCost(
            tamed(self.minutes + other.minutes * times) if other.minutes else self.minutes,
            tamed(self.gold + other.gold * times) if other.gold else self.gold,
            tamed(self.device_days + other.device_days * times) if other.device_days else self.device_days,
        )

    def times(self, factor: Number) -> "EconomicCost":
        return FREE.plus(self, factor)

    def per(self, count: Number) -> "EconomicCost":
        return self if count == 1 else self.times(Fraction(1, count))


FREE = EconomicCost()
