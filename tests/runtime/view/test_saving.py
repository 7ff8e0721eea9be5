"""When the window saves by itself, and what loading does to the content filter."""

import pygame
import pytest

from packschema.scalars import ContentFilter
from tests.runtime.view.little_inn import inn, inn_bundle
from tests.support import play
from thetree.game import Game
from thetree.view.settings import read_settings


def settled(sit_down, game):
    """The player, and the game minute of each autosave that their window starts."""
    game.autosave()
    player, started, start = sit_down(game), [], game.start_autosave

    def start_and_note(thumbnail):
        started.append(game.minute)
        start(thumbnail)

    game.start_autosave = start_and_note
    return player, started


def idle(player, minutes):
    player.shell.update(minutes * 60_000)
    player.wait(0)


@pytest.mark.parametrize(
    ("saved", "setting", "applied"),
    [
        ("disable", "fade", "disable"),
        ("replace", "none", "replace"),
        ("fade", "replace", "replace"),
        ("none", "fade", "fade"),
    ],
)
def test_loading_applies_the_stricter_filter(sit_down, saved, setting, applied):
    Game.new(inn_bundle(), content_filter=ContentFilter(saved)).autosave()
    player = sit_down(bundle=inn_bundle())
    player.session.change(content_filter=ContentFilter(setting))
    player.click("Continue")
    assert player.game.top_bar().content_filter == applied


def test_the_morning_autosave_waits_for_the_frame_after_the_tick(sit_down):
    player, started = settled(sit_down, play(inn(), 1439))
    player.wait(500, 500)
    assert (player.game.minute, started) == (1800, [])
    player.wait(0)
    assert started == [1800]


def test_an_autosave_is_put_off_only_once_when_every_frame_has_a_tick(sit_down):
    player, started = settled(sit_down, play(inn(), 1439))
    player.session.change(day_summary=False)
    player.press(pygame.K_1)
    player.wait(1500, 500)
    assert started == [1801]


def test_the_timed_autosave_comes_only_when_the_game_has_moved(sit_down):
    player, started = settled(sit_down, inn())
    player.wait(500, 500)
    player.press(pygame.K_SPACE)
    idle(player, 9)
    assert started == []
    idle(player, 1)
    assert started == [361]
    idle(player, 60)
    assert started == [361]
    player.click("Ledger", "Loan", "Borrow 3,000 G", "Yes, do it")
    assert started == [361, 361]


@pytest.mark.parametrize(("button", "minutes", "saves"), [("5 min", 5, 1), ("30 min", 30, 0), ("Off", 0, 0)])
def test_the_interval_is_a_setting_and_runs_from_any_save(sit_down, button, minutes, saves):
    player, started = settled(sit_down, inn())
    player.press(pygame.K_SPACE)
    idle(player, 29)
    player.click("Menu", "Save", "Save in a new slot", "Back", "Settings")
    player.click(button, nth=-1)
    player.click("Back", "Back to the inn")
    play(player.game, 1)
    idle(player, 4)
    assert started == []
    idle(player, 1)
    assert (read_settings().autosave_minutes, len(started)) == (minutes, saves)
