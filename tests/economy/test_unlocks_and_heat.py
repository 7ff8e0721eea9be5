"""What a way to a good needs besides its materials, and what a room costs besides gold."""

import pytest
from msgspec.structs import astuple

from tests.economy.small import cost, report, rows

BREWING = """
item.barley: {purchase_price: 1}
item.ale: {purchase_price: 50, base_sell_price: 2}
supplier.cart: {items: [item.ale], unlock_rank: 2}
supplier.farm: {items: [item.barley]}
research.malt: {}
research.casks: {research_requirements: [research.malt]}
research.yeast: {}
facility.brewhouse: {capacity: 0, research_requirements: [research.casks]}
facility.bar: {need_effects: {hunger: -10}, inventory_inputs: {item.ale: 1}}
guest.walker: {arrivals_per_day: 10, starting_needs: {hunger: 10}, stay_minutes: {min: 0, max: 0}}
recipe.ale:
  inputs: {item.barley: 8}
  outputs: {item.ale: 10}
  station: facility.brewhouse
  minutes: 10
  research_requirements: [research.yeast]
"""


def test_each_way_has_its_own_station_rank_and_research():
    found = report(BREWING)
    bought, brewed = cost(found, "item.ale").least_labour, cost(found, "item.ale").least_gold
    assert (bought.prerequisites, bought.rank, bought.research) == ((), 2, ())
    assert [it.object for it in brewed.prerequisites] == ["facility.brewhouse"]
    assert (brewed.rank, brewed.research) == (1, ("research.yeast", "research.malt", "research.casks"))
    assert (brewed.batch_count, brewed.after) == (10, ("buy item.barley from supplier.farm",))
    assert rows(found.chain_routes, "rank", "research", place="overall", need="hunger") == [(1, brewed.research)]
    assert rows(found.chain_untimed_routes, "rank", "research", place="overall", need="hunger") == [(2, ())]


@pytest.mark.parametrize(
    ("old", "new", "rank", "conditions_of"),
    [
        ("{capacity: 0,", "{capacity: 0, unlock_rank: 3,", 3, ()),
        ("[item.barley]}", "[item.barley], unlock_rank: 2}", 2, ()),
        ("malt: {}", "malt: {conditions: [{rank: {gte: 3}}]}", 3, ()),
        ("malt: {}", "malt: {conditions: [{any: [{rank: {gte: 3}}, {has_flag: a}]}]}", 1, ("research.malt",)),
        ("{capacity: 0,", "{capacity: 0, conditions: [{researched: research.malt}],", 1, ()),
    ],
)
def test_a_rank_may_come_from_any_step_or_its_research(old, new, rank, conditions_of):
    brewed = cost(report(BREWING.replace(old, new)), "item.ale").least_gold
    assert (brewed.rank, brewed.conditions_of) == (rank, conditions_of)


@pytest.mark.parametrize(
    ("tenths", "heat", "days", "percent"),
    [(0, 0, None, None), (4, 4, None, 6), (5, 5, None, 6), (24, 24, 5, 77), (100, 100, 1, 77)],
)
def test_heat_mounts_only_if_a_room_draws_more_than_falls_in_a_day(tenths, heat, days, percent):
    """Ten guests. At 24 a day it peaks at 24, 43, 62, 81 and 100, and the odds are 5 + 95 / 2 + 100 / 4."""
    found = report(BREWING.replace("bar: {", f"bar: {{heat_per_service: {tenths}, "))
    (usual,) = rows(found.facilities, "at_demand", facility="facility.bar")
    assert astuple(usual)[2:] == (heat, days, percent)


def test_gold_or_goods_from_nothing_are_listed():
    assert report(BREWING).free_loops == []
    resold = report(BREWING.replace("base_sell_price: 2", "base_sell_price: 60"))
    assert rows(resold.free_loops, "steps") == [("buy item.ale from supplier.cart", "sell item.ale")]
    back = "recipe.back: {inputs: {item.ale: 1}, outputs: {item.barley: 1}, station: facility.brewhouse, minutes: 1}"
    assert [{*it.steps} for it in report(BREWING + back).free_loops] == [{"recipe.ale", "recipe.back"}]
