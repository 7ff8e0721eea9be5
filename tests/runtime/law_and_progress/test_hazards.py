"""Incidents that strike many rooms, spread, and are met by how the inn is built and staffed."""

import pytest

from tests.runtime.law_and_progress.town import Town as PlainTown
from tests.runtime.trade.small_inn import CAFE
from thetree.state.guests import GuestState
from thetree.systems.inn import hazards
from thetree.systems.place import mana
from thetree.systems.records import inventory

SHED, TANK, BLAZE, SOUP = "facility.t.shed", "facility.t.tank", "incident.t.blaze", "item.t.soup"
ROW = {-12: SHED, -10: SHED, -8: SHED, -4: SHED}
HAND = {"role": "role.t.guard", "works_at": None}


class Town(PlainTown):
    pack = (
        PlainTown.pack
        + """
facility.t.shed: {display_name: Shed, footprint: {width: 2}, build_gold: 10, capacity: 0}
facility.t.tank: {extends: facility.t.shed, display_name: Tank}
incident.t.blaze:
  display_name: Blaze
  facility_damage: 20
  lasts_minutes: 300
  exposure: {per_floor: 10, most_floors: 3, at_full_dirt: 100}
  protections:
    water: {by: facility.t.tank, within_cells: 3, percent: 50}
    screen: {by: fixture.t.screen, within_cells: 0, percent: 20}
  spread: {round_minutes: 20, rounds: 10, harm_percent: 100, chance: 100, force_percent: 100, work_minutes: 2}
incident.t.smoke: {display_name: Smoke, injury: 100, harms_everyone: true, goods_lost_percent: 10}
"""
    )

    def durabilities(self):
        return [it.durability // 10 for it in self.rooms]

    def light_the_first(self):
        self.rooms[0].durability -= 1
        self.apply(f"strike_rooms: {{incident: {BLAZE}, first: most_worn}}")


def test_a_fire_that_nobody_fights_burns_every_room_that_touches_and_stops_at_a_gap():
    town = Town(ROW)
    town.light_the_first()
    town.wait(200)
    assert town.durabilities() == [0, 0, 0, 100]
    assert not town.state.workforce.tasks


def test_staff_who_are_on_shift_put_it_out_before_it_spreads():
    town = Town({-8: SHED, -6: SHED}, staff=[HAND])
    town.wait(5)
    town.light_the_first()
    town.wait(200)
    assert town.durabilities() == [79, 100]


@pytest.mark.parametrize(
    ("tank_at", "floor", "dirt", "force"), [(-4, 0, 0, 50), (-3, 0, 0, 100), (5, 9, 0, 130), (5, 0, 500, 150)]
)
def test_force_follows_a_rooms_neighbours_height_and_dirt(tank_at, floor, dirt, force):
    town = Town({-8: SHED, tank_at: TANK})
    room = town.rooms[0]
    room.y, room.dirt = floor, dirt
    assert hazards.force_in(town.sim, town.sim.content.incidents[BLAZE], room, 100) == force


def test_a_strike_takes_as_many_rooms_as_fit_and_none_twice():
    town = Town({**ROW, 3: TANK})
    for _ in range(2):
        town.apply(f"strike_rooms: {{incident: {BLAZE}, facility: {SHED}, count: 3, force: 50}}")
    assert town.durabilities() == [90, 90, 90, 90, 100]


def test_those_in_a_struck_room_collapse_and_its_goods_are_lost():
    town = Town({-3: CAFE}, staff=[{}])
    cafe = town.rooms[0]
    diner, soup = town.seated(), inventory.available(town.sim, cafe.id, SOUP)
    town.apply("strike_rooms: {incident: incident.t.smoke, force: 200}")
    assert diner.state is GuestState.INCAPACITATED
    assert inventory.available(town.sim, cafe.id, SOUP) == pytest.approx(soup * 0.8, abs=3)


def test_a_drought_cuts_the_trees_mana_while_it_lasts():
    town = Town()
    usual = mana.tree_output(town.sim)
    town.apply("add_modifier: {target: mana, percent: 50, for_minutes: 10}")
    assert mana.tree_output(town.sim) == usual // 2
    town.wait(10)
    assert mana.tree_output(town.sim) == usual
