import gc
from typing import Annotated

import typer

from packc.cli.build import checked_bundle
from packc.cli.terminal import Paths, given, known_language


def play(
    paths: Paths = None,
    seed: Annotated[int, typer.Option(min=0, max=2**63 - 1, help="The same seed gives the same game.")] = 1,
    language: Annotated[str | None, typer.Option("--lang", metavar="LANG", help="The language, such as ja.")] = None,
) -> None:
    """Build packs and open the game with them.

    Example: packc play harvest_fair --lang ja
    """
    bundle = checked_bundle(given(paths))
    gc.enable()
    from thetree.cli.play import play_bundle

    play_bundle(bundle, seed=seed, language=language and known_language(language, bundle.languages))
