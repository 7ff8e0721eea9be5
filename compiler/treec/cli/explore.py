import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from packc.cli import output as files
from packc.cli.arguments import Paths
from packc.cli.terminal import given, say
from packc.diagnostics.finding import RefusalError
from packc.diagnostics.wording import counted
from treec.cli import playing
from treec.cli.packs import checked_content, home_of, set_up

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from treec.playtest.games import Played
    from treec.playtest.records import Coverage
    from treec.playtest.scope import Scope


class ExploreFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    HTML = "html"


_RUNS = 32
_ENDINGS = {
    ".txt": ExploreFormat.TEXT,
    ".json": ExploreFormat.JSON,
    ".html": ExploreFormat.HTML,
    ".htm": ExploreFormat.HTML,
}


def explore(
    paths: Paths = None,
    runs: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            min=1,
            max=playing.MOST_GAMES,
            help=f"Games to play. Left out: until all is seen, up to {_RUNS}.",
        ),
    ] = None,
    days: playing.Days = playing.CAMPAIGN_DAYS,
    seed: playing.Seed = 1,
    difficulty: playing.Difficulty = None,
    scenario: playing.Scenario = None,
    output_format: Annotated[
        ExploreFormat | None, typer.Option("--format", case_sensitive=False, help="The default is text, or as -o ends.")
    ] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write it here.")] = None,
    every_event: Annotated[bool, typer.Option("--all", help="Report the dependencies' content too.")] = False,
    until_seen: Annotated[
        bool, typer.Option("--until-seen", help="Stop as soon as everything has been seen and used.")
    ] = False,
    fail_unseen: Annotated[
        bool, typer.Option("--fail-unseen", help="Exit with 1 if anything was not seen or not used.")
    ] = False,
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
    """Play many games, and say what was seen and used, and what a player would suffer.

    Whatever was missed comes with what stood in its way. Ctrl-C reports the games played so far.

    Example: packc explore harvest_fair --runs 64 -o fair.html
    """
    import msgspec

    from treec.emit.bundle import make_bundle
    from treec.playtest import explore, report_page, report_text
    from treec.playtest.report import make_report
    from treec.playtest.scope import Scope
    from treec.playtest.workers import executor

    if output:
        files.check_writable(output, (".html", *_ENDINGS))
    content = checked_content(given(paths))
    bundle = set_up(make_bundle(content), difficulty, scenario)
    scope, seeds = Scope(content, bundle, everything=every_event), range(seed, seed + (runs or _RUNS))
    for other in sorted(filter(None, {home_of(bundle, it.event) for it in scope.targets})):
        print(f"packc: the story of {other} is not played here; for that, add --scenario {other}", file=sys.stderr)
    stop = explore.Stop.WHEN_SEEN if until_seen else explore.Stop.NEVER if runs else explore.Stop.AFTER_A_WHOLE_GAME
    with executor(workers, cluster) as pool:
        played = explore.explore(pool, scope, seeds, days, round_size, stop)
        games = playing.until_interrupted(played, len(seeds), "games")
        is_done = stop is not explore.Stop.NEVER and explore.has_seen_all(scope, games)
        interrupted, searches = len(games) < len(seeds) and not is_done, None
        if reach and not interrupted:
            searches, interrupted = _search_for_the_rest(pool, scope, games, range(seed, seed + tries))
    if not games:
        raise RefusalError("it was interrupted before any game was over")
    report = make_report(scope, games, interrupted=interrupted, stopped_when_seen=is_done, searches=searches)
    match output_format or _ENDINGS.get(output.suffix.lower() if output else ""):
        case ExploreFormat.JSON:
            text = msgspec.json.format(msgspec.json.encode(report)).decode() + "\n"
        case ExploreFormat.HTML:
            text = report_page.render(report, given(paths))
        case _:
            text = report_text.render(report)
    if output:
        files.write(output, text.encode())
        say(f"Wrote {output}. {report_text.summary(report)}")
    else:
        sys.stdout.write(text)
    is_short = reach and (interrupted or any(it.status == "not_seen" for it in report.everything))
    if fail_unseen and report.shortfall:
        print(f"packc: {counted(report.shortfall, 'thing')} not seen or not used", file=sys.stderr)
    fails_gate = fail_unseen and (interrupted or report.shortfall > 0)
    raise typer.Exit(1 if report.crashes or is_short or fails_gate else 0)


def _search_for_the_rest(
    pool: "Executor", scope: "Scope", games: "list[Played]", seeds: range
) -> "tuple[dict[int, Coverage], bool]":
    """Returns what was seen in each seed, and whether the search was interrupted."""
    from treec.playtest.explore import search_for
    from treec.playtest.records import Coverage

    searches = dict[int, Coverage]()
    targets = [target for target in scope.targets if not any(it.coverage.times(target) for it in games)]
    results = search_for(pool, scope.bundle, targets, seeds, games[0].plan.days)
    done = playing.until_interrupted(results, len(targets), "searches")
    for seed, coverage in (it for seen in done for it in seen.items()):
        searches.setdefault(seed, Coverage(games=0)).add(coverage)
    return searches, len(done) < len(targets)
