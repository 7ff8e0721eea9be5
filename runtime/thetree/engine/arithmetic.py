"""Integer arithmetic that the rules share."""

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


def divide_up(number: int, divisor: int) -> int:
    return -(-number // divisor)


def faded(amount: int, minutes: int, half_life: int) -> int:
    """Fades an amount: it halves in each half-life, and falls in a straight line within one."""
    if minutes <= 0:
        return amount
    if amount < 0:
        return -faded(-amount, minutes, half_life)
    return (amount * (2 * half_life - minutes % half_life) // (2 * half_life)) >> minutes // half_life
