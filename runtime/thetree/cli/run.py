"""`thetree run`."""

import json
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import Annotated

import typer

from thetree.autopilot import Autopilot, named
from thetree.cli import bundles, headless, options, replays, tuning
from thetree.cli.opening import Opening, open_game
from thetree.cli.options import Format
from thetree.game import Game
from thetree.playback import PlaybackResult, cause_of_divergence, play_back
from thetree.projections import progress, terms
from thetree.saves.folder import manifest_in, real_path
from thetree.saves.saving import Identity
from thetree.saves.writing import check_replaceable
from treeschema.kinds.strategy import Strategy
from treeschema.scalars import MINUTES_PER_DAY
from treeschema.setup import DEFAULT_SETUP


def run(
    bundle: options.BundleArgument = None,
    mod: bundles.ModOption = None,
    seed: options.SeedOption = None,
    difficulty: options.DifficultyOption = None,
    scenario: options.ScenarioOption = None,
    days: Annotated[int | None, typer.Option(metavar="N", min=0, help="Days to play.", show_default="14")] = None,
    minutes: Annotated[int | None, typer.Option(metavar="N", min=0, help="Game minutes to play instead.")] = None,
    autopilot: Annotated[
        str | None,
        typer.Option(
            metavar="|".join([*Autopilot, "STRATEGY"]),
            help="Who plays. A strategy of the packs goes by its name, such as long_game.",
            show_default="careful",
        ),
    ] = None,
    load: options.LoadOption = None,
    save: Annotated[Path | None, typer.Option(metavar="DIR", help="Save here at the end.")] = None,
    replay: Annotated[Path | None, typer.Option(metavar="FILE", help="Play this recording, and compare.")] = None,
    record: options.RecordOption = None,
    lang: options.LanguageOption = None,
    content_filter: options.ContentFilterOption = None,
    output: options.FormatOption = Format.TEXT,
) -> None:
    """Play without a window.

    Example: thetree run --days 3 --seed 7 --save my-inn
    """
    if days is not None and minutes is not None:
        raise typer.BadParameter("give --days or --minutes, not both")
    opening = Opening(load, seed, difficulty, scenario, content_filter, lang)
    if replay:
        pilot = None if autopilot and autopilot.lower() == Autopilot.NONE else autopilot
        replays.forbid_beside_replay(opening, days=days, minutes=minutes, autopilot=pilot)
    if save and record:
        _forbid_record_inside(save, record)
    opening.check()
    content = bundles.bundle_for(bundle, mod, load=load, replay=replay)
    on_day = headless.print_day if output is Format.TEXT else None
    if replay:
        game, recorded = replays.open_replay(content, replay, lang)
    else:
        game = open_game(content, opening)
    if minutes is None:
        minutes = (headless.CAMPAIGN_DAYS if days is None else days) * MINUTES_PER_DAY
    autopilot, verdict = (Autopilot.CAREFUL if autopilot is None else autopilot).lower(), None
    player = _player(game, autopilot)
    if save:
        played_by = f"replay {recorded.end.digest}" if replay else "" if load else f"autopilot {autopilot}"
        _claim(save, game, played_by, recorded.end.minute if replay else game.minute + minutes)
    with tuning.for_play(), replays.recording(game, record):
        if replay:
            verdict = play_back(game, recorded, on_minute=headless.day_reporter(game, on_day))
        else:
            headless.play_for(game, minutes, player, on_day)
        if save:
            with options.refusing(save):
                game.saver.save(save)
    _report(game, output, verdict)
    if verdict and (findings := verdict.describe()):
        options.refuse(f"{replay} {findings}. {cause_of_divergence(recorded.start, content)}")


def _player(game: Game, name: str) -> Autopilot | Strategy:
    if (player := named(game, name)) is None:
        strategies = (key.removeprefix("strategy.") for key in game.bundle.registry.strategies)
        known = ", ".join(map(repr, dict.fromkeys([*map(str, Autopilot), *strategies])))
        raise typer.BadParameter(f"{name!r} is not one of {known}.", param_hint="'--autopilot'")
    return player


def _forbid_record_inside(save: Path, record: Path) -> None:
    with options.refusing(save):
        if real_path(record).is_relative_to(real_path(save)):
            raise typer.BadParameter("a save's folder holds only the save, so --record must name a file outside it")


def _claim(save: Path, game: Game, played_by: str, last_minute: int) -> None:
    """Refuses before any play. A command that is run again makes the same game, so it may replace what it saved."""
    there = manifest_in(save)
    if played_by:
        recipe = [played_by, game.seed, game.top_bar().content_filter, [it.pack_id for it in game.bundle.packs]]
        if game.setup != DEFAULT_SETUP.resolved(game.bundle.registry):
            recipe += [game.setup.difficulty, game.setup.scenario]
        game.saver.identity = replace(game.saver.identity, origin=sha256(json.dumps(recipe).encode()).hexdigest()[:16])
        if there and there.origin == game.saver.identity.origin and there.absolute_minute <= last_minute:
            game.saver.identity = Identity(there.save_id, there.created_at_real, there.origin)
    elif there and game.saver.losses() and there.save_id != game.saver.identity.save_id:
        options.refuse(f"{save} is not replaced by a game that has lost part of itself; save in another folder")
    with options.refusing(save):
        check_replaceable(save, game.saver.identity.save_id)


def _report(game: Game, output: Format, verdict: PlaybackResult | None) -> None:
    bar = game.top_bar()
    if output is Format.JSON:
        keys = ("outcome", "gold", "rank", "reputation", "heat", "services_completed")
        head = {"minute": bar.minute, "day": bar.day, "digest": game.digest()}
        report = {**head, **{key: getattr(bar, key) for key in keys}, "events_happened": game.history.events_happened()}
        if ending := game.project(progress.ending):
            report["ending"] = ending.definition_id
        if score := game.project(terms.score):
            report["score"] = score.total
        if verdict and verdict.describe():
            report |= {"diverged_at": verdict.diverged_at, "orders_refused": len(verdict.refused)}
        print(json.dumps(report))
    else:
        headless.print_ending(game)
        print(f"Stopped on day {bar.day} at {bar.clock} with {bar.gold:,} gold: {bar.outcome}. Digest {game.digest()}")
        if bar.warning:
            print(options.plain(bar.warning))
        if verdict and not verdict.describe():
            print("The game went exactly as it was recorded.")
    if bar.halt and bar.outcome == "running":
        options.refuse(bar.warning)
