"""What an answer to the law costs, and a raid's warning, forecast and answers."""

import pytest

from tests.runtime.law_and_progress.town import Town as PlainTown
from tests.runtime.trade.small_inn import CAFE
from thetree.projections import law
from thetree.state.authority import InspectionState
from thetree.systems.records import ledger
from thetree.systems.story.values import game_value

GUARD = {"role": "role.t.guard", "works_at": None}


class Town(PlainTown):
    pack = (
        PlainTown.pack
        + """
facility.t.dive: {display_name: Dive, footprint: {width: 1}, build_gold: 10, capacity: 0, illicit: true}
response.t.half: {display_name: Half, description: Paid., effect: bribe, power: 100, gold: fine_at_stake / 2,
  ends_inspection: true, reputation: 2, actions: [{set_flag: bribed}]}
response.t.shove: {display_name: Shove, description: Out., effect: resist, power: 100, levy_percent: 150}
response.t.hire: {display_name: Hire, description: Hired., effect: hire_guards, power: 100}
response.t.hide: {display_name: Hide, description: Hidden., effect: hide_takings, power: 100}
response.t.shut: {display_name: Shut, description: Shut., effect: shut_rooms, power: 50, closure_minutes: 600}
raid.t.mob:
  display_name: The mob
  waves: [{threat_strength: 40, raiders: 1}]
  objectives: [gold]
  max_duration_minutes: 120
  loot_percent: 10
  most_loot_per_strength: 5
  levy_per_strength: 2
  growth: {at_full_influence: 100}
  warning_minutes: 30
"""
    )

    def __init__(self, dives=0, **options):
        super().__init__({-3: CAFE, **dict.fromkeys(range(2, 2 + dives), "facility.t.dive")}, **options)

    def read(self, name):
        return game_value(self.sim, name)

    def line(self, name):
        return next(it for it in self.game.project(law.law).responses if it.response_id == f"response.t.{name}")

    def lost_to_the_raid(self):
        raid = self.law.raid
        self.until(lambda: self.law.raid is None)
        return raid.gold_lost


@pytest.mark.parametrize(("dives", "price"), [(0, 0), (1, 180), (3, 540)])
def test_a_bribe_is_shown_and_charged_at_a_share_of_the_fine_that_it_averts(dives, price):
    town = Town(dives)
    town.inspected_until(InspectionState.PATROLLING)
    gold, reputation = ledger.cash(town.sim), town.value("reputation")
    assert town.line("half").gold == price
    assert town.respond("half").ok
    assert (gold - ledger.cash(town.sim), reputation - town.value("reputation")) == (price, 2)
    assert (town.inspect().fine, "bribed" in town.state.standing.flags) == (0, True)


def test_the_fine_at_stake_is_the_fine_of_an_inspector_who_finds_everything():
    town = Town(2)
    at_stake = town.read("fine_at_stake")
    town.inspected_until(InspectionState.REVIEWING)
    assert town.read("fine_at_stake") == at_stake == town.inspect().fine == 720


def test_the_raid_that_follows_resistance_comes_for_more_than_the_fine():
    town = Town(2)
    town.inspected_until(InspectionState.PATROLLING)
    assert town.line("shove").levy == 1080
    town.respond("shove")
    assert town.read("raid_loss") >= 1080
    assert town.lost_to_the_raid() >= 1080


def test_a_raid_is_announced_with_its_time_and_its_strength_against_the_defence():
    town = Town(staff=[GUARD])
    town.apply("add_value: {influence: 50}, start_raid: raid.t.mob")
    told = town.game._driver.words.say(town.state.notices[-1].message)
    assert told == "A raid is coming at 07:00: The mob. Their strength is 60, and your defence 8."


@pytest.mark.parametrize(
    ("answer", "staff", "loss"), [(None, [], 280), (None, [GUARD] * 3, 0), ("hire", [], 0), ("hide", [], 80)]
)
def test_with_no_luck_a_raid_costs_what_was_forecast(answer, staff, loss):
    town = Town(staff=staff)
    town.apply("start_raid: raid.t.mob")
    if answer:
        assert town.line(answer).loss_after == loss
        assert town.respond(answer).ok
    assert town.read("raid_loss") == loss == town.lost_to_the_raid()


def test_shutting_the_rooms_thins_a_raid_and_needs_rooms_to_shut():
    lawful, crooked = Town(), Town(1)
    for town in (lawful, crooked):
        town.apply("start_raid: raid.t.mob")
    assert (lawful.respond("shut").ok, crooked.respond("shut").ok) == (False, True)
    assert crooked.read("raid_strength") == 20
    assert crooked.rooms[1].closed_until - crooked.sim.now == 600


def test_it_is_too_late_to_hire_once_they_have_come():
    town = Town()
    town.apply("start_raid: raid.t.mob")
    town.until(lambda: town.law.raid.raider_ids)
    assert (town.respond("hire").ok, town.respond("pay").ok) == (False, True)
