"""Opens the game that a command's options ask for: a save, or a new one."""

from pathlib import Path
from typing import NamedTuple

import typer

from packschema.console import quoted
from thetree import bundles
from thetree.cli.options import refuse, require_language, tell
from thetree.game import DEFAULT_LANGUAGE, Game
from thetree.saves import recovery
from thetree.saves.errors import SaveError
from thetree.view.filtering import set_filter
from treeschema.bundle import Bundle
from treeschema.scalars import ContentFilter, clock_face
from treeschema.setup import UnknownChoiceError, setup_named

DEFAULT_SEED = 1


class Opening(NamedTuple):
    """The options that say which game is played, and how. None is one that was not given."""

    load: Path | None = None
    seed: int | None = None
    difficulty: str | None = None
    scenario: str | None = None
    content_filter: ContentFilter | None = None
    language: str | None = None

    @property
    def choices_of_game(self) -> dict[str, object]:
        """Those that were given, by name, other than the language."""
        return {name: it for name, it in self._asdict().items() if it is not None and name != "language"}

    def check(self) -> None:
        for name in ("seed", "difficulty", "scenario") if self.load else ():
            if name in self.choices_of_game:
                raise typer.BadParameter(f"a save has its own {name}, so --{name} cannot go with --load")


def open_game(bundle: Bundle, opening: Opening) -> Game:
    opening.check()
    require_language(bundle, opening.language)
    game = _load(bundle, opening.load, opening) if opening.load else _begin(bundle, opening)
    present(game, opening.language)
    return game


def present(game: Game, language: str | None) -> None:
    if language:
        game.set_language(language)
    for note in game.saver.load_notes():
        tell("note", note)


def name_backups(folder: Path, bundle: Bundle) -> None:
    for slot in recovery.usable_backups(folder, bundle):
        assert slot.manifest
        when = f"day {slot.manifest.day} at {clock_face(slot.manifest.absolute_minute)}"
        tell("note", f"a backup from {when} opens: --load {quoted(slot.path)}")


def _begin(bundle: Bundle, opening: Opening) -> Game:
    try:
        setup = setup_named(bundle, opening.difficulty, opening.scenario)
    except UnknownChoiceError as error:
        refuse(str(error))
    seed = DEFAULT_SEED if opening.seed is None else opening.seed
    return Game.new(bundle, seed, setup=setup, content_filter=opening.content_filter or ContentFilter.NONE)


def _load(bundle: Bundle, folder: Path, opening: Opening) -> Game:
    language = opening.language or DEFAULT_LANGUAGE
    try:
        game = Game.load(bundle, folder, language, lambda: bundles.open_bundle(bundles.BUILT_IN_BUNDLE))
    except SaveError as error:
        tell("error", f"{folder} {error}")
        name_backups(folder, bundle)
        raise typer.Exit(1) from error
    if opening.content_filter:
        set_filter(game, opening.content_filter)
    return game
