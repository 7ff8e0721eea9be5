"""When minutes take longer to run than real time allows."""

import pygame
import pytest

from tests.runtime.view.little_inn import inn
from thetree.engine.pacing import FRAME_BUDGET_MS
from treeschema.controls import Control

FLAT_OUT = [ord("5"), Control.SKIP]


def slow_game(monkeypatch, tick_ms):
    """Its minutes take that long by the clock that frames are budgeted with, and nothing else takes any time."""
    game = inn("patch.ui.quiet: {select: guest.ui.diner, edit: {arrivals_per_day: 6}}\n")
    monkeypatch.setattr("thetree.engine.pacing.monotonic", lambda: game.minute * tick_ms / 1000)
    # A skip would wait for the first morning's.
    game.saver.autosave()
    return game


def minutes_in_a_frame(player, frame_ms):
    before = player.game.minute
    player.wait(frame_ms, frame_ms or 1)
    return player.game.minute - before


@pytest.mark.parametrize("key", [ord("3"), *FLAT_OUT])
@pytest.mark.parametrize("tick_ms", [4, 10, 300])
def test_a_frame_runs_minutes_until_its_budget_is_spent_and_at_least_one(sit_down, monkeypatch, key, tick_ms):
    player = sit_down(slow_game(monkeypatch, tick_ms))
    player.press(key)
    assert {minutes_in_a_frame(player, 1000) for _ in range(5)} == {FRAME_BUDGET_MS // tick_ms + 1}


@pytest.mark.parametrize("key", FLAT_OUT)
def test_input_is_answered_in_the_frame_that_reads_it_and_a_pause_runs_no_more_minutes(sit_down, monkeypatch, key):
    player = sit_down(slow_game(monkeypatch, 300))
    player.press(key)
    player.wait(3000, 300)
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=ord(Control.STAFF.value.key), mod=0))
    assert minutes_in_a_frame(player, 300) == 0
    assert "Staff" in player.screen.panel.texts()
    assert minutes_in_a_frame(player, 300) == 1
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0))
    assert minutes_in_a_frame(player, 300) == 0
    assert player.game.top_bar().clock in player.screen.bar.texts()


@pytest.mark.parametrize("key", [ord("4"), *FLAT_OUT])
def test_the_fastest_speeds_leave_no_minutes_to_be_made_up_later(sit_down, monkeypatch, key):
    player = sit_down(slow_game(monkeypatch, 300))
    player.press(ord("3"))
    player.wait(5000, 1000)
    assert player.game.pacer.backlog_minutes
    player.press(key)
    player.wait(30_000, 1000)
    assert not player.game.pacer.paused
    before = player.game.minute
    player.press(ord("1"))
    player.wait(5000)
    assert player.game.minute == before + 10


def test_the_picture_and_the_clock_keep_up_when_every_frame_runs_a_minute(sit_down, monkeypatch):
    player = sit_down(slow_game(monkeypatch, 300))
    player.press(Control.SKIP)
    player.wait(34, 17)
    clocks = set()
    for _ in range(30):
        assert minutes_in_a_frame(player, 17) == 1
        assert player.game.minute - player.screen.scene.snapshot.top_bar.minute <= 3
        clocks.add(tuple(player.screen.bar.texts()))
    assert len(clocks) >= 6
