import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from packc.cli import output as files
from packc.cli.arguments import Paths
from packc.cli.terminal import given
from packc.diagnostics.finding import RefusalError
from packc.diagnostics.text import sanitize
from packc.diagnostics.wording import counted, did_you_mean, listed
from packschema.console import quoted
from treec.cli import playing
from treec.cli.packs import checked_content, home_of, require_event, set_up

if TYPE_CHECKING:
    from treec.playtest.blockers import Blockers
    from treec.playtest.search import Found
    from treec.playtest.targets import Target
    from treeschema.bundle import Bundle

_MOST_UPSTREAM = 12
_MOST_QUOTED = 4


def reach(
    event_id: Annotated[str, typer.Argument(metavar="ID", help="The event.")],
    paths: Paths = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Where the replay goes.")
    ] = None,
    choice: Annotated[str | None, typer.Option(metavar="KEY", help="Go on until this choice is taken.")] = None,
    line: Annotated[
        str | None, typer.Option(metavar="WORDS", help="Go on until the line with these words, or this name, is shown.")
    ] = None,
    as_test: Annotated[bool, typer.Option("--test", help="Print the way as a pack test.")] = False,
    days: playing.Days = playing.CAMPAIGN_DAYS,
    seed: playing.Seed = 1,
    difficulty: playing.Difficulty = None,
    scenario: playing.Scenario = None,
    tries: playing.Tries = playing.TRIES,
    workers: playing.Workers = None,
    cluster: playing.Cluster = None,
) -> None:
    """Find a real game that starts an event, or comes to one of its choices or lines.

    `thetree play BUNDLE --replay FILE` then opens it a minute before.

    Example: packc reach event.fair.thanks harvest_fair -o thanks.replay
    """
    from msgspec import structs

    from treec.analysis.effects import EffectIndex
    from treec.emit.bundle import make_bundle
    from treec.playtest.blockers import Blockers
    from treec.playtest.impossibilities import Impossibilities
    from treec.playtest.pack_test_writer import tests_for
    from treec.playtest.records import Coverage
    from treec.playtest.search import search
    from treec.playtest.targets import Target
    from treec.playtest.workers import executor

    if output and as_test:
        raise RefusalError("`--test` prints its test, and writes no replay; in place of `-o`, use `> FILE`")
    if output:
        files.check_writable(output, (".replay", output.suffix.lower()))
        _write_replay(output, None)
    content = checked_content(given(paths))
    built = make_bundle(content)
    require_event(event_id, built.registry.events)
    bundle = set_up(built, difficulty, scenario or home_of(built, event_id))
    target = Target(event_id) if choice is None and line is None else _part(bundle, event_id, choice, line)
    # Standard output may be on its way into a file of tests.
    tell = partial(print, file=sys.stderr if as_test else sys.stdout)
    if proof := Impossibilities(content).of(target):
        tell(f"{target} is impossible: {proof.reason}.")
        raise typer.Exit(1)
    coverage, found = Coverage(games=0), None
    with executor(workers, cluster) as pool:
        seeds = range(seed, seed + tries)
        results = (partial(tests_for, content) if as_test else search)(pool, bundle, target, seeds, days)
        with playing.with_progress(results, tries, "seeds searched") as counted_results:
            for result in counted_results:
                if not isinstance(result, Coverage):
                    found = result
                    break
                coverage.add(result)
    if found is None:
        tell(f"No way to {target} was found in {counted(tries, 'game')} of {counted(days, 'day')}.")
        whole = target if coverage.starts[event_id] else Target(event_id)
        tell("\n".join(map(sanitize, _obstacles(Blockers(EffectIndex(bundle.registry), coverage), whole))))
        if as_test:
            tell("In a test nobody keeps the inn, so there may be a way without `--test`.")
        raise typer.Exit(1)
    if isinstance(found, str):
        sys.stdout.write(found)
        return
    _print_way(target, found)
    if output:
        # It is to be played on the packs as they are built, whatever their default setup.
        start = structs.replace(found.replay.start, content_digest=built.content_digest)
        _write_replay(output, replace(found, replay=replace(found.replay, start=start)))
        build, replay = quoted(*given(paths)), quoted(output)
        print(sanitize(f"To play on from a minute before:  packc build {build} -o game.bundle"))
        print(sanitize(f"                                  thetree play game.bundle --replay {replay}"))


def _part(bundle: "Bundle", event_id: str, choice: str | None, words: str | None) -> "Target":
    from treec.playtest.report_text import shortened
    from treec.playtest.targets import choices_of, lines_of, on_one_line

    if choice is not None and words is not None:
        raise RefusalError("give `--choice` or `--line`, and not both")
    if choice is not None:
        choices = choices_of(bundle, event_id)
        if choice in choices:
            return choices[choice]
        entries = bundle.registry.events[event_id].program.entries
        namesakes = [key for key, it in entries.items() if it.path[-1] == choice]
        help = f"say which: {listed(namesakes, 'or')}" if namesakes else did_you_mean(choice, choices)
        help = help or (f"its choices are {listed(choices)}" if choices else "it has none")
        raise RefusalError(f"`{event_id}` has {'more than one' if namesakes else 'no'} choice `{choice}`; {help}")
    lines, wanted = lines_of(bundle, event_id), on_one_line(words or "").casefold()
    if words in lines:
        return lines[words]
    holding = [it for it in lines.values() if wanted in it.text.casefold()]
    # Words inside an `{if}` ask for the innermost branch that has them.
    inner = {it.line.text_key: it for it in holding if it.line}
    exact = [it for it in holding if it.text.casefold() == wanted]
    if len(found := exact or [*inner.values()]) == 1:
        return found[0]
    if not found:
        raise RefusalError(f"no line of `{event_id}` has the words `{words}`, as they are written in the pack")
    some = "; ".join(f"`{it.name}` is “{shortened(it.text)}”" for it in found[:_MOST_QUOTED])
    raise RefusalError(f"{len(found):,} lines of `{event_id}` have those words; give more of them, or a name: {some}")


def _write_replay(output: Path, found: "Found | None") -> None:
    """Writes the replay or, with nothing found yet, only checks that it could."""
    from thetree.saves.errors import SaveError
    from thetree.saves.replays.file import check_replaceable, write_replay

    try:
        write_replay(output, found.replay) if found else check_replaceable(output)
    except SaveError as error:
        raise RefusalError(f"`{output}` {error}") from None


def _print_way(target: "Target", found: "Found") -> None:
    from treec.playtest.pack_tests import when

    plan, steps = found.plan, [deed for deed in found.steps if deed.matters]
    setting = "" if plan.content_filter == "none" else f", with the content filter at `{plan.content_filter}`"
    verb = {"event": " starts", "choice": ", is taken"}.get(target.kind, ", is shown")
    print(f"{target}{verb} on {when(found.minute)} in the game of seed {plan.seed}{setting}.")
    for deed in steps:
        print(sanitize(f"  {when(deed.minute).capitalize()}: {deed.words}"))
    if found.words:
        print(sanitize(f"  It reads “{found.words}”"))
    others = len(found.steps) - len(steps)
    choices = f", and took {counted(others, 'other choice' if steps else 'choice')}" if others else ""
    print(f"The `{plan.autopilot}` autopilot kept the inn{choices}.")


def _obstacles(obstacles: "Blockers", target: "Target") -> Iterator[str]:
    if target.kind != "event":
        yield from (f"  {line}" for line in obstacles.of(target))
        return
    waiting = [target.event]
    for key in waiting:
        waiting += [it for it in obstacles.upstream_of(key) if it not in waiting][: _MOST_UPSTREAM - len(waiting)]
        yield f"  {key}"
        yield from (f"    {line}" for line in obstacles.of_event(key))
