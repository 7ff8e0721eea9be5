"""Checks a PNG file without drawing it."""

import struct
import zlib

from packschema.model import Mistake

SIGNATURE = b"\x89PNG\r\n\x1a\n"
_PNG_OPENING = SIGNATURE + b"\x00\x00\x00\x0dIHDR"
_MOST_BYTES_PER_PIXEL = 10


def png_size(content: bytes, max_width: int, max_height: int) -> tuple[int, int]:
    """Gives the size of a whole PNG within the limits, or raises a `Mistake` that completes "<the file> ..."."""
    if not content.startswith(_PNG_OPENING):
        raise Mistake("is not a PNG picture", help="export it as PNG; renaming a file does not convert it")
    try:
        width, height = struct.unpack_from(">II", content, len(_PNG_OPENING))
        if width > max_width or height > max_height:
            message = f"is {width} by {height} pixels; the limit is {max_width} wide and {max_height} high"
            raise Mistake(message, code="limit-exceeded")
        stream = zlib.decompressobj()
        stream.decompress(_png_data(content), (width + 8) * height * _MOST_BYTES_PER_PIXEL + 1)
        whole = stream.eof and width > 0 and height > 0
    except (struct.error, zlib.error):
        whole = False
    if not whole:
        raise Mistake("is damaged or cut short", help="export it again")
    return width, height


def _png_data(content: bytes) -> bytes:
    """The compressed pixels, or nothing if a checksum fails."""
    data, offset = bytearray(), 8
    while True:
        length, name = struct.unpack_from(">I4s", content, offset)
        end = offset + 8 + length
        if struct.unpack_from(">I", content, end)[0] != zlib.crc32(content[offset + 4 : end]):
            return b""
        if name == b"IEND":
            return bytes(data)
        if name == b"IDAT":
            data += content[offset + 8 : end]
        offset = end + 4
