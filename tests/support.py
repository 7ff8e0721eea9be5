"""Small packs and games for tests."""

import shutil
import textwrap
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

from packc.api import build_bundle
from packc.cache import Cache
from thetree.autopilot import Autopilot, play_minute
from thetree.game import Game
from treeschema.bundle import decode_bundle
from treeschema.commands import ChooseEventOption

CORE = Path(__file__).parent.parent / "packs" / "core"
CROWDED_INN = Path(__file__).parent.parent / "bench" / "crowded_inn"
STEADY_CORE = Path(__file__).parent / "steady_core"
"""Holds core's numbers still, so that retuning the game breaks no test of a rule."""
CACHE = Cache(keeps_objects=True)
"""So that core is parsed once in a process, and not for each of a thousand small packs."""
_SCRATCH = TemporaryDirectory()


@contextmanager
def usual_folder(name):
    """An empty folder that is in the same place each time, so that `CACHE` knows the packs that it has met there."""
    folder = Path(_SCRATCH.name).resolve() / name
    folder.mkdir()
    try:
        yield folder
    finally:
        with TemporaryDirectory(dir=_SCRATCH.name) as waste:
            folder.rename(Path(waste, name))


@cache
def core_bytes():
    return build_bundle([CORE])


@cache
def core_bundle():
    return decode_bundle(core_bytes())


def write_pack(folder, content, manifest="", pack_id="mod", on=("core",)):
    folder.mkdir(parents=True, exist_ok=True)
    dependencies = ", ".join(f'{it}: ">=1.0"' for it in on)
    (folder / "pack.yaml").write_text(f"pack_id: {pack_id}\nversion: 1.0\ndependencies: {{{dependencies}}}\n{manifest}")
    (folder / "content.yaml").write_text(textwrap.dedent(content), encoding="utf-8")
    return folder


def write_steady_pack(folder, content, manifest="", pack_id="mod", on=("core",)):
    """It depends on the steady numbers, which are put beside it, where commands find them too."""
    shutil.copytree(STEADY_CORE, folder.with_name("steady_core"), dirs_exist_ok=True)
    return write_pack(folder, content, manifest, pack_id, (*on, "steady_core"))


# Each holds several megabytes, and most are wanted by one test.
@lru_cache(maxsize=32)
def bundle_with(content="", manifest="", core_events=False):
    """Core with steady numbers, and one pack with this content. Core's own story stays still unless it is asked for."""
    with usual_folder("packs") as scratch:
        pack = write_pack(scratch / "mod", content, manifest, on=("core", "steady_core"))
        if not core_events:
            (pack / "quiet.yaml").write_text(quiet_core())
        return decode_bundle(build_bundle([pack, STEADY_CORE], CACHE))


@cache
def quiet_core():
    core = core_bundle().registry
    edits = dict.fromkeys(core.events, "disabled: true") | dict.fromkeys(core.raids, "daily_chance: 0")
    edits |= {key: "started_by: player" for key, quest in core.quests.items() if quest.started_by == "itself"}
    return "".join(f"{key}: {{override: true, {edit}}}\n" for key, edit in edits.items())


def game_with(content="", seed=1, **options):
    return Game.new(bundle_with(content), seed, **options)


def recorded(game):
    """Has it note each hour's digest, as `--record` does."""
    game.recorder.notes_hours = True
    return game


def play(game, minutes, autopilot=Autopilot.NONE):
    """Lets time pass, answering any event that opens."""
    for _ in range(minutes):
        play_minute(game, autopilot)
    return game


def wait(game, minutes):
    """Lets time pass, answering nothing."""
    for _ in range(minutes):
        game.step()
    return game


def wait_until(game, condition, within_minutes=3000):
    for _ in range(within_minutes):
        if found := condition():
            return found
        game.step()
    raise AssertionError(f"it did not come about within {within_minutes} minutes")


def choose(game, name):
    return game.submit(ChooseEventOption(instance_id=game.dialog().instance_id, choice=name))
