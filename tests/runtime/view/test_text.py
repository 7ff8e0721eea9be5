import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pygame import SRCALPHA, Surface

from packschema.rendering import fill
from thetree.view.display import unseen_display
from thetree.view.ui.emphasis import runs
from thetree.view.ui.text import Typesetter

JAPANESE = "ミラ は鍵束をあなたの手に落とした。「部屋は七つ、金貨は6,000枚、屋根はひとりでに生え直す。ちょっといい？」"


@pytest.fixture(scope="module")
def setter():
    with unseen_display():
        yield Typesetter()


def wrap(setter, text, width, most_lines=None):
    lines = setter.block(text, 18, "000000", width, False, most_lines).lines
    return [it.text for it in lines], [it.width for it in lines]


@pytest.mark.parametrize("width", range(120, 400, 37))
def test_japanese_fills_its_lines_and_keeps_punctuation_with_its_word(setter, width):
    lines, widths = wrap(setter, JAPANESE, width)
    assert all(width - 80 < it <= width for it in widths[:-1])
    assert not any(line[0] in "、。」？ょっ" or line[-1] == "「" for line in lines)
    assert any("6,000" in line for line in lines)


@settings(max_examples=60)
@given(text=st.text("aW .,-「」。語ー\n“<", max_size=120), width=st.integers(30, 300))
def test_wrapping_loses_nothing_and_overflows_nowhere(setter, text, width):
    lines, widths = wrap(setter, text, width)
    assert "".join("".join(lines).split()) == "".join(text.split())
    assert max(widths) <= width


@pytest.mark.parametrize("unseen", ["\u200b", "\xad", "\ufeff", "\u202e", "\0", "\x85", "\u2028", " "], ids=ascii)
@pytest.mark.parametrize("most_lines", [None, 1])
def test_what_cannot_be_seen_leaves_no_mark(setter, unseen, most_lines):
    surface = Surface((200, 60), SRCALPHA)
    setter.block(unseen, 18, "000000", 200, False, most_lines).draw(surface, surface.get_rect())
    assert not surface.get_bounding_rect()


def test_a_file_name_that_is_not_unicode_is_set_with_a_mark_in_its_place(setter):
    assert wrap(setter, "caf\udce9", 200)[0] == ["caf\ufffd"]


def ink_of(setter, text, bold=False):
    surface = Surface((300, 60), SRCALPHA)
    setter.block(text, 18, "000000", 300, bold, None).draw(surface, surface.get_rect())
    return bytes(surface.get_buffer())


@pytest.mark.parametrize("word", ["quite", "まったく"])
@pytest.mark.parametrize("bold", [False, True])
def test_each_emphasis_has_a_look_of_its_own(setter, word, bold):
    forms = ("W", "{italic, W}", "{bold, W}", "{italic, {bold, W}}")
    assert len({ink_of(setter, fill(it.replace("W", word), "en"), bold) for it in forms}) == len(forms)


@pytest.mark.parametrize("most_lines", [None, 2])
@pytest.mark.parametrize("words", ["xx XX xxx ", "語「雨雨」語"])
def test_emphasis_stays_on_its_words_across_lines(setter, words, most_lines):
    text = fill("  a {bold, " + words * 9 + "} a", "en")
    lines, widths = wrap(setter, text, 120, most_lines)
    assert len(lines) > 1
    assert max(widths) <= 120
    for line in lines:
        for run, kinds in runs(line):
            assert set(run) <= set(words if kinds else "a …")
