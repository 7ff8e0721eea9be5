"""Sets text in lines. It is only ever text: nothing in it is read as markup."""

import io
import re
from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from importlib.resources import files
from itertools import accumulate, pairwise

import pygame_gui.data
from pygame import SRCALPHA, Color, Font, Rect, Surface

from packschema.rendering import Emphasis
from thetree.view.ui.emphasis import cut, emphases_of, emphasised, joined, runs

_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef"
_NEVER_FIRST = "、。，．・：；？！ー〜…‥）」』】〕〉》々ぁぃぅぇぉっゃゅょァィゥェォッャュョ,.!?;:)”’"
_NEVER_LAST = "（「『【〔〈《“‘"
_UNBROKEN = re.compile(
    rf"[{_NEVER_LAST}]*(?:[{_WIDE}]|[^ {_WIDE}]+| )[{re.escape(_NEVER_FIRST)}]* *",
)
_FAR_EASTERN = re.compile(f"[{_WIDE}]")
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029]")
_NO_CHARACTER = re.compile(r"[\ud800-\udfff]")
"""What a file's name holds for a byte that is not UTF-8."""
_LONGEST_RUN = 200
_REMEMBERED_BLOCKS = 2048


class Typesetter:
    """A typesetter's fonts last only while pygame is running."""

    def __init__(self) -> None:
        self._font = cache(_load_font)
        self._remembered = lru_cache(_REMEMBERED_BLOCKS)(self._block)

    def font(self, text: str, size: int, bold: bool = False) -> "Font | FontFamily":
        """Chosen by the text, not the language: a pack with no translation shows as it was written."""
        far_eastern = bool(_FAR_EASTERN.search(text))
        if not emphases_of(text):
            return self._font(far_eastern, size, bold, False, False)
        # What is bold already is underlined instead.
        return FontFamily(
            lambda more, italic: self._font(far_eastern, size, bold or more, italic, bold and more), far_eastern
        )

    def block(self, text: str, size: int, ink: str, width: int, bold: bool, most_lines: int | None) -> "Block":
        # Texts that differ only in their emphasis are equal.
        return self._remembered(text, emphases_of(text), size, ink, width, bold, most_lines)

    def _block(
        self, text: str, emphases: tuple[Emphasis, ...], size: int, ink: str, width: int, bold: bool, most: int | None
    ) -> "Block":
        font = self.font(text, size, bold)
        lines = wrap(emphasised(_NO_CHARACTER.sub("\ufffd", text), emphases), font, width)
        if most and len(lines) > most:
            last = joined(" ", lines[most - 1 : most + 1])
            while last and font.size(joined("", (last, "…")))[0] > width:
                last = cut(last, 0, len(last) - 1)
            lines[most - 1 :] = [joined("", (cut(last, 0, len(last.rstrip())), "…"))]
        return Block(lines, font, Color(f"#{ink}"))


class FontFamily:
    """It measures and renders as a font does, but sets each run of a text by its emphasis."""

    def __init__(self, member: Callable[[bool, bool], Font], is_slanted: bool) -> None:
        """`member` gives the font that is bold or not, and italic or not. A slanted one overstates its widths."""
        self._member, self._is_slanted = member, is_slanted
        plain = member(False, False)
        self.point_size, self.get_ascent, self._height = plain.point_size, plain.get_ascent, plain.get_height()

    def size(self, text: str) -> tuple[int, int]:
        return sum(width for _, _, width in self._runs(text)), self._height

    def render(self, text: str, antialias: bool, ink: Color) -> Surface:
        overhang = self.point_size // 4
        line, left = Surface((self.size(text)[0] + overhang, self._height), SRCALPHA), 0
        for run, font, width in self._runs(text):
            if width:
                line.blit(font.render(run, antialias, ink), (left, self.get_ascent() - font.get_ascent()))
                left += width
        return line

    def _runs(self, text: str) -> Iterator[tuple[str, Font, int]]:
        for run, kinds in runs(text):
            bold, italic = "bold" in kinds, "italic" in kinds
            is_slanted = italic and self._is_slanted
            width = self._member(bold, italic and not is_slanted).size(run)[0] + is_slanted * self.point_size // 8
            yield run, self._member(bold, italic), width


class Block:
    """A block of wrapped text. Only the lines in view are ever rendered, so it may be of any length."""

    def __init__(self, lines: list[str], font: Font | FontFamily, ink: Color) -> None:
        self.lines = lines
        self._widths = [font.size(line)[0] for line in lines]
        self.width = max(self._widths)
        self._font = font
        self._ink = ink
        self._rendered: dict[int, Surface] = {}
        self._leading = font.point_size * 29 // 20
        heights = (self._leading if line else self._leading // 2 for line in lines)
        *self._tops, self.height = accumulate(heights, initial=0)

    def draw(self, surface: Surface, area: Rect, across: float = 0) -> None:
        """`across` places each line in the spare width: 0 is left, 1 is right."""
        # The two fonts have different heights, so lines are placed by their baseline.
        drop = self._font.point_size * 11 // 10 - self._font.get_ascent()
        first = bisect_left(self._tops, -area.top - self._leading)
        self._rendered = {
            index: self._rendered.get(index) or self._font.render(self.lines[index], True, self._ink)
            for index in range(first, bisect_left(self._tops, surface.height - area.top))
            # A font refuses to render a line that has no width.
            if self._widths[index]
        }
        for index, line in self._rendered.items():
            left = area.left + int((area.width - self._widths[index]) * across)
            surface.blit(line, (left, area.top + self._tops[index] + drop))


def wrap(text: str, font: Font | FontFamily, width: int) -> list[str]:
    """Breaks at spaces and between Japanese characters, keeping punctuation with its word."""
    spaced = _CONTROL.sub(" ", text)
    text, lines = emphasised(spaced, emphases_of(text)), []

    def trimmed(start: int, end: int) -> str:
        return cut(text, start, start + len(spaced[start:end].rstrip()))

    start = len(spaced) - len(spaced.lstrip())
    for paragraph in spaced.strip().split("\n"):
        end = start + len(paragraph)
        for word in _UNBROKEN.finditer(spaced, start, end):
            first, last = word.span()
            too_long = last - first > _LONGEST_RUN or font.size(trimmed(first, last))[0] > width
            for at, until in pairwise(range(first, last + 1)) if too_long else [(first, last)]:
                if at > start and (at - start > _LONGEST_RUN or font.size(trimmed(start, until))[0] > width):
                    lines.append(trimmed(start, at))
                    start = at
        lines.append(trimmed(start, end))
        start = end + 1
    return lines


def _load_font(far_eastern: bool, size: int, bold: bool, italic: bool, underlined: bool) -> Font:
    weight = "Bold" if bold else "Regular"
    style = f"{weight.removesuffix('Regular')}Italic" if italic else weight
    font = Font(io.BytesIO(_font_file(f"NotoSansJP-{weight}.otf" if far_eastern else f"NotoSans-{style}.ttf")), size)
    # Japanese has no italic of its own, so it is slanted.
    font.italic, font.underline = italic and far_eastern, underlined
    return font


@cache
def _font_file(name: str) -> bytes:
    # pygame_gui is needed only for these Noto fonts. Their SIL Open Font License 1.1 allows use with any program.
    return (files(pygame_gui.data) / name).read_bytes()
