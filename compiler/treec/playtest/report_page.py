"""The report of `explore`, as one page that needs no other file."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from treec.pages.render import render_page
from treec.playtest.next_commands import NextCommands
from treec.playtest.report import ExploreReport, Sightings, Status
from treec.playtest.report_chart import chart
from treec.playtest.report_prose import Prose, anchor
from treec.playtest.report_text import OUTCOMES, met_in, summary

_CONCERNS = {
    "dialogs": "too many dialogs",
    "no_choice": "no open choice",
    "starved": "starved of turns",
    "slow": "slow",
    "limit": "at a limit",
}


class Missed(NamedTuple):
    kind: str
    """It is empty for the event itself."""
    name: str
    sightings: Sightings


class Section(NamedTuple):
    tab: str
    size: int


def render(report: ExploreReport, paths: Sequence[Path] = ()) -> str:
    """`paths` are the packs as they were given, for the commands that the page suggests."""
    missing = {
        "impossible": _by_event(report, "impossible"),
        "events": _by_event(report, "not_seen", ""),
        "choices": _by_event(report, "not_seen", "choice"),
        "lines": _by_event(report, "not_seen", "line", "branch"),
        "reached": _by_event(report, "reached"),
    }
    return render_page(
        "playtest/report_page.html",
        {
            "report": report,
            "summary": summary(report),
            "missing": missing,
            "sections": _sections(report, {key: sum(map(len, it.values())) for key, it in missing.items()}),
            "prose": Prose(report),
            "commands": NextCommands(report, paths),
            "outcomes": OUTCOMES,
            "endings": sorted({key for it in report.autopilots.values() for key in it.endings}),
            "concerns": _CONCERNS,
            "met_in": met_in,
            "anchor": anchor,
            "gold": chart({name: it.median_gold_by_day for name, it in report.autopilots.items()}, first=1),
            "coverage": chart({"seen": [0, *report.seen_after_each_run]}, first=0, at_least=len(report.events)),
        },
        styles=["pages/report.css", "playtest/report_page.css"],
        scripts=["pages/tables.js", "pages/filter.js", "pages/links.js", "playtest/report_page.js"],
    )


def _by_event(report: ExploreReport, status: Status, *kinds: str) -> dict[str, list[Missed]]:
    groups: dict[str, list[Missed]] = {}
    for key, kind, name, it in report.with_status(status):
        if kind in kinds or not kinds:
            groups.setdefault(key, []).append(Missed(kind, name, it))
    return groups


def _sections(report: ExploreReport, missing: dict[str, int]) -> dict[str, Section]:
    faults = sum(bool(it.games_with_failed_actions) + bool(it.games_left_in_a_hub) for it in report.events.values())
    return {
        "faults": Section("Faults", faults + len(report.crashes)),
        "concerns": Section("Concerns", len(report.concerns)),
        "impossible": Section("Impossible", missing["impossible"]),
        "events": Section("Unseen events", missing["events"]),
        "choices": Section("Untaken choices", missing["choices"]),
        "lines": Section("Unshown lines", missing["lines"]),
        "unused": Section("Unused", len(report.unused_definitions)),
        "reached": Section("Reached", missing["reached"]),
        "seen": Section("Seen", report.count("seen")),
        "used": Section("Used", len(report.usage) - len(report.unused_definitions)),
    }
