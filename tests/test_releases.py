"""What each release wrote opens whole, and what its writers wrote still builds."""

import json

import msgspec
import pytest

from packc.api import build_bundle
from tests.released import RELEASES, pack_names, unpack_bundle, unpack_packs
from tests.runtime.saves.keeping import lost, plain_world
from tests.support import CACHE, CORE, play
from thetree.autopilot import Autopilot
from thetree.bundles import BUILT_IN_BUNDLE, find_text, open_bundle
from thetree.game import Game
from thetree.saves import migrations, world_file
from thetree.saves.folder import read_manifest
from thetree.saves.replays.file import read_replay
from thetree.saves.saving import game_version
from tools.freeze_release import what_is_kept
from treeschema.bundle import decode_bundle


@pytest.fixture(scope="module", params=RELEASES, ids=lambda it: it.name)
def release(request):
    return request.param


@pytest.fixture(scope="module")
def facts(release):
    return json.loads((release / "facts.json").read_text())


@pytest.fixture(scope="module")
def then(release, tmp_path_factory):
    return open_bundle(unpack_bundle(tmp_path_factory.mktemp("bundle"), release))


@pytest.fixture(scope="module")
def now(release, tmp_path_factory):
    """Today's built-in game, with any mod that its saves were played with."""
    packages = [it for it in pack_names(release) if it.endswith(".pack")]
    mods = unpack_packs(tmp_path_factory.mktemp("mods"), *packages, release=release)
    return (
        decode_bundle(build_bundle([CORE.with_name("rootlands"), *mods], CACHE))
        if mods
        else open_bundle(BUILT_IN_BUNDLE)
    )


@pytest.fixture(params=["then", "now"])
def bundle(request, then, now):
    return then if request.param == "then" else now


def test_this_version_has_been_frozen():
    assert f"release_{game_version()}" in [it.name for it in RELEASES]


def test_no_field_of_its_saves_is_lost(release, facts):
    for name in facts:
        world = migrations.migrate(plain_world(release / name), read_manifest(release / name).format_version)
        rewritten = world_file.encode(world_file.decode(msgspec.msgpack.encode(world)))
        assert lost(world, msgspec.msgpack.decode(rewritten)) == []


def test_its_saves_open_whole_and_play_on(release, facts, bundle, tmp_path):
    for name, kept in facts.items():
        game = Game.load(bundle, release / name)
        assert (what_is_kept(game), game.violations()) == (kept, [])
        play(game, 120, Autopilot.NONE if game.is_away else Autopilot.CAREFUL).saver.save(tmp_path / name)
        assert (game.minute, game.violations()) == (kept["minute"] + 120, [])
        assert Game.load(bundle, tmp_path / name).digest() == game.digest()


def test_every_text_that_its_saves_can_quote_is_still_there_in_both_languages(then, now):
    found = {key: find_text(now, key) for key in then.source_text if not key.startswith("interface.")}
    assert [key for key, it in found.items() if not (it and "ja" in it[0].versions(it[1]))] == []


def test_its_replay_opens_at_its_start_and_at_any_last_state(release, bundle):
    replay = read_replay(release / "two_days.replay")
    assert (Game.at_start_of(bundle, replay).seed, replay.end.minute) == (7, 3240)
    assert replay.end.world is None or Game.at_end_of(bundle, replay).minute == 3240


def test_its_bundle_is_still_the_one_that_its_replay_names(release, then):
    assert then.content_digest == read_replay(release / "two_days.replay").start.content_digest


def test_its_mods_build_on_the_core_of_today(release, tmp_path):
    names = [it for it in pack_names(release) if it != "core" and not it.endswith(".pack")]
    built = decode_bundle(build_bundle(unpack_packs(tmp_path, *names, release=release), CACHE))
    assert {pack.pack_id for pack in built.packs} == {"core", *names}


def test_its_own_core_builds(release, tmp_path):
    built = decode_bundle(build_bundle(unpack_packs(tmp_path, "core", "rootlands", release=release), CACHE))
    assert {pack.pack_id for pack in built.packs} == {"core", "rootlands"}
