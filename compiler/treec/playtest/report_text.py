"""The report of `explore`, for a terminal."""

from collections.abc import Iterator, Sequence

from packc.diagnostics.text import sanitize, width_of
from packc.diagnostics.wording import counted
from treec.playtest.report import ExploreReport, Sightings, Status

OUTCOMES = {"won": "won", "lost": "lost", "bankrupt": "bankrupt", "running": "undecided", "crashed": "crashed"}


def table(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """Names on the left, and figures to the right of their columns."""
    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]
    for name, *figures in rows:
        cells = (figure.rjust(width + 2) for figure, width in zip(figures, widths[1:], strict=True))
        yield (name + " " * (widths[0] - width_of(name)) + "".join(cells)).rstrip()


def summary(report: ExploreReport) -> str:
    taken = sum(choice.status == "seen" for choice in report.choices)
    played = f"{counted(report.runs, 'game')} of {counted(report.days, 'day')}"
    return (
        f"{played}{', before it was interrupted' if report.interrupted else ''}: "
        f"{report.count('seen'):,} of {counted(len(report.events), 'event')} seen, "
        f"and {taken:,} of {counted(len(report.choices), 'choice')} taken."
    )


def render(report: ExploreReport) -> str:
    sections = [_seen(report), _outcomes(report), _unseen(report, "not_seen", "Not seen")]
    sections += [_unseen(report, "impossible", "Impossible"), _faults(report), iter([summary(report)])]
    return "\n\n".join(filter(None, ("\n".join(map(sanitize, section)) for section in sections))) + "\n"


def _seen(report: ExploreReport) -> Iterator[str]:
    def row(name: str, it: Sightings) -> list[str]:
        return [name, f"{it.games / report.runs:.0%}", f"{it.times:,}", str(it.first_day), str(it.usual_first_day)]

    rows = [["Seen", "games", "times", "first day", "usually"]]
    for key, event in report.events.items():
        rows += [row(key, event)] if event.times else []
        rows += [row(f"  {name}", choice) for name, choice in event.choices.items() if choice.times]
    return table(rows if rows[1:] else [])


def _outcomes(report: ExploreReport) -> Iterator[str]:
    shown = [name for name in OUTCOMES if any(name in it.outcomes for it in report.autopilots.values())]
    endings = sorted({key for it in report.autopilots.values() for key in it.endings})
    rows = [["Outcomes", *report.autopilots]]
    rows += [[OUTCOMES[name], *(str(it.outcomes.get(name, 0)) for it in report.autopilots.values())] for name in shown]
    rows += [[key, *(str(it.endings.get(key, 0)) for it in report.autopilots.values())] for key in endings]
    return table(rows)


def _unseen(report: ExploreReport, status: Status, heading: str) -> Iterator[str]:
    found: dict[str, Sightings] = {}
    for key, event in report.events.items():
        choices = event.choices.items() if event.times else ()
        named = {key: event, **{f"{key}, choice {name}": choice for name, choice in choices}}
        found |= {name: it for name, it in named.items() if it.status == status}
    yield from [heading] if found else []
    for name, it in found.items():
        yield f"  {name}"
        yield from (f"    {blocker}" for blocker in it.blockers)


def _faults(report: ExploreReport) -> Iterator[str]:
    for key, event in report.events.items():
        if event.games_with_failed_actions:
            yield f"The actions of {key} failed and were undone in {counted(event.games_with_failed_actions, 'game')}."
    for crash in report.crashes:
        yield f"The game of seed {crash.seed} ({crash.autopilot}) crashed: {crash.fault}"
