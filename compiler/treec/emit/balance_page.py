"""The report of `balance`, as one page that needs no other file and runs no script."""

from collections.abc import Iterable
from math import inf, log10
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from treec.analysis.content import Content
from treec.economy.amounts import Number
from treec.economy.definitions import Definitions
from treec.economy.tables.facilities import Purpose
from treec.economy.tables.report import BalanceReport
from treec.emit.balance_names import Names

_DAY_TICKS = (0.1, 1, 10, 100)
_LONGEST_FIGURE = 10**12


def render_html(report: BalanceReport, definitions: Definitions, content: Content) -> str:
    environment = Environment(
        loader=PackageLoader("treec.emit", "."), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    environment.filters |= {"figure": _figure, "share_of": _share, "along_the_days": _along_the_days, "by": _grouped}
    names = Names(definitions, content)
    paying = [row for row in report.facilities if row.purpose is not Purpose.SUPPORTS]
    return environment.get_template("balance.html").render(
        report=report,
        names=names,
        paying=sorted(paying, key=lambda row: inf if (days := row.at_demand.payback_days) is None else days),
        supporting=[row for row in report.facilities if row.purpose is Purpose.SUPPORTS],
        hauls=sorted(report.hauls, key=lambda row: -(row.gold_per_minute or 0)),
        day_ticks=_DAY_TICKS,
    )


def _figure(number: Number | None) -> str:
    if number is None:
        return "–"
    if not -_LONGEST_FIGURE < number < _LONGEST_FIGURE:
        return f"{float(number):.2g}"
    size = float(number)
    shown = float(f"{size:.2g}") if abs(size) < 1 else round(size, 1) if abs(size) < 100 else round(number)
    return f"{shown:,}".removesuffix(".0").replace("-", "−")


def _share(part: Number | None, whole: Number | None) -> float:
    return round(float(100 * (part or 0) / whole), 1) if whole else 0


def _along_the_days(days: Number | float | None) -> float:
    """A day's position, as a percentage of a logarithmic axis that ends in "never"."""
    least, most = _DAY_TICKS[0], _DAY_TICKS[-1]
    kept = most if days is None else float(max(least, min(days, most)))
    return round(100 * log10(kept / least) / log10(most / least), 1)


def _grouped(rows: Iterable[Any], field: str) -> dict[Any, list[Any]]:
    """The groups in the order of the rows, which Jinja's `groupby` would sort."""
    groups: dict[Any, list[Any]] = {}
    for row in rows:
        groups.setdefault(getattr(row, field), []).append(row)
    return groups
