"""Freezes what this version writes, which every later one must open: `python -m tools.freeze_release`."""

import json
import lzma
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from packc.api import build_bundle
from thetree.autopilot import Autopilot, play_minute
from thetree.game import Game
from thetree.projections import expedition, island
from thetree.saves.replays.file import write_replay
from thetree.saves.saving import game_version
from tools.freeze_save import FIXTURES, facts_of
from treeschema.bundle import decode_bundle
from treeschema.commands import ChooseEventOption, StartExpedition
from treeschema.scalars import MINUTES_PER_DAY
from treeschema.setup import setup_named

_PACKS = FIXTURES.parent.parent / "packs"
_MOD = "lantern_murder"
_SQUARE_PIXELS = 32


def what_is_kept(game: Game) -> dict[str, object]:
    dialog = game.dialog()
    kept = facts_of(game) | {
        "gold": game.top_bar().gold,
        "events": game.history.events_happened(),
        "open_event": dialog and dialog.event_id,
    }
    if scene := game.project(island.scene):
        kept["square"] = [int(it // _SQUARE_PIXELS) for it in scene.owner.at]
        kept["pack"] = [list(it) for it in game.project(expedition.pack_view).slots if it]
    return kept


def _play_until(game: Game, is_there: Callable[[], object], autopilot: Autopilot = Autopilot.CAREFUL) -> Game:
    last_minute = game.minute + 10 * MINUTES_PER_DAY
    while not is_there():
        if game.halted or game.minute > last_minute:
            sys.exit(f"the game had not come to what is to be frozen by minute {game.minute}")
        play_minute(game, autopilot)
    return game


def _play_for(game: Game, minutes: int, autopilot: Autopilot = Autopilot.CAREFUL) -> Game:
    last_minute = game.minute + minutes
    return _play_until(game, lambda: game.minute >= last_minute, autopilot)


def _in_a_conversation(game: Game) -> Game:
    """At a nested choice of the mod's, with a question used up and a culprit remembered."""
    _play_until(game, lambda: (dialog := game.dialog()) and dialog.event_id == "event.murder.the_landing")
    for choice in ("hook", "cups"):
        dialog = game.dialog()
        if not (dialog and game.submit(ChooseEventOption(instance_id=dialog.instance_id, choice=choice)).ok):
            sys.exit(f"`{choice}` could not be chosen")
    return game


def _on_the_island(game: Game) -> Game:
    _play_until(game, lambda: game.is_away or game.submit(StartExpedition(island="island.rootlands")).ok)
    return _play_until(_play_for(game, 20, Autopilot.RANDOM), lambda: game.is_away, Autopilot.RANDOM)


def _anonymous(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    return entry.replace(mtime=0, uid=0, gid=0, uname="", gname="", deep=False)


def _freeze_packs(file: Path, scratch: Path) -> None:
    """In an archive, so that `packc` does not find them in the repository."""
    package = scratch / f"{_MOD}.pack"
    subprocess.run([sys.executable, "-m", "packc", "package", _PACKS / _MOD, "-o", package], check=True)
    with tarfile.open(file, "w:xz") as archive:
        for path in (*sorted(_PACKS.iterdir()), package):
            archive.add(path, path.name, filter=_anonymous)


def _freeze(folder: Path, scratch: Path) -> None:
    content = build_bundle([_PACKS / "rootlands", _PACKS / _MOD])
    bundle = decode_bundle(content)
    (folder / "builtin.bundle.xz").write_bytes(lzma.compress(content))
    _freeze_packs(folder / "packs.tar.xz", scratch)
    recorded = _play_for(Game.new(bundle, 7), 2 * MINUTES_PER_DAY)
    write_replay(folder / "two_days.replay", recorded.recorder.replay())
    games = {
        "campaign": _play_for(recorded.fork(), 7 * MINUTES_PER_DAY + 420),
        "conversation": _in_a_conversation(Game.new(bundle, 2, setup=setup_named(bundle, "hard", None))),
        "island": _on_the_island(recorded.fork()),
    }
    for name, game in games.items():
        # Saved elsewhere first, so that no backups are left among the fixtures.
        game.saver.save(scratch / name)
        shutil.copytree(scratch / name, folder / name)
    facts = {name: what_is_kept(game) for name, game in games.items()}
    (folder / "facts.json").write_text(json.dumps(facts, indent=1) + "\n", encoding="utf-8")


def main() -> None:
    fixture = FIXTURES / f"release_{game_version()}"
    if fixture.exists():
        sys.exit(f"tests/fixtures/{fixture.name} is never written again. Raise the version in pyproject.toml first.")
    with TemporaryDirectory() as scratch, TemporaryDirectory() as folder:
        _freeze(Path(folder), Path(scratch))
        shutil.copytree(folder, fixture)
    print(f"Froze tests/fixtures/{fixture.name}.")


if __name__ == "__main__":
    main()
