import pygame

from tests.runtime.view.little_inn import CAFE, GOLD, HALL, NOOK, inn, morning
from treeschema.space import Layer


def sites(player):
    return sorted((site.definition_id, cell) for site in player.game.snapshot().sites for cell in site.cells)


def test_a_room_is_reported_on_placed_and_taken_back(sit_down):
    player = sit_down(inn())
    player.click("Build", "Leisure", "Test nook")
    player.point(player.at(3, 0))
    assert "It can go here." in player.reads()
    assert any(text.startswith("100 G") for text in player.reads())
    player.click(player.at(3, 0))
    assert sites(player) == [(NOOK, (3, 0))]
    assert player.game.top_bar().gold < GOLD

    player.press(pygame.K_z, pygame.KMOD_LCTRL)
    assert (sites(player), player.game.top_bar().gold) == ([], GOLD)


def test_a_bad_place_gives_its_reason_before_and_after_the_click(sit_down):
    player = sit_down(inn())
    reason = player.session.kit.phrase("placement.occupied")
    player.click("Build", "Leisure", "Test nook")
    player.point(player.at(-5, 0))
    assert reason in player.screen.inn.tool.texts()
    player.click(player.at(-5, 0))
    assert (sites(player), player.screen.notices.texts) == ([], [reason])
    assert player.screen.ctx.nav.tool
    player.press(pygame.K_SPACE)
    player.wait(5000, 1000)
    assert reason not in player.screen.tray.texts()


def test_the_preview_shows_heat_before_the_player_commits(sit_down):
    """MVP-AC-05"""
    player = sit_down(inn())
    digest, risk = player.game.digest(), "Risk: each service adds 0.5 Heat, which draws inspectors."
    player.click("Build", "Leisure", "Test nook")
    player.point(player.at(3, 0))
    assert not any(text.startswith("Risk") for text in player.reads())
    player.press(pygame.K_ESCAPE)
    player.click("Test den")
    player.point(player.at(3, 0))
    assert risk in player.reads()
    assert player.game.digest() == digest


def test_a_rivalry_is_shown_before_staff_are_put_together(sit_down):
    """MVP-AC-05"""
    player = sit_down(inn())
    digest = player.game.digest()
    player.click(player.centre_of(CAFE), "Staff")
    assert player.session.kit.phrase("notice.would_clash", name="Bob", other="Ann") in player.reads()
    assert player.game.digest() == digest


def test_a_dragged_corridor_stays_level_and_is_priced_as_it_grows(sit_down):
    player = sit_down(inn())
    player.click("Build", "Ways", "Test hall")
    player.post(pygame.MOUSEBUTTONDOWN, pos=player.at(5, 0), button=1)
    player.point(player.at(7, 1))
    assert any(text.startswith("30 G") for text in player.reads())
    player.post(pygame.MOUSEBUTTONUP, pos=player.at(7, 1), button=1)
    assert sites(player) == [(HALL, (x, 0)) for x in (5, 6, 7)]


def test_a_drag_that_ends_on_a_panel_builds_nothing_and_a_right_click_puts_the_tool_down(sit_down):
    player = sit_down(inn())
    player.click("Build", "Ways", "Test hall")
    player.drag(player.at(5, 0), player.screen.panel.area.center)
    assert sites(player) == []
    player.click(player.at(5, 0), button=3)
    assert player.screen.ctx.nav.tool is None
    assert "Ways" in player.reads()


def test_taking_up_something_for_the_back_shows_the_back(sit_down):
    player = sit_down(inn("fixture.ui.rear: {extends: fixture.ui.hall, display_name: Test rear, layer: back}"))
    player.click("Build", "Ways", "Test rear")
    assert player.screen.scene.layer is Layer.BACK


def test_a_room_whose_conditions_fail_is_greyed_without_naming_the_flag(sit_down):
    locked = f"facility.ui.vault: {{extends: {NOOK}, display_name: Vault, conditions: flag.secret}}\n"
    player = sit_down(inn(locked + morning("{set_flag: secret}").replace("trigger: morning", "trigger: guest_left")))
    player.click("Build", "Leisure")
    assert "Depends on how the story goes" in player.reads()
    assert not any("secret" in text for text in player.reads())
    player.click("Vault")
    assert player.screen.ctx.nav.tool is None


def test_the_palette_stays_open_on_its_category_while_rooms_are_placed(sit_down):
    player = sit_down(inn())
    player.click("Build", "Leisure", "Test nook", player.at(0, 0), "Test den", player.at(2, 0))
    assert len(sites(player)) == 2
    assert player.find("Leisure").widget.on


def test_a_mods_room_finds_its_category_and_says_what_unlocks_it(sit_down):
    more = f"""
build_category.ui.beasts: {{display_name: Beasts, tags: [beasts]}}
facility.ui.stable: {{extends: {NOOK}, display_name: Stable, tags: [beasts, food]}}
facility.ui.bunk: {{extends: {NOOK}, display_name: Bunk, lodging: true}}
facility.ui.pie: {{extends: {NOOK}, display_name: Pies, tags: [food], unlock_rank: 2, research_requirements: [research.ui.knots]}}
"""  # noqa: E501
    player = sit_down(inn(more))
    player.click("Build")
    for category, room in (("Beasts", "Stable"), ("Beds", "Bunk"), ("Food", "Pies")):
        player.click(category)
        assert {"Stable", "Bunk", "Pies"} & set(player.reads()) == {room}
    assert "Rank 2\nResearch: Knots" in player.reads()
