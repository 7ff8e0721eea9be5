"""Goods that gather by themselves."""

from tests.runtime.trade.small_inn import BATH, DINER, Inn
from tests.support import game_with, wait
from thetree.projections import facility
from thetree.systems.place import changes
from treeschema import commands

CISTERN, WATER = "facility.work.cistern", "item.supply.rainwater"
QUICK = {"count": 2, "every_minutes": 30, "holds": 5, "wear": 10}


def cistern(**fields):
    return Inn({2: CISTERN}, {CISTERN: {"produces": QUICK, **fields}})


def shown(inn):
    line = inn.game.project(facility.panel, inn.rooms[0].id).produce
    return line.held, line.next_in_minutes


def test_it_fills_on_the_minute_up_to_what_it_holds_and_wears_only_as_it_gives():
    inn, seen = cistern(), []
    for minutes in (29, 1, 30, 30, 300):
        inn.wait(minutes)
        seen.append(shown(inn))
    assert seen == [(0, 1), (2, 30), (4, 30), (5, None), (5, None)]
    assert inn.rooms[0].durability == 970


def test_a_batch_starts_again_when_the_room_has_stopped():
    inn = cistern()
    inn.wait(20)
    inn.order(commands.CloseFacility(facility_id=inn.rooms[0].id))
    inn.wait(100)
    assert shown(inn) == (0, None)
    inn.order(commands.OpenFacility(facility_id=inn.rooms[0].id))
    inn.wait(29)
    assert shown(inn) == (0, 1)


def test_nothing_gathers_under_another_room():
    inn = cistern()
    changes.add_facility(inn.sim, changes.new_facility(inn.sim, BATH, 4, 2, inn.rooms[0].rotation))
    inn.wait(30)
    assert shown(inn) == (2, 30)
    changes.add_facility(inn.sim, changes.new_facility(inn.sim, BATH, 3, 2, inn.rooms[0].rotation))
    inn.wait(60)
    assert shown(inn) == (2, None)
    assert inn.game.project(facility.panel, inn.rooms[0].id).produce.is_covered


def test_it_follows_a_changed_pack():
    inn = cistern()
    inn.reload({CISTERN: {"produces": {"every_minutes": 5}}})
    inn.wait(5)
    assert shown(inn) == (2, 5)
    inn.reload({CISTERN: {"produces": None}})
    inn.wait(60)
    assert (inn.state.goods.created[WATER], inn.rooms[0].next_batch_at) == (2, 0)


def test_a_fork_goes_on_as_its_original_does():
    inn = cistern()
    inn.wait(45)
    fork = wait(inn.game.fork(), 40)
    inn.wait(40)
    assert fork.digest() == inn.game.digest()


def test_a_guest_washes_in_it():
    inn = Inn({2: CISTERN}, {CISTERN: {"produces": QUICK}, DINER: {"starting_needs": {"hygiene": 90}}})
    inn.wait(30)
    inn.seated()
    inn.wait(15)
    assert inn.state.goods.destroyed[WATER] == inn.rooms[0].lifetime.services == 1


def test_spare_water_is_carried_to_a_garden():
    game = game_with("""
        patch.t.nobody: {select: guest.*, edit: {arrivals_per_day: 0}}
        facility.work.cistern: {override: true, produces: {every_minutes: 20}}
        layout.first_boughs:
          override: true
          rooms:
            cistern: {facility: facility.work.cistern, x: 1, y: 2}
            garden: {facility: facility.work.herb_garden, x: 3, y: 2}
        """)
    goods = wait(game, 390)._sim.state.goods
    assert (goods.destroyed[WATER], goods.created["item.food.herbs"], game.violations()) == (4, 20, [])
