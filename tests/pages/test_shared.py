"""What every page has: the search box, the address and the colours."""

import pytest
from playwright.sync_api import expect

from treec.pages.render import render_page

CONTRAST = """names => {
  const light = name => {
    document.body.style.color = `var(--${name})`;
    const channels = getComputedStyle(document.body).color.match(/\\d+/g);
    const [r, g, b] = channels.map(it => ((it / 255 + .055) / 1.055) ** 2.4);
    return .2126 * r + .7152 * g + .0722 * b + .05;
  };
  const [one, other] = names.map(light);
  return Math.max(one / other, other / one);
}"""


@pytest.fixture
def bare(tmp_path):
    path = tmp_path / "bare.html"
    path.write_text(render_page("pages/base.html", {}), encoding="utf-8")
    return path


def test_a_query_is_typed_after_a_slash_and_outlasts_a_reload(open_page, bare):
    page = open_page(bare)
    page.keyboard.type("/a&b=#c/ 100%")
    page.reload()
    expect(page.get_by_role("searchbox")).to_have_value("a&b=#c/ 100%")


@pytest.mark.parametrize("dark", [False, True])
def test_every_colour_of_text_can_be_read(open_page, bare, dark):
    page = open_page(bare, dark=dark)
    for ink in ("ink", "quiet", "good", "warn", "bad", "accent"):
        for ground in ("paper", "card"):
            assert page.evaluate(CONTRAST, [ink, ground]) >= 4.5, (ink, ground)
