"""Playing with no window."""

from collections.abc import Callable

from thetree.autopilot import Autopilot, play_minute, player_for
from thetree.cli.options import plain
from thetree.game import Game
from thetree.projections import hearsay, progress, terms
from thetree.projections.reports import DayView
from treeschema.kinds.strategy import Strategy

CAMPAIGN_DAYS = 14

_HOUR = 60


def play_for(
    game: Game,
    minutes: int,
    autopilot: Autopilot | Strategy = Autopilot.CAREFUL,
    on_day: Callable[[DayView], None] | None = None,
) -> None:
    """Stops at a halt, and at an ending unless the strategy plays on. `on_day` gets each summary as its day closes."""
    plays_on = isinstance(autopilot, Strategy) and autopilot.plays_on
    player, report_days = player_for(game, autopilot), day_reporter(game, on_day)
    for _ in range(minutes):
        if game.halted or (game.ended and not plays_on):
            return
        play_minute(game, player)
        report_days()


def day_reporter(game: Game, on_day: Callable[[DayView], None] | None) -> Callable[[], None]:
    """Makes a function that reports closed days, to be called after every minute."""
    last_day = max((day.day for day in game.history.days()), default=0)

    def report_days() -> None:
        nonlocal last_day
        if on_day and game.minute % _HOUR == 0:
            for day in game.history.days(after=last_day):
                on_day(day)
                last_day = day.day

    return report_days


def print_day(day: DayView) -> None:
    lines = [
        "  " + " · ".join(f"{label} {figure}" for label, figure in rows)
        for rows in (day.trade, day.accounts, day.standing)
    ]
    lines += [f"  {day.costliest}"] if day.costliest else []
    print(plain("\n".join([day.heading, *lines])), flush=True)


def print_ending(game: Game) -> None:
    """Prints the ending as the window tells it: the text, the annals, and the epilogues."""
    if ending := game.project(progress.ending):
        annals = "\n".join(f"  {line.text}" for line in game.project(hearsay.annals_at_the_end))
        epilogues = (paragraph for epilogue in ending.epilogues for paragraph in epilogue.paragraphs)
        for block in filter(None, (ending.title, *ending.paragraphs, annals, *epilogues, _score(game))):
            print(f"\n{plain(block)}")
        print(flush=True)


def _score(game: Game) -> str:
    if (score := game.project(terms.score)) is None:
        return ""
    return "\n".join([f"Score {score.total:,}", *(f"  {points:+7,}  {text}" for text, points in score.lines)])
