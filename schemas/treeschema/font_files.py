"""The structure of a TrueType or OpenType file, which may come from anyone."""

import struct
import sys
from array import array
from contextlib import suppress
from typing import NamedTuple

from packschema.model import Mistake

MAX_FONTS = 64
"""A game takes this many from its packs."""
MAX_GLYPH_EMS = 16

_SIGNATURES = (b"\0\1\0\0", b"OTTO", b"true")
_OTHER_FORMATS = {b"wOFF": "a web font", b"wOF2": "a web font", b"ttcf": "a collection of fonts"}
_LEAST_BYTES = {b"cmap": 4, b"head": 54, b"hhea": 36, b"hmtx": 4, b"maxp": 6}
_OUTLINES = ({b"glyf", b"loca"}, {b"CFF "}, {b"CFF2"})
_COLOUR = {b"CBDT", b"sbix", b"COLR", b"SVG "}
_SUMMED = {b"cmap", b"glyf", b"loca", b"hmtx", b"CFF ", b"CFF2", b"GSUB", b"GPOS"}
"""Fonts that work often have a wrong checksum in a header, which somebody has patched by hand."""
_MOST_TABLES = 64
_UNITS_PER_EM = range(16, 16_385)
_TYPOGRAPHIC_METRICS = slice(68, 72)
_AGAIN = "download or export it again"


class _Table(NamedTuple):
    checksum: int
    start: int
    length: int


def check_font_file(file: bytes) -> None:
    """Raises Mistake, with a message that completes the sentence "<the file> ..."."""
    if file[:4] not in _SIGNATURES:
        found = _OTHER_FORMATS.get(file[:4])
        message = f"is {found}, not a single TrueType or OpenType one" if found else "is no TrueType or OpenType font"
        raise Mistake(message, help="use the font's `.ttf` or `.otf` file; renaming another does not convert it")
    tables = _whole_tables(file)
    if _COLOUR & tables.keys() or not any(it <= tables.keys() for it in _OUTLINES):
        raise Mistake("is a font of pictures or colours", help="use one of plain outlines, which take the text's ink")
    head = tables[b"head"].start
    (em,), box = struct.unpack_from(">H", file, head + 18), struct.unpack_from(">4h", file, head + 36)
    if em not in _UNITS_PER_EM:
        raise Mistake("is damaged: it does not say how large its glyphs are", help=_AGAIN)
    if max(map(abs, box)) > MAX_GLYPH_EMS * em:
        raise Mistake(f"has a glyph over {MAX_GLYPH_EMS} times as large as its text", code="limit-exceeded")
    if not Coverage(file).has_any:
        raise Mistake("has no Unicode characters", help="use a Unicode font, not one of symbols or an older encoding")


def with_line_box(file: bytes, ascent_ems: float, descent_ems: float) -> bytearray:
    """Returns a copy of a sound font that claims this much room above and below its baseline."""
    tables, copy = _tables(file), bytearray(file)
    (em,) = struct.unpack_from(">H", file, tables[b"head"].start + 18)
    metrics = struct.pack(">2h", round(em * ascent_ems), -round(em * descent_ems))
    view = memoryview(copy)
    view[tables[b"hhea"].start :][4:8] = metrics
    if (second := tables.get(b"OS/2")) and second.length >= _TYPOGRAPHIC_METRICS.stop:
        view[second.start :][_TYPOGRAPHIC_METRICS] = metrics
    return copy


class Coverage:
    """The characters that a font has, as HarfBuzz reads them."""

    def __init__(self, file: bytes) -> None:
        import uharfbuzz

        self._face = uharfbuzz.Face(file)
        self._glyph_of = uharfbuzz.Font(self._face).get_nominal_glyph

    def __contains__(self, character: str) -> bool:
        return 0 < (self._glyph_of(ord(character)) or 0) < int(self._face.glyph_count)

    @property
    def has_any(self) -> bool:
        return any(chr(it) in self for it in self._face.unicodes)


def _tables(file: bytes) -> dict[bytes, _Table]:
    (count,) = struct.unpack_from(">H", file, 4)
    rows = (struct.unpack_from(">4s3I", file, 12 + 16 * index) for index in range(count))
    return {tag: _Table(*row) for tag, *row in rows}


def _whole_tables(file: bytes) -> dict[bytes, _Table]:
    tables = None
    with suppress(struct.error):
        tables = _tables(file)
    if tables is None or any(it.start + it.length > len(file) for it in tables.values()):
        raise Mistake("is cut short", help=_AGAIN)
    if len(tables) > _MOST_TABLES:
        raise Mistake("is damaged: its list of tables is wrong", help=_AGAIN)
    for tag, least in _LEAST_BYTES.items():
        if tag not in tables or tables[tag].length < least:
            raise Mistake(f"is damaged: it lacks a whole `{tag.decode()}` table", help=_AGAIN)
    for checksum, start, length in (tables[it] for it in _SUMMED & tables.keys()):
        words = array("I", file[start : start + length] + bytes(-length % 4))
        if sys.byteorder == "little":
            words.byteswap()
        if sum(words) % 2**32 != checksum:
            raise Mistake("is damaged: a checksum does not match", help=_AGAIN)
    return tables
