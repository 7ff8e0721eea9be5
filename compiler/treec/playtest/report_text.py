"""The report of `explore`, for a terminal."""

from collections.abc import Iterator, Sequence

from packc.diagnostics.text import sanitize, width_of
from packc.diagnostics.wording import counted
from treec.playtest.concerns import Concern
from treec.playtest.report import ExploreReport, LineReport, Sightings, Status

OUTCOMES = {"won": "won", "lost": "lost", "bankrupt": "bankrupt", "running": "undecided", "crashed": "crashed"}
_LONGEST_QUOTATION = 48


def table(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """Names on the left, and figures to the right of their columns."""
    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]
    for name, *figures in rows:
        cells = (figure.rjust(width + 2) for figure, width in zip(figures, widths[1:], strict=True))
        yield (name + " " * (widths[0] - width_of(name)) + "".join(cells)).rstrip()


def summary(report: ExploreReport) -> str:
    def share(of: Sequence[Sightings], noun: str) -> str:
        return f"{sum(it.has_come for it in of):,} of {counted(len(of), noun)}"

    is_cut = min(report.days_played) < report.days
    played = f"{counted(report.runs, 'game')} of {'up to ' * is_cut}{counted(report.days, 'day')}"
    if report.interrupted or report.stopped_when_seen:
        played += ", before it was interrupted" if report.interrupted else ", until everything had been seen"
    used = sum(it.games > 0 for it in report.usage.values())
    branches = report.branches
    shown = f", and {sum(it.has_come for it in branches):,} of the {len(branches):,} branches of `{{if}}` in them"
    reached = sum(it.status == "reached" for it in report.everything)
    story = [
        f"{share([*report.events.values()], 'event')} seen, and {share(report.choices, 'choice')} taken.",
        f"{share(report.lines, 'line')} shown{shown if branches else ''}.",
        *([f"Of all these, {reached:,} came only in a search."] if reached else []),
    ]
    others = f"{used:,} of {counted(len(report.usage), 'other definition' if report.events else 'definition')} used."
    concerns = f"{counted(len(report.concerns), 'thing')} that a player would suffer."
    parts = [*(story if report.events else ()), *[others] * bool(report.usage), *[concerns] * bool(report.concerns)]
    return f"{played}: {' '.join(parts)}"


def quoted(it: Sightings) -> str:
    """Returns the start of a line, with its speaker."""
    speaker = f"{it.speaker}: " if isinstance(it, LineReport) and it.speaker else ""
    return f"{speaker}“{shortened(it.text)}”"


def shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTATION else f"{text[: _LONGEST_QUOTATION - 1].rstrip()}…"


def render(report: ExploreReport) -> str:
    sections = [_seen(report), _used(report), _outcomes(report), _unseen(report, "reached", "Reached only by a search")]
    sections += [_unseen(report, "not_seen", "Not seen")]
    sections += [_unseen(report, "impossible", "Impossible"), _unused(report), _concerns(report)]
    sections += [_faults(report), iter([summary(report)])]
    return "\n\n".join(filter(None, ("\n".join(map(sanitize, section)) for section in sections))) + "\n"


def _seen(report: ExploreReport) -> Iterator[str]:
    def row(name: str, it: Sightings) -> list[str]:
        return [name, f"{it.games / report.runs:.0%}", f"{it.times:,}", str(it.first_day), str(it.usual_first_day)]

    rows = [["Seen", "games", "times", "first day", "usually"]]
    for key, event in report.events.items():
        rows += [row(key, event)] if event.times else []
        rows += [row(f"  {name}", choice) for name, choice in event.choices.items() if choice.times]
        # A line that comes whenever its event does tells nothing more.
        lines = [(kind, it) for kind, _, it in event.parts() if kind != "choice" and it.times not in (0, event.times)]
        rows += [row(f"  {'if: ' * (kind == 'branch')}{quoted(it)}", it) for kind, it in lines]
    return table(rows if rows[1:] else [])


def _used(report: ExploreReport) -> Iterator[str]:
    rows = [[key, f"{it.games:,}", str(it.first_day)] for key, it in report.usage.items() if it.games]
    return table([["Used", "in games", "first day"], *rows] if rows else [])


def _unused(report: ExploreReport) -> Iterator[str]:
    for number, it in enumerate(report.unused_definitions):
        yield from [] if number else ["Unused"]
        yield f"  {it.id} (“{shortened(it.name)}”)"
        yield f"    {it.reason}"


def _concerns(report: ExploreReport) -> Iterator[str]:
    for number, it in enumerate(report.concerns):
        yield from [] if number else ["What a player would suffer"]
        yield f"  {it.message} ({met_in(it)})"


def met_in(concern: Concern) -> str:
    return f"seed {concern.seed}" + (f" and {counted(concern.games - 1, 'other')}" if concern.games > 1 else "")


def _outcomes(report: ExploreReport) -> Iterator[str]:
    shown = [name for name in OUTCOMES if any(name in it.outcomes for it in report.autopilots.values())]
    endings = sorted({key for it in report.autopilots.values() for key in it.endings})
    rows = [["Outcomes", *report.autopilots]]
    rows += [[OUTCOMES[name], *(str(it.outcomes.get(name, 0)) for it in report.autopilots.values())] for name in shown]
    rows += [[key, *(str(it.endings.get(key, 0)) for it in report.autopilots.values())] for key in endings]
    return table(rows)


def _unseen(report: ExploreReport, status: Status, heading: str) -> Iterator[str]:
    for number, (key, kind, name, it) in enumerate(report.with_status(status)):
        yield from [] if number else [heading]
        seed = "" if it.reached_in_seed is None else f" (seed {it.reached_in_seed})"
        yield f"  {key}, {kind} {name}{seed}" if kind else f"  {key}{seed}"
        yield from [f"    {quoted(it)}"] if kind in ("line", "branch") else []
        yield from (f"    {blocker}" for blocker in it.blockers)


def _faults(report: ExploreReport) -> Iterator[str]:
    for key, event in report.events.items():
        if event.games_with_failed_actions:
            yield f"The actions of {key} failed and were undone in {counted(event.games_with_failed_actions, 'game')}."
        if event.games_left_in_a_hub:
            yield f"No way out of {key} was found in {counted(event.games_left_in_a_hub, 'game')}."
    for crash in report.crashes:
        yield f"The game of seed {crash.seed} ({crash.autopilot}) crashed: {crash.fault}"
