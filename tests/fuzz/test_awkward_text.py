"""The built-in game, with one awkward text in place of every text that it has."""

import random
from dataclasses import replace

import pytest
from pygame import Rect

from tests.fuzz.inventing import AWKWARD_TEXTS
from tests.fuzz.ordeal import AT_THE_INN, draw, play_wildly, provoke, set_out
from tests.fuzz.valid_packs import built_in
from thetree.autopilot import Autopilot
from thetree.harness import HarnessGame
from thetree.view.display import unseen_display
from thetree.view.menu import Menu
from thetree.view.settings import Settings
from thetree.view.sizes import LEAST_SIZE
from thetree.view.window import Window


@pytest.fixture(params=AWKWARD_TEXTS, ids=range(len(AWKWARD_TEXTS)))
def game(request):
    bundle = replace(built_in(), source_text=dict.fromkeys(built_in().source_text, request.param), locales={})
    game = HarnessGame.new(bundle, 1)
    play_wildly(game, 30, Autopilot.CAREFUL)
    return game


def test_the_inn_and_the_island_are_drawn(game):
    dice = random.Random(1)
    provoke(game, dice)
    draw(game, dice, panels=len(AT_THE_INN))
    assert set_out(game, dice)
    draw(game, dice)


def test_the_window_and_its_menus_are_drawn(game, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    with unseen_display():
        window = Window(game.bundle, game, Settings())
        for menu in Menu:
            window.session.show(menu)
            window.session.notes |= {"backups": [], "losses": [game.text("interface.window.title")], "go_on": print}
            window.shell.resize(LEAST_SIZE)
            window.frame(0)
            assert Rect((0, 0), LEAST_SIZE).contains(window.shell.menu.area), menu
