"""`thetree play`."""

import signal
import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from packschema.console import quoted
from thetree.cli import bundles, headless, modded, options, replays, tuning
from thetree.cli.headless import CAMPAIGN_DAYS
from thetree.cli.opening import DEFAULT_SEED, Opening, open_game, present
from thetree.game import Game
from thetree.saves import recovery
from thetree.saves.errors import SaveError
from treeschema.bundle import Bundle
from treeschema.scalars import MINUTES_PER_DAY, ContentFilter

if TYPE_CHECKING:
    from thetree.view.window import Window

Open = Callable[[bool], Bundle]
"""Opens the bundle, given whether a window's menu comes first."""
Start = Callable[[Bundle, ContentFilter | None], Game]
"""Opens the game, given its bundle, and the content filter of the player's settings if there is a window."""


class Loading(NamedTuple):
    path: Path
    content_filter: ContentFilter | None


def play(
    bundle: options.BundleArgument = None,
    mod: bundles.ModOption = None,
    load: options.LoadOption = None,
    seed: options.SeedOption = None,
    difficulty: options.DifficultyOption = None,
    scenario: options.ScenarioOption = None,
    lang: options.LanguageOption = None,
    content_filter: options.ContentFilterOption = None,
    replay: options.ReplayOption = None,
    record: options.RecordOption = None,
    debug: Annotated[bool, typer.Option("--debug", help="Offer the overlays that show the game's workings.")] = False,
) -> None:
    """Play in a window. It opens at the title, unless an option says which game to play.

    Example: thetree play my.bundle --seed 7 --lang ja
    """
    opening = Opening(load, seed, difficulty, scenario, content_filter, lang)
    if replay:
        replays.forbid_beside_replay(opening)
    opening.check()
    follows_mods = not (bundle or mod)

    def content(in_menu: bool) -> Bundle:
        if follows_mods and in_menu and (ready := modded.bundle_for_the_menu(lang)):
            return ready
        if follows_mods and not (load or replay):
            return modded.remembered_bundle()
        return bundles.bundle_for(bundle, mod, load=load, replay=replay)

    def start(content: Bundle, usual_filter: ContentFilter | None) -> Game:
        if replay:
            return replays.fast_forward(content, replay, lang)
        return open_game(content, opening._replace(content_filter=content_filter or usual_filter))

    at_title = not (opening.choices_of_game or replay or record)
    # In a window, a save is opened as the menu opens it, since there may be something to ask first.
    in_menu = Loading(load, content_filter) if load and recovery.has_remains(load) else None
    _play(
        content, start, lang, at_title=at_title, loading=in_menu, record=record, debug=debug, follows_mods=follows_mods
    )


def play_bundle(
    bundle: Bundle,
    *,
    seed: int = DEFAULT_SEED,
    difficulty: str | None = None,
    scenario: str | None = None,
    language: str | None = None,
    reloads: SimpleQueue[Bundle] | None = None,
) -> None:
    """A new game of a bundle that is already in memory. Each of the `reloads` takes its place as it arrives."""

    def start(bundle: Bundle, usual_filter: ContentFilter | None) -> Game:
        return open_game(bundle, Opening(None, seed, difficulty, scenario, usual_filter, language))

    _play(lambda _: bundle, start, language, reloads=reloads)


def _play(
    content: Open,
    start: Start,
    language: str | None,
    *,
    at_title: bool = False,
    loading: Loading | None = None,
    record: Path | None = None,
    debug: bool = False,
    follows_mods: bool = False,
    reloads: SimpleQueue[Bundle] | None = None,
) -> None:
    # Imported here so that the other commands never load pygame.
    from thetree.view.display import seen_display
    from thetree.view.host import read_host
    from thetree.view.settings import read_settings
    from thetree.view.window import Window

    with seen_display() as seen:
        bundle = content(seen and (at_title or loading is not None))
        options.require_language(bundle, language)
        if seen:
            settings = read_settings()
            window = partial(
                Window,
                bundle,
                settings=settings,
                language=language,
                debug=debug,
                follows_mods=follows_mods,
                host=read_host(),
            )
            if at_title:
                _run(window(None))
                return
            if loading:
                replays.check_destination(record)
                _run_from_save(window(None), loading, record)
                return
            game = start(bundle, settings.content_filter)
            with replays.recording(game, record):
                _run(window(game), reloads)
            return
    if reloads:
        options.refuse("there is no display to show the edits in; `packc validate --watch` needs none")
    game = start(bundle, None)
    with replays.recording(game, record):
        _play_headless(game)


def _run_from_save(window: "Window", loading: Loading, record: Path | None) -> None:
    with ExitStack() as stack:

        def begin(game: Game) -> None:
            present(game, None)
            stack.enter_context(replays.recording(game, record))

        window.session.on_next_game = begin
        window.shell.load(*loading)
        _run(window)


def _play_headless(game: Game) -> None:
    print(f"There is no display, so the autopilot plays {CAMPAIGN_DAYS} days without a window.", file=sys.stderr)
    with tuning.for_play():
        headless.play_for(game, CAMPAIGN_DAYS * MINUTES_PER_DAY, on_day=headless.print_day)
    headless.print_ending(game)
    bar = game.top_bar()
    if bar.halt and bar.outcome == "running":
        options.refuse(bar.warning)
    if bar.warning:
        print(options.plain(bar.warning))


def _reload(window: "Window", reloads: SimpleQueue[Bundle] | None) -> None:
    if reloads and not reloads.empty():
        try:
            window.shell.reload(reloads.get())
        except SaveError as error:
            options.tell("warning", f"the game goes on as it was, since with this edit it {error}")
        else:
            print("Reloaded.", file=sys.stderr)


def _run(window: "Window", reloads: SimpleQueue[Bundle] | None = None) -> None:
    # Ctrl-C closes the window between two frames, so that no half-run minute is saved.
    before = signal.signal(signal.SIGINT, lambda *_: window.session.quit())
    try:
        with tuning.for_play(tuning.FOR_FRAMES):
            folder = window.run(lambda: _reload(window, reloads))
    except SaveError as error:
        options.refuse(f"the autosave {error}")
    finally:
        signal.signal(signal.SIGINT, before)
    if folder:
        print(options.plain(f"Saved. To go on from here, add: --load {quoted(folder)}"), file=sys.stderr)
