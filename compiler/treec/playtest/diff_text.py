"""What `diff` found, for a terminal."""

from collections.abc import Iterator

from packc.diagnostics.text import sanitize
from packc.diagnostics.wording import counted
from treec.playtest.changes import BundleDiff
from treec.playtest.comparison import MeanShift, PlayComparison
from treec.playtest.report_text import table


def render_changes(changes: BundleDiff) -> str:
    changed = [line for key, lines in changes.changed.items() for line in (key, *(f"  {it}" for it in lines))]
    sections = {
        "Added": changes.added,
        "Removed": changes.removed,
        "Renamed": [f"{old} → {new}" for old, new in changes.renamed.items()],
        "Changed": changed,
        "Also": changes.others,
        "Breaks saves": changes.breaks_saves,
    }
    shown = ["\n  ".join(map(sanitize, (heading, *lines))) for heading, lines in sections.items() if lines]
    return "\n\n".join(shown or ["The bundles hold the same."]) + "\n"


def render_contrast(found: PlayComparison, how: str) -> str:
    return "\n".join(_contrast(found, how)) + "\n"


def _contrast(found: PlayComparison, how: str) -> Iterator[str]:
    def row(name: str, shift: MeanShift, form: str) -> list[str]:
        interval = f"{shift.low:+{form}} to {shift.high:+{form}}"
        figures = [f"{shift.old:{form}}", f"{shift.new:{form}}", f"{shift.new - shift.old:+{form}}", interval]
        return [name, *figures, "*" if shift.is_clear else ""]

    rows = [[f"{counted(found.runs, 'seed')}, {how}", "old", "new", "change", "95% interval", ""]]
    rows += [row("Gold at the end", found.gold, ",.0f"), row("Wins", found.wins, ".0%")]
    by_change = sorted(found.events.items(), key=lambda it: -abs(it[1].new - it[1].old))
    yield from table(rows + [row(key, shift, ".0%") for key, shift in by_change])
    yield ""
    yield "An event's figure is the share of games in which it starts; those that differ in no pair are left out."
    yield "* marks an interval that leaves out 0. One row in twenty does so by luck alone."
