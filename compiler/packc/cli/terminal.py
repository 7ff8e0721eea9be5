"""What all commands share: the packs that they are given, and how they speak."""

import os
import sys
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

from packc.diagnostics.finding import Finding, RefusalError, has_errors
from packc.diagnostics.text import render_text, sanitize, tally
from packc.diagnostics.wording import listed
from packschema.console import obeys_escape_codes

if TYPE_CHECKING:
    from packc.analysis.content import Content
    from packc.pipeline import Compilation


def given(paths: list[Path] | None) -> list[Path]:
    return paths or [Path()]


def wants_colour(stream: TextIO) -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    return obeys_escape_codes(stream) or bool(os.environ.get("FORCE_COLOR"))


def say(message: str) -> None:
    """Progress and refusals, which stay out of a command's result."""
    print(sanitize(message), file=sys.stderr)


def print_findings(findings: Sequence[Finding], stream: TextIO) -> None:
    stream.write(render_text(findings, colour=wants_colour(stream)))
    explain = f"; `packc explain {findings[0].code}` says more" if findings else ""
    stream.write(f"{tally(findings).capitalize()}{explain}.\n")


def known_language(typed: str, languages: Collection[str]) -> str:
    from packschema.languages import closest

    if (found := closest(typed, languages)) is None:
        raise RefusalError(f"these packs have no text in `{typed}`, only in {listed(sorted(languages))}")
    return found


def compiled(paths: list[Path]) -> "Compilation":
    """Compiles the packs with the cache that `validate` keeps."""
    from packc.cache import Cache
    from packc.pipeline import compile_packs

    compilation = compile_packs(paths, cache=(cache := Cache(paths)))
    cache.save()
    return compilation


def checked_content(paths: list[Path], despite: Collection[str] = ()) -> "Content":
    """Exits if there are errors. Warnings are left to `validate`."""
    content, findings = compiled(paths)
    if has_errors(it for it in findings if it.code not in despite):
        print_findings([finding for finding in findings if finding.severity == "error"], sys.stderr)
        sys.exit(1)
    return content
