import sys
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from packc.cache import Cache
from packc.cli.arguments import Paths
from packc.cli.checking import findings_of
from packc.cli.terminal import given, print_findings, say, wants_colour
from packc.diagnostics.finding import Finding, RefusalError, has_errors
from packc.diagnostics.wording import counted
from packc.read.disk import Disk
from packschema.console import obeys_escape_codes

if TYPE_CHECKING:
    from packc.diagnostics.fingerprints import Identified


class FindingsFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    GITHUB = "github"
    SARIF = "sarif"


def validate(
    paths: Paths = None,
    output_format: Annotated[
        FindingsFormat, typer.Option("--format", case_sensitive=False, help="How findings are written.")
    ] = FindingsFormat.TEXT,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    baseline: Annotated[
        Path | None,
        typer.Option("--baseline", metavar="FILE", help="Pass the warnings that this file lists, and fail on others."),
    ] = None,
    update_baseline: Annotated[
        bool, typer.Option("--update-baseline", help="Write today's warnings to the file that --baseline names.")
    ] = False,
    each: Annotated[bool, typer.Option("--each", help="Check every pack alone with its dependencies.")] = False,
    no_cache: Annotated[bool, typer.Option("--no-cache", help="Neither read nor write the cache.")] = False,
    watch: Annotated[bool, typer.Option("--watch", help="Check again at each save, until Ctrl-C.")] = False,
) -> None:
    """Check packs. Nothing in them is changed.

    Example: packc validate {pack} --strict
    """
    if update_baseline and (watch or baseline is None):
        raise typer.BadParameter(
            "it needs --baseline FILE, and does not go with --watch", param_hint="--update-baseline"
        )
    if watch:
        _watch(given(paths), each, output_format, baseline)
        return
    known = None if update_baseline else _known(Disk(), baseline)
    findings = findings_of(given(paths), each=each, is_cached=not no_cache)
    if baseline and update_baseline:
        _update(baseline, findings, output_format)
    elif has_errors(told := _report(findings, output_format, known)) or (told and (strict or baseline)):
        raise typer.Exit(1)


def _watch(paths: list[Path], each: bool, output_format: FindingsFormat, baseline: Path | None) -> None:
    from packc.pipeline import check_sets
    from packc.watching import on_each_change

    cache = Cache(keeps_objects=True)

    def check(disk: Disk) -> tuple[list[Finding], frozenset[str] | None]:
        return check_sets(paths, disk, cache, each=each), _known(disk, baseline)

    with suppress(KeyboardInterrupt):
        for result in on_each_change(paths, check):
            print("\x1b[H\x1b[2J" if wants_colour(sys.stdout) and obeys_escape_codes(sys.stdout) else "", end="")
            if isinstance(result, RefusalError):
                say(f"packc: {result}")
            else:
                _report(result[0], output_format, result[1])
            sys.stdout.flush()
            say("Watching for changes; Ctrl-C stops.")


def _known(disk: Disk, baseline: Path | None) -> frozenset[str] | None:
    if baseline is None:
        return None
    from packc.diagnostics.baseline import read_baseline

    return read_baseline(disk, baseline)


def _report(findings: list[Finding], output_format: FindingsFormat, known: frozenset[str] | None) -> list[Finding]:
    """Prints the findings that are not known, and returns them."""
    if known is None and output_format is FindingsFormat.TEXT:
        print_findings(findings, sys.stdout)
        return findings
    from packc.diagnostics.baseline import sift
    from packc.diagnostics.fingerprints import identify

    sifted = sift(identify(findings), known or frozenset())
    _print(sifted.new, output_format)
    sys.stdout.flush()
    if sifted.known:
        say(f"The baseline passed {counted(sifted.known, 'known warning')}.")
    # An error can hide the warnings of its definition.
    if sifted.gone and not has_errors(findings):
        say(
            f"The baseline lists {counted(sifted.gone, 'warning')} that did not come up; `--update-baseline` prunes it."
        )
    return [it.finding for it in sifted.new]


def _update(baseline: Path, findings: list[Finding], output_format: FindingsFormat) -> None:
    from packc.cli import output
    from packc.diagnostics.baseline import may_be_replaced, render_baseline
    from packc.diagnostics.fingerprints import identify

    if has_errors(findings):
        _print([it for it in identify(findings) if it.finding.severity == "error"], output_format)
        sys.stdout.flush()
        raise RefusalError(f"`{baseline}` is not written while there are errors, which can hide warnings")
    with output.destination(baseline) as real:
        if not may_be_replaced(real):
            raise RefusalError(f"`{baseline}` is not a baseline, and is left as it is; choose another name")
    output.write(baseline, render_baseline(identify(findings)).encode())
    if output_format is not FindingsFormat.TEXT:
        _print([], output_format)
    say(f"Wrote {baseline}, with {counted(len(findings), 'known warning')}.")


def _print(findings: "list[Identified]", output_format: FindingsFormat) -> None:
    from packc.diagnostics.formats import render_github, render_json, render_sarif

    match output_format:
        case FindingsFormat.TEXT:
            print_findings([it.finding for it in findings], sys.stdout)
        case FindingsFormat.GITHUB:
            sys.stdout.write(render_github([it.finding for it in findings]))
        case FindingsFormat.JSON:
            sys.stdout.write(render_json(findings))
        case FindingsFormat.SARIF:
            sys.stdout.write(render_sarif(findings))
