"""A sound's `file`: what goes into a bundle, and what is refused."""

import random
import struct
from contextlib import suppress

import pytest

from packc.api import build_bundle
from packc.cache import Cache
from packc.pipeline import compile_packs
from packc.read.disk import Disk
from packschema.model import Mistake
from tests.compiler.recordings import RATTLE, forged, patched, wav
from tests.support import CACHE
from treeschema.audio import check_sound_file
from treeschema.bundle import decode_bundle

GOOD = {
    "rattle.ogg": RATTLE,
    "minute.WAV": wav(60 * 8000),
    "studio.wav": wav(channels=2, rate=96_000, width=3),
    "piped.wav": patched(wav(), 40, b"\xff" * 4),
    "tagged.wav": wav()[:36] + b"LIST\x03\0\0\0abc\0" + wav()[36:],
}
BAD = {
    "song.ogg": (b"ID3\x04" + bytes(100), "invalid-value", "not an OGG or WAV"),
    "cut.ogg": (RATTLE[:-9], "invalid-value", "cut short"),
    "unfinished.ogg": (RATTLE[: RATTLE.rindex(b"OggS")], "invalid-value", "cut short"),
    "flipped.ogg": (patched(RATTLE, 500, b"?!"), "invalid-value", "damaged"),
    "opus.ogg": (forged(0, 28, b"OpusHead"), "invalid-value", "Vorbis"),
    "chained.ogg": (RATTLE * 2, "invalid-value", "more than one stream"),
    "long.ogg": (forged(-1, 6, struct.pack("<q", 44_100 * 61)), "limit-exceeded", "61 seconds"),
    "fine.ogg": (forged(0, 40, struct.pack("<I", 96_000)), "limit-exceeded", "48,000"),
    "cut.wav": (wav()[:-9], "invalid-value", "cut short"),
    "empty.wav": (wav(0), "invalid-value", "no sound"),
    "long.wav": (wav(60 * 8000 + 1), "limit-exceeded", "the limit is 60"),
    "surround.wav": (wav(channels=6), "invalid-value", "mono or stereo"),
    "slow.wav": (wav(rate=1), "limit-exceeded", "sample rate"),
    "adpcm.wav": (patched(wav(), 20, b"\2"), "invalid-value", "encoding"),
    "song.mp3": (b"ID3", "asset-path", ".ogg"),
    "../outside.wav": (wav(), "asset-path", "out of the pack"),
}


@pytest.mark.parametrize("name", GOOD)
def test_a_sound_file_goes_into_the_bundle(desk, name):
    desk.pack(f"sound.t: {{file: {name}}}")
    desk.write(f"mod/{name}", GOOD[name])
    bundle = decode_bundle(build_bundle([desk.root], CACHE))
    assert bundle.assets[bundle.registry.definitions["sound.t"].file] == GOOD[name]


@pytest.mark.parametrize("name", BAD)
def test_a_file_that_could_not_be_played_is_refused(desk, name):
    content, code, says = BAD[name]
    desk.pack(f"sound.t: {{file: {name}}}")
    desk.write(f"mod/{name}", content)
    desk.finds(code, name, says)


@pytest.mark.parametrize(
    ("fields", "code", "says"),
    [
        ("file: a.wav, voice: bell, notes: C4", "invalid-value", "remove `voice`, `notes`"),
        ("volume_percent: 5", "missing-field", "`notes` or a `file`"),
        ("notes: C4", "missing-field", "`voice`"),
    ],
)
def test_a_sound_is_a_whole_tune_or_a_file(desk, fields, code, says):
    desk.pack(f"sound.t: {{{fields}}}")
    desk.write("mod/a.wav", wav())
    desk.finds(code, "sound.t", says)


def test_the_cache_and_the_watcher_notice_a_changed_file(desk):
    desk.pack("sound.t: {file: a.wav}")
    desk.write("mod/a.wav", wav())
    disk = Disk()
    assert compile_packs([desk.root], cache=Cache([desk.root]), disk=disk).findings == []
    desk.write("mod/a.wav", patched(wav(), 0, b"JUNK"))
    assert not all(map(Disk().still_gives, disk.observations))
    assert [it.code for it in compile_packs([desk.root], cache=Cache([desk.root])).findings] == ["invalid-value"]


def test_a_spoiled_file_is_accepted_or_refused_in_words():
    dice = random.Random(1)
    for _ in range(2000):
        noise = dice.randbytes(dice.randint(1, 4))
        content = dice.choice(
            [patched(wav(), dice.randrange(44), noise), forged(dice.randrange(3), dice.randrange(54), noise)]
        )
        with suppress(Mistake):
            assert check_sound_file(content[: dice.choice([None, dice.randrange(90)])]) is None
