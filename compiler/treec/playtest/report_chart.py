"""A line chart of explore's page."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

_LEFT, _RIGHT, _TOP, _BOTTOM = 52, 348, 10, 170
_MOST_TICKS = 8


@dataclass(frozen=True)
class ChartShape:
    """A chart, in the drawing's own coordinates."""

    lines: dict[str, str]
    x_ticks: list[tuple[float, int]]
    y_ticks: list[tuple[float, int]]


def chart(series: Mapping[str, Sequence[int]], *, first: int, at_least: int = 1) -> ChartShape:
    steps = max(1, *(len(values) - 1 for values in series.values()))
    highest = max(1, at_least, *(value for values in series.values() for value in values))
    lowest = min([0, *(value for values in series.values() for value in values)])
    y_step = _round_step(highest - lowest, _MOST_TICKS // 2)
    top, bottom = -(-highest // y_step) * y_step, lowest // y_step * y_step

    def x(index: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * index / steps, 1)

    def y(value: int) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (value - bottom) / (top - bottom), 1)

    return ChartShape(
        lines={name: " ".join(f"{x(n)},{y(it)}" for n, it in enumerate(values)) for name, values in series.items()},
        x_ticks=[(x(n), n + first) for n in range(0, steps + 1, _round_step(steps, _MOST_TICKS))],
        y_ticks=[(y(value), value) for value in range(bottom, top + 1, y_step)],
    )


def _round_step(span: int, most: int) -> int:
    steps: list[int] = [digit * 10**power for power in range(len(str(span)) + 1) for digit in (1, 2, 5)]
    return next(step for step in steps if step * most >= span)
