"""The window finds the player's language, and writes its numbers, plurals and causes."""

import errno
import json
import sys
from dataclasses import replace

import pygame
import pytest
from pygame import Rect

from tests.runtime.view.little_inn import inn, inn_bundle
from thetree.bundles import built_in_game
from thetree.cli.opening import Opening, open_game
from thetree.game import Game
from thetree.projections.numbers import Numbers
from thetree.projections.words import Translator
from thetree.saves import disk
from thetree.saves.listing import list_slots
from thetree.state.message import Message
from thetree.view.host import Host, read_host
from thetree.view.settings import read_settings, settings_path
from thetree.view.sizes import LEAST_SIZE
from thetree.view.ui import parts

NAME = "interface.window.settings.language_name"
THIRTY = "ar bg cs da de el es fi fr he hi hu id it ja ko nb nl pl pt pt-BR ro ru sv th tr uk vi zh-Hans zh-Hant"


def speaking(*languages, **words):
    return replace(inn_bundle(), locales={it: words.get(it.replace("-", "_"), {}) for it in languages})


@pytest.mark.parametrize(
    ("language", "written"),
    [
        ("en", ["-12,345", "+0", "1.25", "-0.5", "3", "40%"]),
        ("de", ["-12.345", "+0", "1,25", "-0,5", "3", "40\xa0%"]),
        ("sv", ["\u221212\xa0345", "+0", "1,25", "\u22120,5", "3", "40\xa0%"]),
        ("tr", ["-12.345", "+0", "1,25", "-0,5", "3", "%40"]),
    ],
)
def test_numbers_are_written_as_the_language_writes_them(language, written):
    it = Numbers(language)
    decimals = [it.decimal(125, 100), it.decimal(-5, 10), it.decimal(3000, 1000)]
    assert [it.whole(-12345), it.signed(0), *decimals, it.percent(40)] == written


def test_the_bar_the_panels_and_untranslated_words_share_the_players_format(sit_down):
    player = sit_down(Game.new(speaking("de")), language="de")
    gold, kit = f"{player.game.top_bar().gold:,}".replace(",", "."), player.session.kit
    assert "." in gold
    assert gold in player.reads()
    assert player.say("common.gold", gold=1500) == "1.500 G"
    assert parts.figure(1500).own_width(kit) == parts.figure("1.500").own_width(kit)


def test_a_name_agrees_with_its_count_and_a_translation_with_no_plural_still_stands():
    def cost(language, count):
        name = Message("phrases.game.value.action_points")
        return Translator(built_in_game(), language).phrase("story.cost", count=count, name=name)

    assert [cost("en", 1), cost("en", 2), cost("ja", 1)] == ["1 action point", "2 action points", "行動力 1"]
    assert Translator(built_in_game(), "en").phrase("value.guests") == "guests"


@pytest.mark.parametrize(
    ("system", "language"),
    [
        (("ja_JP",), "ja"),
        (("fr-CA", "ja"), "ja"),
        (("pt-PT",), "pt-BR"),
        (("zh-TW",), "zh-Hant"),
        (("en-GB", "ja"), "en"),
        (("C",), "en"),
        ((), "en"),
    ],
)
def test_the_first_start_follows_the_system(sit_down, system, language):
    player = sit_down(bundle=speaking("ja", "pt-BR", "zh-Hans", "zh-Hant"), host=Host(languages=system))
    assert player.session.kit.language == language


def test_only_a_choice_of_language_stops_the_game_following_the_system(sit_down):
    bundle, japan = speaking("ja"), Host(languages=("ja",))
    sit_down(bundle=bundle).click("Settings", "20%")
    player = sit_down(bundle=bundle, host=japan)
    assert player.session.kit.language == "ja"
    player.click("English")
    assert sit_down(bundle=bundle, host=japan).session.kit.language == "en"


@pytest.mark.skipif(sys.platform in ("win32", "darwin"), reason="the system is asked there")
def test_the_environment_names_languages_in_gettexts_order(sit_down, monkeypatch):
    for name, value in {"LANGUAGE": "sv:de", "LC_ALL": "", "LC_MESSAGES": "ja_JP.UTF-8", "LANG": "en_US"}.items():
        monkeypatch.setenv(name, value)
    assert read_host().languages == ("sv", "de", "ja_JP")


@pytest.mark.parametrize("typed", ["pt_BR", "pt-br", "PT_br", "pt"])
def test_an_option_and_the_setting_read_any_spelling(sit_down, typed):
    bundle = speaking("pt-BR")
    assert open_game(bundle, Opening(language=typed)).language == "pt-BR"
    settings_path().parent.mkdir(parents=True)
    settings_path().write_text(json.dumps({"language": typed}))
    assert sit_down(bundle=bundle).session.kit.language == "pt-BR"


def test_a_settings_file_of_the_first_release_keeps_its_choices(sit_down):
    released = {"language": "en", "content_filter": "fade", "auto_pause": ["raid"], "scale_percent": 125}
    settings_path().parent.mkdir(parents=True)
    settings_path().write_text(json.dumps(released))
    assert sit_down(bundle=speaking("ja"), host=Host(languages=("ja",))).session.kit.language == "en"
    assert (read_settings().content_filter, read_settings().scale_percent) == ("fade", 125)


def test_thirty_languages_are_listed_by_their_own_names(sit_down):
    words = {"fr": {NAME: "English"}, "pt": {NAME: "Português"}, "pt_BR": {NAME: "Português"}, "nb": {NAME: "Norsk"}}
    player = sit_down(bundle=speaking(*THIRTY.split(), "qaa", **words))
    player.resize(LEAST_SIZE)
    player.click("Settings", "32 languages…")
    assert {"English", "Français", "Português", "Português (Brasil)", "Norsk", "한국어", "qaa"} <= {*player.reads()}
    assert Rect((0, 0), LEAST_SIZE).contains(player.shell.menu.area)
    player.click("Deutsch")
    player.press(pygame.K_ESCAPE)
    assert (read_settings().language, "Sounds" in player.reads()) == ("de", True)


def test_the_causes_of_failures_are_in_the_players_language(sit_down, tmp_path, monkeypatch):
    player = sit_down(Game.new(built_in_game()), language="ja")
    session = player.session
    session.save()
    (slot,) = [it for it in list_slots() if not it.is_autosave]
    (slot.path / "world.bin").write_bytes(b"not a world")
    session.load(slot.path)
    player.settle()
    assert session.message == "ロードできませんでした（「1日目」は壊れています）。"
    session.open_bundle(tmp_path / "gone.bundle")
    assert (
        session.message == "開けませんでした（「gone.bundle」を読み込めません。ファイルかフォルダーが見つかりません）。"
    )

    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(disk, "write", full)
    assert "KiB必要ですが、ディスクの空きは" in session.quick_save()


def test_a_save_that_cannot_be_read_says_why_in_the_list(sit_down):
    player = sit_down(inn())
    player.click("Menu", "Save", "Save in a new slot", "Back")
    (list_slots()[0].path / "manifest.json").write_text('{"format_version": 999}')
    player.click("Load")
    assert player.find("Day 1").widget.refusal == "Day 1 is from a newer version, so update the game"
