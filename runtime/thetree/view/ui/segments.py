"""What Unicode says of a text: its grapheme clusters, where a line may break, its scripts and its directions.

Most text is plain Latin, so the libraries for the rest are loaded only when it is met.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate

from unicode_segmentation_rs import graphemes, line_break_units

LONGEST_CLUSTER = 32
"""No language piles so many marks on a letter."""

_RIGHT_TO_LEFT = "\u0590-\u08ff\ufb1d-\ufdcf\ufdf0-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
_NEEDS_REORDERING = re.compile(f"[{_RIGHT_TO_LEFT}\u200f\u202b\u202e\u2067]")
_HANGUL = "\u1100-\u11ff\u3130-\u318f\uac00-\ud7ff"
_TIED = re.compile(
    # Korean breaks between words, French keeps its spaced quotation marks, and no hyphen is drawn for a soft one.
    rf"(?<=[^\s\u200b\-—…])(?=[{_HANGUL}])|(?<=[{_HANGUL}])(?=[\w(])|(?<=\xad)|(?<=\s« )|(?<=^« )|(?<= )(?=»(?!\w))"
)
_THAI = re.compile("[\u0e01-\u0e4e]{2,}")
_INSIDE_THAI_SYLLABLE = re.compile("(?<=[เ-ไ])|(?=[ฯ-\u0e3aๅ-\u0e4e]|.\u0e4c)")
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_LEVEL = re.compile(r"Level\(\s*(\d+)")


def without_surrogates(text: str) -> str:
    """A file's name holds one for each byte that is not UTF-8."""
    return _SURROGATE.sub("\ufffd", text)


def clusters(text: str) -> list[str]:
    """Splits a text into what a reader takes for single characters."""
    whole = graphemes(without_surrogates(text), True)
    if max(map(len, whole), default=0) <= LONGEST_CLUSTER:
        return whole
    return [it[at : at + LONGEST_CLUSTER] for it in whole for at in range(0, len(it), LONGEST_CLUSTER)]


def initial(name: str) -> str:
    return "".join(clusters(name[:LONGEST_CLUSTER])[:1]).upper()


def shortened(text: str, most_characters: int) -> str:
    if len(text) <= most_characters:
        return text
    return "".join(clusters(text[:most_characters])[:-1]) + "…"


def line_breaks(paragraph: str) -> list[int]:
    """Returns each offset at which a line may end, the paragraph's own end included."""
    found = [at for at in accumulate(map(len, line_break_units(paragraph))) if not _TIED.match(paragraph, at)]
    for run in _THAI.finditer(paragraph):
        ends = accumulate(map(len, _thai_words()(run[0])[:-1]))
        found += [run.start() + at for at in ends if not _INSIDE_THAI_SYLLABLE.match(run[0], at)]
    return sorted({*found, len(paragraph)})


@cache
def _thai_words() -> Callable[[str], list[str]]:
    import budoux

    return budoux.load_default_thai_parser().parse


@lru_cache(8192)
def script_of(character: str) -> str | None:
    """Returns an ISO 15924 code, or None for digits, punctuation and whatever else scripts share."""
    import uharfbuzz

    buffer = uharfbuzz.Buffer()
    buffer.add_str(character)
    buffer.guess_segment_properties()
    return str(buffer.script) if buffer.script else None


def words_by_direction(text: str) -> tuple[int, int]:
    """Counts the words that run right to left, and if there are any, those that run left to right."""
    if not _NEEDS_REORDERING.search(text):
        return 0, 0
    firsts = [next(_strong_directions(word), None) for word in text.split()]
    return firsts.count(True), firsts.count(False)


def _strong_directions(word: str) -> Iterator[bool]:
    return (it != "L" for it in map(unicodedata.bidirectional, word) if it in ("L", "R", "AL"))


def embedding_levels(paragraph: str, right_to_left: bool) -> list[int]:
    """Returns each character's level by the bidirectional algorithm. The odd ones run from right to left."""
    if not _NEEDS_REORDERING.search(paragraph):
        return [0] * len(paragraph)
    import bidi

    # The library gives its levels only in this report, which has one for each byte of UTF-8.
    report = bidi.get_display(paragraph, base_dir="R" if right_to_left else "L", debug=True)
    levels = _LEVEL.findall(report, report.index("\n    levels: ["))
    return [int(levels[end - 1]) for end in accumulate(len(it.encode()) for it in paragraph)]


def visual_order(levels: Sequence[int]) -> list[int]:
    """Returns the indices of a line's runs, from left to right."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        start = 0
        for at in range(len(order) + 1):
            if at == len(order) or levels[order[at]] < level:
                order[start:at], start = order[start:at][::-1], at + 1
    return order


def are_joined(before: str, after: str) -> bool:
    """Whether two grapheme clusters are Arabic letters that are written as one stroke."""
    return _has_form(before[0], "INITIAL") and _has_form(after[0], "FINAL")


def _has_form(letter: str, form: str) -> bool:
    try:
        return bool(unicodedata.lookup(f"{unicodedata.name(letter)} {form} FORM"))
    except (KeyError, ValueError):
        return False
