"""The rounding on which the compiler and the game must agree."""

from collections.abc import Iterable


def scale(amount: int, percents: Iterable[int]) -> int:
    """Applies every percentage exactly, and rounds once at the end, with a half going up."""
    whole = 1
    for percent in percents:
        amount *= percent
        whole *= 100
    return (2 * amount + whole) // (2 * whole)


def clamp(number: int, lowest: int, highest: int) -> int:
    return lowest if number < lowest else highest if number > highest else number


def divide_towards_zero(number: int, divisor: int) -> int:
    return number // divisor if number >= 0 else -(-number // divisor)
