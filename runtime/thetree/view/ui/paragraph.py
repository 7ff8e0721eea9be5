"""A paragraph as runs that each have one face and one direction, and the lines that it breaks into."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from thetree.view.ui import segments
from thetree.view.ui.emphasis import runs
from thetree.view.ui.fonts import Face, Fonts, Preference
from treeschema.typefaces import LATIN, NOT_PLAIN, UNSEEN, Style, Typeface

_LONGEST_LINE = 200
"""In characters. It bounds the work for a text that has no width."""
_JOINER = "\u200d"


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

        for first, last in pairwise([0, *segments.line_breaks(text)]) if not fits(0, len(text)) else ():
            if fits(start, last):
                continue
            pieces = [text[first:last]] if fits(first, last) else segments.clusters(text[first:last])
            for at, until in pairwise(accumulate(map(len, pieces), initial=first)):
                if at > start and not text[at:until].isspace() and not fits(start, until):
                    yield trimmed(start, at)
                    start = at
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
            yield Run(text, span.face, span.level)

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
        text, at, before = self.text, 0, ""
        levels = segments.embedding_levels(text, self.right_to_left)
        emphases = [kinds for run, kinds in runs(text) for _ in run]
        pieces = list(self._pieces())
        starts = accumulate((len(it[0]) for it in pieces), initial=0)
        keyed = ((piece, (*rest, emphases[at], levels[at])) for (piece, *rest), at in zip(pieces, starts, strict=False))
        for (typeface, script, kinds, level), alike in groupby(keyed, key=lambda it: it[1]):
            group = [piece for piece, _ in alike]
            if script == "Arab" and before and segments.are_joined(before, group[0]):
                self._joins.add(at)
            yield _Span(at, at := at + sum(map(len, group)), self._face(typeface, kinds, script, level), level)
            before = group[-1]

    def _pieces(self) -> Iterator[tuple[str, Typeface, str]]:
        """Yields each grapheme cluster with its typeface and script. One that no typeface has whole comes apart."""
        choose, typeface = self._fonts.choose, LATIN
        # Punctuation goes with the letters before it, or at the start with the first.
        script = next(filter(None, map(segments.script_of, self.text)), None)
        for cluster in segments.clusters(self.text):
            script = segments.script_of(cluster[0]) or script
            whole = choose(cluster, script, self._preference)
            for piece in [cluster] if whole else cluster:
                if UNSEEN.sub("", piece):
                    typeface = whole or choose(piece, script, self._preference) or LATIN
                yield piece, typeface, script or "Latn"
