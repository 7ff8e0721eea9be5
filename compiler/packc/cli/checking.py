"""The part of `packc validate` that needs no parser, and no compiler either if nothing has changed."""

import sys
from pathlib import Path

from packc.cache import Cache
from packc.cli.terminal import given, print_findings
from packc.diagnostics.finding import Finding, has_errors
from packc.read.disk import Disk


def validate_plainly(words: list[str]) -> int:
    """Runs the command with no option, and returns its exit status."""
    findings = findings_of(given([*map(Path, words)]))
    print_findings(findings, sys.stdout)
    sys.stdout.flush()
    return int(has_errors(findings))


def findings_of(paths: list[Path], *, each: bool = False, is_cached: bool = True) -> list[Finding]:
    mode, cache = "each" if each else "set", Cache(paths if is_cached else (), only_checks=True)
    if (known := cache.recall(mode)) is not None:
        return known
    from packc.pipeline import check_sets

    disk = Disk()
    findings = check_sets(paths, disk, cache, each=each)
    cache.save_run(mode, disk, findings)
    return findings
