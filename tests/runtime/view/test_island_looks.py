import io
from itertools import pairwise

import pygame
import pytest

from tests.runtime.expedition.camp import ISLAND, QUIET, Camp
from tests.runtime.view.islander import Islander
from thetree.systems.expedition import space
from thetree.view.island.marks import BAD, GOOD, MIDDLING, health_colour
from thetree.view.island.night import darkness
from thetree.view.pictures import screenshot_of
from treeschema import commands

NIGHT = (18 * 60, 6 * 60)


@pytest.mark.usefixtures("sit_down")
class TestInTheWindow:
    def test_the_camera_glides_between_substeps_and_stops_at_the_edge(self):
        player, seen = Islander(), []
        player.key_down(pygame.K_d)
        player.play(0.2)
        for _ in range(12):
            player.wait(17)
            seen.append(player.island.scene.camera.view.x)
        assert {after - before for before, after in pairwise(seen)} <= {0, 1}
        assert seen[-1] - seen[0] >= 10
        player.camp.trip.at = space.middle_of((1, 1))
        player.play(0.1)
        assert player.island.scene.camera.view.topleft == (0, 0)

    def test_night_is_dark_but_for_lights_and_those_who_fight(self):
        player = Islander()
        player.camp.wait_for(12)
        player.play(0.1)
        spots = [player.square(*it) for it in ((-8, 2), (7, 2), (1, 0))]
        by_day = [player.brightness(it) for it in spots]
        player.camp.wait_for(22)
        player.camp.put("torch", (8, 2))
        player.play(0.1)
        dark, lit, owner = (player.brightness(it) / day for it, day in zip(spots, by_day, strict=True))
        assert dark < 0.35 < owner < 0.7 < lit
        player.camp.give(torch=1)
        player.play(0.1)
        assert player.brightness(spots[2]) / by_day[2] > 0.7

    def test_the_minimap_follows_the_tiles(self):
        player = Islander()
        player.camp.put("gold", (5, 5))
        player.wait(0)
        assert player.island.minimap.picture.get_at((37, 37)) == pygame.Color("#f6b94a")

    def test_the_hud_tells_of_hunger_air_shelter_and_the_tool(self):
        player = Islander()
        player.camp.hold("stone_pick")
        player.play(0.1)
        assert {"Tier 2, speed ×3", "Damage 4, every 0.65 s"} <= set(player.sees())
        assert not {"Hungry. Eat soon.", "Indoors", "10"} & set(player.sees())
        player.camp.trip.food = 4
        player.camp.put("planks", *((x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y))
        player.camp.put("door_shut")
        player.camp.put("water", (0, 0))
        player.play(0.1)
        assert {"Hungry. Eat soon.", "Indoors", "10"} <= set(player.sees())

    def test_a_chest_shows_what_it_held_for_a_while_and_its_chips_settle(self):
        player = Islander()
        player.camp.put("chest")
        player.press(pygame.K_f)
        assert len(player.island.chest.texts()) == 1 + len(player.camp.held)
        player.play(0.3)
        assert len(player.island.scene.effects.chips) == 14
        player.play(0.35)
        assert not player.island.scene.effects.chips
        player.wait(5000, 500)
        assert player.island.chest.texts() == []

    def test_every_sound_that_the_pack_names_is_heard(self):
        player, heard = Islander(), set()
        player.session.sounds.play_tune = heard.add
        camp = player.camp
        camp.give(wood_pick=1, wood_sword=1, apple=1, plank=1)
        camp.put("stone")
        camp.put("log", (-1, 0))
        for x in (1, -1):
            player.button_down(player.square(x))
            player.wait(2100)
        player.press(pygame.K_2)
        camp.conjure("wight", -14, -28)
        player.point(player.square(0, -1))
        player.play(0.7)
        player.button_up(player.square(-1))
        player.press(pygame.K_4)
        player.click(player.square(0, 2), button=3)
        camp.out.map.creatures.clear()
        camp.trip.food = 0
        player.wait(5100, 300)
        player.press(pygame.K_3)
        player.press(pygame.K_f)
        camp.wait_for(18)
        player.wait(0)
        assert heard == {key for key in player.game.bundle.registry.definitions if key.startswith("sound.island.")}

    def test_sleep_hurries_to_dawn_and_defeat_ends_by_the_boat(self):
        camp = Camp()
        camp.put("bed")
        camp.wait_for(4)
        player = Islander(camp)
        player.press(pygame.K_f)
        assert player.island.scene.island.owner.bed == (33, 32)
        player.wait(16 * 20, 16)
        assert (player.game.top_bar().clock, camp.trip.asleep) == ("06:00", False)
        while player.page:
            player.click(player.page.carry_on.text)
        camp.trip.health = 1
        camp.conjure("wight", 25)
        player.play(0.2)
        assert any("Everything goes dark" in it for it in player.sees())
        player.wait(3200, 200)
        assert "Row home" in player.reads()

    def test_only_quests_with_a_goal_on_the_island_are_shown(self):
        quests = """
quest.t.wool: {display_name: Wool, description: Shear., started_by: itself,
  goals: [{any: [{carrying: {gear: gear.wool, gte: 1}}]}]}
quest.t.rich: {display_name: Riches, description: Earn., started_by: itself, goals: [{gold: {gte: 99999}}]}
"""
        player = Islander(Camp(content=QUIET + quests))
        player.wait(2000, 250)
        assert {"Wool", "Riches"} & set(player.island.quests.texts()) == {"Wool"}

    @pytest.mark.parametrize("size", [(1280, 720), (3440, 1440)])
    def test_definitions_with_no_art_and_extreme_numbers_are_drawn(self, size):
        bare = """
tile.t.lava: {display_name: Lava, layer: ground, colour: "ff5500", light_radius: 320, height: 90}
tile.t.lump: {display_name: Lump, colour: "aa00aa", light_radius: 1, mining: {ms: 3600000}}
creature.t.blob: {display_name: Blob, colour: "00aaaa", body: {speed: 400, score: 1},
  health: 1000, attack: {damage: 0, every_ms: 1, range: 320}}
gear.t.thing: {display_name: Thing, stack: 1000, places: tile.t.lava, light_radius: 1,
  weapon: {damage: 0, cooldown_ms: 1, arc: {radius: 320, degrees: 180}}}
craft.t.all: {inputs: {gear.wood: 1000, gear.coal: 1, gear.wool: 1, gear.sand: 1, gear.dirt: 1, gear.apple: 1},
  output: gear.t.thing, count: 1000}
"""
        camp = Camp({ISLAND: {"explorer": {"slots": 72, "hotbar": 1}}}, content=QUIET + bare)
        camp.wait_for(20)
        camp.hold("t.thing", 1000)
        camp.put("t.lava", (2, 2))
        camp.put("t.lump", (-2, 0))
        camp.conjure("t.blob", 60)
        player = Islander(camp)
        player.resize(size)
        player.button_down(player.square(1))
        player.play(0.2)
        red, green, _, _ = player.picture().get_at(player.square(2, 2))
        assert red > 2 * green
        assert player.picture().get_at(player.square(-2)) != player.picture().get_at(player.square(-2, 1))
        for key, title in ((pygame.K_e, "Pack"), (pygame.K_r, "Craft"), (pygame.K_h, "Go home")):
            player.press(key)
            assert player.screen.panel.texts()[0] == title


def test_a_screenshot_of_an_expedition_shows_the_island_and_changes_nothing():
    camp = Camp()
    camp.wait_for(12)
    camp.order(commands.Steer(x=1))
    digest = camp.game.digest()
    picture = pygame.image.load(io.BytesIO(screenshot_of(camp.game, (1280, 720), dialogs=False)))
    assert pygame.transform.average_color(picture, (900, 300, 99, 99))[:3] == pytest.approx((0x62, 0xA0, 0x4A), abs=6)
    assert camp.game.digest() == digest


def test_dusk_and_dawn_fade():
    hours = (12, 17.5, 18, 18.5, 0, 5.5, 6, 7)
    assert [darkness(hour * 60, NIGHT) for hour in hours] == pytest.approx([0, 0.2, 0.5, 0.8, 1, 0.8, 0.5, 0])


def test_health_turns_yellow_at_a_half_and_red_at_a_quarter():
    assert [health_colour(it, 20) for it in (11, 10, 6, 5)] == [GOOD, MIDDLING, MIDDLING, BAD]
