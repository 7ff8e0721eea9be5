"""The built-in game as it was released in bundle format 1. Never rebuild that fixture."""

import json
import lzma
import zipfile
from pathlib import Path

import pytest

from tests.support import core_bytes, play
from thetree import bundles
from thetree.autopilot import Autopilot
from thetree.game import Game

FROZEN = Path(__file__).parents[2] / "fixtures" / "bundle_format_1.xz"


@pytest.fixture(scope="module")
def old_bundle(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bundles")
    (folder / "old").write_bytes(lzma.decompress(FROZEN.read_bytes()))
    (folder / "built in").write_bytes(core_bytes())
    with zipfile.ZipFile(folder / "old") as archive:
        assert json.loads(archive.read("manifest.json"))["format_version"] == 1
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(bundles, "BUILT_IN_BUNDLE", folder / "built in")
        return bundles.open_bundle(folder / "old")


def test_it_borrows_tables_but_no_story(old_bundle):
    content = old_bundle.registry
    assert (content.society_balance.annals.capacity, content.crowd_balance.rules.burst_at) == (128, 12)
    assert (content.rumours, content.annals, [key for key in content.events if "gossip" in key]) == ({}, {}, [])


def test_it_plays_a_day_and_its_save_opens(old_bundle, tmp_path):
    game = Game.new(old_bundle, 1)
    began = game.minute
    play(game, 1440, Autopilot.CAREFUL).saver.save(tmp_path / "slot")
    assert (game.minute - began, game.violations(), "event.ch01.first_meal" in game.history.events_happened()) == (
        1440,
        [],
        True,
    )
    assert Game.load(old_bundle, tmp_path / "slot").digest() == game.digest()


@pytest.mark.parametrize(
    ("language", "clicks", "reads"),
    [
        ("en", ["People", "Rumours"], "Nobody is saying anything. Give them time."),
        ("ja", ["人物", "うわさ"], "まだ誰も何も言っていません。そのうち始まります。"),
        ("en", ["People", "Mira"], "Sociability"),
        ("ja", ["人物", "ミラ", "話す"], "社交性"),
    ],
)
def test_it_is_drawn_with_borrowed_words_in_both_languages(sit_down, old_bundle, language, clicks, reads):
    game = play(Game.new(old_bundle, 1), 30)
    player = sit_down(game, language=language)
    while player.page:
        player.click(player.say("dialog.carry_on"))
    player.click(*clicks)
    assert reads in player.reads()
