"""`--replay` and `--record`, for `run` and `play` alike."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import typer

from thetree import playback
from thetree.cli import options, tuning
from thetree.cli.opening import Opening, present
from thetree.game import Game
from thetree.saves.replays.file import Replay, check_replaceable, read_replay, write_replay
from treeschema.bundle import Bundle


def forbid_beside_replay(opening: Opening, **others: object) -> None:
    for name, value in (opening.choices_of_game | others).items():
        if value is not None:
            raise typer.BadParameter(f"a replay decides its own game, so --{name.replace('_', '-')} cannot go with it")


def open_replay(bundle: Bundle, path: Path, language: str | None) -> tuple[Game, Replay]:
    options.require_language(bundle, language)
    with options.refusing(path):
        replay = read_replay(path)
        game = Game.at_start_of(bundle, replay)
    if language:
        game.set_language(language)
    if difference := playback.difference(replay.start, bundle):
        options.tell("warning", f"{path} was recorded {difference}, so it may play differently")
    return game, replay


def fast_forward(bundle: Bundle, path: Path, language: str | None) -> Game:
    """The game, paused where the replay hands it over. If its orders no longer lead there, its last state does."""
    game, replay = open_replay(bundle, path, language)
    has_last_state = replay.end.world is not None
    with tuning.for_play():
        verdict = playback.play_back(game, replay, until=replay.end.hand_over_at, stop_at_divergence=has_last_state)
    if findings := verdict.describe():
        options.tell("warning", f"{path} {findings}. {playback.cause_of_divergence(replay.start, bundle)}")
    if findings and has_last_state:
        with options.refusing(path):
            game = Game.at_end_of(bundle, replay)
        options.tell("note", "the game goes on from the last state that the replay holds")
        present(game, language)
    game.pacer.awaits_player = True
    return game


def check_destination(path: Path | None) -> None:
    if path:
        options.keep_out_of_packs(path)
        with options.refusing(path):
            check_replaceable(path)


@contextmanager
def recording(game: Game, path: Path | None) -> Iterator[None]:
    """Writes the replay however the game ends, since one that crashed is the one most worth having."""
    check_destination(path)
    game.recorder.notes_hours = path is not None
    try:
        yield
    finally:
        if path:
            with options.refusing(path):
                write_replay(path, game.recorder.replay())
