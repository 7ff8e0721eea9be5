"""The compiler as a library."""

from collections.abc import Sequence
from pathlib import Path

from packc.cache import Cache, Primer
from packc.diagnostics.finding import RefusalError, has_errors
from packc.diagnostics.text import render_text, tally
from packc.emit.bundle import make_bundle
from packc.pipeline import compile_packs
from packc.plugins import Games, installed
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


def build_primer(name: str | None = None, games: Games | None = None) -> bytes:
    """What a game's `primer` should hold. It serves for as long as the toolkit's and the game's code are unchanged."""
    game, primer = (games or installed()).get(name), Primer()
    built_in = [game.packs / it for it in (game.base_pack, *game.default_packs) if it]
    for packs in (built_in[:1], built_in):
        compile_packs(packs, cache=primer, games=games)
    return primer.encoded(game)
