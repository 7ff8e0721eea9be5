"""The table of rooms, for inns whose goods are sold, gathered, left over, or passed along a chain."""

from fractions import Fraction as F  # noqa: N817

import pytest

from tests.economy.small import report, rows
from treec.economy.tables.best_use import CapacityUse, best_use

# Labour is 1/10 G a minute. Nothing here wears or gets dirty.
WALKERS = "guest.walker: {arrivals_per_day: 10, starting_needs: {hunger: 50}, stay_minutes: {min: 0, max: 0}}\n"
HIVE = """
item.honey: {base_sell_price: 5}
facility.hive: {capacity: 0, maintenance_gold: 2, produces: {item: item.honey, every_minutes: 120, holds: 9}}
"""


def cafe(*goods, price=20):
    inputs = ", ".join(f"item.{good}: 1" for good in goods)
    return f"facility.cafe: {{base_price: {price}, inventory_inputs: {{{inputs}}}}}\n" + WALKERS


def recipe(name, inputs, outputs, station, minutes=10):
    fields = f"inputs: {{{inputs}}}, outputs: {{{outputs}}}, station: facility.{station}, minutes: {minutes}"
    return f"recipe.{name}: {{{fields}}}\n"


def room(text, name):
    """Its purpose, and its margins for a day at demand and at capacity."""
    ((purpose, usual, full),) = rows(
        report(text).facilities, "purpose", "at_demand", "at_capacity", facility=f"facility.{name}"
    )
    return purpose, usual.margin_gold_per_day, full.margin_gold_per_day


def test_the_market_takes_what_no_room_wants():
    assert room(HIVE, "hive") == ("earns", 12 * 5 - 2, 12 * 5 - 2)


def test_goods_that_no_room_wants_save_nothing_though_a_supplier_sells_them():
    dear = HIVE.replace("{base", "{purchase_price: 50, base") + "supplier.cart: {items: [item.honey]}\n"
    assert room(dear, "hive") == ("earns", 58, 58)
    # The cafe takes ten, and two are left to sell.
    assert room(dear + cafe("honey"), "hive") == ("saves", 10 * 50 + 2 * 5 - 2, 12 * 50 - 2)


def test_a_room_earns_from_the_goods_of_a_producer_that_never_wears_out():
    assert room(HIVE + cafe("honey"), "cafe") == ("earns", 10 * 20, 48 * 20)


def test_a_producer_that_only_feeds_another_room_supports_it_and_does_not_fail_to_pay_back():
    well = HIVE.replace("base_sell_price: 5", "").replace("holds: 9", "holds: 9, wear: 10")
    assert room(well + cafe("honey"), "hive") == ("supports", -2, -2)


def test_what_a_room_serves_of_its_own_goods_is_not_sold_as_well():
    shop = HIVE.replace("capacity: 0", "base_price: 20, inventory_inputs: {item.honey: 1}") + WALKERS
    assert room(shop, "hive") == ("earns", 10 * 20 + 2 * 5 - 2, 12 * 20 - 2)


def test_what_is_made_for_sale_from_gathered_goods_is_as_much_as_one_producer_gives():
    mead = "item.mead: {base_sell_price: 31}\nfacility.vat: {capacity: 0}\n"
    mead += recipe("mead", "item.honey: 3", "item.mead: 1", "vat")
    assert room(HIVE + mead, "vat") == ("earns", 4 * 30, 144 * 30)


def test_demand_reaches_the_far_end_of_a_chain():
    chain = """
item.seed: {purchase_price: 1}
item.wheat: {purchase_price: 3}
item.flour: {}
item.dough: {}
item.bread: {}
supplier.cart: {sells_all_legal_items: true}
facility.field: {capacity: 0}
facility.mill: {capacity: 0}
"""
    chain += recipe("a", "item.seed: 1", "item.wheat: 4", "field")
    chain += recipe("b", "item.wheat: 2", "item.flour: 1", "mill")
    chain += recipe("c", "item.flour: 1", "item.dough: 1", "mill")
    chain += recipe("d", "item.dough: 1", "item.bread: 1", "mill")
    # Ten loaves take twenty wheat, which is five batches, each of which saves 12G and costs 2G.
    assert room(chain + cafe("bread"), "field") == ("saves", 5 * 10, 144 * 10)


def test_a_furnaces_fuel_is_in_demand():
    kiln = """
item.log: {purchase_price: 1}
item.coal: {purchase_price: 5}
supplier.cart: {sells_all_legal_items: true}
facility.kiln: {capacity: 0}
facility.stove: {capacity: 0, mana_output: 10, mana_fuel: {item.coal: 2}}
"""
    assert room(kiln + recipe("coal", "item.log: 1", "item.coal: 1", "kiln"), "kiln")[1] == 48 * 3


def test_a_batch_with_two_products_saves_nothing_by_costing_each_the_whole():
    block = """
item.pig: {purchase_price: 9}
item.ham: {}
item.lard: {}
supplier.cart: {items: [item.pig]}
facility.block: {capacity: 0}
"""
    block += recipe("cut", "item.pig: 1", "item.ham: 1, item.lard: 1", "block")
    assert room(block + cafe("ham", "lard"), "block") == ("supports", 0, 0)


def test_a_laundry_does_not_pay_for_the_towels_that_it_is_left():
    laundry = """
item.towel: {purchase_price: 8}
item.used: {}
supplier.cart: {items: [item.towel]}
facility.bath: {base_price: 20, inventory_inputs: {item.towel: 1}, inventory_outputs: {item.used: 1}}
facility.laundry: {capacity: 0}
"""
    laundry += recipe("wash", "item.used: 1", "item.towel: 1", "laundry")
    assert room(laundry + WALKERS, "laundry")[:2] == ("saves", 10 * (8 - 1))


def test_few_guests_are_given_the_dear_service_though_the_quick_one_pays_more_by_the_minute():
    barber = """
facility.barber:
  service_profiles: {trim: {display_name: T, minutes: 1, price: 2}, perm: {display_name: P, minutes: 60, price: 50}}
"""
    assert room(barber + WALKERS, "barber") == ("earns", 10 * 50, 1440 * 2)


@pytest.mark.parametrize(
    ("demands", "gold"),
    [
        ([], 0),
        ([[CapacityUse(0, 0)], [CapacityUse(1, -5)]], 0),
        ([[CapacityUse(2, 10)], [CapacityUse(F(1, 2), 4)]], 4 + F(5, 2)),
        # Half of the custom in each way fills the day. The middle way is worse than that mix.
        ([[CapacityUse(F(1, 2), 10), CapacityUse(1, 11), CapacityUse(F(3, 2), 20)]], 15),
    ],
)
def test_the_best_use_of_a_room(demands, gold):
    assert best_use(demands) == gold


def test_a_service_runs_past_closing_time_and_a_batch_does_not():
    hall = """
item.wood: {purchase_price: 1}
supplier.cart: {items: [item.wood]}
facility.hall: {capacity: 10, opening_hours: ["19:00", "20:30"], base_service_minutes: 120}
"""
    hall += recipe("quick", "item.wood: 2", "item.wood: 1", "hall", 60)
    hall += recipe("slow", "item.wood: 2", "item.wood: 1", "hall", 100)
    assert rows(report(hall).facilities[0].activities, "capacity_per_day") == [10, 1, 0]


def test_the_order_of_a_writers_keys_changes_nothing():
    text = HIVE + WALKERS + "item.wax: {purchase_price: 1}\nsupplier.cart: {items: [item.wax]}\n"
    one, other = (
        report(f"{text}facility.cafe: {{base_price: 9, need_effects: {{{needs}}}, inventory_inputs: {{{goods}}}}}")
        for needs, goods in (
            ("hunger: -50, sleep: -50", "item.honey: 1, item.wax: 1"),
            ("sleep: -50, hunger: -50", "item.wax: 1, item.honey: 1"),
        )
    )
    assert repr(one) == repr(other)
