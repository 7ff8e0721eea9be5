"""How the balance page writes and draws a number."""

from math import log10

from treec.economy.amounts import Number

DAY_TICKS = (0.1, 1, 10, 100)
_LONGEST_FIGURE = 10**12


def figure(number: Number | None) -> str:
    if number is None:
        return "–"
    if not -_LONGEST_FIGURE < number < _LONGEST_FIGURE:
        return f"{float(number):.2g}"
    size = float(number)
    shown = float(f"{size:.2g}") if abs(size) < 1 else round(size, 1) if abs(size) < 100 else round(number)
    return f"{shown:,}".removesuffix(".0").replace("-", "−")


def share(part: Number | None, whole: Number | None) -> float:
    return round(float(100 * (part or 0) / whole), 1) if whole else 0


def along_the_days(days: Number | float | None) -> float:
    """A day's position, as a percentage of a logarithmic axis that ends in "never"."""
    least, most = DAY_TICKS[0], DAY_TICKS[-1]
    kept = most if days is None else float(max(least, min(days, most)))
    return round(100 * log10(kept / least) / log10(most / least), 1)


def sortable(number: Number) -> str:
    return f"{float(number):.6g}"
