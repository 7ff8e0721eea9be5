"""The commands that a report suggests, for the folder in which `explore` was run."""

from collections.abc import Sequence
from pathlib import Path

from packschema.console import quoted
from treec.playtest.defaults import CAMPAIGN_DAYS, MOST_DAYS
from treec.playtest.report import ExploreReport

_DAYS_TO_SPARE = 2


class NextCommands:
    def __init__(self, report: ExploreReport, paths: Sequence[Path]) -> None:
        self._report = report
        self._paths = [f"./{path}" if str(path).startswith("-") else str(path) for path in paths]

    def reach(self, event: str, kind: str, name: str) -> str:
        """Its games are as long as those of the report, and last until the day that the event waits for."""
        report = self._report
        days = min(MOST_DAYS, max(CAMPAIGN_DAYS, report.days, report.events[event].needs_day + _DAYS_TO_SPARE))
        options = ["--choice" if kind == "choice" else "--line", name] if kind else []
        options += ["--days", str(days)] if days != CAMPAIGN_DAYS else []
        options += ["--seed", str(report.first_seed)] if report.first_seed != 1 else []
        return quoted("packc", "reach", event, *self._paths, *options)

    def validate(self) -> str:
        return quoted("packc", "validate", *self._paths)
