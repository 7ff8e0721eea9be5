"""Whole expeditions: the island, the inn meanwhile, what comes home, saves and replays."""

from collections import Counter

import pytest

from tests.runtime.expedition.camp import ISLAND, QUIET, Camp, rootlands_with
from tests.runtime.expedition.castaway import STEPS, Castaway
from tests.runtime.trade.small_inn import tuned
from tests.support import bundle_with, wait
from thetree.game import Game
from thetree.playback import play_back
from thetree.projections import expedition, island
from thetree.saves.replays.file import read_replay, write_replay
from thetree.systems.expedition import context, space, vitals
from thetree.systems.records import inventory
from treeschema import commands
from treeschema.scalars import Deed

SET_OUT = commands.StartExpedition(island=ISLAND)


def landed(seed=1, bundle=None):
    game = Game.new(bundle or rootlands_with(), seed)
    assert game.submit(SET_OUT).ok
    return game


def census(scene):
    return Counter(
        scene.tile_ids[ord(it) - island.FIRST_CODE].removeprefix("tile.")
        for it in "".join(scene.ground + scene.objects)
    )


@pytest.mark.parametrize("seed", range(1, 7))
def test_every_island_is_160_by_100_with_a_coast_and_all_that_the_quests_need(seed):
    scene = landed(seed).project(island.scene)
    tiles, water = census(scene), scene.ground[0][0]
    assert (len(scene.ground[0]), len(scene.ground), len(scene.objects)) == (160, 100, 100)
    assert set("".join(scene.ground[:14] + scene.ground[-14:] + [row[:14] + row[-14:] for row in scene.ground])) == {
        water
    }
    assert sum(row[22:-22].count(water) for row in scene.ground[22:-22]) > 300
    rock = sum(tiles[it] for it in ("stone", "coal", "iron", "gold"))
    assert (0.03 < tiles["coal"] / rock < 0.05, 0.02 < tiles["iron"] / rock < 0.04, tiles["gold"] > 1) == (True,) * 3
    assert (tiles["miners_chest"], tiles["torch"], tiles["boat"], tiles["tree"] > 60, tiles["planks"] > 0) == (
        1,
        2,
        1,
        True,
        True,
    )


def test_the_island_follows_from_the_seed_however_its_making_is_spread_out():
    game = Game.new(rootlands_with(), 1)
    before, percents = game.digest(), [0]
    while percents[-1] < 100:
        percents.append(game.project(expedition.advance_generation, ISLAND))
    assert (game.digest(), len(percents) > 500, percents) == (before, True, sorted(percents))
    game.submit(SET_OUT)
    assert game.digest() == landed(1).digest()
    assert game.project(island.scene).ground != landed(2).project(island.scene).ground


def test_from_bare_hands_to_an_iron_pick_through_a_night_and_home_with_goods_that_balance(tmp_path):
    game = landed(bundle=rootlands_with(QUIET.replace("started_by: player", "started_by: itself")))
    me, sim = Castaway(game), game._sim
    me.gather("wood", 4, "tree")
    for name, times in (("plank", 4), ("stick", 2), ("wood_pick", 1), ("door", 1)):
        me.craft(name, times)
    me.gather("cobble", 3, "stone")
    me.craft("stone_pick")
    me.gather("iron_ore", 4, "iron")
    me.gather("coal", 4, "coal")
    me.gather("cobble", 22, "stone")
    me.craft("furnace")
    around = [(me.square[0] + x, me.square[1] + y) for x, y in STEPS]
    for name, square in zip(("furnace", "door", "cobble", "cobble"), around, strict=True):
        me.put_down(name, square)
    me.craft("iron_ingot", 3)
    me.until(lambda: me.count("iron_ingot") == 3)
    me.craft("iron_pick")
    assert (me.scene.owner.is_indoors, me.scene.is_night, me.tier) == (True, False, 3)

    me.until(lambda: sum(it.definition_id == "creature.wight" for it in me.scene.creatures) == 6, seconds=500)
    me.until(lambda: not me.scene.is_night, seconds=400)
    assert context.times_done(sim, Deed.NIGHTS, ISLAND) == 1
    me.gather("wood", 6, "tree")
    me.walk(me.way_to(lambda square, _: square == me.scene.landing, me.tier))

    def stock():
        goods = ("item.ore.iron", "item.supply.charcoal")
        return sim.state.goods.materials, *(inventory.total_available(sim, it) for it in goods)

    before, (wood, cobble, ore, coal) = stock(), map(me.count, ("wood", "cobble", "iron_ore", "coal"))
    me.order(commands.EndExpedition())
    assert [now - was for now, was in zip(stock(), before, strict=True)] == [2 * wood + cobble // 2, ore, 2 * coal]
    assert [me.count(it) for it in ("wood", "cobble", "iron_ore", "coal", "iron_pick")] == [0, cobble % 2, 0, 0, 1]
    wait(game, 10)
    assert [key for key, it in sorted(sim.state.progress.quests.items()) if it.state == "active"] == [
        "quest.rootlands.gold",
        "quest.rootlands.heartroot",
    ]
    assert game.violations() == []

    write_replay(tmp_path / "it.replay", game.recorder.replay())
    replay = read_replay(tmp_path / "it.replay")
    twin = Game.at_start_of(game.bundle, replay)
    assert (play_back(twin, replay).describe(), twin.digest()) == ("", game.digest())
    assert len(sim.state.commands.records) == 2


def test_a_save_and_a_replay_in_the_middle_of_a_minute_and_of_a_stroke(tmp_path):
    game = landed()
    game.submit(commands.Steer(y=-1))
    for _ in range(13):
        game.run_substep()
    game.submit(commands.Steer())
    game.submit(commands.Wield(x=32))
    for _ in range(4):
        game.run_substep()
    game.saver.save(tmp_path / "save")
    loaded, replayed = Game.load(game.bundle, tmp_path / "save"), Game.at_start_of(game.bundle, game.recorder.replay())
    assert play_back(replayed, game.recorder.replay()).describe() == ""
    assert (loaded.substep, loaded.project(island.scene)) == (7, game.project(island.scene))
    for _ in range(1003):
        loaded.run_substep()
    assert wait(game, 101).digest() == loaded.digest() == wait(replayed, 101).digest()


def test_real_time_passes_in_substeps_at_the_usual_pace_whatever_the_speed():
    game = landed()
    game.pacer.set_speed(4)
    game.pacer.resume()
    assert [(game.pacer.advance(ms), game.substep) for ms in (49, 1, 400, 100)] == [(0, 0), (0, 1), (0, 9), (1, 1)]


def test_it_costs_two_action_points_and_the_inn_does_without_its_owner():
    game = wait(Game.new(rootlands_with(), 1), 5)
    workforce, room = game._sim.state.workforce, game._sim.state.workforce.owner_facility_id
    quality = game._sim.state.facilities[room].terms["standard"].quality
    assert game.submit(SET_OUT).ok
    assert (game.top_bar().action_points, game._sim.state.facilities[room].terms["standard"].quality) == (
        1,
        quality - 10,
    )
    assert "owner" not in [it.id for it in wait(game, 60).snapshot().people]
    talk = commands.QueuePersonalAction(action="owner_action.talk", target_id="character.mira")
    refused = [game.submit(it).reason for it in (SET_OUT, talk, commands.SetOwnerPresence(facility_id=room))]
    assert refused == ["You are away in the Rootlands."] * 3
    assert game.submit(commands.EndExpedition()).ok
    assert (wait(game, 30).violations(), workforce.owner_facility_id, workforce.owner_present) == ([], room, True)
    assert game.submit(SET_OUT).reason == "needs action points 2, has 1"


def test_leaving_from_anywhere_but_the_boat_costs_half_and_what_is_kept_stays_in_the_pack():
    camp = Camp()
    camp.give(raw_meat=4, iron_ore=6, wool=8)
    meat = inventory.total_available(camp.sim, "item.food.monster_meat")
    assert camp.refusal(commands.EndExpedition()) == "You are not at the boat."
    camp.order(commands.EndExpedition(abandon=True, keep=["gear.iron_ore"]))
    assert (camp.held, inventory.total_available(camp.sim, "item.food.monster_meat") - meat) == (
        {"iron_ore": 3, "wool": 1},
        2,
    )
    assert camp.game.history.notices()[-1].text == "You are back from the Rootlands, with: 2 Monster meat; 1 Linen."


def test_the_island_stays_as_it_was_left_and_nothing_on_it_stirs_meanwhile():
    camp = Camp(spawns=True)
    camp.put("planks")
    camp.order(commands.EndExpedition(abandon=True))
    before = repr(camp.sim.state.expeditions)
    assert repr(wait(camp.game, 1440)._sim.state.expeditions) == before
    camp.order(SET_OUT)
    assert camp.tile() == "planks"


def test_a_game_from_before_the_pack_opens_with_it_and_a_game_with_it_opens_without(tmp_path):
    wait(Game.new(bundle_with(), 1), 100).saver.save(tmp_path / "old")
    game = Game.load(rootlands_with(), tmp_path / "old")
    assert game.submit(SET_OUT).ok
    Castaway(game).gather("wood", 1, "tree")
    game.saver.save(tmp_path / "away")
    without = Game.load(bundle_with(), tmp_path / "away")
    assert ("“The Rootlands” is no longer in the game." in without.saver.load_notes(), without.is_away) == (True, False)
    wait(without, 1440).saver.save(tmp_path / "home")
    again = Game.load(rootlands_with(), tmp_path / "home")
    assert (again.submit(SET_OUT).ok, Castaway(again).count("wood")) == (True, 1)
    assert again.project(island.scene).objects == game.project(island.scene).objects


def test_what_has_gone_from_a_pack_goes_from_the_island():
    camp = Camp()
    camp.put("snare")
    camp.put("pit", (0, 1))
    camp.hold("snare")
    camp.conjure("wisp", 100)
    camp.game.swap_bundle(
        tuned(camp.game.bundle, dict.fromkeys(("tile.snare", "tile.pit", "gear.snare", "creature.wisp")))
    )
    camp.wait(1)
    assert (camp.tile(), camp.tile(0, 1), camp.held, camp.beasts) == ("grass", "sand", {}, [])


SILVER = """
tile.t.silver:
  {extends: tile.stone, display_name: Silver, mining: {ms: 8000, needs: {tier: 4}, drops: loot.t.silver}}
loot.t.silver: {always: {it: {gear: gear.t.silver}}}
gear.t.silver: {display_name: Silver, at_the_inn: {item: item.t.silver}}
item.t.silver: {display_name: Silver, base_sell_price: 40}
gear.t.drill: {display_name: Drill, stack: 1, tool: {kind: pick, tier: 4, speed_percent: 800}}
craft.t.drill: {inputs: {gear.iron_ingot: 4}, output: gear.t.drill}
island.rootlands:
  override: true
  terrain: {ores: {silver: {tile: tile.t.silver, within: tile.stone, per_thousand: 20}}}
"""


def test_a_pack_adds_an_ore_and_a_tool_with_no_code():
    plain, silvered = (landed(bundle=rootlands_with(it)).project(island.scene) for it in (QUIET, QUIET + SILVER))
    assert census(silvered)["t.silver"] == census(plain)["stone"] - census(silvered)["stone"] > 15
    camp = Camp(content=QUIET + SILVER)
    camp.put("t.silver")
    camp.hold("iron_ingot", 4)
    camp.order(commands.CraftGear(craft="craft.t.drill"))
    camp.order(commands.Wield(x=32))
    assert camp.seconds_until(lambda: "t.silver" in camp.held) == 1
    camp.trip.at = space.middle_of(camp.out.map.landing)
    camp.order(commands.EndExpedition())
    assert inventory.total_available(camp.sim, "item.t.silver") == 1


@pytest.mark.parametrize(
    "terrain",
    [{"coast": {"bay_tiles": 2}}, {"rivers": {"bend_steps": 1}}, {"ruins": {"village": {"spread_tiles": 32}}}],
)
def test_a_pack_shapes_the_bays_the_bends_and_the_villages(terrain):
    usual = landed().project(island.scene)
    other = landed(bundle=tuned(rootlands_with(), {ISLAND: {"terrain": terrain}})).project(island.scene)
    assert (usual.ground, usual.objects) != (other.ground, other.objects)


def test_going_home_while_defeated_costs_nothing_more():
    camp = Camp()
    camp.give(wood=8)
    vitals.hurt(camp.out, camp.trip.health)
    assert camp.held == {"wood": 4}
    camp.order(commands.EndExpedition(abandon=True, keep=["gear.wood"]))
    assert camp.held == {"wood": 4}
