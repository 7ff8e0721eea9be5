from itertools import pairwise

import pygame
import pytest

from tests.support import game_with, play, wait
from thetree.game import Game
from thetree.saves.autosaves import autosave_root
from thetree.view.world.scene import cause_icon

CAFETERIA = "facility.food.cafeteria"


def minutes_in_a_second(player):
    start = player.game.minute
    player.wait(1000)
    return player.game.minute - start


def test_speed_and_pause_by_key(sit_down):
    player = sit_down(game_with())
    presses = [(pygame.K_2, 4), (pygame.K_3, 8), (pygame.K_SPACE, 0), (pygame.K_SPACE, 8), (pygame.K_1, 2)]
    for key, minutes in presses:
        player.press(key)
        assert minutes_in_a_second(player) == minutes


def test_speed_and_pause_by_mouse(sit_down):
    player = sit_down(game_with())
    bar = player.screen.bar
    for button, minutes in [(bar.speed_buttons[4], 8), (bar.pause_button, 0), (bar.speed_buttons[2], 4)]:
        player.click(button)
        assert button.is_selected
        assert minutes_in_a_second(player) == minutes


def test_a_clicked_room_can_be_closed_and_opened(sit_down):
    player = sit_down(game_with())
    player.click(player.centre_of(CAFETERIA))
    panel = player.screen.room_panel
    assert panel.lines == ["Cafeteria", "Open", "Serving 0 of 4", "0 waiting", "25 gold a visit"]
    player.click(panel.button)
    assert panel.lines[1] == "Closed by you"
    assert minutes_in_a_second(player) == 2
    player.click(panel.button)
    assert player.room(CAFETERIA).working
    player.click((20, 100))
    assert player.screen.room_panel is None


def test_an_idle_room_shows_the_sign_of_its_reason(sit_down):
    player = sit_down(game_with())
    atlas, den = player.screen.kit.atlas, "facility.leisure.dice_den"
    assert cause_icon(atlas, player.room(den)) == atlas.scenery.icons.outside_hours
    player.click(player.centre_of(den))
    player.click(player.screen.room_panel.button)
    assert cause_icon(atlas, player.room(den)) == atlas.scenery.icons.closed


def test_zooming_keeps_the_room_under_the_pointer_and_dragging_is_no_click(sit_down):
    player = sit_down(game_with())
    x, y = home = player.centre_of(CAFETERIA)
    player.point(home)
    player.scroll(1)
    player.scroll(1)
    assert player.screen.camera.zoom == 4
    assert player.centre_of(CAFETERIA) == pytest.approx(home, abs=8)

    player.post(pygame.MOUSEBUTTONDOWN, pos=home, button=1)
    player.point((x - 200, y - 100))
    player.post(pygame.MOUSEBUTTONUP, pos=(x - 200, y - 100), button=1)
    assert player.centre_of(CAFETERIA) == pytest.approx((x - 200, y - 100), abs=8)
    assert player.screen.room_panel is None
    player.press(pygame.K_HOME)
    assert player.centre_of(CAFETERIA) == home


def test_a_larger_window_enlarges_the_inn_and_keeps_its_dialog(sit_down):
    player = sit_down(game_with("event.e: {title: Hello, text: Hello., trigger: morning}"))
    player.screen.resize((1920, 1080))
    assert player.screen.camera.zoom == 3
    assert player.screen.page.area.centerx == 960
    assert 1860 < player.screen.bar.speed_buttons[4].rect.right < 1920
    player.click(player.screen.page.buttons[0])
    assert player.screen.page is None


def test_looking_and_drawing_never_change_the_digest(sit_down):
    player = sit_down(play(game_with(), 700))
    player.press(pygame.K_3)
    player.click(player.centre_of(CAFETERIA))
    player.scroll(1)
    player.wait(15_000, frame_ms=500)
    assert player.game.digest() == wait(game_with(), 820).digest()


def test_people_move_a_little_every_frame(sit_down):
    game = game_with()
    while not game.snapshot().people:
        game.step()
    player, guest = sit_down(game), game.snapshot().people[0].id
    player.wait(1000, frame_ms=50)
    places = []
    for _ in range(20):
        player.wait(50)
        places.append(player.screen.scene.screen_area(guest).centerx)
    steps = [after - before for before, after in pairwise(places)]
    assert all(0 < step <= 10 for step in steps), str(steps)


def test_the_morning_and_closing_the_window_each_autosave(sit_down):
    game = play(game_with(), 1439)
    game.autosave()
    player = sit_down(game)
    player.wait(1000)
    (morning,) = autosave_root().glob("*/thumbnail.png")
    assert pygame.image.load(morning).size == (320, 180)

    player.press(pygame.K_RETURN)
    player.wait(2000)
    pygame.event.post(pygame.Event(pygame.QUIT))
    assert Game.load(game.bundle, player.window.run()).digest() == game.digest()


def test_a_failed_autosave_is_a_notice_and_play_goes_on(sit_down, tmp_path):
    (tmp_path / "data").write_text("a file where the folder should be")
    player = sit_down(game_with())
    assert player.screen.notices.texts[0].startswith("The game could not be saved")
    assert minutes_in_a_second(player) == 2
