"""What the first release wrote opens whole, and what its writers wrote validates."""

import json

import msgspec
import pytest

from packc.api import build_bundle
from tests.released import FIRST_RELEASE, unpack_bundle, unpack_packs
from tests.runtime.saves.keeping import lost, plain_world
from tests.support import play
from thetree.autopilot import Autopilot
from thetree.bundles import BUILT_IN_BUNDLE, open_bundle
from thetree.game import Game
from thetree.projections import expedition, island
from thetree.saves import migrations, world_file
from thetree.saves.replays.file import read_replay
from tools.freeze_save import facts_of
from treeschema.bundle import decode_bundle

FACTS = json.loads((FIRST_RELEASE / "facts.json").read_text())


@pytest.fixture(scope="module", params=["released", "today's"])
def bundle(request, tmp_path_factory):
    released = request.param == "released"
    return open_bundle(unpack_bundle(tmp_path_factory.mktemp("bundle")) if released else BUILT_IN_BUNDLE)


def what_is_kept(game):
    dialog = game.dialog()
    kept = facts_of(game) | {
        "gold": game.top_bar().gold,
        "events": game.history.events_happened(),
        "open_event": dialog and dialog.event_id,
    }
    if game.is_away:
        kept["square"] = [int(it // 32) for it in game.project(island.scene).owner.at]
        kept["pack"] = [list(it) for it in game.project(expedition.pack_view).slots if it]
    return kept


@pytest.mark.parametrize("name", FACTS)
def test_no_field_of_its_saves_is_lost(name):
    world = migrations.migrate(plain_world(FIRST_RELEASE / name), 1)
    rewritten = world_file.encode(world_file.decode(msgspec.msgpack.encode(world)))
    assert lost(world, msgspec.msgpack.decode(rewritten)) == []


@pytest.mark.parametrize("name", FACTS)
def test_its_saves_open_whole_and_play_on(bundle, name, tmp_path):
    game = Game.load(bundle, FIRST_RELEASE / name)
    assert (what_is_kept(game), game.violations()) == (FACTS[name], [])
    play(game, 120, Autopilot.NONE if game.is_away else Autopilot.CAREFUL).saver.save(tmp_path / "slot")
    assert (game.minute, game.violations()) == (FACTS[name]["minute"] + 120, [])
    assert Game.load(bundle, tmp_path / "slot").digest() == game.digest()


def test_its_replay_opens(bundle):
    replay = read_replay(FIRST_RELEASE / "two_days.replay")
    assert (Game.at_start_of(bundle, replay).seed, replay.end.minute) == (7, 3240)


def test_its_bundle_is_still_the_one_that_its_replay_names(tmp_path):
    named = read_replay(FIRST_RELEASE / "two_days.replay").start.content_digest
    assert open_bundle(unpack_bundle(tmp_path)).content_digest == named


@pytest.mark.parametrize("names", [("harvest_fair", "hard_times"), ("rootlands",), ("core", "rootlands")])
def test_its_packs_build(names, tmp_path):
    built = decode_bundle(build_bundle(unpack_packs(tmp_path, *names)))
    assert {pack.pack_id for pack in built.packs} == {"core", *names}
