"""The comments by which a YAML translation records what it was made from.

    # STALE [5f0c1d2e]: correct the translation, or delete this line if it holds. The source was: It is Bram's.
    # It is Wren's. [0b7e41c9]
    KEY: Il est à Bram.

The lower digest is that of the source. The upper is that of the translation, so the mark lapses once that is edited.
"""

import re
from typing import NamedTuple

from packc.read.nodes import Scalar
from packschema.text import digest_of_words

_ADVICE = "correct the translation, or delete this line if it holds."
_WAS = " The source was: "
_STALE = re.compile(r"STALE \[([0-9a-f]{8})\]")
_STAMP = re.compile(r"(?:^| )\[([0-9a-f]{8})\]\Z")
ANY_RECORD = re.compile(r"\[[0-9a-f]{8}\]")


class SourceNote(NamedTuple):
    start: int
    """Where the comment lines above the key start."""
    comments: list[str]
    """Their words, without the digest and any line that says STALE."""
    source: int | None
    """The digest of the source that the entry is listed under."""
    source_ends: int
    """How many of the `comments` there are up to the end of that source."""
    previous: str | None
    """The source that a translation marked STALE was made for, which is empty if that is not known."""


def comments_above(key: Scalar) -> tuple[int, list[str]]:
    """Returns the start of the comment lines that stand directly above a key, and their words."""
    source, start, found = key.source, key.source.line_span(key.start)[0], []
    while start and (line := source.text[source.line_span(start - 1)[0] : start]).startswith("#"):
        found.append(line[1:].strip())
        start -= len(line)
    return start, found[::-1]


def starts_its_line(key: Scalar) -> bool:
    return not key.source.text[max(key.source.line_span(key.start)[0], key.start - 80) : key.start].strip()


def record_of(key: Scalar, translation: str) -> SourceNote:
    start, lines = comments_above(key) if starts_its_line(key) else (key.start, [])
    comments, source, source_ends, previous = list[str](), None, 0, None
    for line in lines:
        if stale := _STALE.match(line):
            previous = line.partition(_WAS)[2] if int(stale[1], 16) == digest_of_words(translation) else None
        elif stamp := _STAMP.search(line):
            comments.append(line[: stamp.start()])
            source, source_ends = int(stamp[1], 16), len(comments)
        else:
            comments.append(line)
    return SourceNote(start, comments, source, source_ends, previous)


def is_stale_mark(comment: str) -> bool:
    return _STALE.match(comment) is not None


def stamp(source: str) -> str:
    return f"[{digest_of_words(source):08x}]"


def stale_mark(translation: str, previous: str) -> str:
    return f"STALE {stamp(translation)}: {_ADVICE}" + (_WAS + " ".join(previous.split()) if previous.strip() else "")
