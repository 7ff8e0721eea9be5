from collections import Counter
from fractions import Fraction as F  # noqa: N817
from itertools import permutations

from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import astuple

from tests.economy.small import cost, definitions, report, rows
from treec.economy.loot import expected_yields
from treec.economy.tables.pricing import Prerequisite
from treeschema.kinds.expedition.loot import Loot

FIELD, HILL, WOOD = (f"island.isle/{name}" for name in ("bands.field", "bands.hill", "woods.oak"))
# A game minute is 500 ms, and the owner uses 20 points of food a day.
ISLE = """
island.isle:
  terrain:
    bands:
      field: {share: 1, ground: tile.grass}
      hill: {share: 1, ground: tile.sand, object: tile.rock}
    woods:
      oak: {tree: tile.oak, "on": tile.sand, percent: 5, spacing: 2}
  spawns:
    goats: {creature: creature.goat, most: 1, "on": [tile.grass], tiles_away: {min: 1, max: 2}}
tile.sea: {layer: ground}
tile.sand: {layer: ground}
tile.grass: {layer: ground}
tile.oak: {mining: {ms: 2000, drops: loot.oak}}
tile.rock: {mining: {ms: 6000, needs: {kind: pick}, drops: loot.rock}}
tile.oven: {}
tile.trap: {produces: {gives: loot.trap, every_minutes: 720, holds: 2, lifetime: 4, "on": [tile.grass]}}
creature.goat: {health: 3, drops: loot.goat}
loot.oak: {always: {log: {gear: gear.log}, nut: {gear: gear.nut, chance: 25}}}
loot.rock: {always: {it: {gear: gear.stone}}}
loot.goat: {always: {it: {gear: gear.meat}}}
loot.trap: {one_of: {hare: {gear: gear.meat}, nothing: {}}}
gear.log: {at_the_inn: {count: 2}}
gear.stone: {}
gear.nut: {food: 2}
gear.meat: {}
gear.roast: {food: 10}
gear.pick: {tool: {kind: pick, speed_percent: 100}}
gear.fine_pick: {tool: {kind: pick, tier: 2, speed_percent: 300, only_on: stone}}
gear.oven: {places: tile.oven}
gear.trap: {places: tile.trap}
craft.pick: {inputs: {gear.log: 2}, output: gear.pick}
craft.fine_pick: {inputs: {gear.stone: 3}, output: gear.fine_pick}
craft.oven: {inputs: {gear.stone: 2}, output: gear.oven}
craft.trap: {inputs: {gear.log: 1}, output: gear.trap}
craft.roast: {inputs: {gear.meat: 1}, output: gear.roast, station: tile.oven, ms: 5000}
""".replace("tile.rock: {", "tile.rock: {tags: [stone], ")


def test_nested_tables_multiply_out():
    tables = definitions("""
loot.inner: {draws: {min: 1, max: 3}, one_of: {a: {gear: gear.a, weight: 3, count: {min: 1, max: 2}}, none: {}}}
loot.outer:
  always: {b: {gear: gear.b, chance: 10}, twice: {loot: loot.inner, chance: 50, count: {min: 2, max: 2}}}
  one_of: {again: {loot: loot.inner}, b: {gear: gear.b, weight: 2}}
""").loot
    inner = 2 * F(3, 4) * F(3, 2)
    assert expected_yields(tables) == {
        "loot.inner": {"gear.a": inner},
        "loot.outer": {"gear.a": inner + inner / 3, "gear.b": F(1, 10) + F(2, 3)},
    }


@given(st.lists(st.integers(1, 9), min_size=1, max_size=5), st.data())
def test_draws_without_repeats_agree_with_every_order_written_out(weights, data):
    least = data.draw(st.integers(1, len(weights)))
    draws = range(least, data.draw(st.integers(least, len(weights))) + 1)
    expected = Counter()
    for order in (order for count in draws for order in permutations(range(len(weights)), count)):
        odds, left = F(1, len(draws)), sum(weights)
        for index in order:
            odds, left = odds * F(weights[index], left), left - weights[index]
        expected.update({f"gear.g{index}": odds for index in order})
    options = {f"o{n}": {"gear": f"gear.g{n}", "weight": weight} for n, weight in enumerate(weights)}
    table = Loot.model_validate({"one_of": options, "no_repeats": True, "draws": {"min": least, "max": draws[-1]}})
    assert expected_yields({"loot.it": table})["loot.it"] == expected


def test_mining_is_listed_for_the_humblest_tool_and_the_fastest_and_each_output_bears_the_whole_time():
    found = report(ISLE)
    mining = [it for it in found.supply if it.process.startswith(("mine", "hunt"))]
    assert rows(mining, "process", "places", "labour_minutes", "makes_count") == [
        ("mine tile.oak", (WOOD,), 4, {"gear.log": 1, "gear.nut": F(1, 4)}),
        ("mine tile.rock with gear.pick", (HILL,), 12, {"gear.stone": 1}),
        ("mine tile.rock with gear.fine_pick", (HILL,), 4, {"gear.stone": 1}),
        ("hunt creature.goat", (FIELD,), 6, {"gear.meat": 1}),
    ]
    totals = {key: cost(found, f"gear.{key}").least_labour.minutes for key in ("log", "nut", "stone", "oven", "meat")}
    assert totals == {"log": 4, "nut": 16, "stone": 4, "oven": 8, "meat": 2}


def test_a_station_does_its_work_while_the_owner_does_other_things():
    found = report(ISLE)
    assert rows(found.supply, "labour_minutes", "wait_minutes", "driver", process="craft.roast") == [
        (0, 10, "tile.oven")
    ]
    assert cost(found, "gear.roast").prerequisites == (Prerequisite("tile.oven", 8, 0),)


def test_a_trap_costs_its_making_over_all_that_it_catches():
    assert [*map(astuple, report(ISLE).devices)] == [
        ("tile.trap", "gear.meat", (FIELD,), ("on tile.grass",), 720, 1440, 1, 2, 2, 4, 0, 2, 0)
    ]
    lasting = report(ISLE.replace(" lifetime: 4,", ""))
    assert rows(lasting.devices, "over_lifetime_count", "per_unit_minutes") == [(None, None)]
    assert cost(lasting, "gear.meat").least_labour.minutes == 6


def test_a_region_uses_what_it_has_though_elsewhere_is_cheaper_and_may_import_a_tool():
    found = report(ISLE)
    assert rows(found.daily_needs, "per_day_points", consumer="owner") == [20]
    fields = ("place", "ends_in", "daily_minutes", "device_count", "imported")
    assert rows(found.chain_routes, *fields) == [
        ("overall", "eat gear.roast", 4, 2, False),
        ("overall", "eat gear.nut", 160, None, False),
        (FIELD, "eat gear.roast", 12, None, True),
        (WOOD, "eat gear.roast", 4, 2, True),
        (WOOD, "eat gear.nut", 160, None, False),
    ]
    assert rows(found.chain_routes, "prerequisites", place=FIELD) == [(Prerequisite("tile.oven", 8, 0, imported=True),)]
    assert rows(found.daily_minimum, "minutes", "unmet", place=HILL) == [(0, ("owner_food",))]
    assert cost(found, "gear.oven").spare_days == F(8, 1440 - 4)


def test_what_is_carried_home_is_worth_what_the_inn_would_pay():
    found = report(ISLE)
    assert [*map(astuple, found.hauls)] == [("gear.log", "materials", 2, 4, 20, None, 5)]
    assert astuple(cost(found, "materials").least_gold)[:3] == (2, 0, "haul gear.log")


def test_a_creature_with_a_fleece_is_shorn_and_takes_a_weapon_to_kill():
    woolly = "drops: loot.goat, fleece: {gives: loot.rock, shear_ms: 500, regrow_ms: 5000}}"
    text = ISLE.replace("drops: loot.goat}", woolly).replace("craft.trap:", "#")
    assert cost(report(text), "gear.meat").status == "blocked_by_tool"
    armed = report(text.replace("gear.pick: {", "gear.pick: {weapon: {damage: 2, cooldown_ms: 500}, "))
    assert astuple(cost(armed, "gear.meat").least_labour)[:3] == (2, 0, "hunt creature.goat with gear.pick")
    assert rows(armed.supply, "labour_minutes", "wait_minutes", process="shear creature.goat") == [(1, 10)]


def test_a_chest_gives_what_cannot_be_priced():
    found = report(ISLE.replace("tile.oak: {", "tile.oak: {use: chest, "))
    assert [cost(found, key).status for key in ("gear.log", "gear.pick", "gear.stone")] == [
        "unpriced",
        "unpriced",
        "priced",
    ]
