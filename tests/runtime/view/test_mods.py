"""The Mods screen, dropped files, and saves that bring their mods."""

import json
import zipfile
from contextlib import nullcontext
from threading import Event

import pygame
import pytest
from typer.testing import CliRunner

from packschema.queries import Description, ListingText
from tests.runtime.saves.keeping import contents
from tests.runtime.view.little_inn import inn, inn_bundle
from tests.support import play
from thetree import bundles, mods
from thetree.bundles import built_in_game
from thetree.cli import make_app
from thetree.saves.listing import list_slots
from thetree.view import file_manager
from thetree.view.menu import Menu
from treeschema.bundle import encode_bundle

CAFETERIA = "facility.food.cafeteria"


def write_mod(folder, pack_id, content="", needs=(), **manifest):
    folder.mkdir(parents=True, exist_ok=True)
    manifest = {"pack_id": pack_id, "version": "1.2.0", "name": pack_id.title(), **manifest}
    manifest["dependencies"] = dict.fromkeys(("core", *needs), ">=1.0")
    with zipfile.ZipFile(path := folder / f"{pack_id}.pack", "w") as archive:
        archive.writestr(zipfile.ZipInfo("pack.yaml"), json.dumps(manifest))
        if content:
            archive.writestr(zipfile.ZipInfo("content.yaml"), content)
    return path


def priced(gold):
    return f"{CAFETERIA}: {{override: true, build_gold: {gold}}}"


@pytest.fixture
def start(sit_down):
    return lambda language=None: sit_down(bundle=bundles.built_in_game(), language=language, follows_mods=True).settle()


def go(player, *captions):
    for caption in captions:
        player.click(caption)
        player.settle()


def packs(player):
    return {it.pack_id for it in player.session.bundle.packs} - {"core"}


def on_disk():
    return {slot.path: contents(slot.path) for slot in list_slots()}


def test_dropped_mods_are_played_continued_and_removed_with_a_warning(start, tmp_path):
    player = start()
    cats = write_mod(tmp_path, "cats", author="A. Writer", license="CC0-1.0")
    (tmp_path / "cut.pack").write_bytes(cats.read_bytes()[:60])
    player.drop(write_mod(tmp_path, "dogs"), tmp_path / "cut.pack", cats)
    assert player.session.message.startswith("Installed: Dogs, Cats\ncut.pack was not installed: ")
    assert {"The Rootlands", "A. Writer", "CC0-1.0", "3 of 3 switched on"} <= {*player.reads()}
    go(player, "Done")
    assert "Mods: Cats, Dogs" in player.reads()
    go(player, "New game", "Begin")
    digest = play(player.game, 5).digest()
    go(player, "Menu", "Back to the title", "Mods", "All off", "Done")

    player = start()
    assert packs(player) == {"rootlands"}
    go(player, "Load")
    assert "Mods: Cats, Dogs" in player.reads()
    go(player, "Back", "Continue")
    assert (player.game.digest(), packs(player)) == (digest, {"rootlands", "cats", "dogs"})
    go(player, "Menu", "Back to the title")
    assert packs(player) == {"rootlands"}

    before = on_disk()
    go(player, "Mods", "Cats", "Remove")
    assert "These saves will not open until you install it again:" in player.reads()
    assert any("Autosave (Day 1, 06:05)" in text for text in player.reads())
    go(player, "No, leave it")
    assert (mods.mods_folder() / "cats.pack").exists()
    go(player, "Remove", "Remove", "Done", "Continue")
    assert (player.game, "Cats 1.2.0" in player.reads(), on_disk()) == (None, True, before)


def test_a_drop_leaves_the_game_in_progress_alone_and_a_save_can_take_the_mod(start, tmp_path):
    player = start()
    go(player, "New game", "Begin")
    game = play(player.game, 5)
    player.drop(write_mod(tmp_path, "cats"), write_mod(tmp_path, "dogs"))
    assert (player.game, player.session.menu, packs(player)) == (game, Menu.MODS, {"rootlands"})
    go(player, "Done", "Save", "Save in a new slot", "Back", "Load", "Add the mods…", "Day 1")
    assert (player.game.minute, packs(player)) == (game.minute, {"rootlands", "cats", "dogs"})


def test_a_save_that_would_lose_a_mod_may_be_refused_or_played_as_a_copy(start, tmp_path):
    player = start()
    player.drop(write_mod(tmp_path, "moths", removable=True))
    go(player, "Done", "New game", "Begin", "Menu", "Back to the title", "Mods", "Moths", "Remove")
    assert "These saves will open only as copies, without what it has added:" in player.reads()
    before = on_disk()
    go(player, "Remove", "Done", "Continue")
    assert "“Moths” is no longer in the game." in player.reads()
    go(player, "No, leave it")
    assert (player.game, on_disk()) == (None, before)
    go(player, "Continue", "Go on with a copy")
    play(player.game, 1).saver.autosave()
    assert ({path: contents(path) for path in before}, packs(player)) == (before, {"rootlands"})


def test_a_save_whose_mod_has_broken_says_so_and_opens_once_it_is_mended(start, tmp_path):
    player = start()
    player.drop(write_mod(tmp_path, "moths", removable=True))
    go(player, "Done", "New game", "Begin", "Menu")
    game, broken = player.game, write_mod(mods.mods_folder(), "moths", priced("lots"))
    go(player, "Save", "Save in a new slot", "Back", "Load", "Day 1")
    assert (player.game, "“Moths” has a fault. Its author may have a newer version." in player.reads()) == (game, True)
    write_mod(broken.parent, "moths", removable=True)
    go(player, "Try again")
    assert (player.game is game, player.game.digest(), player.session.menu) == (False, game.digest(), None)


def test_play_opens_its_window_before_it_builds(sit_down, monkeypatch):
    write_mod(mods.mods_folder(), "owls")
    seen = []

    def look(window, *_):
        seen.append({it.pack_id for it in window.session.bundle.packs})
        window.frame(0)
        seen.append(window.session.task.title)
        window.session.cancel_task()
        window.native.destroy()

    monkeypatch.setattr("thetree.view.display.seen_display", lambda: nullcontext(True))
    monkeypatch.setattr("thetree.view.window.Window.run", look)
    CliRunner().invoke(make_app(), ["play"], catch_exceptions=False)
    assert seen == [{"core", "rootlands"}, "Putting your mods together…"]


def test_a_clash_is_told_by_name_and_its_winner_is_remembered_and_can_be_changed(start):
    write_mod(mods.mods_folder(), "cheap", priced(100))
    write_mod(mods.mods_folder(), "dear", priced(900))

    def price():
        return player.session.bundle.registry.facilities[CAFETERIA].build_gold

    player = start("ja")
    go(player, player.say("mods.left_out"))
    assert "「Cheap」と「Dear」が、「食堂」の金額について競合しています。" in player.reads()
    go(player, "Dearを優先", "完了")
    player = start()
    assert (price(), packs(player)) == (900, {"rootlands", "cheap", "dear"})
    go(player, "Mods", "Dear")
    assert "“Cheap” and “Dear” clash over the cost of “Cafeteria”." in player.reads()
    go(player, "Cheap wins", "Done")
    assert price() == 100


def test_broken_and_needy_mods_are_left_out_and_the_game_starts(start):
    write_mod(mods.mods_folder(), "kittens", needs=["cats"])
    (mods.mods_folder() / "cut.pack").write_bytes(b"PK\3\4")
    player = start()
    go(player, "Some mods are left out. See why")
    assert "“Kittens” needs cats 1.0 or later, which is not installed." in player.reads()
    assert "The file cut.pack cannot be read as a mod." in player.reads()
    go(player, "Done", "New game", "Begin")
    assert (bool(player.game), packs(player)) == (True, {"rootlands"})


def test_a_build_shows_its_progress_and_can_be_cancelled_and_tried_again(start, sit_down, monkeypatch):
    write_mod(mods.mods_folder(), "cats")
    write_mod(mods.mods_folder(), "dogs")
    began = Event()

    def slow(_library, _choice, stop):
        began.set()
        stop.wait(60)
        raise mods.CancelledError

    with monkeypatch.context() as patch:
        patch.setattr(mods, "build", slow)
        player = sit_down(bundle=bundles.built_in_game(), follows_mods=True)
        assert began.wait(60)
        player.wait(1000, 500)
        assert player.reads()[1:3] == ["Cats, Dogs, The Rootlands", "1 second so far. It is quick the next time."]
        go(player, "Cancel")
    assert packs(player) == {"rootlands"}
    go(player, "Your choice of mods is not in play. Try again")
    assert packs(player) == {"rootlands", "cats", "dogs"}


def test_the_list_shows_what_a_cancelled_install_had_copied(start, tmp_path, monkeypatch):
    player, install, reached = start(), mods.install, Event()

    def slow_for_dogs(path, stop):
        if path.stem == "cats":
            return install(path, stop)
        reached.set()
        stop.wait(60)
        raise mods.CancelledError

    monkeypatch.setattr(mods, "install", slow_for_dogs)
    go(player, "Mods")
    for name in ("cats", "dogs"):
        player.session.mods.drop(write_mod(tmp_path, name))
    player.wait(1000, 500)
    assert reached.wait(60)
    go(player, "Cancel")
    assert player.session.mods.library.mods.keys() == {"rootlands", "cats"}


def browsing(sit_down, monkeypatch, *described):
    library = mods.Library({it.pack_id: mods.Mod(it, mods.mods_folder() / it.pack_id) for it in described})
    monkeypatch.setattr(mods, "scan", lambda _stop: library)
    player = sit_down(bundle=inn_bundle())
    go(player, "Mods")
    return player


def test_a_mod_is_listed_and_found_by_its_translated_name(sit_down, monkeypatch):
    texts = (ListingText("cats", "name", "ja", "猫"), ListingText("cats", "description", "ja", "猫が来ます。"))
    player = browsing(sit_down, monkeypatch, Description("cats", "1", "Cats", translations=texts))
    player.session.use_bundle(built_in_game())
    player.session.change(language="ja")
    player.post(pygame.TEXTINPUT, text="猫")
    assert {"猫", "猫が来ます。"} <= {*player.reads()}


def test_dependencies_go_on_and_off_together(sit_down, monkeypatch):
    kittens = Description("kittens", "1", "Kittens", dependencies={"cats": ">=1"})
    player = browsing(sit_down, monkeypatch, Description("cats", "1", "Cats"), kittens)
    go(player, "Switch off")
    assert "Whatever needs it is switched off too: Kittens" in player.reads()
    player.press(pygame.K_RETURN)
    assert mods.remembered(player.session.mods.library).on == set()
    go(player, "Kittens", "Switch on")
    assert (player.session.message, player.session.mods.choice.on) == ("Also switched on: Cats", {"cats", "kittens"})


def test_two_hundred_mods_are_searched_and_walked_by_keys(sit_down, monkeypatch):
    player = browsing(sit_down, monkeypatch, *(Description(f"m{n}", "1", f"Mod {n}") for n in range(200)))
    for _ in range(15):
        player.press(pygame.K_DOWN)
    pane, row = player.buttons("Mod 15")[0]
    assert (row.widget.on, pane.window.contains(row.area)) == (True, True)
    player.post(pygame.TEXTINPUT, text="ＭＯＤ 199")
    player.press(pygame.K_RETURN)
    assert (player.buttons("Mod 15"), "199 of 200 switched on" in player.reads()) == ([], True)
    player.press(pygame.K_ESCAPE)
    assert player.buttons("Mod 15")


def test_any_text_and_any_picture_is_drawn(sit_down, monkeypatch, tmp_path):
    pygame.image.save(pygame.Surface((1024, 1)), tmp_path / "thin.png")
    thin = (tmp_path / "thin.png").read_bytes()
    texts = [
        "",
        " ",
        "\0\x1b[2J",
        "W" * 9000,
        "a\n" * 900,
        "{name} {bold, x",
        "\u200b\u202e",
        "😀\U0010ffff\ufdd0\ue000",
    ]
    pictures = [thin, thin[:40], b"", b"GIF89a"] * 2
    described = [
        Description(f"m{n}", "1", text, text, text, text, text, png, {"gone": text})
        for n, (text, png) in enumerate(zip(texts, pictures, strict=True))
    ]
    player = browsing(sit_down, monkeypatch, *described)
    for _ in described:
        go(player, "Remove", "No, leave it")
        assert all(player.picture().get_rect().contains(pane.area) for pane in player.panes)
        player.press(pygame.K_DOWN)
    assert player.session.notes["picked"] == "m7"


def test_the_folder_is_opened_or_else_named(sit_down, monkeypatch):
    def refuse(_folder):
        raise FileNotFoundError

    player, opened = browsing(sit_down, monkeypatch), []
    monkeypatch.setattr(file_manager, "show_folder", opened.append)
    go(player, "Open the mods folder")
    assert opened == [mods.mods_folder()]
    monkeypatch.setattr(file_manager, "show_folder", refuse)
    go(player, "Open the mods folder")
    assert player.session.message == f"The folder could not be opened from here. It is {mods.mods_folder()}"


def test_a_whole_bundle_is_listed_apart_and_there_is_a_way_back(start):
    mods.mods_folder().mkdir(parents=True)
    (mods.mods_folder() / "oak.bundle").write_bytes(encode_bundle(inn().bundle))
    player = start()
    go(player, "Mods")
    assert "Whole games" in player.reads()
    go(player, "oak.bundle", "Play this game")
    go(player, "New game", "Begin", "Menu", "Back to the title")
    assert "rootlands" not in packs(player)
    go(player, "Back to the built-in game")
    assert player.session.bundle is bundles.built_in_game()
