import sys
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from typing import Annotated

import typer

from packc.cli import output as files
from packc.cli.arguments import Paths
from packc.cli.terminal import given, print_findings, wants_colour
from packc.diagnostics.finding import Finding, RefusalError, sorted_unique
from packc.diagnostics.text import render_text
from packc.diagnostics.wording import counted
from treec.cli import playing
from treec.cli.packs import of_this_game


def test(
    paths: Paths = None,
    only: Annotated[str, typer.Option(metavar="WORDS", help="Only the tests whose IDs hold these.")] = "",
    each: Annotated[bool, typer.Option("--each", help="Test every pack alone with its dependencies.")] = False,
    junit: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the results as JUnit XML too.")] = None,
    workers: playing.Workers = None,
    cluster: playing.Cluster = None,
) -> None:
    """Play the packs' tests.

    Example: packc test harvest_fair --only bonfire
    """
    from packc.analysis.content import Content as AnyContent
    from packc.cache import Cache
    from packc.pipeline import Compilation, map_sets
    from packc.read.disk import Disk
    from treec.analysis.content import Content
    from treec.playtest.suite import PackTestVerdict, render_junit, run_tests
    from treec.playtest.workers import executor

    if junit:
        files.check_writable(junit, (".xml",))
    errors: list[Finding] = []
    verdicts: list[PackTestVerdict] = []
    # Other games' packs in the same folder are passed over.
    foreign: list[AnyContent] = []
    with ExitStack() as stack:
        pool = cache(lambda: stack.enter_context(executor(workers, cluster)))

        def play(compiled: Compilation) -> bool:
            errors.extend(it for it in compiled.findings if it.severity == "error")
            if not isinstance(compiled.content, Content):
                foreign[:] = foreign or [compiled.content]
                return False
            for verdict in () if errors else run_tests(pool(), compiled.content, only):
                verdicts.append(verdict)
                print(f"{'FAILED' if verdict.failure else 'ok':<6} {verdict.id}", flush=True)
            return True

        are_ours = map_sets(play, given(paths), Disk(), stored := Cache(given(paths)), each=each)
        stored.save()
    if errors:
        print_findings(sorted_unique(errors), sys.stdout)
        raise typer.Exit(1)
    if not any(are_ours):
        of_this_game(foreign[0])
    if only and not verdicts:
        raise RefusalError(f"no test's ID holds `{only}`")
    if junit:
        files.write(junit, render_junit(verdicts))
    failures = [verdict.failure for verdict in verdicts if verdict.failure]
    if verdicts:
        sys.stdout.write("\n" + render_text(failures, colour=wants_colour(sys.stdout)))
        print(f"{len(verdicts) - len(failures):,} of {counted(len(verdicts), 'test')} passed.")
    else:
        print("There are no tests. They go in a pack's `tests` folder.")
    raise typer.Exit(1 if failures else 0)
