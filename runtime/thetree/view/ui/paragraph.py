"""A paragraph as runs that each have one face and one direction, and the lines that it breaks into."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from thetree.view.ui import segments
from thetree.view.ui.emphasis import runs
from thetree.view.ui.fonts import Face, Fonts, Preference
from treeschema.typefaces import FIRA, LATIN, NOT_PLAIN, UNSEEN, Style, Typeface

_LONGEST_LINE = 200
"""In characters. It bounds the work for a text that has no width."""
_JOINER = "\u200d"
_MISPLACED_IN_FIRA = re.compile("(?<=ญ)(?=[\u0e31\u0e33-\u0e37\u0e47-\u0e4e])")
"""FiraGO anchors the marks above this letter at its foot, as in ใหญ่. After a joiner they take their usual place."""
_SHAPED_AS: dict[str | None, str] = {"Hira": "Hani", "Kana": "Hani"}
"""Japanese changes script at every other word, and needs no new run for it."""


class Run(NamedTuple):
    """A run is a stretch of a line that is shaped as one."""

    text: str
    face: Face
    level: int


class _Span(NamedTuple):
    start: int
    end: int
    face: Face
    level: int


class Paragraph:
    def __init__(self, text: str, fonts: Fonts, size: int, bold: bool, like: "Paragraph | None" = None) -> None:
        """`text` has no line breaks or other controls. It has the direction and typefaces of one that it is `like`."""
        self.text, self._fonts, self._size, self._bold = text, fonts, size, bold
        self.right_to_left: bool = False
        self._preference = Preference()
        self._joins: set[int] = set()
        if not like and fonts.is_latin_first and not NOT_PLAIN.search(text):
            self._spans = list(self._plain_spans())
        else:
            self._preference = like._preference if like else fonts.preference(text)
            self.right_to_left = like.right_to_left if like else fonts.is_right_to_left(text)
            self._spans = list(self._mixed_spans())
        self._starts = [it.start for it in self._spans]

    @property
    def scripts(self) -> set[str]:
        return {it.face.script for it in self._spans}

    def lines(self, width: int) -> Iterator[tuple[int, int]]:
        """Yields where each line starts and ends. A word that is wider than a line breaks between grapheme clusters."""
        text, start = self.text, 0

        def trimmed(start: int, end: int) -> tuple[int, int]:
            return start, start + len(text[start:end].rstrip())

        def fits(start: int, end: int) -> bool:
            return end - start <= _LONGEST_LINE and self.width(*trimmed(start, end)) <= width

        def last_fitting(start: int, ends: list[int]) -> int:
            least, most = bisect_right(ends, start), bisect_right(ends, start + _LONGEST_LINE)
            found = bisect_left(ends, True, least, most, key=lambda end: not fits(start, end))
            return ends[found - 1] if found > least else start

        breaks: list[int] = []
        while not fits(start, len(text)):
            breaks = breaks or segments.line_breaks(text)
            end = last_fitting(start, breaks)
            if end == start or not fits(end, breaks[bisect_right(breaks, end)]):
                pieces = segments.clusters(text[start : start + _LONGEST_LINE + segments.LONGEST_CLUSTER])
                ends = list(accumulate(map(len, pieces), initial=start))
                end = max(ends[1], last_fitting(start, ends))
            if end == len(text):
                break
            yield trimmed(start, end)
            start = end
        yield trimmed(start, len(text))

    def width(self, start: int, end: int) -> int:
        return sum(self._fonts.width(it.face, it.text) for it in self._runs(start, end))

    def runs(self, start: int, end: int) -> list[Run]:
        """Returns the runs of a line, from left to right."""
        found = list(self._runs(start, end))
        return [found[it] for it in segments.visual_order([it.level for it in found])]

    def _runs(self, start: int, end: int) -> Iterator[Run]:
        for index in range(max(0, bisect_right(self._starts, start) - 1), bisect_right(self._starts, end - 1)):
            span = self._spans[index]
            first, last = max(start, span.start), min(end, span.end)
            # A word whose emphasis changes part way is shaped in two runs, which must still meet.
            text = _JOINER * (first in self._joins) + self.text[first:last] + _JOINER * (last in self._joins)
            yield Run(
                _MISPLACED_IN_FIRA.sub(_JOINER, text) if span.face.typeface is FIRA else text, span.face, span.level
            )

    def _face(self, typeface: Typeface, kinds: set[str], script: str, level: int) -> Face:
        # What is bold already is underlined instead.
        style, underlined = Style(self._bold or "bold" in kinds, "italic" in kinds), self._bold and "bold" in kinds
        return Face(typeface, self._size, style, underlined, script, bool(level % 2))

    def _plain_spans(self) -> Iterator[_Span]:
        at = 0
        for run, kinds in runs(self.text):
            if run:
                yield _Span(at, at := at + len(run), self._face(LATIN, kinds, "Latn", 0), 0)

    def _mixed_spans(self) -> Iterator[_Span]:
        levels = segments.embedding_levels(self.text, self.right_to_left)
        emphases = [kinds for run, kinds in runs(self.text) for _ in run]
        looks: list[tuple[Typeface, set[str], str, int]] = []
        starts, at, before = [], 0, ""
        for piece, typeface, script in self._pieces():
            look = typeface, emphases[at], script, levels[at]
            if not looks or look != looks[-1]:
                if script == "Arab" and before and segments.are_joined(before, piece):
                    self._joins.add(at)
                starts.append(at)
                looks.append(look)
            at, before = at + len(piece), piece
        for (start, end), look in zip(pairwise([*starts, at]), looks, strict=True):
            yield _Span(start, end, self._face(*look), look[-1])

    def _pieces(self) -> Iterator[tuple[str, Typeface, str]]:
        """Yields each grapheme cluster with its typeface and script. One that no typeface has whole comes apart."""
        choose, typeface = self._fonts.choose, LATIN
        # Punctuation goes with the letters before it, or at the start with the first.
        script = next(filter(None, map(segments.script_of, self.text)), None)
        for cluster in segments.clusters(self.text):
            script = segments.script_of(cluster[0]) or script
            whole = choose(cluster, script, self._preference)
            for piece in [cluster] if whole else cluster:
                if piece[0].isalpha() or UNSEEN.sub("", piece):
                    typeface = whole or choose(piece, script, self._preference) or LATIN
                yield piece, typeface, _SHAPED_AS.get(script) or script or "Latn"
