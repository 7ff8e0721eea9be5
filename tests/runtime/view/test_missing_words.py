"""A word that a bundle lacks is the built-in game's, in the player's language."""

import pygame
import pytest

from packc.api import build_bundle
from tests.released import unpack_packs
from tests.runtime.expedition.camp import Camp
from tests.runtime.view.islander import Islander
from tests.support import bundle_with, play
from thetree.game import Game
from thetree.view import hud
from thetree.view.world.overlays import Overlay
from treeschema.bundle import decode_bundle


@pytest.fixture(scope="module")
def released_core(tmp_path_factory):
    return decode_bundle(build_bundle(unpack_packs(tmp_path_factory.mktemp("packs"), "core", "rootlands")))


@pytest.mark.parametrize(
    ("language", "tab", "button"), [("en", "Notices", "Mark all as read"), ("ja", "お知らせ", "すべて既読にする")]
)
def test_the_first_releases_core_plays_in_the_window(sit_down, released_core, language, tab, button):
    assert "interface.window.journal.mark_read" not in released_core.source_text
    player = sit_down(play(Game.new(released_core, 1), 30), language=language)
    while player.page:
        player.click(player.say("dialog.carry_on"))
    for key in (pygame.K_x, *hud.PANEL_KEYS):
        player.press(key)
        assert player.screen.panel.texts()
        assert "…" not in player.reads()
    player.click(player.say("dock.journal"), tab)
    assert button in player.reads()


def test_an_island_with_no_words_has_the_built_in_ones(sit_down):
    camp = Camp(content="island.rootlands: {override: true, conditions: [], remove: [words, screen]}\n")
    assert not [key for key in camp.game.bundle.source_text if key.startswith("island.rootlands.words")]
    camp.trip.health = 1
    camp.conjure("wight", 25)
    player = Islander(camp)
    assert "Bare hands" in player.reads()
    player.wait(4000)
    assert player.screen.dialog.texts()[:2] == [
        "You wake by the boat",
        "You were struck down by the Rootwight. You lost nothing.",
    ]


def test_a_legend_falls_back_as_a_whole_and_not_by_its_colours(sit_down):
    bundle = bundle_with("legends.overlays: {override: true, remove: [dirt, crowding.fair]}")
    kit = sit_down(bundle=bundle).session.kit
    meanings = {it: [meaning for _, meaning in it.legend(kit).entries] for it in (Overlay.DIRT, Overlay.CROWDING)}
    assert meanings == {Overlay.DIRT: ["Clean", "Grubby", "Filthy"], Overlay.CROWDING: ["Room to spare", "Overcrowded"]}
