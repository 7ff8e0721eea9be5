import re

import pytest

from tests.compiler.desk import override
from thetree.game import Game
from thetree.projections import island
from tools.generate import ROOT
from treeschema.bundle import decode_bundle
from treeschema.commands import StartExpedition

ISLAND = "island.rootlands"
TILE = 'tile.t.x: {display_name: X, colour: "112233", '
GEAR = "gear.t.x: {display_name: X, "


def terrain(fields):
    return override(ISLAND, f"terrain: {{{fields}}}")


def nest(depth):
    tables = [
        f"loot.t.n{it}: {{one_of: {{a: {{loot: loot.t.n{it + 1}}}}}, draws: {{min: 1, max: 10}}}}"
        for it in range(depth)
    ]
    return "\n".join([*tables, f"loot.t.n{depth}: {{always: {{a: {{gear: gear.coal}}}}}}"])


@pytest.fixture
def mod(desk):
    def write(content):
        desk.pack(content, on=("core", "rootlands"))
        return desk

    return write


@pytest.mark.parametrize(
    ("content", "at", "says"),
    [
        (terrain("bands: {meadow: {object: tile.sand}}"), "tile.sand", "`object` layer"),
        (terrain("ruins: {mine: {floor: tile.planks}}"), "tile.planks", "`ground` layer"),
        (terrain("ruins: {mine: {walls: [tile.dirt]}}"), "tile.dirt", "`object` layer"),
        (terrain("woods: {apple: {leaves: tile.grass}}"), "tile.grass", "`object` layer"),
        (TILE + "mining: {ms: 1, leaves: tile.pit}}", "tile.pit", "`object` layer"),
        (TILE + "turns_into: tile.water}", "tile.water", "`object` layer"),
        (terrain("coast: {boat: tile.log}"), "tile.log", "`use: boat`"),
        (terrain("coast: {sand: tile.water}"), "tile.water", "drown"),
        (terrain("ores: {x: {tile: tile.coal, within: tile.log, per_thousand: 1}}"), "tile.log", "to scatter this in"),
        (terrain("woods: {apple: {on: tile.pit}}"), "tile.pit", "to grow on"),
        (override(ISLAND, "spawns: {sheep: {on: [tile.water]}}"), "tile.water", "stay out of water"),
        ("loot.t.a: {always: {a: {loot: loot.t.a}}}", "loot.t.a", "holds itself"),
        (
            "loot.t.way_in: {always: {a: {loot: loot.t.z}}}\nloot.t.z: {one_of: {a: {loot: loot.t.z}}}",
            "loot.t.z:",
            "holds",
        ),
        (TILE + "mining: {ms: 1, needs: {kind: pick, tier: 9}}}", "tier: 9", "lower the `tier`"),
        (TILE + "mining: {ms: 1, needs: {kind: pik}}}", "pik", "`pick`"),
    ],
)
def test_an_island_that_could_not_be_played_is_refused_at_the_line_at_fault(mod, content, at, says):
    mod(content).finds("impossible-island", at, says)


def test_either_layer_will_do_for_what_is_placed_or_worked_at(mod):
    craft = "craft.t.x: {inputs: {gear.sand: 1}, output: gear.t.x, station: tile.water}\n"
    mod(craft + GEAR + "places: tile.water}").accepts()


def test_an_ore_may_lie_within_an_earlier_one(mod):
    mod(terrain("ores: {richer: {tile: tile.gold, within: tile.iron, per_thousand: 100}}")).accepts()


def test_loot_may_nest_up_to_a_thousand_rolls(mod):
    mod(nest(2)).accepts()
    mod(nest(3)).finds("limit-exceeded", "loot.t.n0", "1,000 rolls")


def test_a_tool_for_a_tag_that_no_tile_has_is_a_warning(mod):
    mod(GEAR + "tool: {kind: saw, speed_percent: 200, only_on: wod}}").warns("unknown-reference", "wod", "`wood`")


def test_a_rated_creature_is_not_replaced_by_another(mod):
    rated = override("creature.wisp", "adult_content: true", "content_tags: [violence]")
    assert [it.code for it in mod(rated).findings()] == ["content-rating"]


def test_the_manuals_ore_tool_and_island_make_a_clean_pack_that_plays(desk):
    manual = (ROOT / "docs/expeditions.md").read_text("utf-8")
    for name, text in re.findall(r"```yaml\n# (silver/\S+)\n(.*?)```", manual, re.DOTALL):
        desk.write(name, text)
    desk.accepts()
    game, skerry = Game.new(decode_bundle(desk.built())), StartExpedition(island="island.silver.skerry")
    assert "Drill" in game.submit(skerry).reason
    game._sim.state.expeditions.deeds = {"crafted": {"gear.silver.drill": 1}}
    assert game.submit(skerry).ok
    assert "tile.silver.seam" in game.project(island.scene).tile_ids
