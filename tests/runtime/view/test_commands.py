import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from tests.runtime.view.little_inn import inn_bundle, morning
from thetree.cli import make_app
from thetree.view import display
from thetree.view.settings import Settings, write_settings
from thetree.view.window import Window
from treeschema.bundle import encode_bundle
from treeschema.pixels import png_size
from treeschema.scalars import ContentFilter


def game_bytes():
    return encode_bundle(inn_bundle(morning("{add_value: {heat: 3}}")))


@pytest.fixture
def thetree(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "game.bundle").write_bytes(game_bytes())
    return lambda command, *options: CliRunner().invoke(make_app(), [command, "game.bundle", *options])


def test_with_no_display_play_says_so_and_prints_fourteen_days(thetree, tmp_path):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "PYGAME_HIDE_SUPPORT_PROMPT")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    env |= {"SDL_VIDEODRIVER": "offscreen", "XDG_DATA_HOME": str(tmp_path / "data")}
    command = [sys.executable, "-c", "from thetree.cli import main; main()", "play", "game.bundle"]
    result = subprocess.run(command, env=env, capture_output=True, text=True, timeout=120, check=True)
    assert "no display" in result.stderr
    assert [line for line in result.stdout.splitlines() if line[0] != " "] == [f"Day {n}" for n in range(1, 15)]
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize(
    ("options", "at_title"), [([], True), (["--lang", "en", "--debug"], True), (["--seed", "3"], False)]
)
def test_play_opens_at_the_title_unless_it_is_told_which_game(thetree, tmp_path, monkeypatch, options, at_title):
    windows = []
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setattr(display, "_UNSEEN_DRIVERS", ())
    monkeypatch.setattr(Window, "run", lambda window, _: windows.append(window))
    assert thetree("play", *options).exit_code == 0
    assert (windows[0].session.game is None) == at_title


def test_a_screenshot_has_the_size_asked_for_and_is_the_same_each_time(thetree, tmp_path):
    def shot(*options):
        assert thetree("screenshot", "-o", "shots/a.png", *options).exit_code == 0
        return (tmp_path / "shots/a.png").read_bytes()

    assert png_size(shot("--size", "1501x901")) == (1501, 901)
    assert shot() == shot()
    assert len({shot(), shot("--no-dialog"), shot("--no-dialog", "--minutes", "30")}) == 3


@pytest.mark.parametrize("size", ["0x0", "640x480", "99999x99999", "big", "1280", "-1280x720"])
def test_a_silly_size_is_refused(thetree, tmp_path, size):
    result = thetree("screenshot", "-o", "a.png", f"--size={size}")
    assert result.exit_code == 2
    assert not (tmp_path / "a.png").exists()


def test_a_screenshot_never_replaces_the_bundle(thetree, tmp_path):
    assert thetree("screenshot", "-o", "game.bundle").exit_code == 2
    assert (tmp_path / "game.bundle").read_bytes() == game_bytes()


def test_a_place_that_cannot_be_written_is_named_and_left_tidy(thetree, tmp_path):
    (tmp_path / "taken.png").mkdir()
    result = thetree("screenshot", "-o", "taken.png")
    assert result.exit_code == 1
    assert "taken.png cannot be written" in result.stderr
    assert sorted(path.name for path in tmp_path.iterdir()) == ["game.bundle", "taken.png"]


@pytest.mark.parametrize(
    ("saved", "options", "applied"),
    [("disable", [], "disable"), ("none", [], "fade"), ("disable", ["--content-filter", "none"], "none")],
)
def test_play_loads_with_the_stricter_filter_unless_told_which(thetree, tmp_path, monkeypatch, saved, options, applied):
    windows = []
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setattr(display, "_UNSEEN_DRIVERS", ())
    monkeypatch.setattr(Window, "run", lambda window, _: windows.append(window))
    write_settings(Settings(content_filter=ContentFilter.FADE))
    assert thetree("run", "--minutes", "0", "--content-filter", saved, "--save", "inn").exit_code == 0
    assert thetree("play", "--load", "inn", *options).exit_code == 0
    assert windows[0].session.game.top_bar().content_filter == applied
