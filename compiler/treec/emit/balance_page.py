"""The report of `balance`, as one page that needs no other file."""

from collections.abc import Iterable, Iterator, Sequence
from math import inf
from typing import Any

from treec.analysis.content import Content
from treec.economy.definitions import Definitions
from treec.economy.process import MATERIALS
from treec.economy.tables.facilities import FacilityRow, Purpose
from treec.economy.tables.report import BalanceReport
from treec.emit import balance_figures as figures
from treec.emit.balance_names import Names
from treec.emit.balance_phrases import Phrases
from treec.pages.render import render_page
from treeschema.kinds.balance import AuthorityBalance

_KINDS = {"Items": ("item.", MATERIALS), "Gear": ("gear.",), "Facilities": ("facility.",)}


def render_html(report: BalanceReport, definitions: Definitions, content: Content) -> str:
    names = Names(definitions, content)
    paying = [row for row in report.facilities if row.purpose is not Purpose.SUPPORTS]
    paying.sort(key=lambda row: inf if (days := row.at_demand.payback_days) is None else days)
    costs = {name: [it for it in report.object_costs if it.object.startswith(kinds)] for name, kinds in _KINDS.items()}
    return render_page(
        "emit/balance.html",
        {
            "report": report,
            "definitions": definitions,
            "law": definitions.only(AuthorityBalance),
            "names": names,
            "phrases": Phrases(names, report.supply),
            "headlines": [*_headlines(paying)],
            "rooms": {row.facility: row for row in report.facilities},
            "paying": paying,
            "supporting": [row for row in report.facilities if row.purpose is Purpose.SUPPORTS],
            "costs": {
                name: sorted(rows, key=lambda it: names.of(it.object).text) for name, rows in costs.items() if rows
            },
            "looping": {good for loop in report.free_loops for good in loop.goods},
            "hauls": sorted(report.hauls, key=lambda row: -(row.gold_per_minute or 0)),
            "day_ticks": figures.DAY_TICKS,
        },
        styles=["pages/report.css", "emit/balance.css"],
        scripts=["pages/tables.js", "pages/filter.js", "pages/links.js", "emit/balance_cards.js"],
        filters={
            "figure": figures.figure,
            "sortable": figures.sortable,
            "share_of": figures.share,
            "along_the_days": figures.along_the_days,
            "by": _grouped,
            "cards": lambda keys: " ".join(filter(None, (names.of(key).card for key in keys))),
            "regions": lambda places: [it for it in places if "/" in it],
        },
    )


def _headlines(by_payback: Sequence[FacilityRow]) -> Iterator[tuple[str, FacilityRow]]:
    """No margin counts what Heat costs, so the rooms that risk the law are ranked apart."""
    for heading, is_risky in (("Quickest to pay back", False), ("Quickest that risks the law", True)):
        yield from [(heading, it) for it in by_payback if bool(it.illicit or it.at_demand.heat_per_day) == is_risky][:1]
    yield from (("Slowest to pay back", it) for it in by_payback[-1:])


def _grouped(rows: Iterable[Any], field: str) -> dict[Any, list[Any]]:
    """The groups in the order of the rows, which Jinja's `groupby` would sort."""
    groups: dict[Any, list[Any]] = {}
    for row in rows:
        groups.setdefault(getattr(row, field), []).append(row)
    return groups
