"""What the tests of the report pages ask of any of them."""

from pathlib import Path

HOSTILE = "</template></script></style><img src=x onerror=alert(1)>\"'&amp; #q=x"
WINDOWS = [((1280, 800), 1), ((970, 700), 1), ((1280, 800), 2), ((1280, 1024), 4), ((360, 700), 1)]
"""Each with the browser's zoom."""

_LAYOUT = Path(__file__).with_name("layout.js").read_text("utf-8")
_UNCOVERED = """it => {
  const box = it.getClientRects()[0];
  return it.contains(document.elementFromPoint(box.left + box.width / 2, box.top + Math.min(8, box.height / 2)));
}"""


def layout_faults(page, within="body"):
    page.evaluate("document.querySelectorAll('details').forEach(it => it.open = true); scrollTo(0, 0)")
    return page.evaluate(_LAYOUT, within)


def is_uncovered(locator):
    """Whether its top is in the window, and under no heading."""
    return locator.evaluate(_UNCOVERED)


def words(locator):
    return [" ".join(text.split()) for text in locator.all_inner_texts()]
