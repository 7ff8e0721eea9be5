"""Mining, placing, crafting and the pack."""

from collections import Counter

import pytest

from tests.runtime.expedition.camp import Camp, rootlands_with
from thetree.projections import expedition, island
from thetree.systems.expedition import loot
from treeschema.commands import CraftGear, Interact, MoveStack, PlaceTile, SelectSlot, Steer, Wield

EAST = {"x": 32, "y": 0}


@pytest.mark.parametrize(
    ("tile", "tool", "seconds", "gives"),
    [
        ("stone", "wood_pick", 2, "cobble"),
        ("stone", "stone_pick", 1, "cobble"),
        ("stone", "iron_pick", 0.6, "cobble"),
        ("coal", "wood_pick", 2.7, "coal"),
        ("iron", "stone_pick", 1.7, "iron_ore"),
        ("gold", "iron_pick", 1.4, "gold_ore"),
        ("tree", "stick", 4, "wood"),
        ("tree", "wood_axe", 2, "wood"),
        ("log", "stone_axe", 1.15, "wood"),
        ("tree", "iron_axe", 0.7, "wood"),
        ("planks", "iron_axe", 2, "plank"),
        ("cobble", "stick", 2.5, "cobble"),
        ("torch", "stick", 0.05, "torch"),
        ("sand", "stick", 0.6, "sand"),
        ("grass", "stick", 0.8, "dirt"),
    ],
)
def test_mining_takes_the_tiles_time_over_the_tools_speed(tile, tool, seconds, gives):
    camp = Camp()
    camp.put(tile)
    camp.hold(tool)
    camp.order(Wield(**EAST))
    assert camp.seconds_until(lambda: camp.tile() != tile) == seconds
    assert camp.held == {tool: 1, gives: 1}


@pytest.mark.parametrize(
    ("tile", "tool", "needs"),
    [("stone", "iron_axe", "Wooden pick"), ("iron", "wood_pick", "Stone pick"), ("gold", "stone_pick", "Iron pick")],
)
def test_too_weak_a_tool_mines_nothing_and_says_what_would(tile, tool, needs):
    camp = Camp()
    camp.put(tile)
    camp.hold(tool)
    camp.order(Wield(**EAST))
    camp.wait(1.5)
    assert (camp.tile(), camp.told()) == (tile, [f"This is too hard. It needs at least: {needs}."])


def test_progress_is_shown_and_lost_by_letting_go_and_a_held_button_spares_the_ground():
    camp = Camp()
    camp.put("tree")
    camp.order(Wield(**EAST))
    camp.wait(3)
    assert camp.game.project(island.scene).work == island.Work((33, 32), "", 75)
    assert sum(it.kind is island.CueKind.STROKE for it in camp.game.project(island.cues, 0)) == 7
    camp.order(Wield(held=False))
    camp.order(Wield(**EAST))
    assert camp.seconds_until(lambda: camp.tile() != "tree") == 4
    camp.wait(3)
    assert camp.tile() == "grass"


def test_nothing_is_mined_out_of_reach_or_into_a_full_pack():
    camp = Camp()
    camp.put("tree", (3, 0), (1, 0))
    camp.order(Wield(x=96))
    camp.wait(5)
    camp.give(stick=36 * 64)
    camp.order(Wield(**EAST))
    camp.wait(5)
    assert (camp.tile(3), camp.tile(), camp.told()) == ("tree", "tree", ["Your pack is full."])


def test_placing_uses_one_up_and_never_shuts_a_body_in():
    camp = Camp()
    assert camp.refusal(PlaceTile(**EAST)) == "What you are holding cannot be put down."
    camp.hold("cobble", 2)
    camp.conjure("sheep", -32)
    camp.order(PlaceTile(**EAST))
    refusals = [camp.refusal(PlaceTile(x=x)) for x in (32, 0, -32, 200)]
    assert (camp.tile(), camp.held) == ("cobble", {"cobble": 1})
    assert refusals == ["Something is in the way."] * 3 + ["That is out of reach."]


def test_sand_bridges_water_on_which_a_torch_will_not_stand():
    camp = Camp()
    camp.put("water")
    camp.hold("torch")
    assert camp.refusal(PlaceTile(**EAST)) == "That will not stand on this: Water."
    camp.hold("sand")
    camp.order(PlaceTile(**EAST))
    assert camp.tile() == "sand"


RECIPES = """
plank 4 wood 1; stick 4 plank 2; torch 4 stick 1 coal 1; table 1 plank 4; door 1 plank 6;
campfire 1 cobble 3 stick 2 coal 1; wood_pick 1 plank 3 stick 2; stone_pick 1 cobble 3 stick 2;
iron_pick 1 iron_ingot 3 stick 2; wood_sword 1 plank 2 stick 1; stone_sword 1 cobble 2 stick 1;
iron_sword 1 iron_ingot 2 stick 1; bed 1 wool 3 plank 3; cooked_meat 1 raw_meat 1 coal 1; furnace 1 cobble 8;
wood_axe 1 plank 3 stick 2; stone_axe 1 cobble 3 stick 2; iron_axe 1 iron_ingot 3 stick 2
"""


def test_the_eighteen_recipes_that_need_no_station():
    camp, recipes = Camp(), [line.split() for line in RECIPES.split(";")]
    assert len(recipes) == sum(not it.station for it in rootlands_with().registry.crafts.values()) == 18
    for name, count, *inputs in recipes:
        assert camp.refusal(CraftGear(craft=f"craft.{name}")).startswith("needs ")
        camp.give(**dict(zip(inputs[::2], map(int, inputs[1::2]), strict=True)))
        assert not camp.game.project(expedition.crafts)[0].unavailable_because
        camp.order(CraftGear(craft=f"craft.{name}"))
        assert camp.held == {name: int(count)}
        camp.give(**{name: -int(count)})


@pytest.mark.parametrize(("metal", "seconds"), [("iron", 2.5), ("gold", 3.5)])
def test_smelting_takes_a_furnace_coal_and_time(metal, seconds):
    camp, smelt = Camp(), CraftGear(craft=f"craft.{metal}_ingot", times=2)
    camp.give(**{f"{metal}_ore": 2, "coal": 2})
    camp.put("furnace", (2, 0))
    assert camp.refusal(smelt) == "You must be beside this: Furnace."
    camp.put("furnace", (1, 1))
    camp.order(smelt)
    assert [camp.seconds_until(lambda n=n: camp.held == {f"{metal}_ingot": n}) for n in (1, 2)] == [seconds] * 2


def test_a_campfire_cooks_the_meat_in_hand_which_is_then_a_better_meal():
    camp = Camp()
    camp.put("campfire")
    camp.hold("raw_meat")
    camp.trip.food = 5
    assert camp.game.project(expedition.prompt).text == "Make: Roast meat"
    camp.order(Interact())
    assert camp.held == {"cooked_meat": 1}
    camp.put("leaves")
    camp.order(Interact())
    assert (camp.held, camp.trip.food) == ({}, 13)


def test_a_chest_holds_three_or_four_kinds_and_the_miners_twice_as_much():
    camp, ranges = Camp(), {"iron_ore": (1, 2), "coal": (2, 4), "plank": (3, 7), "cobble": (4, 9)}
    for table, times in (("loot.chest", 1), ("loot.miners_chest", 2)):
        finds = [loot.roll(camp.sim, table) for _ in range(200)]
        assert {len(it) for it in finds} == {3, 4}
        for name, (least, most) in ranges.items():
            assert {it[f"gear.{name}"] for it in finds} == {0, *range(least * times, most * times + 1, times)}
    camp.put("chest")
    camp.order(Interact())
    assert (camp.tile(), len(camp.held) >= 3) == ("grass", True)


def test_leaves_drop_an_apple_eight_times_in_a_hundred_and_a_wight_two_meats_in_forty():
    sim = Camp().sim
    assert 130 < sum(loot.roll(sim, "loot.windfall").total() for _ in range(2000)) < 190
    meats = Counter(loot.roll(sim, "loot.wight").total() for _ in range(1000))
    assert (sorted(meats), 360 < meats[2] < 440) == ([1, 2], True)


def test_the_pack_has_36_slots_of_which_ten_can_be_in_hand():
    camp = Camp()
    camp.give(apple=20, wood_pick=2)
    camp.order(MoveStack(slot=0, to=35))
    camp.order(MoveStack(slot=35, to=1))
    camp.order(MoveStack(slot=2, to=35))
    camp.order(MoveStack(slot=3))
    slots = camp.game.project(expedition.pack_view).slots
    assert {n: it for n, it in enumerate(slots) if it} == {
        1: ("gear.apple", 16),
        2: ("gear.apple", 4),
        35: ("gear.wood_pick", 1),
    }
    assert (len(slots), camp.game.submit(SelectSlot(slot=9)).ok, camp.game.submit(SelectSlot(slot=10)).ok) == (
        36,
        True,
        False,
    )


def test_a_snare_fills_by_the_clock_up_to_what_it_holds_and_wears_out():
    catch = {"one_of": {}, "always": {"it": {"gear": "gear.raw_meat"}}}
    camp = Camp({"tile.snare": {"produces": {"every_minutes": 10, "lifetime": 4}}, "loot.snared": catch})
    camp.hold("snare")
    camp.order(PlaceTile(**EAST))
    assert camp.refusal(Interact()) == "Snare: nothing yet."
    caught = []
    for minutes in (10, 50, 50):
        camp.wait(minutes / 2)
        assert camp.game.project(island.scene).full_traps == {(33, 32)}
        camp.order(Interact())
        caught.append(camp.held["raw_meat"])
    assert (caught, camp.tile()) == ([1, 3, 4], "grass")


@pytest.mark.parametrize(("tile", "pixels"), [("grass", 110), ("leaves", 79), ("water", 38)])
def test_the_owner_walks_110_pixels_a_second_and_less_in_leaves_or_water(tile, pixels):
    camp = Camp()
    camp.put(tile, *((x, 0) for x in range(5)))
    camp.order(Steer(x=1))
    camp.wait(1)
    assert camp.pixels == (pixels, 0)


def test_a_diagonal_is_no_faster_a_wall_stops_the_owner_and_a_near_miss_finds_the_gap():
    camp = Camp()
    camp.order(Steer(x=1, y=1))
    camp.wait(0.1)
    assert camp.pixels == (7.7, 7.7)
    camp.put("stone", (2, -1), (2, 1), (3, -1), (3, 0), (3, 1))
    camp.order(Steer(x=1))
    camp.wait(2)
    assert (64 < camp.pixels[0] <= 70, abs(camp.pixels[1]) <= 2) == (True, True)
