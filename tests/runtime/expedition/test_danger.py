"""Fights, and the notice of a defeat."""

from tests.runtime.expedition.camp import Camp
from thetree.projections import expedition


def is_fighting(camp):
    camp.wait(0.05)
    return camp.game.project(expedition.fight_since) is not None


def test_only_a_hunter_that_is_near_makes_a_fight():
    camp = Camp()
    camp.conjure("sheep", 40)
    camp.conjure("wight", -300)
    assert not is_fighting(camp)
    camp.wait(1)
    assert is_fighting(camp)


def test_one_that_is_shut_out_of_the_house_makes_none():
    camp = Camp()
    camp.put("planks", *((x, y) for x in range(-2, 3) for y in range(-2, 3) if 2 in (abs(x), abs(y))))
    camp.put("door_shut", (2, 0))
    camp.conjure("wight", 130)
    camp.wait(2)
    assert not is_fighting(camp)


def notice_of_defeat(camp):
    camp.trip.health = 1
    camp.seconds_until(lambda: camp.trip.down_until)
    return camp.game.history.notices()[-1].text


def test_a_defeat_leaves_a_notice_of_its_cause_and_its_cost():
    camp = Camp()
    camp.give(wood=9, coal=20, iron_pick=1)
    camp.conjure("wight", 25)
    assert notice_of_defeat(camp) == "You were struck down by the Rootwight. You lost: 10 Coal; 4 Timber."


def test_hunger_and_water_are_named_too():
    hungry, swimming = Camp(), Camp()
    hungry.trip.food = 0
    swimming.trip.at, swimming.trip.food = (320, 320), 10
    assert notice_of_defeat(hungry) == "You fainted from hunger. You lost nothing."
    assert notice_of_defeat(swimming) == "You ran out of air. You lost nothing."
