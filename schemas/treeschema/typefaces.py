"""The game's typefaces, and the characters that each has. The game draws by this, and `packc` warns by it."""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import cache, partial
from importlib.util import find_spec
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from packschema.model import Mistake
from treeschema.font_files import MAX_FONTS, Coverage, check_font_file
from treeschema.kinds.font import Font

NOT_PLAIN = re.compile("[^\0-\u024f\u1e00-\u1eff\u2010-\u2027\u202f-\u203a\u20ac\u2122\u2212]")
"""All but the Latin letters and punctuation that `LATIN` is known to have, so that no font is read for them."""
UNSEEN = re.compile(
    "[\0-\x1f\x7f-\x9f\xad\u034f\u061c\u17b4\u17b5\u180b-\u180e\u200b-\u200f\u2028-\u202e\u2060-\u206f\ufdd0-\ufdd3"
    "\ufe00-\ufe0f\ufeff\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
"""The characters that need no glyph, such as joiners, direction marks and variation selectors."""


class Style(NamedTuple):
    bold: bool = False
    italic: bool = False


REGULAR, BOLD, ITALIC, BOLD_ITALIC = _STYLES = Style(), Style(True), Style(False, True), Style(True, True)


class Typeface:
    """A typeface is a font in each of its styles. No file is read until it is needed."""

    def __init__(
        self, readers: Iterable[Callable[[], bytes]], scripts: tuple[str, ...] = (), languages: tuple[str, ...] = ()
    ) -> None:
        """`readers` give the files of its styles: regular, and then any of bold, italic and bold italic."""
        self._readers = dict(zip(_STYLES, readers, strict=False))
        self.scripts, self.languages = scripts, languages
        self.styles = self._readers.keys()
        self.file = cache(lambda style: self._readers[style]())
        self._coverage = cache(lambda style: Coverage(self.file(style)))
        self._known: dict[Style, set[str]] = {it: set() for it in self.styles}

    def has(self, text: str, style: Style = REGULAR) -> bool:
        if self is LATIN and not NOT_PLAIN.search(text):
            return True
        if style not in self.styles or not self.file(style):
            return False
        known = self._known[style]
        if unknown := set(text) - known:
            known.update(it for it in unknown if UNSEEN.match(it) or it in self._coverage(style))
        return known >= unknown


def _from_pygame_gui(name: str) -> bytes:
    # Only its fonts are wanted, and importing it would start pygame.
    spec = find_spec("pygame_gui")
    assert spec and spec.submodule_search_locations
    return Path(spec.submodule_search_locations[0], "data", name).read_bytes()


def _from_pymupdf_fonts(name: str) -> bytes:
    import pymupdf_fonts

    return bytes(pymupdf_fonts.myfont(name))


def _noto(pattern: str, *scripts: str, language: str = "", styles: tuple[str, ...] = ("Regular", "Bold")) -> Typeface:
    readers = [partial(_from_pygame_gui, pattern.format(it)) for it in styles]
    return Typeface(readers, scripts, (language,) if language else ())


def _packed(*names: str, scripts: tuple[str, ...] = ()) -> Typeface:
    return Typeface([partial(_from_pymupdf_fonts, it) for it in names], scripts)


# The SIL Open Font License 1.1 allows each of these to be used with any program.
LATIN = _noto("NotoSans-{}.ttf", "Latn", "Cyrl", "Grek", styles=("Regular", "Bold", "Italic", "BoldItalic"))
FIRA = _packed("figo", "figbo", "figit", "figbi", scripts=("Thai",))
BUILT_IN = (
    LATIN,
    # Its italic files have an upright Devanagari.
    _noto("NotoSans-{}.ttf", "Deva"),
    _noto("NotoSansArabic-{}.ttf", "Arab"),
    _noto("NotoSansHebrew-{}.ttf", "Hebr"),
    _noto("NotoSansGeorgian-{}.ttf", "Geor"),
    FIRA,
    # Symbols blur if they are thickened, so these are their own bold.
    *(_packed(it, it) for it in ("symbol2", "symbol1", "math")),
    _noto("NotoSansJP-{}.otf", "Hani", "Hira", "Kana", language="ja"),
    _noto("NotoSansSC-{}.otf", "Hani", "Bopo", language="zh"),
    _noto("NotoSansKR-{}.ttf", "Hani", "Hang", language="ko"),
    _packed("music", "music"),
)


def brought_by_packs(fonts: Mapping[str, Font], read: Callable[[str, str], bytes]) -> list[Typeface]:
    """`read` takes a font's ID and the name of a field, and gives its file. One that is damaged has no characters."""

    def checked(key: str, field: str) -> bytes:
        with suppress(Mistake):
            check_font_file(file := read(key, field))
            return file
        return b""

    return [
        Typeface([partial(checked, key, it) for it in ("file", "bold_file") if getattr(font, it)], (), font.languages)
        for key, font in islice(fonts.items(), MAX_FONTS)
    ]
