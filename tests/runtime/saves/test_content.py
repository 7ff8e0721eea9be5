"""Going on under packs that were added, retuned, renamed or taken away."""

from dataclasses import replace

import pytest

from tests.released import FIRST_RELEASE
from tests.runtime.saves.keeping import INN, STORY, busy_game, contents, edit_state, inn
from tests.runtime.story.writing import counter, event, flags, happened
from tests.runtime.trade.small_inn import tuned
from tests.support import bundle_with, play, wait, wait_until
from thetree.bundles import BUILT_IN_BUNDLE, open_bundle
from thetree.engine.grid import node_at
from thetree.game import Game
from thetree.saves.errors import SaveError
from thetree.saves.renames import Renamer
from thetree.state.story import EventInstance
from thetree.systems.place import world
from treeschema.bundle import BundleError, PackEntry, decode_bundle, encode_bundle
from treeschema.space import Layer

RENAMED = {
    "event.t.hello": "event.t.greeting",
    "event.t.question": "event.t.riddle",
    "facility.small.diner": "facility.small.pie_shop",
    "fixture.small.corridor": "fixture.small.hall",
    "guest.small.walker": "guest.small.rambler",
    "item.small.pie": "item.small.tart",
    "role.small.hand": "role.small.help",
}


def with_pack(bundle, pack_id, *, cosmetic):
    pack = PackEntry(pack_id=pack_id, version="2.1", name=pack_id, language="en", cosmetic=cosmetic)
    return replace(bundle, packs=(*bundle.packs, pack))


def renamed_inn():
    content = (INN + STORY).replace("waved", "greeted").replace("name: waves", "name: greetings")
    for old, new in RENAMED.items():
        content = content.replace(old, new)
    bundle = bundle_with(content, f"renamed: {RENAMED}")
    names = {"flag.waved": "flag.greeted", "counter.waves": "counter.greetings"}
    return decode_bundle(encode_bundle(replace(bundle, renamed={**bundle.renamed, **names})))


def changed_inn():
    retuned = INN.replace("starting_gold: 20000", "starting_gold: 1, balance_version: 1000")
    without_diner = retuned.replace("facility.small.diner", "facility.small.other")
    return bundle_with(without_diner + event("added"))


def test_a_missing_pack_is_named_and_the_save_is_untouched(slot):
    Game.new(with_pack(inn(), "harvest_moon", cosmetic=False)).saver.save(slot)
    before = contents(slot)
    with pytest.raises(SaveError, match=r"lacks: harvest_moon 2\.1"):
        Game.load(inn(), slot)
    assert contents(slot) == before


def test_a_missing_cosmetic_pack_is_named_and_changes_nothing(slot):
    game = Game.new(with_pack(inn(), "winter_art", cosmetic=True))
    game.saver.save(slot)
    loaded = Game.load(inn(), slot)
    (note,) = loaded.saver.load_notes()
    assert ("winter_art 2.1" in note, loaded.digest()) == (True, game.digest())


def test_added_content_plays_and_a_vanished_room_stays_as_a_placeholder(game, slot):
    loaded = Game.load(with_pack(changed_inn(), "newcomer", cosmetic=False), slot)
    assert loaded.top_bar().gold > 10_000, "the new starting gold is for new games"
    assert loaded.text(loaded._sim.phrase("notice.rebalanced").key) in loaded.saver.load_notes()
    before, after = (it.snapshot().rooms[1] for it in (game, loaded))
    assert (after.id, after.x, after.width, after.cause) == (before.id, before.x, before.width, "missing_definition")
    assert "added" in happened(play(loaded, 1200))
    loaded.saver.save(copy := slot.with_name("copy"))
    assert (Game.load(loaded.bundle, copy).digest(), loaded.violations()) == (loaded.digest(), [])


def test_a_save_follows_renames_of_ids_texts_flags_and_counters(game, slot):
    dialog = wait_until(game, game.dialog)
    game.saver.save(slot)
    loaded = Game.load(renamed_inn(), slot)
    assert loaded.saver.load_notes() == []
    assert (loaded.dialog().event_id, loaded.dialog().paragraphs) == ("event.t.riddle", ("Quince has one.",))
    assert dialog.paragraphs == ("Quince has one.",)
    assert [(it.title, it.paragraphs) for it in loaded.history.pages()] == [("Hello", ("Someone waves.",))]
    assert [it.name for it in loaded.snapshot().people] == [it.name for it in game.snapshot().people]
    assert (flags(loaded), counter(loaded, "greetings")) == ({"greeted"}, 1)
    assert loaded._sim.state.ledger_entries == game._sim.state.ledger_entries
    assert happened(play(loaded, 1200)) == ["greeting", "riddle"]
    assert (counter(loaded, "greetings"), loaded.violations()) == (1, [])


def test_an_id_that_starts_with_a_renamed_one_is_left_alone_and_merged_goods_add_up():
    renamer = Renamer(replace(inn(), renamed={"event.t": "event.u", "item.a": "item.c", "item.b": "item.c"}))
    world = {"keys": ["event.t.hello", "event.t.hello.title"], "created": {"item.a": 1, "item.b": 2}}
    assert renamer.world(world) == {**world, "created": {"item.c": 3}}


def test_a_relationship_keeps_its_directions_when_a_new_id_sorts_the_other_way():
    pair = {"actor_a": "character.a", "actor_b": "character.m", "a_to_b": "fond", "b_to_a": "wary"}
    renamer = Renamer(replace(inn(), renamed={"character.a": "character.z"}))
    assert renamer.value({"character.a character.m": pair}) == {
        "character.m character.z": {
            "actor_a": "character.m",
            "actor_b": "character.z",
            "a_to_b": "wary",
            "b_to_a": "fond",
        }
    }


@pytest.mark.parametrize("new", ["item.nowhere", "event.t.hello"])
def test_a_bundle_whose_renames_lead_nowhere_is_refused(new):
    with pytest.raises(BundleError, match="cannot follow"):
        decode_bundle(encode_bundle(replace(inn(), renamed={"item.old": new})))


def test_a_refused_swap_keeps_the_old_game(game, core):
    twin = game.fork()
    with pytest.raises(SaveError):
        game.swap_bundle(core)
    assert wait(game, 100).digest() == wait(twin, 100).digest()


def test_an_open_event_that_has_vanished_is_dropped(game):
    wait_until(game, game.dialog)
    game.swap_bundle(changed_inn())
    assert game.dialog() is None
    assert "“A question” is no longer in the game." in game.saver.losses()


def test_guests_who_are_walking_follow_a_shorter_time_between_plans():
    game = busy_game()
    guests = game._sim.state.guests.values()
    wait_until(game, lambda: any(it.state == "moving" and it.wake_at > game.minute + 1 for it in guests))
    hasty = tuned(game.bundle, {"balance.construction": {"walking": {"replan_minutes": 1}}})
    game.swap_bundle(decode_bundle(encode_bundle(hasty)))
    assert play(game, 30).violations() == []


VASE = "fixture.t.vase: {display_name: Vase, function: decoration, build_gold: 1}\n"


def with_a_vase(slot):
    game = Game.new(bundle_with(INN + VASE))
    world.add_fixture(game._sim, "fixture.t.vase", node_at((0, 0), Layer.FRONT))
    game.saver.save(slot)


def vases(game):
    return [key for key, it in game._sim.state.world.fixtures.items() if it == "fixture.t.vase"]


@pytest.mark.parametrize(
    ("change", "function", "layer"),
    [
        ("partition, damping_percent: 50", "partition", Layer.FRONT),
        ("decoration, layer: back", "decoration", Layer.BACK),
    ],
)
def test_a_fixture_follows_its_definition_to_a_new_function_or_layer(slot, change, function, layer):
    with_a_vase(slot)
    loaded = Game.load(bundle_with(INN + VASE.replace("decoration", change)), slot)
    assert (vases(loaded), loaded.saver.load_notes()) == ([f"{function}:{node_at((0, 0), layer)}"], [])
    assert play(loaded, 30).violations() == []


def test_a_fixture_with_no_room_in_its_new_function_is_not_said_to_have_gone(slot):
    with_a_vase(slot)
    loaded = Game.load(bundle_with(INN + VASE.replace("decoration", "corridor")), slot)
    assert loaded.saver.losses() == ["“Vase” has changed, and no longer fits where it was."]


def test_losses_are_told_by_name_and_the_reduced_game_replaces_nothing_of_the_whole(game, slot):
    autosaves = [game.saver.autosave() for _ in range(3)]
    before = [contents(it) for it in (slot, *autosaves)]
    reduced = Game.load(changed_inn(), slot)
    assert reduced.saver.losses() == ["“Diner” is no longer in the game."]
    for _ in range(4):
        wait(reduced, 1).saver.autosave()
    with pytest.raises(SaveError, match="another game"):
        reduced.saver.save(slot)
    assert [contents(it) for it in (slot, *autosaves)] == before


def test_a_lost_event_that_was_yet_to_come_is_not_named(game, slot):
    scheduled = EventInstance("evt-9", "event.t.question", game.minute + 500)
    edit_state(slot, lambda state: state.story.scheduled.update({scheduled.id: scheduled}))
    told = Game.load(bundle_with(INN), slot).saver.losses()
    assert told == ["Part of the story that was under way is no longer in the game."]


def test_a_save_of_the_first_release_names_what_it_loses(core):
    told = Game.load(core, FIRST_RELEASE / "island", built_in=lambda: open_bundle(BUILT_IN_BUNDLE)).saver.losses()
    assert told == [f"“{name}” is no longer in the game." for name in ("The Rootlands", "Something to dig with")]
