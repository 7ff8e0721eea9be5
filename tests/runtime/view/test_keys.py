"""Keys go by position or by label, under any layout, and the player may change them."""

import json
import random
from itertools import combinations
from string import ascii_lowercase

import pygame
import pytest

from packschema.model import Mistake
from packschema.text import parse_text
from tests.runtime.view.islander import Islander
from tests.runtime.view.little_inn import inn, inn_bundle
from tests.support import bundle_with, game_with
from thetree.bundles import built_in_game
from thetree.game import Game
from thetree.view import keyboard
from thetree.view.keymap import Keymap
from thetree.view.navigation import Panel
from thetree.view.settings import read_settings, settings_path
from treeschema.controls import Control
from treeschema.story_text import check_form

LETTER_ROWS = [*"qwertyuiopasdfghjkl", "semicolon", *"zxcvbnm", "comma", "period", "slash"]
QWERTY, AZERTY, QWERTZ, DVORAK, RUSSIAN = (
    dict(zip(LETTER_ROWS, typed, strict=True))
    for typed in (
        "qwertyuiopasdfghjkl;zxcvbnm,./",
        "azertyuiopqsdfghjklmwxcvbn,;:!",
        "qwertzuiopasdfghjklöyxcvbnm,.-",
        "',.pyfgcrlaoeuidhtns;qjkxbmwvz",
        "йцукенгшщзфывапролджячсмитьбю.",
    )
)


def clashes(keymap):
    shared = (
        (one, other, {*keymap.keys[one]} & {*keymap.keys[other]} - {""}) for one, other in combinations(Control, 2)
    )
    return [(one, other) for one, other, keys in shared if keys and one.meets(other)]


def shuffled(dice):
    return dict(zip(LETTER_ROWS, dice.sample([*ascii_lowercase, *"+-=ж;,"], len(LETTER_ROWS)), strict=True))


def switch_layout(player, monkeypatch, layout):
    monkeypatch.setattr(keyboard, "read_layout", lambda: layout)
    player.post(pygame.KEYMAPCHANGED)


def strike(player, position, typed, kind=pygame.KEYDOWN):
    player.post(kind, scancode=getattr(pygame, f"KSCAN_{position.upper()}"), key=ord(typed), mod=0)


def test_under_any_layout_every_control_has_a_key_of_its_own_and_movement_stays_put():
    dice = random.Random(1)
    for layout in (QWERTY, AZERTY, QWERTZ, DVORAK, RUSSIAN, {}, *(shuffled(dice) for _ in range(40))):
        keymap = Keymap(layout, {})
        assert not clashes(keymap)
        assert all(first for first, _ in keymap.keys.values())
        assert [keymap.keys[it][0] for it in (Control.UP, Control.LEFT, Control.DOWN, Control.RIGHT)] == [*"wasd"]


def test_no_run_of_choices_and_changes_of_layout_puts_two_controls_on_one_key():
    dice, keymap = random.Random(2), Keymap(QWERTY, {})
    for _ in range(150):
        control, slot, key = dice.choice([*Control]), dice.randrange(2), dice.choice([*LETTER_ROWS, "1", "ctrl+z"])
        keymap = Keymap(keymap.layout, keymap.rebind(control, slot, key)[0])
        assert keymap.keys[control][slot] == key
        assert not clashes(keymap)
        keymap = Keymap(dice.choice([keymap.layout, DVORAK, AZERTY]), keymap.chosen)
        assert not clashes(keymap)


@pytest.mark.parametrize(("layout", "position"), [(QWERTY, "z"), (AZERTY, "w"), (QWERTZ, "y"), (RUSSIAN, "z")])
def test_undo_is_on_the_key_that_is_labelled_z_if_there_is_one(layout, position):
    assert Keymap(layout, {}).keys[Control.UNDO][0] == f"ctrl+{position}"


def test_on_azerty_left_moves_the_view_and_every_hint_names_the_key_for_goals(sit_down, monkeypatch):
    bundle = bundle_with(
        "quest.keys: {display_name: Keys, description: 'Press {key.goals}.', goals: [{text: x, conditions: day > 9}]}"
    )
    player = sit_down(Game.new(bundle))
    switch_layout(player, monkeypatch, AZERTY)
    strike(player, "a", "q")
    assert player.screen.ctx.nav.place is None
    strike(player, "q", "a")
    assert player.screen.ctx.nav.place.panel is Panel.PROGRESS
    assert "Press A." in player.reads()
    assert player.find("Goals").widget.tip == "Key: A"
    assert "use Z Q S D." in player.say("controls.look_how")


def test_with_a_russian_layout_the_owner_walks_and_the_pack_opens(sit_down, monkeypatch):
    player = Islander()
    switch_layout(player, monkeypatch, RUSSIAN)
    strike(player, "d", "в")
    assert player.island.scene.island.owner.steering == (1, 0)
    strike(player, "d", "в", pygame.KEYUP)
    assert player.island.scene.island.owner.steering == (0, 0)
    strike(player, "e", RUSSIAN["e"])
    assert player.screen.ctx.nav.place.panel is Panel.PACK
    assert RUSSIAN["e"].upper() in player.island.bar.texts()


def test_the_top_row_answers_a_dialog_whatever_it_types(sit_down):
    player = sit_down(Game.new(built_in_game(), 1))
    player.wait(2000)
    page = player.page
    strike(player, "2", "é")
    assert page.choices
    assert player.page != page


def test_a_key_that_is_taken_is_swapped_and_remembered_until_the_reset(sit_down):
    player = sit_down(inn())
    player.click("Menu", "Controls", "Keys", "B")
    player.press(pygame.K_LSHIFT)
    player.press(pygame.K_t)
    assert "T was the key for “Staff”, which now has B." in player.reads()

    again = sit_down(inn())
    again.press(pygame.K_t)
    assert again.screen.ctx.nav.place.panel is Panel.BUILD
    assert again.find("Staff").widget.tip == "Key: B"
    again.click("Menu", "Controls", "Keys", "Reset all")
    assert read_settings().keys == {}


def test_escape_keeps_a_key_and_delete_clears_it(sit_down):
    player = sit_down(inn())
    player.click("Menu", "Controls", "Keys", "Space")
    player.press(pygame.K_ESCAPE)
    player.click("Space")
    player.press(pygame.K_DELETE)
    assert read_settings().keys == {"pause": ("", "")}
    player.click("no key")
    player.press(pygame.K_p, pygame.KMOD_LCTRL)
    assert player.say("bar.pause_tip") in ("Pause or carry on (Ctrl+P)", "Pause or carry on (Cmd+P)")


@pytest.mark.parametrize(
    "keys", [7, {"build": "n"}, {"build": ["nonsense"]}, {"fly": ["b"]}, {"build": ["escape"], "law": ["n", "n", "n"]}]
)
def test_keys_that_make_no_sense_in_the_settings_file_leave_the_usual_ones(sit_down, keys):
    settings_path().parent.mkdir(parents=True)
    settings_path().write_text(json.dumps({"volume_percent": 20, "keys": keys}))
    player = sit_down(inn())
    player.press(pygame.K_b)
    assert (player.screen.ctx.nav.place.panel, player.session.settings.volume_percent) == (Panel.BUILD, 20)


def test_text_input_is_on_only_while_the_search_field_is_shown(sit_down, monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    player = sit_down(bundle=inn_bundle())
    player.click("Mods")
    player.settle()
    player.post(pygame.TEXTEDITING, text="ね", start=1, length=0)
    player.press(pygame.K_ESCAPE)
    assert "ね|" in player.reads()
    player.post(pygame.TEXTINPUT, text="根")
    assert ("根|" in player.reads(), calls) == (True, ["off", "on"])
    player.click("Done")
    assert calls == ["off", "on", "off"]


def test_a_text_that_names_no_control_is_told_which_there_are():
    (form,) = parse_text("{key.bild}")
    with pytest.raises(Mistake, match="no control is called `bild`") as caught:
        check_form(form)
    assert "key.build" in caught.value.known


def test_with_no_window_a_text_names_the_usual_key():
    words = game_with().project(lambda _, words: words)
    assert words.text("quest.lesson.another_room.description").startswith("Open Build (B)")
