"""Sets text in lines. It is only ever text: nothing in it is read as markup."""

import io
import re
from bisect import bisect_left
from functools import cache, lru_cache
from importlib.resources import files
from itertools import accumulate

import pygame_gui.data
from pygame import Color, Font, Rect, Surface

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
        self._fonts: dict[tuple[str, int], Font] = {}
        self.block = lru_cache(_REMEMBERED_BLOCKS)(self._block)

    def font(self, text: str, size: int, bold: bool = False) -> Font:
        """Chosen by the text, not the language: a pack with no translation shows as it was written."""
        weight = "Bold" if bold else "Regular"
        name = f"NotoSansJP-{weight}.otf" if _FAR_EASTERN.search(text) else f"NotoSans-{weight}.ttf"
        if (name, size) not in self._fonts:
            self._fonts[name, size] = Font(io.BytesIO(_font_file(name)), size)
        return self._fonts[name, size]

    def _block(self, text: str, size: int, ink: str, width: int, bold: bool, most_lines: int | None) -> "Block":
        font = self.font(text, size, bold)
        lines = wrap(_NO_CHARACTER.sub("\ufffd", text), font, width)
        if most_lines and len(lines) > most_lines:
            last = " ".join(lines[most_lines - 1 : most_lines + 1])
            while last and font.size(last + "…")[0] > width:
                last = last[:-1]
            lines[most_lines - 1 :] = [last.rstrip() + "…"]
        return Block(lines, font, Color(f"#{ink}"))


class Block:
    """A block of wrapped text. Only the lines in view are ever rendered, so it may be of any length."""

    def __init__(self, lines: list[str], font: Font, ink: Color) -> None:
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
            surface.blit(
                line, (area.left + int((area.width - line.width) * across), area.top + self._tops[index] + drop)
            )


def wrap(text: str, font: Font, width: int) -> list[str]:
    """Breaks at spaces and between Japanese characters, keeping punctuation with its word."""
    lines = []
    for paragraph in _CONTROL.sub(" ", text).strip().split("\n"):
        line = ""
        for word in _UNBROKEN.findall(paragraph):
            too_long = len(word) > _LONGEST_RUN or font.size(word.rstrip())[0] > width
            for piece in word if too_long else [word]:
                if line and (len(line) > _LONGEST_RUN or font.size(line + piece.rstrip())[0] > width):
                    lines.append(line.rstrip())
                    line = ""
                line += piece
        lines.append(line.rstrip())
    return lines


@cache
def _font_file(name: str) -> bytes:
    # pygame_gui is needed only for these Noto fonts. Their SIL Open Font License 1.1 allows use with any program.
    return (files(pygame_gui.data) / name).read_bytes()
