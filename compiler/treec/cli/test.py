import sys
from pathlib import Path
from typing import Annotated

import typer

from packc.cli import output as files
from packc.cli.terminal import Paths, given, print_findings, wants_colour
from packc.diagnostics.finding import RefusalError, has_errors, sorted_unique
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
    """Play the packs' scenario tests.

    Example: packc test harvest_fair --only bonfire
    """
    from packc.cache import Cache
    from packc.pipeline import compile_sets
    from packc.read.disk import Disk
    from treec.analysis.content import Content
    from treec.playtest.suite import render_junit, run_tests
    from treec.playtest.workers import executor

    if junit:
        files.check_writable(junit, (".xml",))
    sets = [*compile_sets(given(paths), Disk(), Cache(), each=each)]
    findings = sorted_unique(finding for it in sets for finding in it.findings if finding.severity == "error")
    if has_errors(findings):
        print_findings(findings, sys.stdout)
        raise typer.Exit(1)
    # Other games' packs in the same folder are passed over.
    contents = [it.content for it in sets if isinstance(it.content, Content)] or [of_this_game(sets[0].content)]
    verdicts = []
    with executor(workers, cluster) as pool:
        for verdict in (verdict for it in contents for verdict in run_tests(pool, it, only)):
            verdicts.append(verdict)
            print(f"{'FAILED' if verdict.failure else 'ok':<6} {verdict.id}", flush=True)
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
