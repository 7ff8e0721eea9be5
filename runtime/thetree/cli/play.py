"""`thetree play`."""

import shlex
import signal
import sys

from packschema.bundle import Bundle
from packschema.scalars import MINUTES_PER_DAY
from thetree.cli import headless, options, replays
from thetree.cli.run import CAMPAIGN_DAYS
from thetree.game import Game
from thetree.saves.errors import SaveError


def play(
    bundle: options.BundleArgument = None,
    load: options.LoadOption = None,
    replay: options.ReplayOption = None,
    record: options.RecordOption = None,
    seed: options.SeedOption = None,
    lang: options.LanguageOption = None,
    content_filter: options.ContentFilterOption = None,
) -> None:
    """Play in a window.

    Example: thetree play my.bundle --seed 7 --lang ja
    """
    content = options.open_bundle(bundle)
    if replay:
        replays.forbid_beside_replay(load=load, seed=seed, content_filter=content_filter)
        game = replays.fast_forward(content, replay, lang)
    else:
        game = options.open_game(content, load=load, seed=seed, language=lang, content_filter=content_filter)
    with replays.recording(game, record):
        _play(game)


def play_bundle(bundle: Bundle, *, seed: int = options.DEFAULT_SEED, language: str | None = None) -> None:
    """A new game of a bundle that is already in memory."""
    _play(options.open_game(bundle, seed=seed, language=language))


def _play(game: Game) -> None:
    # Imported here so that the other commands never load pygame.
    from thetree.view.display import seen_display

    with seen_display() as seen:
        if seen:
            _play_in_window(game)
            return
    print(f"There is no display, so the autopilot plays {CAMPAIGN_DAYS} days without a window.", file=sys.stderr)
    headless.play_for(game, CAMPAIGN_DAYS * MINUTES_PER_DAY, on_day=headless.print_day)
    bar = game.top_bar()
    if bar.halt and bar.outcome == "running":
        options.refuse(bar.warning)
    if bar.warning:
        print(options.plain(bar.warning))


def _play_in_window(game: Game) -> None:
    from thetree.view.window import Window

    window = Window(game)
    # Ctrl-C closes the window between two frames, so that no half-run minute is saved.
    before = signal.signal(signal.SIGINT, lambda *_: window.screen.quit())
    try:
        folder = window.run()
    except SaveError as error:
        options.refuse(f"the autosave {error}")
    finally:
        signal.signal(signal.SIGINT, before)
    print(options.plain(f"Saved. To go on from here, add: --load {shlex.quote(str(folder))}"), file=sys.stderr)
