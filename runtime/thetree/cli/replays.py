"""`--replay` and `--record`, for `run` and `play` alike."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import typer

from packschema.bundle import Bundle
from thetree.cli import options
from thetree.game import Game
from thetree.saves.replays import playback
from thetree.saves.replays.file import Replay, check_replaceable, read_replay, write_replay


def forbid_beside_replay(**given: object) -> None:
    for name, value in given.items():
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
        options.tell("warning", f"{path} {difference}")
    return game, replay


def fast_forward(bundle: Bundle, path: Path, language: str | None) -> Game:
    """The game, paused where the replay hands it over to the player."""
    game, replay = open_replay(bundle, path, language)
    if findings := playback.play_back(game, replay, until=replay.end.hand_over_at).describe():
        options.tell("warning", f"{path} {findings}")
    return game


@contextmanager
def recording(game: Game, path: Path | None) -> Iterator[None]:
    """Writes the replay however the game ends, since one that crashed is the one most worth having."""
    if path:
        with options.refusing(path):
            check_replaceable(path)
    try:
        yield
    finally:
        if path:
            with options.refusing(path):
                write_replay(path, game.recording())
