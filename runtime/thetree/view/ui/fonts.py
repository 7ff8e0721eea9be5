"""Chooses a typeface for each character, and opens its fonts when they are first needed."""

import io
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, lru_cache
from typing import NamedTuple

import pygame
from pygame import Color, Font, Surface

from packschema.languages import base_language, closest
from packschema.rendering import locale_of
from thetree.view.ui.segments import words_by_direction
from treeschema.bundle import Bundle
from treeschema.font_files import MAX_GLYPH_EMS, with_line_box
from treeschema.kinds import font as kind
from treeschema.typefaces import BUILT_IN, LATIN, REGULAR, Style, Typeface, brought_by_packs

_HAN = "\u2e80-\u2fdf\u3005-\u3007\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_HAN_CHARACTER = re.compile(f"[{_HAN}]")
_TELLING = {"ja": re.compile("[\u3041-\u30fa]"), "ko": re.compile("[\uac00-\ud7a3]")}
_EAST_ASIAN = re.compile(f"[{_HAN}\u3000-\u33ff\uac00-\ud7ff\uff00-\uffef]")
_LATIN_WORD = re.compile("[A-Za-z]+")
_EAST_ASIAN_SCRIPTS = (None, "Latn", "Hani", "Hira", "Kana", "Hang", "Bopo")
"""What an East Asian typeface sets in its own text. Its Greek and Cyrillic are as wide as Han characters."""
_LINE_BOX_EMS = (1.4, 0.6)
"""SDL_ttf lowers the baseline under marks that rise above a font's ascent, so every font is given room for them."""


class Face(NamedTuple):
    """A face is a typeface in one style and size, and the script and direction that it shapes."""

    typeface: Typeface
    size: int
    style: Style
    underlined: bool
    script: str
    right_to_left: bool


class Preference(NamedTuple):
    """What one text would rather be set in, before the typefaces of each script."""

    first: tuple[Typeface, ...] = ()
    """They set whatever they have."""
    for_letters: tuple[Typeface, ...] = ()
    """They set any script but Latin."""
    east_asian: Typeface | None = None
    is_mostly_east_asian: bool = False


class Fonts:
    """Its fonts last only while pygame is running."""

    def __init__(self, bundle: Bundle | None, language: str) -> None:
        fonts = bundle.registry.all(kind.Font) if bundle else {}
        assets = bundle.assets if bundle else {}
        brought = brought_by_packs(fonts, lambda key, field: assets[getattr(fonts[key], field)])
        # A text that has no translation is in the language of its pack.
        self._languages = (language, *dict.fromkeys(it.language for it in (bundle.packs[::-1] if bundle else ())))
        self._brought = brought
        self._players = tuple(_made_for([language], brought))
        self._packs = tuple(_made_for(self._languages, brought))
        self.choose = lru_cache(16_384)(self._choose)
        self._ranked = cache(self._rank)
        self._file = cache(lambda typeface, style: bytes(with_line_box(typeface.file(style), *_LINE_BOX_EMS)))
        self._font = lru_cache(1024)(self._nearest)

    @property
    def is_latin_first(self) -> bool:
        return not self._players

    def is_right_to_left(self, text: str) -> bool:
        """Most words decide, since a sentence may open with a foreign name. The player's own count thrice."""
        right, left = words_by_direction(text)
        return right > 0 and right * (3 if locale_of(self._languages[0]).text_direction == "rtl" else 1) >= left

    def preference(self, text: str) -> Preference:
        """One typeface sets all of a text's Han characters if it can, since their shapes differ between languages."""
        if not (count := len(_EAST_ASIAN.findall(text))):
            return Preference(self._players, self._packs)
        ranked = self._ranked(*(language for language, letters in _TELLING.items() if letters.search(text)))
        han = "".join(set(_HAN_CHARACTER.findall(text))) or "一"
        best = next((it for it in ranked if it.has(han)), None) or next(it for it in ranked if it.has("一"))
        first = tuple(it for it in self._players if it is best or not it.has("一"))
        packs = tuple(it for it in self._packs if it is best or not it.has("一"))
        return Preference(first, packs, best, count > 2 * len(_LATIN_WORD.findall(text)))

    def _rank(self, *told: str) -> list[Typeface]:
        """Lists the typefaces of the languages that a text's letters have `told`, and then of those that are likely."""
        found: list[Typeface] = []
        for language in (*told, *self._languages, "ja", "zh", "ko"):
            found += _made_for([language], self._brought)
            found += [it for it in BUILT_IN if base_language(language) in it.languages]
        return list(dict.fromkeys(found))

    def _choose(self, cluster: str, script: str | None, preference: Preference) -> Typeface | None:
        """`script` is the cluster's, or for punctuation that of the letters beside it."""
        first, for_letters, east_asian, is_mostly = preference
        is_its_own = script in _EAST_ASIAN_SCRIPTS if is_mostly else _EAST_ASIAN.search(cluster)
        ranked = (
            *first,
            *(for_letters if script not in (None, "Latn") else ()),
            *([east_asian] if east_asian and is_its_own else ()),
            *(it for it in BUILT_IN if script in it.scripts and not it.languages),
            *BUILT_IN,
            *self._brought,
        )
        return next((it for it in ranked if it.has(cluster)), None)

    def width(self, face: Face, text: str) -> int:
        """A slanted font overstates its widths, so the upright one is asked."""
        font, is_slanted = self._ready(face, text)
        if is_slanted:
            font = self._ready(face._replace(style=Style(face.style.bold)), text)[0]
        try:
            return min(font.size(text)[0], len(text) * MAX_GLYPH_EMS * face.size) + is_slanted * face.size // 8
        except pygame.error:
            return 0

    def render(self, face: Face, text: str, ink: Color) -> tuple[Surface, int] | None:
        """Returns a picture and how far down it the baseline is, unless the text is unseen or its font at fault."""
        font = self._ready(face, text)[0]
        with suppress(pygame.error):
            (width, height), most = font.size(text), MAX_GLYPH_EMS * face.size
            if 0 < width <= len(text) * most and height <= most:
                return font.render(text, True, ink), font.get_ascent()
        return None

    def _ready(self, face: Face, text: str) -> tuple[Font, bool]:
        """Returns the font, set up to shape the text, and whether it is an upright one that is slanted."""
        typeface, style = face.typeface, face.style
        own = style
        while own != REGULAR and not typeface.has(text, own):
            own = Style(bold=own.bold and own.italic)
        font = self._font(typeface, face.size, style, own, face.underlined)
        font.set_script(face.script)
        font.set_direction(pygame.DIRECTION_RTL if face.right_to_left else pygame.DIRECTION_LTR)
        return font, style.italic and not own.italic

    def _nearest(self, typeface: Typeface, size: int, style: Style, own: Style, underlined: bool) -> Font:
        """What the file of its `own` style lacks is imitated."""
        try:
            font = Font(io.BytesIO(self._file(typeface, own)), size)
        except pygame.error:
            font = Font(io.BytesIO(self._file(LATIN, own)), size)
        font.bold, font.italic, font.underline = style.bold > own.bold, style.italic > own.italic, underlined
        return font


def _made_for(languages: Sequence[str], typefaces: Sequence[Typeface]) -> list[Typeface]:
    """Lists the typefaces of these languages, in the languages' order. Regions fall back as translations do."""
    # A font for Traditional Chinese must not be taken for one of plain `zh`'s regions.
    tags = ["zh-Hans" if it == "zh" else it for it in languages]
    found = (typeface for language in tags for typeface in typefaces if closest(language, typeface.languages))
    return list(dict.fromkeys(found))
