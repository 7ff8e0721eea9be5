"""Saving, loading, and going on under other content."""

import json
import zlib
from pathlib import Path

import pytest

from packschema.commands import SetContentFilter
from tests.runtime.story.writing import ASKS, counter, counts, event, happened
from tests.support import bundle_with, game_with, play, wait
from thetree.autopilot import Autopilot
from thetree.game import Game
from thetree.saves import folder, world_file
from thetree.saves.errors import SaveError


@pytest.fixture
def slot(tmp_path):
    return tmp_path / "slot"


def contents(path):
    return {file.name: file.read_bytes() for file in path.iterdir()}


def edit_manifest(slot, **changes):
    manifest = json.loads((slot / "manifest.json").read_text())
    (slot / "manifest.json").write_text(json.dumps({**manifest, **changes}))


def replace_world(slot, world):
    (slot / "world.bin").write_bytes(world)
    edit_manifest(slot, checksum_world=folder.checksum(world))


def test_sys_sav_001_saving_often_changes_nothing(core, slot):
    """SYS-SAV-001, SYS-SAV-002"""
    unbroken, game = Game.new(core, 3), Game.new(core, 3)
    for _ in range(32):
        play(game, 97, Autopilot.RANDOM).save(slot)
        game = Game.load(core, slot)
        assert game.digest() == play(unbroken, 97, Autopilot.RANDOM).digest()
    assert game._sim.state.random_counters == unbroken._sim.state.random_counters != {}


def test_sys_sav_006_no_time_passes_in_the_first_frame_after_a_load(core, slot):
    """SYS-SAV-006"""
    game = play(Game.new(core), 10)
    game.set_speed(4)
    game.save(slot)
    loaded = Game.load(core, slot)
    loaded.resume()
    assert (loaded.advance(5000), loaded.minute, loaded.top_bar().speed) == (0, 370, 4)
    assert loaded.advance(125) == 1


def test_sys_sav_008_the_content_filter_is_not_weakened_by_a_load(core, slot):
    """SYS-SAV-008"""
    game = Game.new(core)
    game.submit(SetContentFilter(content_filter="disable"))
    game.save(slot)
    edit_manifest(slot, enabled_filter_profile="none")
    assert Game.load(core, slot).top_bar().content_filter == "disable"


def test_a_fork_goes_its_own_way(core):
    game = play(Game.new(core), 300)
    before = game.digest()
    assert play(game.fork(), 300).digest() != before == game.digest()
    assert play(game.fork(), 300).digest() == play(game, 300).digest()


def overdrawn(slot):
    state = world_file.decode(world_file.inflate((slot / "world.bin").read_bytes()))
    state.ledger.opening_balances["PLAYER_CASH"] = 1
    replace_world(slot, world_file.compress(world_file.encode(state)))


def linked(slot):
    (slot / "world.bin").rename(slot.parent / "elsewhere")
    (slot / "world.bin").symlink_to(slot.parent / "elsewhere")


DAMAGE = {
    "checksum": lambda slot: (slot / "world.bin").write_bytes((slot / "world.bin").read_bytes()[:-20]),
    "no world.bin": lambda slot: (slot / "world.bin").unlink(),
    "manifest.json cannot be read": lambda slot: (slot / "manifest.json").write_text("{"),
    "update the game": lambda slot: edit_manifest(slot, format_version=99),
    "save_id": lambda slot: edit_manifest(slot, save_id="../../elsewhere"),
    "world cannot be read": lambda slot: replace_world(slot, zlib.compress(b"\x90")),
    "debits and credits": overdrawn,
    "link": linked,
}


@pytest.mark.parametrize("cause", DAMAGE)
def test_sys_sav_004_a_damaged_save_is_refused_by_cause_and_left_alone(core, slot, cause):
    """SYS-SAV-004"""
    Game.new(core).save(slot)
    DAMAGE[cause](slot)
    before = contents(slot)
    with pytest.raises(SaveError, match=cause):
        Game.load(core, slot)
    assert contents(slot) == before


def test_a_world_that_unpacks_past_the_limit_is_refused(core, slot, monkeypatch):
    Game.new(core).save(slot)
    monkeypatch.setattr(world_file, "MAX_WORLD_BYTES", 2**20)
    replace_world(slot, zlib.compress(bytes(2**21)))
    with pytest.raises(SaveError, match="limit of 1 MiB"):
        Game.load(core, slot)


@pytest.mark.parametrize("stranger", ["notes.txt", "manifest.json", "world.bin"])
def test_saving_never_replaces_what_is_not_a_save(core, slot, stranger):
    slot.mkdir()
    (slot / stranger).write_text("mine")
    with pytest.raises(SaveError, match="new or empty folder"):
        Game.new(core).save(slot)
    assert contents(slot) == {stranger: b"mine"}


@pytest.mark.parametrize("failing_rename", [1, 2])
def test_sys_sav_003_a_failed_save_keeps_the_last_one(core, slot, monkeypatch, failing_rename):
    """SYS-SAV-003"""
    game = Game.new(core)
    game.save(slot)
    before, renames, rename = contents(slot), [], Path.rename

    def flaky(path, target):
        renames.append(path)
        if len(renames) == failing_rename:
            raise OSError(28, "No space left on device")
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", flaky)
    with pytest.raises(SaveError, match="No space"):
        play(game, 5).save(slot)
    assert contents(slot) == before


def test_autosaves_keep_three_generations_of_each_game(core):
    game, other = Game.new(core), Game.new(core).autosave()
    assert game.wants_autosave
    paths = [play(game, 1).autosave() for _ in range(5)]
    assert not game.wants_autosave
    assert sorted(Game.load(core, path).minute for path in set(paths)) == [363, 364, 365]
    assert Game.load(core, other).minute == 360


def test_a_save_names_the_pack_it_lacks_and_opens_with_more(core, slot):
    game_with().save(slot)
    with pytest.raises(SaveError, match=r"mod 1\.0"):
        Game.load(core, slot)
    Game.new(core).save(slot)
    assert "a" in happened(play(Game.load(bundle_with(event("a")), slot), 1440))


def test_a_save_follows_a_rename(slot):
    game_with(event("old", counts("n"))).save(slot)
    game = wait(Game.load(bundle_with(event("new", counts("n")), "renamed: {event.t.old: event.t.new}"), slot), 1440)
    assert (happened(game), counter(game, "n")) == (["new"], 1)


def test_a_refused_swap_keeps_the_old_game(core):
    game = wait(game_with(), 100)
    before = game.digest()
    with pytest.raises(SaveError):
        game.swap_bundle(core)
    assert game.digest() == before
    assert wait(game, 100).digest() == wait(game_with(), 200).digest()


def test_an_open_event_that_has_vanished_is_dropped():
    game = game_with(event("a", ASKS))
    game.swap_bundle(bundle_with())
    assert (game.dialog(), game.notices()[-1].text) == (None, "event.t.a is no longer in the game.")


def test_a_retuned_table_applies_from_now_on_and_says_so():
    game = wait(game_with(), 5)
    gold = game.top_bar().gold
    game.swap_bundle(bundle_with("balance.economy: {override: true, balance_version: 2, starting_gold: 1}"))
    assert game.top_bar().gold == gold
    assert "retuned" in game.notices()[-1].text
