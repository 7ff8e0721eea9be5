"""`thetree screenshot`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from thetree.cli import bundles, headless, options, tuning
from thetree.cli.opening import Opening, open_game
from thetree.saves import disk
from thetree.view.sizes import LEAST_SIZE

_LARGEST = (7680, 4320)


def screenshot(
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE.png", help="Where to write the picture.")],
    bundle: options.BundleArgument = None,
    mod: bundles.ModOption = None,
    load: options.LoadOption = None,
    seed: options.SeedOption = None,
    difficulty: options.DifficultyOption = None,
    scenario: options.ScenarioOption = None,
    size: Annotated[str, typer.Option(metavar="WxH", help="The window's size in pixels.")] = "1280x720",
    lang: options.LanguageOption = None,
    content_filter: options.ContentFilterOption = None,
    minutes: Annotated[int, typer.Option(metavar="N", min=0, help="Let the autopilot play this long first.")] = 0,
    no_dialog: Annotated[bool, typer.Option("--no-dialog", help="Leave out any open dialog.")] = False,
) -> None:
    """Write one frame of the window as a picture. It needs no display.

    Example: thetree screenshot -o inn.png --minutes 780 --no-dialog
    """
    pixels = _read_size(size)
    if output.suffix.lower() != ".png":
        raise typer.BadParameter("the picture is a PNG, so its name must end in .png", param_hint="--output")
    options.keep_out_of_packs(output)
    content = bundles.bundle_for(bundle, mod, load=load)
    game = open_game(content, Opening(load, seed, difficulty, scenario, content_filter, lang))
    with tuning.for_play():
        headless.play_for(game, minutes)
    # Imported here so that the other commands never load pygame.
    from thetree.view.pictures import screenshot_of

    try:
        disk.replace_file(output, screenshot_of(game, pixels, dialogs=not no_dialog))
    except OSError as error:
        options.refuse(f"{output} cannot be written: {error.strerror}")


def _read_size(typed: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})\s*", typed)
    if not match:
        raise typer.BadParameter("write the width and height, as in 1920x1080", param_hint="--size")
    width, height = int(match[1]), int(match[2])
    if not (LEAST_SIZE[0] <= width <= _LARGEST[0] and LEAST_SIZE[1] <= height <= _LARGEST[1]):
        limits = " to ".join(f"{across}x{down}" for across, down in (LEAST_SIZE, _LARGEST))
        raise typer.BadParameter(f"the window's size is from {limits}", param_hint="--size")
    return width, height
