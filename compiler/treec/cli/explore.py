import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from packc.cli import output as files
from packc.cli.terminal import Paths, given, say
from packc.diagnostics.finding import RefusalError
from treec.cli import playing
from treec.cli.packs import checked_content

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from treec.analysis.content import Content
    from treec.playtest.games import Played
    from treec.playtest.records import Coverage
    from treeschema.bundle import Bundle


class ExploreFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    HTML = "html"


_ENDINGS = {
    ".txt": ExploreFormat.TEXT,
    ".json": ExploreFormat.JSON,
    ".html": ExploreFormat.HTML,
    ".htm": ExploreFormat.HTML,
}


def explore(
    paths: Paths = None,
    runs: Annotated[int, typer.Option(metavar="N", min=1, max=playing.MOST_GAMES, help="Games to play.")] = 32,
    days: playing.Days = playing.CAMPAIGN_DAYS,
    seed: playing.Seed = 1,
    output_format: Annotated[
        ExploreFormat | None, typer.Option("--format", case_sensitive=False, help="The default is text, or as -o ends.")
    ] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write it here.")] = None,
    every_event: Annotated[bool, typer.Option("--all", help="Report the dependencies' events too.")] = False,
    reach: Annotated[
        bool, typer.Option("--reach", help="Search for whatever was not seen, and fail if any of it is not found.")
    ] = False,
    tries: playing.Tries = playing.TRIES,
    round_size: Annotated[
        int, typer.Option(metavar="N", min=1, help="Games between two counts of the choices taken.")
    ] = 16,
    workers: playing.Workers = None,
    cluster: playing.Cluster = None,
) -> None:
    """Play many games, and say what was seen.

    Whatever was not seen comes with what stood in its way. Ctrl-C reports the games played so far.

    Example: packc explore harvest_fair --runs 64 -o fair.html
    """
    import msgspec

    from treec.emit.bundle import make_bundle
    from treec.playtest import explore, report_page, report_text
    from treec.playtest.report import make_report
    from treec.playtest.workers import executor

    if output:
        files.check_writable(output, (".html", *_ENDINGS))
    content = checked_content(given(paths))
    bundle = make_bundle(content)
    with executor(workers, cluster) as pool:
        played = explore.explore(pool, bundle, range(seed, seed + runs), days, round_size)
        games = playing.until_interrupted(played, runs, "games")
        interrupted, searches = len(games) < runs, None
        if reach and not interrupted:
            seeds = range(seed, seed + tries)
            searches, interrupted = _search_for_the_rest(pool, content, bundle, games, seeds, every_event=every_event)
    if not games:
        raise RefusalError("it was interrupted before any game was over")
    report = make_report(content, bundle, games, every_event=every_event, interrupted=interrupted, searches=searches)
    match output_format or _ENDINGS.get(output.suffix.lower() if output else ""):
        case ExploreFormat.JSON:
            text = msgspec.json.format(msgspec.json.encode(report)).decode() + "\n"
        case ExploreFormat.HTML:
            text = report_page.render(report)
        case _:
            text = report_text.render(report)
    if output:
        files.write(output, text.encode())
        say(f"Wrote {output}. {report_text.summary(report)}")
    else:
        sys.stdout.write(text)
    is_short = reach and (interrupted or any(it.status == "not_seen" for it in report.everything))
    raise typer.Exit(1 if report.crashes or is_short else 0)


def _search_for_the_rest(
    pool: "Executor", content: "Content", bundle: "Bundle", games: "list[Played]", seeds: range, *, every_event: bool
) -> "tuple[dict[int, Coverage], bool]":
    """Returns what was seen in each seed, and whether the search was interrupted."""
    from treec.playtest.blockers import Impossibilities
    from treec.playtest.explore import search_for
    from treec.playtest.records import Coverage
    from treec.playtest.report import reported_events
    from treec.playtest.targets import Target, choices_of, lines_of

    proofs, searches = Impossibilities(content), dict[int, Coverage]()
    targets = [
        target
        for key in reported_events(content, bundle, every_event=every_event)
        for target in (Target(key), *choices_of(bundle, key).values(), *lines_of(bundle, key).values())
        if not any(it.coverage.times(target) for it in games) and not proofs.of(target)
    ]
    results = search_for(pool, bundle, targets, seeds, games[0].plan.days)
    done = playing.until_interrupted(results, len(targets), "searches")
    for seed, coverage in (it for seen in done for it in seen.items()):
        searches.setdefault(seed, Coverage(games=0)).add(coverage)
    return searches, len(done) < len(targets)
