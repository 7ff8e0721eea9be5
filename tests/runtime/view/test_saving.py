"""When the window saves by itself, and what loading does to the content filter."""

from dataclasses import replace

import pygame
import pytest

from tests.runtime.saves.keeping import contents, edit_state
from tests.runtime.view.little_inn import inn, inn_bundle
from tests.support import play
from thetree.game import Game
from thetree.saves.listing import list_slots, new_slot
from thetree.view.settings import read_settings
from treeschema.bundle import PackEntry
from treeschema.scalars import ContentFilter


def settled(sit_down, game):
    """The player, and the game minute of each autosave that their window starts."""
    game.saver.autosave()
    player, started, start = sit_down(game), [], game.saver.start_autosave

    def start_and_note(thumbnail):
        started.append(game.minute)
        start(thumbnail)

    game.saver.start_autosave = start_and_note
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
    Game.new(inn_bundle(), content_filter=ContentFilter(saved)).saver.autosave()
    player = sit_down(bundle=inn_bundle())
    player.session.change(content_filter=ContentFilter(setting))
    player.click("Continue")
    assert player.game.top_bar().content_filter == applied


def test_the_morning_autosave_waits_for_a_frame_with_less_to_do(sit_down):
    player, started = settled(sit_down, play(inn(), 1439))
    player.wait(500, 500)
    assert (player.game.minute, started) == (1800, [])
    player.wait(100, 17)
    assert started == [1800]


def test_an_autosave_is_not_put_off_for_long_when_every_frame_has_a_tick(sit_down):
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
    player.wait(0)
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


def on_disk():
    return {slot.path: contents(slot.path) for slot in list_slots()}


def test_looking_at_an_old_save_again_and_again_leaves_the_autosaves_alone(sit_down):
    player = sit_down(inn())
    player.click("Menu", "Save", "Save in a new slot", "Back", "Back to the inn")
    furthest = play(player.game, 30).minute
    player.click("Menu", "Load", "Day 1")
    before = on_disk()
    for _ in range(3):
        player.click("Menu", "Load", "Day 1")
    player.click("Menu", "Back to the title", "Continue")
    assert (on_disk(), player.game.minute) == (before, furthest)


def test_a_loaded_game_stands_still_until_the_player_starts_it(sit_down):
    game = play(inn(), 5)
    game.pacer.set_speed(4)
    game.saver.autosave()
    player = sit_down(bundle=inn_bundle())
    player.click("Continue")
    player.wait(1000, 500)
    assert (player.game.pacer.paused, player.game.minute) == (True, game.minute)
    player.press(pygame.K_SPACE)
    player.wait(1000, 500)
    assert player.game.minute > game.minute


def test_a_load_that_drops_something_asks_first_and_spares_the_whole_game(sit_down):
    isle = PackEntry(pack_id="isle", version="1", name="The Far Isle", language="en", removable=True)
    whole = Game.new(replace(inn_bundle(), packs=(*inn_bundle().packs, isle)))
    for _ in range(3):
        whole.saver.autosave()
    before, player = on_disk(), sit_down(bundle=inn_bundle())
    player.click("Continue")
    assert (player.game, "“The Far Isle” is no longer in the game." in player.reads()) == (None, True)
    player.click("No, leave it")
    assert (player.game, on_disk()) == (None, before)
    player.click("Continue", "Go on with a copy")
    for _ in range(3):
        play(player.game, 1).saver.autosave()
    assert {path: contents(path) for path in before} == before


def test_the_save_page_offers_no_other_games_save_to_replace(sit_down):
    inn().saver.save(new_slot("Theirs"))
    player = sit_down(inn())
    player.click("Menu", "Save")
    assert not player.buttons("Theirs")


def owe_materials(path):
    edit_state(path, lambda state: setattr(state.goods, "materials", -1))


@pytest.mark.parametrize("damage", [owe_materials, lambda path: (path / "manifest.json").write_text("{")])
@pytest.mark.parametrize("offer", ["Backup", "Autosave"])
def test_continue_from_a_bad_save_offers_its_backups(sit_down, damage, offer):
    game, path = inn(), new_slot("Mine")
    for _ in range(2):
        if offer == "Backup":
            play(game, 1).saver.save(path)
        else:
            path = play(game, 1).saver.autosave()
    damage(path)
    before, player = contents(path), sit_down(bundle=inn_bundle())
    player.click("Continue")
    assert (player.game, player.reads()[0]) == (None, "Recover a save")
    player.click(offer)
    assert (player.game.minute, contents(path)) == (game.minute - 1, before)
