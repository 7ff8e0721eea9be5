"""Cuts and joins text without losing its emphasis, which the methods of `str` would drop."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from itertools import groupby

from packschema.rendering import Emphasis, Styled


def emphases_of(text: object) -> tuple[Emphasis, ...]:
    """Gives a text's emphases in order. Any two cover the same stretch, or else do not overlap."""
    return text.emphases if isinstance(text, Styled) else ()


def emphasised(text: str, emphases: Iterable[Emphasis], offset: int = 0) -> str:
    if not (moved := tuple(Emphasis(start + offset, end + offset, kind) for start, end, kind in emphases)):
        return text
    styled = Styled(text)
    styled.emphases = moved
    return styled


def cut(text: str, start: int, end: int) -> str:
    if not (every := emphases_of(text)):
        return text[start:end]
    inside = every[bisect_right(every, start, key=lambda it: it.end) : bisect_left(every, end, key=lambda it: it.start)]
    return emphasised(text[start:end], (Emphasis(max(a, start), min(b, end), kind) for a, b, kind in inside), -start)


def joined(separator: str, texts: Iterable[str]) -> str:
    pieces, at, found = list(texts), 0, []
    for piece in pieces:
        found += [Emphasis(at + start, at + end, kind) for start, end, kind in emphases_of(piece)]
        at += len(piece) + len(separator)
    return emphasised(separator.join(pieces), found)


def runs(text: str) -> Iterator[tuple[str, set[str]]]:
    """Splits a text wherever its emphasis changes, and gives each run with its kinds of emphasis."""
    at = 0
    for (start, end), alike in groupby(emphases_of(text), key=lambda it: it[:2]):
        yield text[at:start], set()
        yield text[start:end], {it.kind for it in alike}
        at = end
    yield text[at:], set()
