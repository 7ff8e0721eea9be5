"""`missing-glyph`, and the fonts that packs bring."""

import io
import random
import subprocess
import sys
from contextlib import suppress

import pytest
from fontTools.ttLib import TTFont

from packschema.model import Mistake
from tests.compiler.desk import event, scripted
from tests.compiler.font_files import CUNEIFORM, font_of
from treeschema.font_files import MAX_FONTS, check_font_file
from treeschema.typefaces import BUILT_IN, LATIN, NOT_PLAIN, UNSEEN

FONT = font_of()
BRINGS = "font.t.clay: {file: fonts/clay.ttf}\n"
TABLET = event("a", text=f"A {CUNEIFORM} tablet")
BAD = {
    "empty": (b"", "invalid-value", "no TrueType or OpenType font"),
    "a page": (b"<!DOCTYPE html>", "invalid-value", "no TrueType or OpenType font"),
    "web": (b"wOF2" + FONT[4:], "invalid-value", "a web font"),
    "collection": (b"ttcf" + FONT[4:], "invalid-value", "a collection"),
    "only a start": (FONT[:20], "invalid-value", "cut short"),
    "cut": (FONT[:-9], "invalid-value", "cut short"),
    "flipped": (FONT[:-12] + b"?!" + FONT[-10:], "invalid-value", "checksum"),
    "no map": (FONT.replace(b"cmap", b"cmaq"), "invalid-value", "`cmap`"),
    "pictures": (FONT.replace(b"glyf", b"CBDT"), "invalid-value", "pictures"),
    "no characters": (font_of(""), "invalid-value", "no Unicode characters"),
    "giant": (font_of(height=30_000, em=16), "limit-exceeded", "16 times"),
}


def test_what_the_game_can_draw_is_accepted(desk):
    desk.pack(event("a", text="여관 们说 שלום سلام ที่ क्षि ქა ★ → ❤\ufe0f a\u200db"))
    desk.accepts()


@pytest.mark.parametrize(
    "content",
    [
        TABLET,
        event("a", text='"A \\U00012000 tablet"'),
        scripted(f"A {CUNEIFORM} tablet"),
        f"interface.window: {{override: true, dialog: {{carry_on: A {CUNEIFORM} tablet}}}}",
    ],
    ids=["typed", "escaped", "in a script", "in an override"],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_character_that_no_font_has_is_named(desk, content, encoding):
    desk.pack()
    desk.write("mod/more.yaml", content.encode(encoding))
    desk.warns("missing-glyph", "tablet", "U+12000 CUNEIFORM SIGN A")


def test_the_finding_is_on_the_character(desk):
    desk.pack(TABLET)
    place = desk.warns("missing-glyph").place
    assert place.excerpt[place.column - 1 : place.end_column - 1] == CUNEIFORM


def test_a_comment_is_never_drawn(desk):
    desk.pack(f"# {CUNEIFORM}\n" + event("a"))
    desk.accepts()


def test_a_translation_is_checked(desk):
    desk.pack(event("a"))
    desk.write("mod/locales/bn.yaml", "event.t.a.title: Title\nevent.t.a.text: সরাইখানা\n")
    desk.warns("missing-glyph", "event.t.a.text", "BENGALI", file="mod/locales/bn.yaml")


def test_the_name_on_the_mods_screen_is_checked(desk):
    desk.pack(extra="name: Party 🎉\n")
    desk.warns("missing-glyph", "Party", file="mod/pack.yaml")


def test_a_whole_script_that_is_missing_does_not_flood_the_report(desk):
    desk.pack("".join(event(f"e{n}", text="সরাইখানা") for n in range(25)))
    found = desk.findings()
    assert len(found) == 10
    assert "15 later texts" in found[-1].message


def test_a_font_of_any_pack_of_the_set_will_do_and_travels_in_the_bundle(desk):
    desk.pack(BRINGS, pack_id="letters")
    desk.write("letters/fonts/clay.ttf", FONT)
    desk.pack(TABLET, on=("core", "letters"))
    desk.accepts()
    assert desk.run("package", "letters", "-o", "letters.pack").returncode == 0
    (desk.root / "letters/pack.yaml").unlink()
    bundle = desk.bundle()
    assert bundle.assets[bundle.registry.definitions["font.t.clay"].file] == FONT


@pytest.mark.parametrize("name", BAD)
def test_a_damaged_font_is_the_one_finding(desk, name):
    content, code, says = BAD[name]
    desk.pack(BRINGS + TABLET)
    desk.write("mod/fonts/clay.ttf", content)
    desk.finds(code, "clay.ttf", says)


def test_fonts_are_limited_in_number(desk):
    desk.pack("".join(f"font.t.n{n}: {{file: a.ttf}}\n" for n in range(MAX_FONTS + 1)))
    desk.write("mod/a.ttf", FONT)
    desk.finds("limit-exceeded", says="64 fonts")


def test_a_spoiled_font_is_accepted_or_refused_in_words():
    dice, refused = random.Random(1), 0
    for _ in range(2000):
        at = dice.randrange(len(FONT))
        refused += 1
        with suppress(Mistake):
            check_font_file(FONT[:at] + dice.randbytes(2) + FONT[at + 2 :])
            refused -= 1
    assert 1000 < refused < 2000


def test_a_header_that_was_patched_by_hand_does_no_harm():
    revision = FONT.index(b"\x5f\x0f\x3c\xf5") - 8
    check_font_file(FONT[:revision] + b"v2.0" + FONT[revision + 4 :])


def test_every_font_of_the_game_passes_as_a_packs_would():
    for typeface in BUILT_IN:
        check_font_file(typeface.file(next(iter(typeface.styles))))


def test_the_latin_fonts_have_all_that_is_taken_for_plain():
    plain = {ord(it) for it in UNSEEN.sub("", NOT_PLAIN.sub("", "".join(map(chr, range(0x10000)))))}
    for style in LATIN.styles:
        assert plain - TTFont(io.BytesIO(LATIN.file(style))).getBestCmap().keys() == set()


@pytest.mark.parametrize(("text", "loaded"), [("“Café” —\u200b déjà…", "[]"), ("여관", "['uharfbuzz']")])
def test_plain_latin_reads_no_font_and_nothing_starts_pygame(desk, text, loaded):
    desk.pack(event("a", text=text))
    program = (
        "import sys, pathlib, packc.pipeline; packc.pipeline.compile_packs([pathlib.Path('mod')]);"
        "print(sorted({'pygame', 'pymupdf_fonts', 'uharfbuzz'} & set(sys.modules)))"
    )
    done = subprocess.run([sys.executable, "-c", program], cwd=desk.root, capture_output=True, text=True, check=True)
    assert done.stdout.strip() == loaded
