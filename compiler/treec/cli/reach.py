import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from packc.cli import output as files
from packc.cli.terminal import Paths, given
from packc.diagnostics.finding import RefusalError
from packc.diagnostics.text import sanitize
from packc.diagnostics.wording import counted
from treec.cli import playing
from treec.cli.packs import checked_content, require_event

if TYPE_CHECKING:
    from treec.playtest.blockers import Blockers
    from treec.playtest.search import Found

_MOST_UPSTREAM = 12


def reach(
    event_id: Annotated[str, typer.Argument(metavar="ID", help="The event.")],
    paths: Paths = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Where the replay goes.")
    ] = None,
    days: playing.Days = playing.CAMPAIGN_DAYS,
    seed: playing.Seed = 1,
    tries: Annotated[int, typer.Option(metavar="N", min=1, max=playing.MOST_GAMES, help="Seeds to search.")] = 12,
    workers: playing.Workers = None,
    cluster: playing.Cluster = None,
) -> None:
    """Find a real game that starts an event.

    `thetree play BUNDLE --replay FILE` then opens it a minute before.

    Example: packc reach event.fair.thanks harvest_fair -o thanks.replay
    """
    from treec.analysis.effects import EffectIndex
    from treec.emit.bundle import make_bundle
    from treec.playtest.blockers import Blockers, Impossibilities
    from treec.playtest.records import Coverage
    from treec.playtest.search import Found, search
    from treec.playtest.workers import executor

    if output:
        files.check_writable(output, (".replay", output.suffix.lower()))
        _write_replay(output, None)
    content = checked_content(given(paths))
    bundle = make_bundle(content)
    require_event(event_id, bundle.registry.events)
    if proof := Impossibilities(content).of_event(event_id):
        print(f"{event_id} is impossible: {proof}.")
        raise typer.Exit(1)
    coverage, found = Coverage(games=0), None
    with executor(workers, cluster) as pool:
        results = search(pool, bundle, event_id, range(seed, seed + tries), days)
        with playing.with_progress(results, tries, "seeds searched") as counted_results:
            for result in counted_results:
                if isinstance(result, Found):
                    found = result
                    break
                coverage.add(result)
    if found is None:
        print(f"No way to {event_id} was found in {counted(tries, 'game')} of {counted(days, 'day')}.")
        _print_obstacles(Blockers(EffectIndex(bundle.registry), coverage), event_id)
        raise typer.Exit(1)
    _print_way(event_id, found)
    if output:
        _write_replay(output, found)
        build, replay = shlex.join(map(str, given(paths))), shlex.quote(str(output))
        print(sanitize(f"To play on from a minute before:  packc build {build} -o game.bundle"))
        print(sanitize(f"                                  thetree play game.bundle --replay {replay}"))


def _write_replay(output: Path, found: "Found | None") -> None:
    """Writes the replay or, with nothing found yet, only checks that it could."""
    from thetree.saves.errors import SaveError
    from thetree.saves.replays.file import check_replaceable, write_replay

    try:
        write_replay(output, found.replay) if found else check_replaceable(output)
    except SaveError as error:
        raise RefusalError(f"`{output}` {error}") from None


def _print_way(event_id: str, found: "Found") -> None:
    from treec.playtest.scenarios import when

    plan, steps = found.plan, [deed for deed in found.steps if deed.matters]
    setting = "" if plan.content_filter == "none" else f", with the content filter at `{plan.content_filter}`"
    print(f"{event_id} starts on {when(found.minute)} in the game of seed {plan.seed}{setting}.")
    for deed in steps:
        print(sanitize(f"  {when(deed.minute).capitalize()}: {deed.words}"))
    others = len(found.steps) - len(steps)
    choices = f", and took {counted(others, 'other choice' if steps else 'choice')}" if others else ""
    print(f"The `{plan.autopilot}` autopilot kept the inn{choices}.")


def _print_obstacles(obstacles: "Blockers", event_id: str) -> None:
    waiting = [event_id]
    for key in waiting:
        waiting += [it for it in obstacles.upstream_of(key) if it not in waiting][: _MOST_UPSTREAM - len(waiting)]
        print(f"  {key}")
        for line in obstacles.of_event(key):
            print(sanitize(f"    {line}"))
