"""Sets text in lines. It is only ever text: nothing in it is read as markup."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, islice
from typing import NamedTuple

from pygame import Color, Rect, Surface

from packschema.rendering import Emphasis
from thetree.view.ui.emphasis import cut, emphases_of, emphasised, joined
from thetree.view.ui.fonts import Fonts
from thetree.view.ui.paragraph import Paragraph, Run
from thetree.view.ui.segments import clusters, without_surrogates
from treeschema.bundle import Bundle

_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029]")
_TALL_SCRIPTS = {"Arab", "Deva", "Thai"}
"""Their marks above and below need more room between lines."""
_REMEMBERED_BLOCKS = 2048


class TextLine(NamedTuple):
    paragraph: Paragraph
    start: int
    end: int

    @property
    def text(self) -> str:
        return cut(self.paragraph.text, self.start, self.end)

    @property
    def width(self) -> int:
        return self.paragraph.width(self.start, self.end)

    @property
    def runs(self) -> list[Run]:
        return self.paragraph.runs(self.start, self.end)


class Typesetter:
    """A typesetter has the game's fonts and a bundle's, and prefers those of a language."""

    def __init__(self, bundle: Bundle | None = None, language: str = "en") -> None:
        self.fonts = Fonts(bundle, language)
        self._remembered = lru_cache(_REMEMBERED_BLOCKS)(self._block)

    def block(self, text: str, size: int, ink: str, width: int, bold: bool, most_lines: int | None) -> "Block":
        # Texts that differ only in their emphasis are equal.
        return self._remembered(text, emphases_of(text), size, ink, width, bold, most_lines)

    def _block(
        self, text: str, emphases: tuple[Emphasis, ...], size: int, ink: str, width: int, bold: bool, most: int | None
    ) -> "Block":
        text = emphasised(_CONTROL.sub(" ", without_surrogates(text)), emphases)
        lines = list(islice(self._lines(text, size, bold, width), most + 1 if most else None))
        if most and len(lines) > most:
            lines[most - 1 :] = [self._ellipsised(lines[-2], lines[-1], size, bold, width)]
        return Block(lines, self.fonts, size, Color(f"#{ink}"))

    def _lines(self, text: str, size: int, bold: bool, width: int) -> Iterator[TextLine]:
        start = len(text) - len(text.lstrip())
        for each in text.strip().split("\n"):
            paragraph = Paragraph(cut(text, start, start + len(each)), self.fonts, size, bold)
            yield from (TextLine(paragraph, *it) for it in paragraph.lines(width))
            start += len(each) + 1

    def _ellipsised(self, last: TextLine, following: TextLine, size: int, bold: bool, width: int) -> TextLine:
        """Returns as much of two lines as fits in one, before an ellipsis."""
        goes_on = last.paragraph is following.paragraph
        text = last._replace(end=following.end).text if goes_on else joined(" ", (last.text, following.text))
        ends = list(accumulate(map(len, clusters(text)), initial=0))

        def line(end: int) -> TextLine:
            kept = joined("", (cut(text, 0, len(text[:end].rstrip())), "…"))
            return TextLine(Paragraph(kept, self.fonts, size, bold, last.paragraph), 0, len(kept))

        return line(ends[max(0, bisect_left(ends, True, key=lambda end: line(end).width > width) - 1)])


class Block:
    """A block of wrapped text. Only the lines in view are ever rendered, so it may be of any length."""

    def __init__(self, lines: list[TextLine], fonts: Fonts, size: int, ink: Color) -> None:
        self.lines = lines
        self._widths = [line.width for line in lines]
        self.width = max(self._widths)
        self._fonts, self._size, self._ink = fonts, size, ink
        self._rendered: dict[int, list[tuple[Surface, int, int]]] = {}
        is_tall = len(lines) > 1 and any(it.scripts & _TALL_SCRIPTS for it in {line.paragraph for line in lines})
        extra = size // 5 if is_tall else 0
        self._leading = size * 29 // 20 + extra
        heights = (self._leading if line.end > line.start else self._leading // 2 for line in lines)
        *self._tops, bottom = accumulate(heights, initial=0)
        self.height = bottom - extra

    def draw(self, surface: Surface, area: Rect, across: float = 0, mirrored: bool = False) -> None:
        """`across` places each line in the spare width: 0 is the side on which it starts, 1 the other."""
        first = bisect_left(self._tops, -area.top - 2 * self._leading)
        in_view = range(first, bisect_left(self._tops, surface.height - area.top + self._size))
        self._rendered = {index: self._rendered.get(index) or self._render(self.lines[index]) for index in in_view}
        for index, pictures in self._rendered.items():
            # A label must stay beside what it names, so it follows the layout. Wrapped prose keeps to its own side.
            is_prose = len(self.lines) > 1 and not across
            is_flipped = self.lines[index].paragraph.right_to_left if is_prose else mirrored
            left = area.left + int((area.width - self._widths[index]) * (1 - across if is_flipped else across))
            for picture, right, down in pictures:
                surface.blit(picture, (left + right, area.top + self._tops[index] + down))

    def _render(self, line: TextLine) -> list[tuple[Surface, int, int]]:
        """Returns the picture of each run, with its place on the line's one baseline."""
        pictures, left = [], 0
        for index, (text, face, _) in enumerate(runs := line.runs, 1):
            if rendered := self._fonts.render(face, text, self._ink):
                pictures.append((rendered[0], left, self._size * 11 // 10 - rendered[1]))
            left += self._fonts.width(face, text) if index < len(runs) else 0
        return pictures
