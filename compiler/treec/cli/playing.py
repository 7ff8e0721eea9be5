"""What the commands that play games share."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Annotated, TypeVar

import typer

from packschema.console import obeys_escape_codes
from treec.playtest import defaults

Item = TypeVar("Item")
CAMPAIGN_DAYS = defaults.CAMPAIGN_DAYS
TRIES = 12
MOST_GAMES = 100_000

Workers = Annotated[
    int | None, typer.Option(metavar="N", min=1, max=1024, help="Games at a time. The default is one for each core.")
]
Cluster = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on the Dask scheduler there instead.")]
Days = Annotated[int, typer.Option(metavar="N", min=1, max=defaults.MOST_DAYS, help="Days in each game.")]
Tries = Annotated[int, typer.Option(metavar="N", min=1, max=MOST_GAMES, help="Seeds to search.")]
Seed = Annotated[int, typer.Option(metavar="N", min=0, max=10**15, help="The first game's; the others count on.")]
Difficulty = Annotated[str | None, typer.Option(metavar="NAME", help="The difficulty, such as hard.")]
Scenario = Annotated[str | None, typer.Option(metavar="NAME", help="The scenario, such as sandbox.")]


@contextmanager
def with_progress(items: Iterable[Item], total: int, noun: str) -> Iterator[Iterator[Item]]:
    """One line that is rewritten, in a terminal; in a log, a line for each tenth."""
    is_live = obeys_escape_codes(sys.stderr)

    def show(done: int) -> None:
        if is_live or (done and done * 10 // total > (done - 1) * 10 // total):
            print(f"{done:,} of {total:,} {noun}", end="\r" if is_live else "\n", file=sys.stderr, flush=True)

    def counting() -> Iterator[Item]:
        show(0)
        for done, item in enumerate(items, 1):
            yield item
            show(done)

    try:
        yield counting()
    finally:
        print("\r\x1b[K" if is_live else "", end="", file=sys.stderr, flush=True)


def until_interrupted(items: Iterable[Item], total: int, noun: str) -> list[Item]:
    done: list[Item] = []
    with suppress(KeyboardInterrupt), with_progress(items, total, noun) as counted:
        for item in counted:
            done.append(item)
    return done
