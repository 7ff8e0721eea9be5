"""The two forms of a picture: a grid of characters, and a PNG file."""

import struct
import zlib
from collections.abc import Sequence

from packschema import png
from packschema.model import Mistake

CELL_WIDTH = 24
CELL_HEIGHT = 40
"""A cell of the map, in the pixels that art is drawn in."""

CLEAR = "."
MAX_FRAMES = 64
MAX_SHEET_WIDTH = 2048
MAX_SHEET_HEIGHT = 1024

_TOO_LARGE = f"the limit is {MAX_SHEET_WIDTH} wide and {MAX_SHEET_HEIGHT} high"


def grid_frames(grid: str) -> list[list[str]]:
    """Each frame's rows. In a grid the frames stand side by side, with spaces between them."""
    rows = [line.split() for line in grid.split("\n") if line.strip()]
    if not rows:
        raise Mistake("this picture has no pixels")
    count, width = len(rows[0]), len(rows[0][0])
    if count * width > MAX_SHEET_WIDTH or len(rows) > MAX_SHEET_HEIGHT:
        raise Mistake(f"this picture is {count * width} by {len(rows)} pixels; {_TOO_LARGE}", code="limit-exceeded")
    if count > 1 and len(rows) == 1:
        raise Mistake(
            "the rows of this picture have run into one", help="start it with `pixels: |`, which keeps lines apart"
        )
    if count > MAX_FRAMES:
        raise Mistake(f"this picture has {count} frames; the limit is {MAX_FRAMES}", code="limit-exceeded")
    for number, row in enumerate(rows, 1):
        if len(row) != count:
            raise Mistake(
                f"spaces split row {number} of this picture into {len(row)}, but row 1 into {count}",
                help=f"a space separates frames; write `{CLEAR}` for a clear pixel",
            )
        if odd := next((part for part in row if len(part) != width), None):
            raise Mistake(
                f"row {number} of this picture has a width of {len(odd)}, but row 1 has {width}",
                help=f"fill short rows with `{CLEAR}`, a clear pixel",
            )
    return [list(frame) for frame in zip(*rows, strict=True)]


def encode_png(rows: Sequence[bytes | bytearray], *, alpha: bool) -> bytes:
    """Makes a PNG file of rows of RGB or RGBA pixels, the top row first."""
    channels, colour_type = (4, 6) if alpha else (3, 2)
    header = struct.pack(">IIBBBBB", len(rows[0]) // channels, len(rows), 8, colour_type, 0, 0, 0)
    chunks = b"IHDR" + header, b"IDAT" + zlib.compress(b"".join(b"\0" + row for row in rows)), b"IEND"
    return png.SIGNATURE + b"".join((len(it) - 4).to_bytes(4) + it + zlib.crc32(it).to_bytes(4) for it in chunks)


def png_size(content: bytes) -> tuple[int, int]:
    """Gives the size of a whole PNG within a sprite's limits, or raises a `Mistake` that completes "<the file> ..."."""
    return png.png_size(content, MAX_SHEET_WIDTH, MAX_SHEET_HEIGHT)
