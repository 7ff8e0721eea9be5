from fractions import Fraction as F  # noqa: N817

import pytest
from msgspec.structs import astuple

from tests.economy.small import cost, report, rows
from treec.economy.tables.costs import CostRow
from treec.economy.tables.least_labour import least_labour
from treec.economy.tables.pricing import Prerequisite

# The kitchen takes 100 minutes and 290 + 10 * 10 + 10 = 400G to build. A batch wears 40/1000 of half of that, which is
# 2 minutes and 8G; dirties it by half a cleaning, 5 minutes and 1/2 G; and is 33 minutes of work, 33/10 G.
# So with 2 beans at 3G it is 40 minutes and 89/5 G, and each of 4 soups is 10 minutes and 89/20 G.
# The cafe's waiter stands 600 minutes for 2 * 600 / 30 = 40 meals: 15 minutes and 3/2 G each.
INN = """
item.bean: {purchase_price: 3}
item.pot: {purchase_price: 40}
item.soup: {base_sell_price: 1}
supplier.cart: {items: [item.bean, item.pot]}
supplier.farm: {items: [item.bean], price_percent: 150}
recipe.soup: {inputs: {item.bean: 2}, outputs: {item.soup: 4}, station: facility.kitchen, tool: item.pot, minutes: 33}
facility.kitchen:
  {capacity: 0, build_gold: 290, build_materials: 10, build_minutes: 100, wear_per_service: 40, dirt_per_service: 100}
facility.cafe:
  build_gold: 490
  build_minutes: 100
  maintenance_gold: 10
  mana_draw: 5
  staff_min: 1
  capacity: 2
  opening_hours: ["08:00", "18:00"]
  base_service_minutes: 30
  base_price: 20
  need_effects: {hunger: -50}
  inventory_inputs: {item.soup: 1}
guest.walker: {arrivals_per_day: 10, starting_needs: {hunger: 30}, stay_minutes: {min: 50, max: 150}}
"""
WELL = """
item.water: {}
item.tea: {}
facility.well:
  capacity: 0
  build_gold: 190
  build_minutes: 100
  maintenance_gold: 4
  produces: {item: item.water, count: 3, every_minutes: 360, holds: 6, wear: WEAR, needs_open_sky: true}
recipe.tea: {inputs: {item.water: 1}, outputs: {item.tea: 1}, station: facility.well, minutes: 5}
facility.urn: {need_effects: {hunger: -10}, inventory_inputs: {item.tea: 1}}
guest.walker: {arrivals_per_day: 10, starting_needs: {hunger: 30}, stay_minutes: {min: 50, max: 150}}
"""


def test_the_supply_table():
    fields = ("process", "labour_minutes", "gold", "uses_count", "makes_count", "prerequisites")
    assert rows(report(INN).supply, *fields) == [
        ("buy item.bean from supplier.cart", 0, 3, {}, {"item.bean": 1}, ()),
        ("buy item.pot from supplier.cart", 0, 40, {}, {"item.pot": 1}, ()),
        ("buy item.bean from supplier.farm", 0, 5, {}, {"item.bean": 1}, ()),
        ("buy materials", 0, 10, {}, {"materials": 1}, ()),
        ("buy mana", 0, F(1, 10), {}, {"mana": 1}, ()),
        ("sell item.soup", 0, 0, {"item.soup": 1}, {}, ()),
        ("build facility.cafe", 100, 500, {}, {"facility.cafe": 1}, ()),
        ("serve facility.cafe", 15, F(3, 2), {"item.soup": 1}, {}, ("facility.cafe",)),
        ("build facility.kitchen", 100, 300, {"materials": 10}, {"facility.kitchen": 1}, ()),
        ("recipe.soup", 40, F(59, 5), {"item.bean": 2}, {"item.soup": 4}, ("facility.kitchen", "item.pot")),
        ("eat item.soup", 0, 0, {"item.soup": 1}, {}, ()),
    ]


def test_what_a_guest_and_a_worker_use():
    found = report(INN)
    # 960 minutes awake at 2/10 and 480 asleep at 1/10; a visit is 30 on arrival and 100 minutes awake.
    assert [*map(astuple, found.consumption)] == [
        ("guest.walker", "hunger", 240, 30, 50),
        ("worker", "staff_meal", 1, 0, None),
    ]
    assert [*map(astuple, found.daily_needs)] == [("guests", "hunger", 500), ("worker", "staff_meal", 1)]


def test_a_tool_and_a_station_are_prerequisites_and_no_part_of_the_cost():
    for price in (40, 4000):
        soup = cost(report(INN.replace("price: 40", f"price: {price}")), "item.soup")
        assert astuple(soup.least_labour)[:3] == (10, F(89, 20), "recipe.soup")
        assert soup.prerequisites == (Prerequisite("facility.kitchen", 100, 400), Prerequisite("item.pot", 0, price))


def test_routes_are_priced_from_each_place_with_imports_marked():
    fields = ("place", "per_point_minutes", "daily_minutes", "daily_gold", "imported")
    routes = report(INN).chain_routes
    # Ten meals of 25 minutes and 119/20 G. The farm's beans cost 1G more for each meal, and it sells no pot.
    assert rows(routes, *fields, need="hunger") == [
        ("overall", F(1, 2), 250, F(119, 2), False),
        ("inn", F(1, 2), 250, F(119, 2), True),
        ("supplier.cart", F(1, 2), 250, F(119, 2), False),
        ("supplier.farm", F(1, 2), 250, F(139, 2), True),
    ]
    assert rows(routes, "steps", need="hunger", place="supplier.farm") == [
        ("buy item.bean from supplier.farm", "recipe.soup", "serve facility.cafe")
    ]


def test_the_cheapest_in_labour_need_not_be_the_cheapest_in_gold():
    found = report(
        INN.replace("{base_sell_price: 1}", "{purchase_price: 9}").replace("item.pot]", "item.pot, item.soup]")
    )
    soup = cost(found, "item.soup")
    kitchen_and_pot = (Prerequisite("facility.kitchen", 100, 400), Prerequisite("item.pot", 0, 40))
    assert (soup.least_labour, soup.least_gold) == (
        CostRow(0, 9, "buy item.soup from supplier.cart"),
        CostRow(10, F(89, 20), "recipe.soup", 4, ("buy item.bean from supplier.cart",), kitchen_and_pot),
    )
    assert rows(found.chain_routes, "cheapest_in", "daily_minutes", "daily_gold", place="overall", need="hunger") == [
        (("labour",), 150, 105),
        (("gold",), 250, F(119, 2)),
    ]
    # Making it now saves 4 * 9 - 89/5 a batch, and the cafe's ten meals are 5/2 batches.
    assert rows(found.facilities, "purpose", "at_demand", facility="facility.kitchen")[0][1].margin_gold_per_day == F(
        91, 2
    )


def test_capacity_margin_and_payback():
    cafe, kitchen = report(INN).facilities
    # It stands at 10G of upkeep, 60G of wages and 300 Mana at 1/10 G, and a meal leaves 20 - 89/20.
    assert astuple(cafe)[:6] == ("facility.cafe", "earns", 1, 500, 100, 100 / F(311, 20))
    assert [*map(astuple, cafe.activities)] == [("serve facility.cafe", 40, 10, 20, F(89, 20), F(311, 20), None)]
    assert astuple(cafe.at_capacity)[:2] == (522, F(500, 522))
    assert astuple(cafe.at_demand)[:2] == (F(111, 2), F(1000, 111))
    assert (kitchen.purpose, kitchen.at_demand.payback_days) == ("supports", None)
    assert rows(kitchen.activities, "capacity_per_day", "demand_per_day") == [(F(1440, 33), F(5, 2))]


def test_a_room_has_no_custom_from_those_whom_it_does_not_admit():
    rated = report(INN.replace("  staff_min: 1", "  staff_min: 1\n  adult_content: true")).facilities[0]
    assert (astuple(rated.at_demand)[:2], rated.at_capacity.margin_gold_per_day) == ((-100, None), 522)


def test_a_producers_wear_is_spread_over_its_life_and_its_period_is_not_labour():
    found = report(WELL.replace("WEAR", "50"))
    # Twenty batches use up half of 100 minutes and 200G, and each bears a quarter of a day's upkeep.
    assert [*map(astuple, found.devices)] == [
        (
            "facility.well",
            "item.water",
            ("inn",),
            ("working", "no room above it"),
            360,
            720,
            12,
            5,
            60,
            100,
            200,
            F(5, 6),
            2,
        )
    ]
    fields = ("daily_minutes", "wait_minutes", "device_count", "devices", "imported")
    assert rows(found.chain_routes, *fields, place="inn") == [
        (50 * F(35, 6), 360, F(50, 12), ("facility.well",), False)
    ]


def test_what_comes_of_a_producer_that_never_wears_can_be_had_but_is_not_priced():
    found = report(WELL.replace("WEAR", "0") + "item.myth: {}\nitem.boon: {}", gifts=["item.boon"])
    assert [cost(found, f"item.{it}").status for it in ("water", "tea", "boon", "myth")] == [
        *["unpriced"] * 3,
        "unobtainable",
    ]
    assert rows(found.devices, "per_day_count", "lifetime_days", "per_unit_minutes") == [(12, None, None)]
    assert rows(found.daily_minimum, "unmet", place="inn", consumer="guests") == [("hunger",)]
    assert found.chain_gaps == []


def test_a_missing_tool_blocks_what_still_has_a_cost():
    found = report(INN.replace("item.bean, item.pot]", "item.bean]"))
    soup = cost(found, "item.soup")
    assert (soup.status, soup.least_labour.minutes, soup.missing) == ("blocked_by_tool", 10, ("item.pot",))
    assert soup.prerequisites[1] == Prerequisite("item.pot", None, None, obtainable=False)
    assert (found.chain_routes, rows(found.chain_gaps, "missing_link")) == ([], ["item.pot"])


def test_a_route_with_no_labour_is_listed_apart_and_hides_none_that_takes_work():
    found = report(
        WELL.replace("WEAR", "50").replace("item.tea: {}", "item.tea: {purchase_price: 2}")
        + "supplier.cart: {items: [item.tea]}"
    )
    assert rows(found.chain_untimed_routes, "steps", "daily_gold", place="overall") == [
        (("buy item.tea from supplier.cart", "serve facility.urn"), 100)
    ]
    assert rows(found.chain_routes, "steps", place="overall") == [
        ("produce facility.well", "recipe.tea", "serve facility.urn")
    ]
    assert rows(found.daily_minimum, "minutes", place="overall", consumer="guests") == [50 * F(35, 6)]


def test_the_days_menu_is_the_least_labour_and_not_a_greedy_choice():
    found = report("""
facility.table: {need_effects: {hunger: -10}, dirt_per_service: 60}
facility.bed: {need_effects: {sleep: -10}, dirt_per_service: 60}
facility.nook: {need_effects: {hunger: -10, sleep: -10}, dirt_per_service: 80}
guest.walker: {arrivals_per_day: 1, starting_needs: {hunger: 50, sleep: 20, medical: 5}, stay_minutes: {min: 0, max: 0}}
""")
    assert rows(found.daily_minimum_menu, "ends_in", "times_per_day", "minutes", place="inn") == [
        ("serve facility.nook", 2, 8),
        ("serve facility.table", 3, 9),
    ]
    assert rows(found.daily_minimum, "minutes", "day_percent", "unmet", place="inn", consumer="guests") == [
        (17, F(1700, 1440), ("medical",))
    ]


@pytest.mark.parametrize(
    ("routes", "needs", "times"),
    [
        ([(3, {"a": 2, "b": 1}), (3, {"a": 1, "b": 2}), (5, {"a": 1, "b": 1})], {"a": 4, "b": 5}, {0: 1, 1: 2}),
        ([(1, {"a": 1}), (1, {"a": 1})], {"a": 3}, {0: 3}),
        ([], {}, {}),
    ],
)
def test_the_least_labour(routes, needs, times):
    assert least_labour(routes, needs) == times


def test_a_furnace_turns_fuel_into_mana_unattended():
    found = report(
        INN + "facility.stove: {capacity: 0, mana_output: 10, mana_fuel: {item.bean: 2}, maintenance_gold: 24}"
    )
    fields = ("labour_minutes", "wait_minutes", "gold", "driver", "uses_count", "makes_count")
    assert rows(found.supply, *fields, process="burn facility.stove") == [
        (0, 60, 1, "facility.stove", {"item.bean": 2}, {"mana": 60})
    ]
