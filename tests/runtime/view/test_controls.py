from itertools import pairwise

import pygame
import pytest

from tests.runtime.view.little_inn import CAFE, DEN, inn
from tests.support import play, wait, wait_until
from thetree.view import hud
from thetree.view.navigation import Panel
from thetree.view.ui.widgets import Button
from thetree.view.world.overlays import Overlay
from treeschema.space import Layer


def minutes_in_a_second(player):
    start = player.game.minute
    player.wait(1000, 250)
    return player.game.minute - start


def test_speed_and_pause_by_key(sit_down):
    player = sit_down(inn())
    presses = [(pygame.K_2, 4), (pygame.K_3, 8), (pygame.K_SPACE, 0), (pygame.K_SPACE, 8), (pygame.K_1, 2)]
    for key, minutes in presses:
        player.press(key)
        assert minutes_in_a_second(player) == minutes


def test_speed_and_pause_by_mouse(sit_down):
    player = sit_down(inn())
    pause = next(it for it in player.screen.bar.targets() if isinstance(it.widget, Button)).area.center
    for button, minutes in [("×4", 8), (pause, 0), ("×2", 4)]:
        player.click(button)
        assert minutes_in_a_second(player) == minutes
    assert player.find("×2").widget.on


def test_each_panel_opens_and_shuts_by_its_key_and_escape_then_opens_the_menu(sit_down):
    player = sit_down(inn())
    for key, panel in hud.PANEL_KEYS.items():
        player.press(key)
        assert player.screen.panel.texts()[0] == player.say(f"dock.{panel}")
    player.press(pygame.K_ESCAPE)
    assert (player.screen.panel.texts(), player.session.menu) == ([], None)
    player.press(pygame.K_ESCAPE)
    assert "Back to the inn" in player.reads()
    assert minutes_in_a_second(player) == 0


def test_the_layers_switch_by_mouse_and_key(sit_down):
    player = sit_down(inn())
    player.click("Front view")
    assert player.screen.scene.layer is Layer.BACK
    player.press(pygame.K_TAB)
    assert player.screen.scene.layer is Layer.FRONT


def test_zooming_keeps_the_room_under_the_pointer_and_dragging_is_no_click(sit_down):
    player = sit_down(inn())
    zoom, home = player.screen.camera.zoom, player.centre_of(DEN)
    player.point(home)
    player.scroll(1)
    assert player.screen.camera.zoom == zoom + 1
    x, y = player.centre_of(DEN)
    assert (x, y) == pytest.approx(home, abs=8)

    player.drag((x, y), (x - 60, y - 40))
    assert player.centre_of(DEN) == pytest.approx((x - 60, y - 40), abs=8)
    assert player.screen.ctx.nav.place is None
    player.press(pygame.K_HOME)
    assert player.centre_of(DEN) == home


def test_the_wheel_over_a_panel_leaves_the_camera_alone(sit_down):
    player = sit_down(inn())
    zoom = player.screen.camera.zoom
    player.click("Build")
    player.point(player.screen.panel.area.center)
    player.scroll(1)
    assert player.screen.camera.zoom == zoom


def test_a_click_on_the_minimap_looks_there(sit_down):
    player = sit_down(inn())
    before = player.screen.camera.view
    player.click(player.screen.inn.minimap.move(-40, 0).center)
    assert player.screen.camera.view.centerx < before.centerx


def test_a_larger_window_enlarges_the_interface_and_keeps_what_was_open(sit_down):
    player = sit_down(inn())
    player.click("Ledger", "Loan")
    width = player.screen.panel.area.width
    player.resize((1920, 1080))
    assert player.screen.panel.area.width == width * 5 // 4
    assert 1860 < player.find("Menu").area.right < 1920
    assert "Borrow 3,000 G" in player.reads()


def test_looking_and_drawing_never_change_the_digest(sit_down):
    player = sit_down(play(inn(), 300), debug=True)
    player.press(pygame.K_3)
    for key in hud.PANEL_KEYS:
        player.press(key)
        for tab in [it.area.center for it in player.screen.panel.targets() if it.area.y < player.screen.panel.window.y][
            1:
        ]:
            player.click(tab)
            player.wait(125, 125)
    for overlay in Overlay:
        player.click(overlay.legend(player.session.kit).title)
        player.wait(125, 125)
    player.click(player.centre_of(CAFE), "Policy", "Works", "Build", "Leisure", "Test nook")
    player.point(player.at(2, 0))
    player.wait(1000, 500)
    assert player.game.minute > 700
    assert player.game.digest() == wait(play(inn(), 300), player.game.minute - 660).digest()


def test_the_developers_overlays_need_the_debug_switch(sit_down):
    player = sit_down(inn())
    player.click("Overlays")
    legends = {overlay: overlay.legend(player.session.kit) for overlay in Overlay}
    offered = {overlay for overlay, legend in legends.items() if legend.title in player.reads()}
    assert offered == {overlay for overlay in Overlay if not overlay.debug}
    player.click(legends[Overlay.DIRT].title)
    assert player.screen.scene.overlay is Overlay.DIRT
    assert legends[Overlay.DIRT].entries[0][1] in player.screen.inn.slips.texts()


def test_people_move_a_little_every_frame(sit_down):
    game = inn()
    guest = wait_until(game, lambda: next((it.id for it in game.snapshot().people if it.is_guest), None))
    player, places = sit_down(game), []
    for _ in range(50):
        player.wait(50)
        places.append(player.screen.scene.screen_area(guest).centerx)
    steps = [abs(after - before) for before, after in pairwise(places)]
    assert sum(steps) > 40
    assert max(steps) <= 12


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_zooming_by_key_keeps_a_room_in_view(sit_down, size):
    player = sit_down(inn())
    player.resize(size)
    screen, zooms = player.screen, set()
    for key in [pygame.K_MINUS] * 3 + [pygame.K_EQUALS] * 8:
        player.press(key)
        zooms.add(screen.camera.zoom)
        middles = [screen.scene.screen_area(room.id).center for room in player.game.snapshot().rooms]
        assert any(map(screen.inn.space.collidepoint, middles))
    assert zooms == set(range(1, 9))


def test_zooming_by_key_stays_on_the_selected_person(sit_down):
    game = inn()
    guest = wait_until(game, lambda: next((it for it in game.snapshot().people if it.is_guest), None))
    player = sit_down(play(game, 3))
    player.screen.ctx.nav.open(Panel.GUEST, guest.id)
    player.wait(0)
    before = player.screen.scene.screen_area(guest.id)
    for _ in range(4):
        player.press(pygame.K_EQUALS)
    after = player.screen.scene.screen_area(guest.id)
    assert after.height > before.height
    assert after.collidepoint(before.center)
