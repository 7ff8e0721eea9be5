import sys
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from packc.cache import Cache
from packc.cli.terminal import Paths, given, print_findings, say, wants_colour
from packc.diagnostics.finding import Finding, RefusalError, has_errors
from packc.read.disk import Disk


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
    each: Annotated[bool, typer.Option("--each", help="Check every pack alone with its dependencies.")] = False,
    no_cache: Annotated[bool, typer.Option("--no-cache", help="Neither read nor write the cache.")] = False,
    watch: Annotated[bool, typer.Option("--watch", help="Check again at each save, until Ctrl-C.")] = False,
) -> None:
    """Check packs. Nothing in them is changed.

    Example: packc validate {pack} --strict
    """
    if watch:
        _watch(given(paths), each, output_format)
        return
    findings = _findings(given(paths), each, Cache(() if no_cache else given(paths), only_checks=True))
    _print(findings, output_format)
    raise typer.Exit(1 if has_errors(findings) or (strict and findings) else 0)


def _watch(paths: list[Path], each: bool, output_format: FindingsFormat) -> None:
    from packc.pipeline import check_sets
    from packc.watching import on_each_change

    cache = Cache(keeps_objects=True)

    def check(disk: Disk) -> list[Finding]:
        return check_sets(paths, disk, cache, each=each)

    with suppress(KeyboardInterrupt):
        for result in on_each_change(paths, check):
            print("\x1b[H\x1b[2J" if wants_colour(sys.stdout) and sys.stdout.isatty() else "", end="")
            say(f"packc: {result}") if isinstance(result, RefusalError) else _print(result, output_format)
            sys.stdout.flush()
            say("Watching for changes; Ctrl-C stops.")


def _print(findings: list[Finding], output_format: FindingsFormat) -> None:
    if output_format is FindingsFormat.TEXT:
        print_findings(findings, sys.stdout)
    else:
        from packc.diagnostics.formats import render_github, render_json, render_sarif

        render = {
            FindingsFormat.JSON: render_json,
            FindingsFormat.GITHUB: render_github,
            FindingsFormat.SARIF: render_sarif,
        }[output_format]
        sys.stdout.write(render(findings))


def _findings(paths: list[Path], each: bool, cache: Cache) -> list[Finding]:
    mode = "each" if each else "set"
    if (known := cache.recall(mode)) is not None:
        return known
    from packc.pipeline import check_sets

    disk = Disk()
    findings = check_sets(paths, disk, cache, each=each)
    cache.save(mode, disk, findings)
    return findings
