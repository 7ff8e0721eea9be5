import subprocess
import sys

import pytest

from tests.compiler.desk import does, event, override
from tests.support import core_bundle

ITEMS = "item.t.a: {display_name: A}\nitem.t.b: {display_name: B}\n"
BOUGHT = "item.t.a: {display_name: A, purchase_price: 5}\nitem.t.b: {display_name: B}\nitem.t.c: {display_name: C}\n"
USER = "facility.t.user: {extends: facility.food.cafeteria, inventory_inputs: {item.t.a: 1}}\n"
GEM = "gear.t.gem: {display_name: Gem}\n"
RING = "craft.t.ring: {inputs: {gear.t.gem: 1}, output: gear.stick}\n"
MARSH_TRAP = """
tile.t.marsh: {display_name: Marsh, colour: "000000", layer: ground}
loot.t.gem: {always: {it: {gear: gear.t.gem}}}
tile.snare: {override: true, produces: {gives: loot.t.gem, on: [tile.t.marsh]}}
"""
# A wall that costs one cobble, and gives one back at each of two blows.
WALL = """
gear.t.wall: {display_name: Wall, places: tile.t.wall}
craft.t.wall: {inputs: {gear.cobble: 1}, output: gear.t.wall}
loot.t.wall: {always: {it: {gear: gear.cobble}}}
tile.t.wall: {display_name: Wall, colour: "000000", mining: {ms: 100, drops: loot.t.wall, leaves: tile.t.stump}}
tile.t.stump: {display_name: Stump, colour: "000000", mining: {ms: 100, drops: loot.t.wall}}
"""


def recipe(name, inputs, outputs, more=""):
    fields = f"inputs: {{{inputs}}}, outputs: {{{outputs}}}, station: facility.work.kitchen, minutes: 5{more}"
    return f"recipe.t.{name}: {{{fields}}}\n"


def on_the_island(desk, content):
    desk.pack(content, on=["rootlands"])


@pytest.mark.parametrize(
    ("content", "at", "says"),
    [
        (USER + override("layout.first_boughs", "rooms: {kitchen: {stock: {item.t.a: 0}}}"), "t.user", "`item.t.a`"),
        (USER + event("a", does("add_or_remove_item: {item: item.t.a, count: 0}")), "t.user", "`item.t.a`"),
        (USER.replace("}}", "}, inventory_outputs: {item.t.a: 2}}"), "t.user", "needs one to begin with"),
        (
            USER + "facility.t.shut: {extends: facility.work.kitchen, inventory_outputs: {item.t.a: 1}}"
            "  # packc: ignore[no-effect]",
            "t.user",
            "t.a",
        ),
        (USER + recipe("a", "item.t.b: 1", "item.t.a: 1"), "recipe.t.a", "this needs `item.t.b`"),
        (USER + recipe("a", "item.food.flour: 1", "item.t.a: 1", ", tool: item.t.b"), "recipe.t.a", "`item.t.b`"),
        (
            USER + recipe("a", "item.t.b: 1", "item.t.a: 1") + recipe("b", "item.t.a: 1", "item.t.b: 2"),
            "t.user",
            "only by way of `item.t.b`",
        ),
    ],
)
def test_only_the_missing_link_of_the_inn_is_reported(desk, content, at, says):
    desk.pack(ITEMS + content)
    desk.finds("unobtainable-item", at, says)


@pytest.mark.parametrize(
    "source",
    [
        override("layout.first_boughs", "rooms: {kitchen: {stock: {item.t.a: 1}}}"),
        override("guest.merchant", "sells: {item.t.a: {price: 1, count: 1}}"),
        "facility.t.hive: {extends: facility.work.cistern, produces: {item: item.t.a}, capacity: 0}",
        "facility.t.other: {extends: facility.food.cafeteria, inventory_outputs: {item.t.a: 1}}",
        override("gear.dirt", "at_the_inn: {item: item.t.a}"),
    ],
)
def test_each_kind_of_source_counts(desk, source):
    on_the_island(desk, ITEMS + USER + source)
    desk.accepts()


@pytest.mark.parametrize(
    ("content", "at", "says"),
    [
        (GEM + RING, "craft.t.ring", "`gear.t.gem`, which the owner has no way to get"),
        (GEM + RING + "loot.t: {always: {it: {gear: gear.t.gem}}}", "craft.t.ring", "`gear.t.gem`"),
        (GEM + RING + override("loot.dirt", "always: {gem: {gear: gear.t.gem, chance: 0}}"), "ring", "`gear.t.gem`"),
        (GEM + event("a", does("give_gear: {gear: gear.t.gem, count: -1}")), "give_gear", "`gear.t.gem`"),
        (
            ITEMS + USER + "gear.t.gem: {display_name: Gem, at_the_inn: {item: item.t.a}}",
            "t.user",
            "the missing link is `gear.t.gem`",
        ),
        (
            "tile.t.anvil: {display_name: Anvil, colour: '000000'}\n"
            "craft.t.nail: {inputs: {gear.cobble: 1}, output: gear.stick, station: tile.t.anvil}",
            "craft.t.nail",
            "gear that `places` it",
        ),
        (GEM + RING + MARSH_TRAP, "craft.t.ring", "the missing link is `tile.t.marsh`"),
        (override("craft.iron_pick", "inputs: {gear.gold_ingot: 1}"), "inputs", "and so of itself"),
        (override("craft.iron_pick", "output: gear.stone_pick"), "output", "the missing link is `gear.iron_pick`"),
    ],
)
def test_only_the_missing_link_of_an_island_is_reported(desk, content, at, says):
    on_the_island(desk, content)
    desk.finds("unobtainable-item", at, says, file="mod/e.yaml")


@pytest.mark.parametrize(
    ("slip", "code"),
    [
        (override("loot.dirt", "always: {gem: {gear: gear.t.gme}}"), "unknown-reference"),
        (override("loot.dirt", "always: {gem: {gear: gear.t.gem, chance: 101}}"), "invalid-value"),
        (override("tile.dirt", "mining: {needs: {kind: spade}}"), "impossible-island"),
        (override("tile.chest", "mining: {needs: {kind: spade}}"), "impossible-island"),
        ("tile.dirt: {override: true, mining: {needs: {kind: spade}}, remove: [mining.drops]}", "impossible-island"),
    ],
)
def test_a_slip_on_an_island_is_one_finding(desk, slip, code):
    on_the_island(desk, GEM + RING + slip)
    desk.finds(code)


@pytest.mark.parametrize(
    ("content", "at", "says"),
    [
        (override("item.food.flour", "base_sell_price: 3"), "base_sell_price", "gold from nothing"),
        (override("supplier.road.carrier", "price_percent: 10"), "price_percent", "gold from nothing"),
        (BOUGHT + recipe("a", "item.t.a: 1", "item.t.a: 2"), "recipe.t.a", "goods from nothing"),
        (BOUGHT + recipe("a", "item.t.a: 2", "item.t.b: 3") + recipe("b", "item.t.b: 1", "item.t.a: 1"), "t.b", "t.a`"),
        (
            BOUGHT + recipe("a", "item.t.a: 1", "item.t.b: 1, item.t.c: 1") + recipe("b", "item.t.b: 1", "item.t.a: 1"),
            "recipe.t.b",
            "goods from nothing",
        ),
        ("craft.t.glue: {inputs: {gear.plank: 3}, output: gear.wood}", "craft.t.glue", "`craft.plank`"),
        (override("loot.plank", "always: {it: {count: {min: 1, max: 2}}}"), "always", "putting this down"),
        (WALL, "gear.t.wall", "putting this down"),
        (WALL.replace("leaves: tile.t.stump", "leaves: tile.t.wall"), "gear.t.wall", "putting this down"),
    ],
)
def test_a_loop_that_makes_something_from_nothing_is_one_warning(desk, content, at, says):
    on_the_island(desk, content)
    desk.warns("free-loop", at, says, file="mod/e.yaml")


@pytest.mark.parametrize(
    "content",
    [
        override("item.food.flour", "base_sell_price: 2"),
        override("guest.merchant", "buys: {item.food.flour: {price: 9, count: 5}}"),
        BOUGHT + recipe("a", "item.t.a: 1", "item.t.b: 3") + recipe("b", "item.t.b: 3", "item.t.a: 1"),
        BOUGHT + recipe("a", "item.t.a: 1, item.food.flour: 1", "item.t.a: 2"),
        BOUGHT
        + recipe("a", "item.t.a: 1", "item.t.b: 1, item.t.c: 1")
        + recipe("b", "item.t.b: 1, item.t.c: 1", "item.t.a: 1"),
        BOUGHT + recipe("a", "item.t.a: 1", "item.t.a: 2").rstrip() + " # packc: ignore[free-loop]",
        WALL.replace("gear.cobble: 1", "gear.cobble: 2"),
        "craft.t.glue: {inputs: {gear.plank: 4}, output: gear.wood}",
    ],
)
def test_a_loop_that_breaks_even_or_is_fed_is_none(desk, content):
    on_the_island(desk, content)
    desk.accepts()


def every_bed(edit):
    rooms = core_bundle().registry.facilities
    beds = {"facility.lodging.*", *(key for key, it in rooms.items() if it.lodging and ".lodging." not in key)}
    return "".join(f"patch.t.p{n}: {{select: {it}, edit: {{{edit}}}}}\n" for n, it in enumerate(sorted(beds)))


def test_a_need_that_nothing_serves_at_all(desk):
    desk.pack(every_bed("need_effects: {sleep: 0}"))
    assert "filter" not in desk.warns("unserved-need", "patch.t", "guests' `sleep`").message


def test_a_room_that_only_a_rated_one_supplies_serves_nobody_under_a_filter(desk):
    beds = every_bed("inventory_inputs: {item.t.a: 1}")
    desk.pack(ITEMS + beds + "facility.t: {extends: facility.leisure.dice_den, inventory_outputs: {item.t.a: 1}}")
    desk.warns("unserved-need", says="`sleep` under the content filter `replace` or `disable`")


def test_the_owner_must_find_food_under_every_filter(desk):
    fasting = "".join(override(f"gear.{it}", "food: 0") for it in ("apple", "raw_meat", "cooked_meat"))
    liver = "gear.t.liver: {display_name: Liver, food: 5}\n" + override(
        "loot.wight", "always: {it: {gear: gear.t.liver}}"
    )
    on_the_island(desk, fasting + liver)
    desk.warns("unserved-need", says="nothing to eat under the content filter `replace` or `disable`")
    on_the_island(desk, fasting + liver + override("creature.wisp", "drops: loot.wight"))
    desk.warns("unserved-need", says="under the content filter `disable`")


def test_validate_loads_none_of_the_report():
    probe = "import sys, packc.cli, packc.pipeline; print([it for it in sys.modules if 'economy.tables' in it])"
    assert subprocess.run([sys.executable, "-c", probe], capture_output=True, text=True, check=True).stdout == "[]\n"
