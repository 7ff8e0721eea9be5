"""New game, the terms in sight, the score, and the endings found."""

import json

import pygame
import pytest

from tests.runtime.view.little_inn import inn, inn_bundle
from thetree.saves.results import Result, add_result, read_results, results_path
from thetree.view.settings import read_settings, settings_path
from treeschema.controls import Control
from treeschema.setup import Setup

DASH = """
scenario.ui.dash:
  display_name: Dash
  description: Be quick.
  days: 3
  wins_early: true
  goals: [{gold: {gte: 100}}]
  won_ending: ending.ui.home
  lost_ending: ending.not_this_year
  score: {flat: {text: For turning up, points: 100}}
ending.ui.home: {title: Home and dry, text: Done., outcome: won}
"""
RESULT = Result("ending.ui.home", "scenario.ui.dash", "difficulty.normal", 7, 1, 100)


def test_a_scenario_a_difficulty_and_a_typed_seed_make_the_game(sit_down):
    player = sit_down(bundle=inn_bundle(DASH))
    player.click("New game", "Dash", "Hard")
    assert "Be quick." in player.reads()
    player.post(pygame.TEXTINPUT, text="4x２ 1")
    player.press(pygame.K_BACKSPACE)
    player.press(pygame.K_RETURN)
    assert (player.game.seed, player.game.setup) == (42, Setup("difficulty.hard", "scenario.ui.dash"))
    assert player.screen.inn.slips.texts()[:2] == ["To win", "3 days left"]
    player.click("Goals")
    assert "Dash · Hard · Seed 42" in player.reads()


def test_a_seed_that_is_too_large_is_refused_as_it_is_typed(sit_down):
    player = sit_down(bundle=inn_bundle(DASH))
    player.click("New game")
    player.post(pygame.TEXTINPUT, text="9" * 19)
    assert "A seed cannot be as large as that." in player.reads()
    player.click("Begin")
    assert player.game.seed == int("9" * 18)


def test_the_campaigns_terms_are_in_sight_from_the_first_minute(sit_down):
    player = sit_down(inn())
    assert player.screen.inn.slips.texts()[:3] == ["To win", "14 days left", "Needs rank 3, has 1"]
    assert "Day 1/14" in player.screen.bar.texts()


def test_an_ending_is_hidden_until_found_and_its_score_is_kept(sit_down):
    player = sit_down(bundle=inn_bundle(DASH))
    player.click("Endings")
    assert "Home and dry" not in player.reads()
    player.click("Back", "New game", "Dash", "Hard", "Begin")
    while not player.game.ended:
        player.press(Control.SKIP)
        player.wait(0)
    while "Score" not in player.reads():
        player.click(player.say("dialog.carry_on"))
    assert {"For turning up", "Difficulty: 150%"} <= set(player.reads())
    again = sit_down(bundle=inn_bundle(DASH))
    again.click("Endings")
    assert {"Home and dry", "?"} <= set(again.reads())
    assert "Not This Year" not in again.reads()
    again.click("Back", "New game", "Dash", "Hard")
    assert "Your best score here: 150" in again.reads()


@pytest.mark.parametrize("damage", [b'{"ending": "cut sho', b"\xff\xfe\x00\n", b"[" * 5000, b'{"seed": "x"}\r\n'])
def test_a_damaged_line_of_results_costs_no_other_and_is_never_erased(sit_down, damage):
    add_result(RESULT)
    results_path().write_bytes(before := results_path().read_bytes() + damage)
    add_result(later := Result("ending.gone.mod", "scenario.gone", "", 1, 2, None))
    assert read_results(inn_bundle(DASH)) == [RESULT, later]
    assert results_path().read_bytes().startswith(before)


def test_a_result_that_cannot_be_kept_is_told(sit_down):
    results_path().mkdir(parents=True)
    player = sit_down(bundle=inn_bundle(DASH))
    player.click("New game", "Dash", "Begin")
    while not player.game.ended:
        player.press(Control.SKIP)
        player.wait(0)
    assert any(it.startswith("This ending and its score could not be kept") for it in player.screen.notices.texts)


def test_music_is_as_quiet_as_the_one_volume_was(sit_down):
    settings_path().parent.mkdir(parents=True)
    settings_path().write_text(json.dumps({"volume_percent": 0}))
    assert read_settings().music_percent == 0
