import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from thetree.view.display import unseen_display
from thetree.view.ui.text import Typesetter, wrap

JAPANESE = "ミラ は鍵束をあなたの手に落とした。「部屋は七つ、金貨は6,000枚、屋根はひとりでに生え直す。ちょっといい？」"


@pytest.fixture(scope="module")
def setter():
    with unseen_display():
        yield Typesetter()


@pytest.mark.parametrize("width", range(120, 400, 37))
def test_japanese_fills_its_lines_and_keeps_punctuation_with_its_word(setter, width):
    font = setter.font(JAPANESE, 18)
    lines = wrap(JAPANESE, font, width)
    assert all(width - 80 < font.size(line)[0] <= width for line in lines[:-1])
    assert not any(line[0] in "、。」？ょっ" or line[-1] == "「" for line in lines)
    assert any("6,000" in line for line in lines)


def test_japanese_has_its_glyphs(setter):
    assert None not in setter.font(JAPANESE, 18).metrics(JAPANESE)


@settings(max_examples=60)
@given(text=st.text("aW .,-「」。語ー\n“<", max_size=120), width=st.integers(30, 300))
def test_wrapping_loses_nothing_and_overflows_nowhere(setter, text, width):
    font = setter.font(text, 18)
    lines = wrap(text, font, width)
    assert "".join("".join(lines).split()) == "".join(text.split())
    assert all(font.size(line)[0] <= width for line in lines)
