"""Health, creatures, houses and the night."""

import pytest

from tests.runtime.expedition.camp import Camp
from thetree.projections import island
from thetree.systems.expedition import context, space
from treeschema.commands import EndExpedition, Interact, SetContentFilter, Steer, Wield
from treeschema.scalars import ContentFilter, Deed

STILL_WIGHT = {"creature.wight": {"body": {"speed": 0}}}
RING = [(x, y) for x in range(-2, 3) for y in range(-2, 3) if 2 in (abs(x), abs(y))]


def blows(camp):
    return [it for it in camp.game.project(island.cues, 0) if it.kind is island.CueKind.HIT]


@pytest.mark.parametrize(
    ("weapon", "hits", "seconds"),
    [
        ("wood_sword", 4, 1.5),
        ("stone_sword", 3, 0.9),
        ("iron_sword", 2, 0.4),
        ("iron_pick", 4, 1.95),
        ("stick", 20, 19),
    ],
)
def test_a_monster_takes_so_many_hits_so_far_apart(weapon, hits, seconds):
    camp = Camp(STILL_WIGHT)
    camp.hold(weapon)
    camp.conjure("wight", 40)
    camp.order(Wield(x=40))
    assert (camp.seconds_until(lambda: not camp.beasts), len(blows(camp))) == (seconds, hits)
    assert camp.held["raw_meat"] in (1, 2)


@pytest.mark.parametrize(
    ("x", "y", "is_hit"), [(45, 0, True), (46, 0, False), (8, 40, True), (6, -40, False), (-35, 0, False)]
)
def test_a_sword_sweeps_46_pixels_and_80_degrees_to_each_side(x, y, is_hit):
    camp = Camp(STILL_WIGHT)
    camp.hold("wood_sword")
    wight = camp.conjure("wight", x, y)
    camp.order(Wield(x=100))
    assert wight.wounds == 5 * is_hit


def test_a_punch_hits_only_the_monster_within_64_pixels_that_is_nearest_to_the_aim():
    camp = Camp(STILL_WIGHT)
    wights = [camp.conjure("wight", *at) for at in ((64, 0), (0, 60), (-40, 0))]
    camp.order(Wield(x=64))
    assert [it.wounds for it in wights] == [0, 1, 0]


def test_monsters_close_in_at_55_pixels_a_second_and_take_six_every_second_and_a_half_between_them():
    camp = Camp()
    camp.trip.food = 10
    wights = [camp.conjure("wight", x) for x in (200, -200)]
    camp.wait(1)
    assert space.towards(camp.trip.at, wights[0].at) == (145 * space.PIXEL, 0)
    camp.seconds_until(lambda: camp.trip.health == 14)
    assert camp.seconds_until(lambda: camp.trip.health == 8) == 1.5


def test_bodies_are_solid_and_a_sheep_in_a_tunnel_is_pushed_out():
    camp = Camp()
    camp.put("stone", *((x, y) for x in range(3) for y in (-1, 1)))
    camp.conjure("sheep", 32)
    camp.order(Steer(x=1))
    for _ in range(240):
        camp.game.run_substep()
        assert not camp.out.bodies()[0].overlaps(camp.out.bodies()[1])
    assert camp.pixels[0] > 128


def test_a_sheep_is_shorn_in_a_second_and_again_after_a_minute():
    camp = Camp({"creature.sheep": {"body": {"speed": 0}}})
    camp.conjure("sheep", 40)
    camp.order(Wield(x=40))
    assert camp.seconds_until(lambda: camp.held) == 1
    wool = camp.held["wool"]
    assert (wool in (2, 3), camp.game.project(island.scene).creatures[0].is_shorn) == (True, True)
    assert camp.seconds_until(lambda: camp.held["wool"] > wool, within=99) == 60.95


def test_a_sheep_that_is_struck_gives_meat_and_wool_and_the_flock_is_made_up_at_dawn():
    camp = Camp({"creature.wight": {"attack": {"damage": 0}}}, spawns=True)
    assert [it.definition_id for it in camp.beasts] == ["creature.sheep"] * 4
    camp.beasts[0].at = camp.out.point_at((30, 0))
    camp.hold("wood_sword")
    camp.order(Wield(x=30))
    camp.order(Wield(held=False))
    assert (camp.held, len(camp.beasts)) == ({"wood_sword": 1, "raw_meat": 1, "wool": 1}, 3)
    camp.wait_for(18)
    counts = []
    for _ in range(8):
        camp.wait(8)
        counts.append(sum(it.nocturnal for it in camp.beasts))
    assert counts == [1, 2, 3, 4, 5, 6, 6, 6]
    camp.wait_for(6)
    assert [it.definition_id for it in camp.beasts] == ["creature.sheep"] * 4
    assert context.times_done(camp.sim, Deed.NIGHTS, None) == 1


@pytest.mark.parametrize(("content_filter", "monster"), [("fade", ["wight"]), ("replace", ["wisp"]), ("disable", [])])
def test_the_content_filter_decides_what_comes_by_night(content_filter, monster):
    camp = Camp(spawns=True, content_filter=ContentFilter(content_filter))
    camp.wait_for(18)
    camp.wait(8)
    assert [it.definition_id for it in camp.beasts if it.nocturnal] == [f"creature.{it}" for it in monster]


def test_a_monster_is_out_of_sight_as_soon_as_it_is_filtered_out():
    camp = Camp()
    camp.conjure("wight", 100)
    camp.order(SetContentFilter(content_filter="disable"))
    assert camp.game.project(island.scene).creatures == ()


@pytest.mark.parametrize(("light", "gone_at"), [("placed", 88), ("held", 56)])
def test_no_blow_touches_a_wisp_but_light_dispels_it(light, gone_at):
    camp = Camp()
    camp.put("torch", (0, 0)) if light == "placed" else camp.hold("torch")
    wisp = camp.conjure("wisp", 150)
    camp.order(Wield(x=60))
    camp.seconds_until(lambda: not camp.beasts)
    assert (gone_at - 3 < space.towards(camp.trip.at, wisp.at)[0] / space.PIXEL < gone_at, blows(camp)) == (True, [])


def test_air_lasts_ten_seconds_and_then_drowning_takes_three_a_second():
    camp = Camp()
    camp.trip.food = 10
    camp.put("water", (0, 0))
    assert camp.seconds_until(lambda: not camp.trip.air) == 10
    camp.wait(2)
    assert camp.trip.health == 14
    camp.put("sand", (0, 0))
    assert camp.seconds_until(lambda: camp.trip.air == 10) == 2.5


@pytest.mark.parametrize(("food", "change"), [(0, -4), (15, 0), (17, 5)])
def test_in_twenty_seconds_hunger_takes_four_and_a_full_stomach_heals_five(food, change):
    camp = Camp()
    camp.trip.health, camp.trip.food = 10, food
    camp.wait(20)
    assert camp.trip.health == 10 + change


def test_defeat_costs_half_of_the_pack_and_the_owner_wakes_by_the_boat_three_seconds_later():
    camp = Camp()
    camp.give(wood=9, iron_pick=1)
    camp.trip.health = 6
    camp.conjure("wight", 30)
    camp.seconds_until(lambda: not camp.trip.health)
    assert camp.refusal(Interact()) == "You are in no state to."
    assert camp.seconds_until(lambda: camp.trip.health == 20) == 3
    assert camp.held == {"wood": 5, "iron_pick": 1}
    camp.order(EndExpedition())


def is_indoors(camp):
    return camp.game.project(island.scene).owner.is_indoors


def test_a_house_is_whole_walls_and_a_shut_door():
    camp = Camp()
    camp.put("planks", *RING)
    assert not is_indoors(camp)
    camp.put("door_shut", (2, 0))
    assert is_indoors(camp)
    camp.trip.at = space.middle_of((33, 32))
    camp.order(Interact())
    assert (camp.tile(2), is_indoors(camp)) == ("door_open", False)
    camp.order(Interact())
    camp.put("leaves", (-2, 0))
    assert not is_indoors(camp)


@pytest.mark.parametrize(("pillars", "is_house"), [(15, True), (14, False)])
def test_a_house_has_at_most_300_tiles(pillars, is_house):
    camp = Camp()
    camp.put("cobble", *((x, y) for x in range(-8, 9) for y in range(-11, 12) if abs(x) == 8 or abs(y) == 11))
    camp.put("door_shut", (8, 0))
    camp.put("cobble", *((x, 10) for x in range(-7, pillars - 7)))
    assert is_indoors(camp) is is_house


def test_a_shut_door_lets_the_owner_through_and_no_monster_and_a_night_indoors_heals():
    camp = Camp()
    camp.put("planks", *RING)
    camp.put("door_shut", (2, 0))
    camp.wait_for(18)
    camp.trip.health, camp.trip.food = 10, 10
    wight = camp.conjure("wight", 128)
    camp.wait(10)
    assert (camp.trip.health, space.square_of(wight.at)) == (12, (35, 32))
    camp.order(Steer(x=1))
    camp.wait(0.6)
    assert space.square_of(camp.trip.at) == (34, 32)


def test_sleep_is_for_the_night_and_hurries_the_inn_through_real_ticks_to_dawn():
    camp = Camp()
    camp.put("bed")
    assert camp.refusal(Interact()) == "It is too light to sleep."
    camp.wait_for(18)
    camp.trip.health = camp.trip.food = 10
    camp.conjure("wight", -60)
    camp.order(Interact())
    frames = 0
    while camp.trip.asleep:
        camp.game.pacer.resume()
        camp.game.pacer.advance(16)
        frames += 1
    assert (camp.game.top_bar().clock, frames, len(camp.game.history.days())) == ("06:00", 90, 1)
    assert (camp.trip.health, camp.trip.food, camp.beasts) == (15, 14, [])


def test_a_hungry_owner_eats_beside_a_door_and_a_fed_one_opens_it():
    camp = Camp()
    camp.put("door_shut")
    camp.hold("apple", 2)
    camp.trip.food = 13
    camp.order(Interact())
    assert (camp.trip.food, camp.tile()) == (17, "door_shut")
    camp.order(Interact())
    assert (camp.trip.food, camp.tile()) == (17, "door_open")


def test_a_hunter_keeps_its_pace_along_a_shore():
    camp = Camp()
    camp.put("water", *((2, y) for y in range(-6, 6)))
    wight = camp.conjure("wight", 90, -128)
    before = wight.at
    camp.wait(1)
    assert (wight.at[0] - before[0], wight.at[1] - before[1]) == (0, 55 * space.PIXEL)


@pytest.mark.parametrize(("rest_weight", "fewest", "most"), [(0, 20, 20), (100, 0, 4)])
def test_a_wanderer_stands_as_often_as_its_pack_says(rest_weight, fewest, most):
    camp = Camp({"creature.sheep": {"rest_weight": rest_weight, "wander_ms": 100}})
    sheep, walks = camp.conjure("sheep", 100), 0
    for _ in range(20):
        camp.wait(0.1)
        walks += sheep.walking
    assert fewest <= walks <= most
