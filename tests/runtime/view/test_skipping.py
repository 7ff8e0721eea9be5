"""The faster speeds, and the skip to morning."""

from threading import Event

import pygame
import pytest

from tests.runtime.view.little_inn import CAFE, inn, morning
from treeschema.controls import Control

NEXT_MORNING = 1440 + 360
QUIET = "patch.ui.quiet: {select: guest.ui.diner, edit: {arrivals_per_day: 6}}\n"


def skip(player):
    player.press(Control.SKIP)
    while player.game.pacer.skip:
        player.wait(0)


def at_noon(*fields):
    return (
        "event.ui.noon: {title: Noon, text: Noon., trigger: anytime, conditions: [{time_in_window: [12:00, 13:00]}], "
        f"{', '.join(fields)}}}\n"
    )


def test_a_skip_ends_at_morning_with_the_game_that_slow_play_gives(sit_down):
    player, slow = sit_down(inn(QUIET)), inn(QUIET)
    skip(player)
    while slow.minute < NEXT_MORNING:
        slow.step()
    assert (player.game.minute, player.game.digest()) == (NEXT_MORNING, slow.digest())


@pytest.mark.parametrize("choices", ["choices: {go: {text: Go on}}", "priority: 50"])
def test_a_skip_stops_for_a_page_and_says_so(sit_down, choices):
    player = sit_down(inn(QUIET + at_noon(choices)))
    skip(player)
    assert (player.game.minute, player.page.title) == (720, "Noon")
    assert "The skip stopped: Noon" in player.screen.notices.texts


@pytest.mark.parametrize(
    "action",
    [
        "{start_inspection: {after_minutes: 0}}",
        "{start_raid: raid.root_gang}",
        f"{{create_incident: {{incident: incident.fire, facility: {CAFE}}}}}",
    ],
)
def test_a_skip_stops_for_trouble_even_if_the_player_wants_no_pause_for_it(sit_down, action):
    player = sit_down(inn(QUIET + at_noon("foreground: false", f"automatic_actions: [{action}]")))
    player.session.change(auto_pause=frozenset())
    player.game.pacer.set_auto_pause(())
    skip(player)
    assert player.game.pacer.paused
    assert 720 <= player.game.minute <= 721
    assert player.screen.tray.texts()[0].startswith("The skip stopped: ")


def test_a_skip_stops_when_a_room_breaks(sit_down):
    player = sit_down(inn(f"patch.ui.frail: {{select: {CAFE}, edit: {{wear_per_service: 1000}}}}\n"))
    skip(player)
    assert "broken" in player.screen.tray.texts()[0].lower()
    assert "Test cafe" in player.screen.tray.texts()[0]


@pytest.mark.parametrize("key", [pygame.K_ESCAPE, pygame.K_SPACE, Control.SKIP])
def test_a_skip_leaves_each_frame_to_the_player_who_can_stop_it(sit_down, monkeypatch, key):
    monkeypatch.setattr("thetree.engine.pacing.FRAME_BUDGET_MS", 0)
    player = sit_down(inn(QUIET))
    player.game.saver.autosave()
    player.press(Control.SKIP)
    player.wait(0)
    player.click("Staff")
    assert player.game.pacer.skip
    assert player.screen.panel.texts()
    player.press(key)
    minute = player.game.minute
    player.wait(1000)
    assert (player.game.minute, player.game.pacer.skip) == (minute, None)
    assert 360 < minute < 370


def test_a_skip_waits_for_the_mornings_autosave_which_no_answer_waits_for(sit_down, monkeypatch):
    player, may_finish = sit_down(inn(QUIET)), Event()
    player.session.change(day_summary=False)
    skip(player)
    monkeypatch.setattr("thetree.saves.saving.autosave", lambda _: may_finish.wait(60))
    try:
        player.press(Control.SKIP)
        assert player.game.saver.wants_autosave
        player.wait(1000)
        assert (player.game.minute, player.game.saver.is_autosaving) == (NEXT_MORNING, True)
    finally:
        may_finish.set()
    while player.game.minute == NEXT_MORNING:
        player.wait(0)
    assert player.game.pacer.skip


def test_no_skip_starts_under_a_dialog(sit_down):
    player = sit_down(inn(morning()))
    player.press(Control.SKIP)
    assert (player.game.minute, player.game.pacer.skip) == (360, None)


def test_the_top_speed_is_sixteen_times_the_usual_and_a_slow_machine_is_not_paused_by_it(sit_down):
    player = sit_down(inn(QUIET))
    player.click("×16")
    player.wait(1000)
    assert player.game.minute == 360 + 32
    player.wait(10_000, 1000)
    assert not player.game.pacer.paused
