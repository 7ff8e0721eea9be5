"""Checks a sound file by its structure, without decoding it, so that the compiler needs no audio library."""

import struct
import zlib
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from packschema.model import Mistake

MAX_SOUND_SECONDS = 60
MIXER_RATE = 48_000
"""The game's sample rate, and an OGG file's highest: SDL_mixer stops at a sharp attack in one that it must thin out."""
_LOWEST_RATE = 4000
_HIGHEST_WAV_RATE = 192_000
_MOST_PARTS = 50_000
"""The most chunks of a WAV file, or pages of an OGG file. A minute of sound has a few thousand at most."""

_WAV_BITS = {1: (8, 16, 24, 32), 3: (32,)}
"""The sample sizes of the two uncompressed encodings: whole numbers, and floating point."""
_WAV_EXTENSIBLE = 0xFFFE
_WAV_GUID_TAIL = bytes.fromhex("000000001000800000aa00389b71")
_WAV_UNKNOWN_SIZE = 0xFFFFFFFF

_OGG_PAGE = struct.Struct("<4sBBqIIIB")
_OGG_LAST_PAGE = 4
_FULL_SEGMENT = 255
_VORBIS_HEADER = b"\x01vorbis\0\0\0\0"
_MOST_VORBIS_FRAMES = 8 * MIXER_RATE * MAX_SOUND_SECONDS
"""The most that a file's packets could decode to, whatever length it claims. A long block holds 8 short ones."""
_REVERSED_BITS = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))

_EXPORT = "export it as OGG Vorbis or 16-bit WAV"


class _Recording(NamedTuple):
    channels: int
    rate: int
    frames: int


class _Page(NamedTuple):
    flags: int
    frames_so_far: int
    stream: int
    packets: int
    body: bytes


def check_sound_file(content: bytes) -> None:
    """Raises a `Mistake` that completes "<the file> ...", unless it is a whole sound within the limits."""
    is_wav = content.startswith(b"RIFF") and content[8:12] == b"WAVE"
    if not (is_wav or content.startswith(b"OggS")):
        raise Mistake("is not an OGG or WAV sound", help=f"{_EXPORT}; renaming a file does not convert it")
    try:
        channels, rate, frames = _read_wav(content) if is_wav else _read_ogg(content)
    except struct.error:
        raise _damaged() from None
    if channels not in (1, 2):
        raise Mistake(f"has {channels} channels", help="export it in mono or stereo")
    highest = _HIGHEST_WAV_RATE if is_wav else MIXER_RATE
    if not _LOWEST_RATE <= rate <= highest:
        message = f"has a sample rate of {rate:,} Hz; the limits are {_LOWEST_RATE:,} and {highest:,}"
        raise Mistake(message, help="export it at 44,100 Hz", code="limit-exceeded")
    if frames <= 0:
        raise Mistake("holds no sound", help="export it again")
    if frames > rate * MAX_SOUND_SECONDS:
        message = f"lasts {-(-frames // rate):,} seconds; the limit is {MAX_SOUND_SECONDS}"
        raise Mistake(message, code="limit-exceeded")


def _damaged() -> Mistake:
    return Mistake("is damaged or cut short", help="export it again")


def _read_wav(content: bytes) -> _Recording:
    layout = b""
    for name, body in islice(_wav_chunks(content), _MOST_PARTS):
        if name == b"fmt ":
            layout = layout or body
        elif name == b"data":
            encoding, channels, rate, _, frame_bytes, bits = struct.unpack_from("<HHIIHH", layout)
            if encoding == _WAV_EXTENSIBLE and layout[26:40] == _WAV_GUID_TAIL:
                (encoding,) = struct.unpack_from("<H", layout, 24)
            if bits not in _WAV_BITS.get(encoding, ()):
                raise Mistake("is a WAV file in an encoding that the game does not play", help=_EXPORT)
            if not frame_bytes or frame_bytes != channels * bits // 8:
                break
            return _Recording(channels, rate, len(body) // frame_bytes)
    raise _damaged()


def _wav_chunks(content: bytes) -> Iterator[tuple[bytes, bytes]]:
    offset = 12
    while True:
        name, size = struct.unpack_from("<4sI", content, offset)
        body = content[offset + 8 : offset + 8 + size]
        # A program that writes to a pipe cannot go back to fill in the size.
        if len(body) < size != _WAV_UNKNOWN_SIZE:
            raise _damaged()
        yield name, body
        offset += 8 + size + size % 2


def _read_ogg(content: bytes) -> _Recording:
    first, *rest = islice(_ogg_pages(content), _MOST_PARTS)
    if not first.body.startswith(_VORBIS_HEADER):
        raise Mistake("is an OGG file that holds something other than Vorbis sound, such as Opus", help=_EXPORT)
    if any(it.stream != first.stream for it in rest) or any(it.flags & _OGG_LAST_PAGE for it in rest[:-1]):
        raise Mistake("holds more than one stream", help="export the sound alone, as one track")
    channels, rate, block_sizes = struct.unpack_from("<BI12xB", first.body, len(_VORBIS_HEADER))
    if not (rest and rest[-1].flags & _OGG_LAST_PAGE):
        raise _damaged()
    frames, most_frames = rest[-1].frames_so_far, sum(it.packets for it in rest) * 2 ** (block_sizes >> 4) // 2
    is_within_limits = rate <= MIXER_RATE and frames <= rate * MAX_SOUND_SECONDS
    if is_within_limits and not frames <= most_frames <= _MOST_VORBIS_FRAMES:
        raise _damaged()
    return _Recording(channels, rate, frames)


def _ogg_pages(content: bytes) -> Iterator[_Page]:
    offset = 0
    while content.startswith(b"OggS", offset):
        _, _, flags, frames, stream, _, checksum, count = _OGG_PAGE.unpack_from(content, offset)
        start = offset + _OGG_PAGE.size + count
        segments = content[start - count : start]
        end = start + sum(segments)
        if checksum != ogg_checksum(content[offset:end]):
            raise _damaged()
        yield _Page(flags, frames, stream, count - segments.count(_FULL_SEGMENT), content[start:end])
        offset = end


def ogg_checksum(page: bytes) -> int:
    """Gives a page's CRC, which is zlib's with the bits in the other order, and without its inversions."""
    blanked = page[:22] + bytes(4) + page[26:]
    mirrored = zlib.crc32(blanked.translate(_REVERSED_BITS), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return int.from_bytes(mirrored.to_bytes(4, "little").translate(_REVERSED_BITS))
