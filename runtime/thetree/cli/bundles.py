"""Which bundle a command plays: the one that it names, or the built-in game with `--mod` and a save's mods."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from thetree.cli import options
from thetree.saves import folder
from thetree.saves.errors import SaveError
from thetree.saves.manifest import SavedPack
from thetree.saves.replays.file import read_replay
from treeschema.bundle import Bundle

ModOption = Annotated[
    list[Path] | None,
    typer.Option("--mod", metavar="PATH", help="Add this mod, a file or a folder, to the game. It may be repeated."),
]


def bundle_for(
    path: Path | None, given: Sequence[Path] | None = None, *, load: Path | None = None, replay: Path | None = None
) -> Bundle:
    """Refuses if there is none. The mods folder is searched only for what the save or the replay needs."""
    if path and given:
        raise typer.BadParameter(
            "a bundle is a whole game, so --mod cannot go with it; leave the bundle out, "
            "or build it again with the mod: packc build PACK MOD -o FILE"
        )
    if path:
        return options.open_bundle(path)
    options.require_built_in()
    if not (given or load or replay):
        return options.open_bundle(None)
    # Imported here so that a game without mods does not wait for their code.
    from thetree.cli import modded

    if (file := load or replay) and (packs := _recorded_packs(load, replay)):
        with options.refusing(file):
            return modded.bundle_of_recording(packs, given or (), is_replay=replay is not None)
    return modded.bundle_with(given) if given else options.open_bundle(None)


def _recorded_packs(load: Path | None, replay: Path | None) -> list[SavedPack]:
    """A file that cannot be read needs nothing here, and is refused when it is opened."""
    with suppress(SaveError):
        if replay:
            return read_replay(replay).start.content_packs
    places = [load, *folder.backups_in(load)] if load else []
    return next((it.content_packs for it in map(folder.manifest_in, places) if it), [])
