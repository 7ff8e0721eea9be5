import gc
import sys
from collections.abc import Callable
from pathlib import Path
from queue import SimpleQueue
from threading import Event, Thread
from typing import TYPE_CHECKING, Annotated

import typer

from packc.cli.arguments import Paths
from packc.cli.build import buildable_content
from packc.cli.terminal import given, known_language, print_findings, say
from packc.diagnostics.finding import RefusalError, has_errors
from treec.cli.packs import of_this_game, require_event
from treec.cli.playing import Difficulty, Scenario

if TYPE_CHECKING:
    from treeschema.bundle import Bundle


def play(
    paths: Paths = None,
    seed: Annotated[int, typer.Option(min=0, max=2**63 - 1, help="The same seed gives the same game.")] = 1,
    difficulty: Difficulty = None,
    scenario: Scenario = None,
    language: Annotated[str | None, typer.Option("--lang", metavar="LANG", help="The language, such as ja.")] = None,
    watch: Annotated[bool, typer.Option("--watch", help="Take each saved edit into the running game.")] = False,
    event_id: Annotated[
        str | None, typer.Option("--event", metavar="ID", help="Open this event at once, whatever it waits for.")
    ] = None,
) -> None:
    """Build packs and open the game with them.

    Example: packc play harvest_fair --watch --event event.fair.bonfire
    """
    from treec.emit.bundle import make_bundle

    bundle = make_bundle(of_this_game(buildable_content(given(paths))))
    gc.enable()
    from thetree.cli.play import play_bundle
    from thetree.harness import for_reading

    if event_id:
        require_event(event_id, bundle.registry.events)

    def staged(whole: "Bundle") -> "Bundle":
        return for_reading(whole, event_id) if event_id else whole

    language = language and known_language(language, bundle.languages)
    reloads, stop = SimpleQueue["Bundle"](), Event()
    watcher = Thread(target=rebuild, args=(given(paths), bundle, lambda it: reloads.put(staged(it)), stop))
    try:
        if watch:
            watcher.start()
        play_bundle(
            staged(bundle),
            seed=seed,
            difficulty=difficulty,
            scenario=scenario,
            language=language,
            reloads=reloads if watch else None,
        )
    finally:
        stop.set()


def rebuild(paths: list[Path], playing: "Bundle", deliver: Callable[["Bundle"], None], stop: Event) -> None:
    from packc.cache import Cache
    from packc.pipeline import compile_packs
    from packc.watching import on_each_change
    from treec.emit.bundle import make_bundle
    from treeschema.bundle import encode_bundle

    cache, last, told = Cache(keeps_objects=True), encode_bundle(playing), None
    for result in on_each_change(paths, lambda disk: compile_packs(paths, disk, cache), stop):
        if isinstance(result, RefusalError):
            say(f"packc: {result}; the game goes on as it was")
            continue
        is_broken = has_errors(result.findings)
        if result.findings != told and (told is not None or is_broken):
            print_findings(result.findings, sys.stdout)
            sys.stdout.flush()
            if is_broken:
                say("The game goes on as it was.")
        told = result.findings
        if not is_broken and (encoded := encode_bundle(bundle := make_bundle(result.content, cache))) != last:
            last = encoded
            deliver(bundle)
