"""Sound files for tests."""

import io
import struct
import wave
from pathlib import Path

from treeschema.audio import ogg_checksum

RATTLE = Path(__file__).with_name("rattle.ogg").read_bytes()
"""Half a second of clicks at 44,100 Hz, from libvorbis. Such sharp attacks are encoded in short blocks."""


def wav(frames=800, channels=1, rate=8000, width=2):
    content = io.BytesIO()
    with wave.open(content, "wb") as file:
        file.setparams((channels, width, rate, 0, "NONE", ""))
        file.writeframes(bytes(frames * channels * width))
    return content.getvalue()


def patched(content, at, new):
    return content[:at] + new + content[at + len(new) :]


def forged(page_number, at, new):
    """The rattle with some bytes of one page changed, and a checksum to match."""
    pages = [b"OggS" + it for it in RATTLE.split(b"OggS")[1:]]
    page = patched(pages[page_number], at, new)
    pages[page_number] = patched(page, 22, struct.pack("<I", ogg_checksum(page)))
    return b"".join(pages)
