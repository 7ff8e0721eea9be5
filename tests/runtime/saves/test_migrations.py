"""The chain of formats. The older formats here are synthetic; the frozen saves are real."""

import json
from copy import deepcopy

import msgspec
import pytest

from packc.api import build_bundle
from tests.runtime.saves.keeping import TESTS, contents, first, inn, lost, plain_world, put_world
from tests.support import choose, play, wait
from thetree.game import Game
from thetree.saves import folder, migrations, world_file
from thetree.saves.errors import SaveError
from thetree.saves.migrations.needs import five_needs_to_six
from tools.freeze_save import facts_of
from treeschema.bundle import decode_bundle

NEEDS = json.loads((TESTS / "fixtures" / "synthetic_five_needs.json").read_text())


def visitors_become_guests(world):
    return {"guests" if key == "people" else key: part for key, part in world.items()}


@pytest.fixture
def old_save(game, slot, monkeypatch):
    """Two formats behind. Its second step works only on what its first has made."""
    world = plain_world(slot)
    world["people"] = {key: guest | NEEDS["before"] for key, guest in world.pop("guests").items()}
    put_world(slot, world)
    monkeypatch.setattr(migrations, "CHAIN", (*migrations.CHAIN, visitors_become_guests, five_needs_to_six))
    return slot


def test_a_save_two_formats_behind_takes_each_step_in_turn(game, old_save):
    """SYS-SAV-005"""
    before, loaded = contents(old_save), Game.load(inn(), old_save)
    assert list(loaded._sim.state.guests) == list(game._sim.state.guests) != []
    assert first(loaded._sim.state.guests).needs == NEEDS["after"]["needs"]
    assert "MIGRATED" in [record.code for record in loaded.history.diagnostics()]
    assert (wait(loaded, 60).violations(), contents(old_save)) == ([], before)


def test_a_migrated_save_is_kept_for_good_when_it_is_overwritten(old_save):
    before, loaded = contents(old_save), Game.load(inn(), old_save)
    for _ in range(4):
        loaded.saver.save(old_save)
    (kept,) = folder.backups_of(old_save).glob("format-*")
    assert contents(kept) == before
    assert folder.read_manifest(old_save).format_version == folder.read_manifest(kept).format_version + 2


def test_a_failed_step_is_named_with_the_ids_at_fault(old_save):
    world = plain_world(old_save)
    del first(world["people"])["needs"]["rest"]
    put_world(old_save, world)
    before, last = contents(old_save), migrations.current_format()
    with pytest.raises(SaveError, match=rf"{last - 1} to {last}.*`five_needs_to_six` failed: unit-\d+ lacks rest"):
        Game.load(inn(), old_save)
    assert contents(old_save) == before


def test_five_needs_become_six_and_only_six_are_written(old_save):
    """SYS-GST-009"""
    world = {"seed": 1, "guests": {"unit-1": deepcopy(NEEDS["before"])}}
    assert five_needs_to_six(world) == {"seed": 1, "guests": {"unit-1": NEEDS["after"]}}
    assert world["guests"]["unit-1"] == NEEDS["before"]
    Game.load(inn(), old_save).saver.save(old_save)
    for guest in plain_world(old_save)["guests"].values():
        assert {field: guest[field] for field in NEEDS["after"]} == NEEDS["after"]


@pytest.mark.parametrize("field", ["needs", "need_rates"])
@pytest.mark.parametrize("change", [{"sleep": 1}, {"thirst": 1}, {"fun": 1.5}, {"fun": True}])
def test_mixed_or_unknown_needs_are_never_guessed_at(field, change):
    """SYS-GST-009"""
    with pytest.raises(ValueError, match="unit-1"):
        five_needs_to_six({"guests": {"unit-1": NEEDS["before"] | {field: NEEDS["before"][field] | change}}})


def test_todays_format_has_exactly_the_six_needs(game, slot):
    """SYS-GST-009"""
    world = plain_world(slot)
    first(world["guests"]).update(NEEDS["before"])
    put_world(slot, world)
    with pytest.raises(SaveError, match="six needs"):
        Game.load(inn(), slot)


@pytest.mark.parametrize("format_version", range(1, migrations.current_format() + 1))
def test_the_frozen_save_of_every_format_opens_and_plays_on(format_version, slot):
    fixture = TESTS / "fixtures" / f"save_format_{format_version}"
    world = migrations.migrate(plain_world(fixture / "save"), format_version)
    rewritten = world_file.encode(world_file.decode(msgspec.msgpack.encode(world)))
    assert lost(world, msgspec.msgpack.decode(rewritten)) == [], "a field that goes needs a migration"

    bundle = decode_bundle(build_bundle([fixture / "pack"]))
    game = Game.load(bundle, fixture / "save")
    facts = json.loads((fixture / "facts.json").read_text())
    assert (facts_of(game), game.violations()) == (facts, [])
    assert choose(game, "open").ok
    assert play(game, 1440).minute == facts["minute"] + 1440
    assert ("event.keepsake.thanks" in game.history.events_happened(), game.violations()) == (True, [])
    game.saver.save(slot)
    assert Game.load(bundle, slot).digest() == game.digest()
