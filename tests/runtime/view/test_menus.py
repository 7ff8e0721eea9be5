import json
from dataclasses import replace

import pygame
import pytest

from tests.runtime.view.little_inn import GOLD, inn, inn_bundle
from tests.support import play
from thetree.game import Game
from thetree.saves.listing import list_slots
from thetree.view.settings import Settings, read_settings, settings_path
from treeschema.bundle import encode_bundle


def test_from_the_title_through_building_hiring_saving_and_loading(sit_down):
    player = sit_down(bundle=inn_bundle())
    assert not player.buttons("Continue")
    player.click("New game", "Begin", "Build", "Leisure", "Test nook")
    player.click(player.at(3, 0), "Staff", "Hire", "Hire for…", "Menu", "Save", "Save in a new slot")
    assert "Saved as “Day 1”." in player.reads()
    saved = player.game.digest()
    assert player.game.top_bar().gold < GOLD

    player.click("Back", "Back to the inn")
    player.wait(1000, 500)
    assert player.game.digest() != saved
    player.click("Menu", "Load", "Day 1")
    assert (player.session.menu, player.game.digest()) == (None, saved)
    assert len(player.game.snapshot().sites) == 1


def test_leaving_for_the_title_saves_and_continue_goes_on_from_there(sit_down):
    player = sit_down(play(inn(), 30))
    digest = player.game.digest()
    player.click("Menu", "Back to the title")
    assert "Day 1, 06:30" in player.reads()
    player.click("Continue")
    assert player.game.digest() == digest


def test_a_save_is_replaced_only_when_the_player_says_so(sit_down):
    player = sit_down(inn())
    player.click("Menu", "Save", "Save in a new slot")
    play(player.game, 5)

    def minutes():
        return [slot.manifest.absolute_minute for slot in list_slots() if not slot.is_autosave]

    player.click("Day 1", "No, leave it")
    assert minutes() == [360]
    player.click("Day 1", "Yes, do it")
    assert minutes() == [365]


def test_a_damaged_save_is_refused_with_its_cause_and_the_game_goes_on(sit_down):
    player = sit_down(inn())
    game = player.game
    player.click("Menu", "Save", "Save in a new slot", "Back")
    (slot,) = [slot for slot in list_slots() if not slot.is_autosave]
    (slot.path / "thumbnail.png").write_bytes(b"not a picture")
    (slot.path / "world.bin").write_bytes(b"not a world")
    player.click("Load", "Day 1")
    assert player.session.message.startswith("It could not be loaded: Day 1 is damaged")
    assert player.game is game


def test_the_morning_and_closing_the_window_each_autosave(sit_down):
    game = play(inn(), 1439)
    game.saver.autosave()
    player = sit_down(game)
    player.wait(500, 500)
    player.click("Open the doors")
    player.wait(1000, 500)
    pygame.event.post(pygame.Event(pygame.QUIT))
    assert Game.load(game.bundle, player.window.run()).digest() == game.digest()
    slots = list_slots()
    assert [slot.manifest.absolute_minute for slot in slots] == [1802, 1800, 1799]
    assert player.session.thumbnail(slots[1].thumbnail).size == (320, 180)


def test_a_game_that_cannot_be_saved_is_left_only_on_second_asking(sit_down, tmp_path):
    (tmp_path / "data").write_text("a file where the folder should be")
    player = sit_down(inn())
    player.click("Menu", "Back to the title")
    assert player.session.message.startswith("The game could not be saved")
    assert player.game
    player.click("Back to the title")
    assert player.game is None


def test_a_failed_autosave_is_a_notice(sit_down, tmp_path):
    (tmp_path / "data").write_text("a file where the folder should be")
    player = sit_down(inn())
    for _ in range(2000):
        if player.screen.notices.texts:
            break
        player.wait(0)
    assert player.screen.notices.texts[0].startswith("The game could not be saved")


def test_settings_apply_at_once_and_are_there_next_time(sit_down):
    player = sit_down(inn())
    player.resize((1920, 1080))
    player.click("Menu", "Settings", "Remove", "150%", "20%", "Raids")
    assert (player.game.top_bar().content_filter, player.session.kit.scale_percent) == ("disable", 150)

    again = sit_down(bundle=inn_bundle())
    assert (again.session.settings.volume_percent, again.session.kit.scale_percent) == (20, 100)
    assert "raid" not in again.session.settings.auto_pause
    again.click("New game", "Begin")
    assert again.game.top_bar().content_filter == "disable"


@pytest.mark.parametrize("content", [b"", b"[1]", b"\xff\xfe{", b'{"volume_percent": 7', b"[" * 100_000, None])
def test_a_damaged_settings_file_gives_the_defaults(sit_down, content):
    path = settings_path()
    path.parent.mkdir(parents=True)
    path.mkdir() if content is None else path.write_bytes(content)
    assert read_settings() == Settings()


def test_the_language_changes_at_once_and_a_flag_outranks_it_for_one_sitting(sit_down):
    bundle = inn_bundle()
    words = {"interface.window.settings.language_name": "日本語", "interface.window.bar.menu": "献立"}
    bundle = replace(bundle, locales={"ja": words})
    player = sit_down(Game.new(bundle))
    player.click("Menu", "Settings", "日本語")
    assert ("献立" in player.screen.bar.texts(), player.game.language) == (True, "ja")
    assert "Menu" in sit_down(Game.new(bundle), language="en").reads()
    assert "献立" in sit_down(Game.new(bundle)).reads()


def test_one_bad_setting_costs_only_itself(sit_down):
    settings_path().parent.mkdir(parents=True)
    written = {"language": "xx", "volume_percent": 900, "scale_percent": 150, "content_filter": [], "other": 1}
    settings_path().write_text(json.dumps(written), encoding="utf-8-sig")
    assert read_settings() == Settings(language="xx", scale_percent=150)
    assert "Menu" in sit_down(inn()).reads()


def test_a_bundle_is_chosen_or_dropped_and_anything_else_is_refused(sit_down, tmp_path, monkeypatch):
    (tmp_path / "games").mkdir()
    (tmp_path / "games/oak.bundle").write_bytes(
        encode_bundle(inn_bundle("interface.window: {override: true, title: Oak}"))
    )
    (tmp_path / "plain.bundle").write_bytes(encode_bundle(inn_bundle()))
    (tmp_path / "notes.txt").write_text("hello")
    monkeypatch.chdir(tmp_path)
    player = sit_down(bundle=inn_bundle())
    player.click("Other games", "games/", "oak.bundle")
    assert player.reads()[0] == player.window.native.title == "Oak"

    for name in ("notes.txt", "games", "gone.bundle"):
        player.post(pygame.DROPFILE, file=str(tmp_path / name))
        assert player.reads()[:2] == ["Oak", player.session.message]
        assert player.session.message.startswith(f"It could not be opened: {name} ")
    player.post(pygame.DROPFILE, file=str(tmp_path / "plain.bundle"))
    assert player.reads()[0] == "The Tree"
