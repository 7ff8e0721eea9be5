"""The compiler as a library."""

from collections.abc import Sequence
from pathlib import Path

from packc.cache import Cache
from packc.diagnostics.finding import RefusalError, has_errors
from packc.diagnostics.text import render_text, tally
from packc.emit.bundle import make_bundle
from packc.pipeline import compile_packs
from packc.plugins import Games
from packschema.bundle import encode_bundle


class BuildError(Exception):
    """The packs cannot be built. The text is what `packc validate` would print."""


def build_bundle(paths: Sequence[Path], cache: Cache | None = None, games: Games | None = None) -> bytes:
    """The bundle of the packs at these paths, with their dependencies. It writes no file."""
    try:
        content, findings = compile_packs(paths, cache=cache, games=games)
    except RefusalError as error:
        raise BuildError(str(error)) from None
    if has_errors(findings):
        raise BuildError(render_text(findings) + tally(findings))
    return encode_bundle(make_bundle(content, cache), content.game.schema)
