"""Integer arithmetic that the rules share."""

from treeschema.rounding import clamp, divide_towards_zero, scale

__all__ = ["clamp", "divide_towards_zero", "divide_up", "faded", "scale"]


def divide_up(number: int, divisor: int) -> int:
    return -(-number // divisor)


def faded(amount: int, minutes: int, half_life: int) -> int:
    """Fades an amount: it halves in each half-life, and falls in a straight line within one."""
    if minutes <= 0:
        return amount
    if amount < 0:
        return -faded(-amount, minutes, half_life)
    return (amount * (2 * half_life - minutes % half_life) // (2 * half_life)) >> minutes // half_life
