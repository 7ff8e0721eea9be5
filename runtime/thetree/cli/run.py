"""`thetree run`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from packschema.scalars import MINUTES_PER_DAY
from thetree.autopilot import Autopilot
from thetree.cli import headless, options
from thetree.cli.options import Format
from thetree.game import Game
from thetree.saves.errors import SaveError
from thetree.saves.folder import check_replaceable

CAMPAIGN_DAYS = 14


def run(
    bundle: options.BundleArgument = None,
    seed: options.SeedOption = None,
    days: Annotated[int | None, typer.Option(metavar="N", min=0, help="Days to play.", show_default="14")] = None,
    minutes: Annotated[int | None, typer.Option(metavar="N", min=0, help="Game minutes to play instead.")] = None,
    autopilot: Annotated[Autopilot, typer.Option(case_sensitive=False, help="Who plays.")] = Autopilot.CAREFUL,
    load: options.LoadOption = None,
    save: Annotated[Path | None, typer.Option(metavar="DIR", help="Save here at the end.")] = None,
    lang: options.LanguageOption = None,
    content_filter: options.ContentFilterOption = None,
    output: options.FormatOption = Format.TEXT,
) -> None:
    """Play without a window.

    Example: thetree run --days 3 --seed 7 --save my-inn
    """
    if days is not None and minutes is not None:
        raise typer.BadParameter("give --days or --minutes, not both")
    if minutes is None:
        minutes = (CAMPAIGN_DAYS if days is None else days) * MINUTES_PER_DAY
    content = options.open_bundle(bundle)
    game = options.open_game(content, load=load, seed=seed, language=lang, content_filter=content_filter)
    try:
        if save:
            check_replaceable(save)
        headless.play_for(game, minutes, autopilot, headless.print_day if output is Format.TEXT else None)
        if save:
            game.save(save)
    except SaveError as error:
        options.refuse(f"{save} {error}")
    _report(game, output)


def _report(game: Game, output: Format) -> None:
    bar = game.top_bar()
    if output is Format.JSON:
        keys = ("outcome", "gold", "rank", "reputation", "heat", "services_completed")
        head = {"minute": bar.minute, "day": bar.day, "digest": game.digest()}
        print(
            json.dumps({**head, **{key: getattr(bar, key) for key in keys}, "events_happened": game.events_happened()})
        )
    else:
        print(f"Stopped on day {bar.day} at {bar.clock} with {bar.gold:,} gold: {bar.outcome}. Digest {game.digest()}")
        if bar.warning:
            print(options.plain(bar.warning))
    if bar.halt and bar.outcome == "running":
        options.refuse(bar.warning)
