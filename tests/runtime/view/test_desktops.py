"""The window fits small and scaled screens, and can fill one."""

from types import SimpleNamespace

import pygame
import pytest
from pygame import Rect

from tests.support import play
from thetree.autopilot import Autopilot
from thetree.bundles import built_in_game
from thetree.game import Game
from thetree.view import hud
from thetree.view.menu import Menu
from thetree.view.settings import read_settings
from thetree.view.sizes import LEAST_SIZE, opening_size, scale_for

BARS = 48 + 32
"""The height of a task bar and a title bar, at 100%."""


@pytest.mark.parametrize(
    ("screen", "system_percent", "scale"),
    [
        ((1366, 768), 100, 100),
        ((1280, 720), 100, 100),
        ((1920, 1080), 100, 100),
        ((1920, 1080), 125, 125),
        ((1920, 1080), 150, 150),
        ((3840, 2160), 200, 200),
        ((3840, 2160), 100, 150),
    ],
)
def test_the_window_opens_within_the_screen_at_the_systems_scale(screen, system_percent, scale):
    size, _ = opening_size(screen, system_percent)
    assert size[0] < screen[0]
    assert size[1] + BARS * system_percent // 100 <= screen[1]
    assert scale_for(size, 0, system_percent) == scale


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_panel_and_menu_fits_the_smallest_window(sit_down, language):
    player = sit_down(play(Game.new(built_in_game(), 1), 30), language=language)
    player.resize(LEAST_SIZE)
    whole = Rect((0, 0), LEAST_SIZE)
    while player.page:
        player.click(player.say("dialog.carry_on"))
    for control in hud.PANEL_KEYS:
        player.press(control)
        assert all(whole.contains(it.area) for it in player.panes if it.area)
        assert not player.screen.panel.area.colliderect(player.screen.tray.area)
    for menu in (Menu.MAIN, Menu.SAVE, Menu.LOAD, Menu.SETTINGS, Menu.HELP, Menu.LANGUAGES, Menu.MODS):
        player.session.show(menu)
        player.shell.resize(LEAST_SIZE)
        assert whole.contains(player.shell.menu.area)


def test_a_page_that_is_too_tall_keeps_its_button_in_view(sit_down):
    player = sit_down(play(Game.new(built_in_game(), 1), 2 * 1440 - 1, Autopilot.GREEDY))
    player.resize(LEAST_SIZE)
    while not player.buttons("Open the doors"):
        player.click("Continue") if player.page else player.wait(500, 500)
    dialog, button = player.buttons("Open the doors")[0]
    assert dialog.window.bottom <= button.area.top < button.area.bottom < dialog.area.bottom
    player.click("Open the doors")
    assert not player.buttons("Open the doors")


def test_full_screen_goes_by_two_keys_and_a_setting_and_is_remembered(sit_down):
    player = sit_down(Game.new(built_in_game(), 1))
    player.wait(2000)
    native, calls, page = player.window.native, [], player.page
    player.window.native = SimpleNamespace(
        get_surface=native.get_surface,
        flip=native.flip,
        set_fullscreen=lambda desktop: calls.append("full"),
        set_windowed=lambda: calls.append("window"),
    )
    player.press(pygame.K_F11)
    player.press(pygame.K_RETURN, pygame.KMOD_LALT)
    assert (calls, player.page) == (["full", "window"], page)
    assert page
    player.click("Menu", "Settings", "On")
    assert (calls[2:], read_settings().full_screen) == (["full"], True)
