"""Presses real keys in a real window, on an X server of its own."""

import shutil
import subprocess
import time

import pygame
import pytest

from tests.runtime.view.islander import Islander
from tests.runtime.view.little_inn import inn
from tests.runtime.view.player import Player
from thetree.view.display import seen_display
from thetree.view.navigation import Panel

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ("Xvfb", "setxkbmap", "xdotool"))), reason="it needs Xvfb, setxkbmap and xdotool"
)

X_KEY_CODES = {"q": 24, "w": 25, "e": 26, "a": 38, "d": 40, "b": 56, "2": 11}
"""By position, so the same under every layout."""
PATIENCE_SECONDS = 30


@pytest.fixture
def x_server(tmp_path, monkeypatch):
    for name in ("DATA", "CONFIG", "CACHE"):
        monkeypatch.setenv(f"XDG_{name}_HOME", str(tmp_path / name))
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1366x768x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            monkeypatch.setenv("DISPLAY", f":{int(server.stdout.readline())}")
            monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
            # The server gives its test keyboard the first layout only once that has been used.
            run("xdotool", "mousemove", "600", "400", "key", "Shift_L")
            yield
        finally:
            server.terminate()


def run(*command):
    return subprocess.check_output(command, text=True, timeout=PATIENCE_SECONDS)


def send(how, position):
    run("xdotool", how, str(X_KEY_CODES[position]))


def until(player, condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline
        player.wait(20, 20)
        time.sleep(0.01)


def focus(player):
    under_the_pointer = run("xdotool", "getmouselocation").rpartition("window:")[2].strip()
    run("xdotool", "windowfocus", under_the_pointer)
    until(player, pygame.key.get_focused)
    return player


def open_panel(player):
    return (place := player.screen.ctx.nav.place) and place.panel


@pytest.mark.parametrize(("layout", "labels"), [("fr", "AQ"), ("ru", "ЙФ")])
def test_the_keys_work_at_the_inn_and_on_the_island(x_server, layout, labels):
    run("setxkbmap", layout)
    with seen_display():
        player = focus(Player(inn()))
        assert player.find("Goals").widget.tip == f"Key: {labels[0]}"
        assert f" {labels[1]} " in player.say("controls.look_how")
        left = player.at(0, 0)[0]
        send("keydown", "a")
        until(player, lambda: player.at(0, 0)[0] > left)
        send("keyup", "a")
        assert not open_panel(player)
        for position, panel in (("q", Panel.PROGRESS), ("b", Panel.BUILD)):
            send("key", position)
            until(player, lambda panel=panel: open_panel(player) is panel)
        send("key", "2")
        until(player, lambda: player.game.pacer.speed == 2)

        run("setxkbmap", "us")
        send("key", "b")
        until(player, lambda: player.find("Goals").widget.tip == "Key: Q")
        player.window.native.destroy()

        run("setxkbmap", layout)
        player = focus(Islander())
        for position, way in (("w", (0, -1)), ("a", (-1, 0))):
            send("keydown", position)
            until(player, lambda way=way: player.island.scene.island.owner.steering == way)
            send("keyup", position)
            until(player, lambda: player.island.scene.island.owner.steering == (0, 0))
        send("key", "e")
        until(player, lambda: open_panel(player) is Panel.PACK)
