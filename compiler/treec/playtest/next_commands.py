"""The commands that a report suggests, for the folder in which `explore` was run."""

import os
from collections.abc import Sequence
from pathlib import Path

from packschema.console import quoted
from treec.playtest.defaults import CAMPAIGN_DAYS, MOST_DAYS
from treec.playtest.report import ExploreReport

_DAYS_TO_SPARE = 2


class NextCommands:
    def __init__(self, report: ExploreReport, paths: Sequence[Path]) -> None:
        self._report = report
        # A page cannot hold a name that is not Unicode.
        names = (os.fsencode(path).decode(errors="replace") for path in paths)
        self._paths = [f"./{name}" if name.startswith("-") else name for name in names]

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
