"""Writers override and translate the game's own words as they do any text."""

import pytest

from treec.playtest.changes import compare

ISLAND = {"on": ("core", "rootlands")}


@pytest.mark.parametrize(
    ("definition", "edit", "code", "meant"),
    [
        ("interface.window", "dialog: {cary_on: Go}", "unknown-field", "`carry_on`"),
        ("interface.window", "dialgo: {carry_on: Go}", "unknown-field", "`dialog`"),
        ("phrases.game", 'refusal: {busy: "{nmae} is busy"}', "placeholder", "`{name}`"),
        ("legends.overlays", "dirt: {goood: Clean}", "unknown-field", "`good`"),
        ("island.rootlands", "screen: {pack: {titel: Bag}}", "unknown-field", "`title`"),
        ("island.rootlands", 'words: {news: {came_home: "With {good}"}}', "placeholder", "`{goods}`"),
    ],
)
def test_a_misspelt_key_or_placeholder_gets_a_suggestion(desk, definition, edit, code, meant):
    desk.pack(f"{definition}: {{override: true, {edit}}}", **ISLAND)
    desk.finds(code, says=f"did you mean {meant}")


def test_a_text_may_hold_a_placeholder_that_the_built_in_text_does_without(desk):
    desk.pack('phrases.game: {override: true, reason: {ne: "not {bound}, but {actual}"}}')
    desk.accepts()


def test_a_word_that_the_game_no_longer_says_may_still_be_overridden_and_translated(desk):
    desk.pack('phrases.game: {override: true, reason: {flag_on: "wants {name}"}}')
    desk.write("mod/locales/ja.yaml", 'phrases.game.reason.flag_on: "{name}が必要"\nphrases.game.reason.annals: 年代記')
    desk.accepts()


def test_a_diff_shows_a_reworded_button(desk):
    desk.pack()
    before = desk.bundle()
    desk.pack("interface.window: {override: true, dialog: {carry_on: Onward}}")
    assert compare(before, desk.bundle()).changed == {"interface.window": ["dialog.carry_on: Continue → Onward"]}
