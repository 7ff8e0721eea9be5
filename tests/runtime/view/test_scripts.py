"""Text in many scripts: its fonts, shapes, directions and line breaks."""

import io
import json
import random
from dataclasses import replace
from functools import cache

import pytest
from fontTools.ttLib import TTFont
from hypothesis import given, settings
from hypothesis import strategies as st
from pygame import SRCALPHA, Surface

from packschema.rendering import fill
from tests.compiler.font_files import CUNEIFORM, font_of
from tests.runtime.view.little_inn import inn
from tests.runtime.view.scripts import SAMPLES
from tests.support import core_bundle
from thetree.view.display import unseen_display
from thetree.view.ui.segments import clusters, initial, shortened
from thetree.view.ui.text import Typesetter
from treeschema.kinds.font import Font
from treeschema.registry import Registry
from treeschema.typefaces import BUILT_IN, REGULAR, UNSEEN

JAPANESE, CHINESE, KOREAN = (it for it in BUILT_IN if it.languages)


@pytest.fixture
def display():
    with unseen_display():
        yield


def block(text, language="en", width=2000, most=None, bundle=None):
    return Typesetter(bundle, language).block(fill(text, "en"), 18, "000000", width, False, most)


def runs(text, **options):
    return [run for line in block(text, **options).lines for run in line.runs]


def lines(text, width, **options):
    return [line.text for line in block(text, width=width, **options).lines]


def picture(text, **options):
    surface = Surface((400, 80), SRCALPHA)
    block(text, **options).draw(surface, surface.get_rect().move(0, 20))
    return surface


def pixels(text, **options):
    return bytes(picture(text, **options).get_buffer())


@cache
def characters_of(typeface):
    return TTFont(io.BytesIO(typeface.file(REGULAR))).getBestCmap()


def with_font(file, **fields):
    bundle = core_bundle()
    definitions = bundle.registry.definitions | {"font.t": Font(file="t/a.ttf", **fields)}
    return replace(bundle, registry=Registry(definitions), assets={**bundle.assets, "t/a.ttf": file})


@pytest.mark.parametrize("language", SAMPLES)
def test_a_sample_of_each_script_is_drawn_with_no_missing_glyph(display, language):
    for text in SAMPLES[language]:
        for run in runs(text, language=language, width=380):
            assert {*map(ord, UNSEEN.sub("", run.text))} <= characters_of(run.face.typeface).keys(), run.text
        assert picture(text, language=language, width=380).get_bounding_rect()


@pytest.mark.parametrize(
    ("text", "language", "typeface"),
    [
        ("直骨", "ja", JAPANESE),
        ("直骨", "zh", CHINESE),
        ("直骨", "zh-TW", CHINESE),
        ("直骨", "ko", KOREAN),
        ("骨を直す", "zh", JAPANESE),
        ("直骨 여관", "ja", KOREAN),
        ("我们一直说", "ja", CHINESE),
    ],
)
def test_han_characters_take_their_languages_shapes(display, text, language, typeface):
    assert {it.face.typeface for it in runs(text, language=language)} == {typeface}


def test_an_untranslated_text_takes_the_shapes_of_its_packs_language(display):
    bundle = core_bundle()
    bundle = replace(bundle, packs=(*bundle.packs, bundle.packs[0].model_copy(update={"language": "zh"})))
    assert runs("直骨", bundle=bundle)[0].face.typeface is CHINESE


def test_a_hindi_vowel_sign_stands_before_its_consonant(display):
    def columns(text):
        surface = picture(text)
        box = surface.get_bounding_rect()
        return [[surface.get_at((x, y)).a > 127 for y in range(32, 40)] for x in range(box.right - 8, box.right)]

    def differences(one, other):
        return sum(a != b for these, those in zip(one, other, strict=True) for a, b in zip(these, those, strict=True))

    assert differences(columns("कि"), columns("क")) < differences(columns("की"), columns("क")) / 2


def test_arabic_letters_join_even_across_an_emphasis(display):
    assert block("ببببب").width < 0.7 * 5 * block("ب").width
    assert [it.text for it in runs("ال{bold, نزل}")] == ["\u200dنزل", "ال\u200d"]
    assert [it.text for it in runs("و{bold, نزل}")] == ["نزل", "و"]


@pytest.mark.parametrize(
    ("bare", "marked"), [("น", "นี้"), ("ป", "ปั้"), ("ญ", "ญ่"), ("ญ", "ญิ"), ("ญ", "ญั"), ("क", "कैं"), ("E", "Ế\u0301")]
)
def test_marks_above_a_letter_do_not_move_the_baseline(display, bare, marked):
    one, other = picture(bare).get_bounding_rect(), picture(marked).get_bounding_rect()
    assert one.bottom == other.bottom
    assert other.top < one.top


def test_every_font_stands_on_one_baseline(display):
    feet = {picture(it).get_bounding_rect().bottom for it in ("H", "ם", "ا", "ม", "ო")}
    assert max(feet) - min(feet) <= 1


@pytest.mark.parametrize("word", ["привет", "你好", "여관", "ที่พัก", "नमस्ते", "سلام", "שלום"])
def test_each_emphasis_shows_in_each_script(display, word):
    forms = ("W", "{italic, W}", "{bold, W}", "{italic, {bold, W}}")
    assert len({pixels(it.replace("W", word)) for it in forms}) == len(forms)


@pytest.mark.parametrize(
    ("text", "language", "from_the_left"),
    [
        ("שלום Bram Stone יש 1,200 זהב!", "he", [" זהב!", "1,200", " יש ", "Bram Stone", "שלום "]),
        ("Bram Stone הגיע.", "he", [" הגיע.", "Bram Stone"]),
        ("שלום is what he said.", "en", ["שלום", " is what he said."]),
        ("Not translated.", "he", ["Not translated."]),
    ],
)
def test_numbers_and_names_keep_their_direction(display, text, language, from_the_left):
    found, pieces = runs(text, language=language), []
    for before, run in zip([None, *found], found, strict=False):
        so_far = pieces.pop() if before and before.level == run.level else ""
        pieces.append(run.text + so_far if run.level % 2 else so_far + run.text)
    assert pieces == from_the_left


def test_a_wrapped_paragraph_keeps_to_its_own_side_and_a_label_stays_in_its_place(display):
    assert picture("שלום שלום", width=60).get_bounding_rect().left > 300
    assert picture("Hello hello", language="he", width=60).get_bounding_rect().right < 100
    assert picture("שלום", language="he").get_bounding_rect().right < 100


@pytest.mark.parametrize("width", range(110, 200, 13))
def test_lines_break_where_each_language_allows(display, width):
    words = ["คืน", "นี้", "มี", "ห้อง", "ว่าง", "เจ็ด", "ห้อง", "และ", "อาหาร", "สำหรับ", "แขก", "ทุก", "คน"]
    broken = lines("".join(words), width)
    assert len(broken) > 1
    assert {"".join(broken[:n]) for n in range(len(broken))} <= {"".join(words[:n]) for n in range(len(words))}
    korean = "여행자가 “오늘 밤 묵고 싶습니다”라고 말합니다. 1,200골드를 냅니다."
    assert " ".join(lines(korean, width + 20)) == korean
    assert not any(it[0] in "，。”）" or it[-1] in "“（" for it in lines(SAMPLES["zh"][1], width))
    assert not any(
        it[0] in "»!" or it[-1] == "«" for it in lines("Il a dit « bonjour à tous ! » et « adieu » " * 3, width)
    )


def test_neither_a_break_nor_an_ellipsis_splits_a_grapheme_cluster(display):
    setter, units = Typesetter(), ["क्षि", "स्त्री", "น้ำ", "ที่", "e\u0301", "שָׁ", "بً", "각", "★\ufe0f", "a", " "]

    @settings(max_examples=150)
    @given(st.lists(st.sampled_from(units), max_size=30), st.integers(40, 200), st.sampled_from([None, 1, 2]))
    def check(parts, width, most):
        text = "".join(parts)
        found = setter.block(text, 18, "000000", width, False, most)
        assert found.width <= width
        shown = [it for line in found.lines for it in clusters(line.text) if it not in " …"]
        whole = [it for it in clusters(text) if it != " "]
        assert shown == (whole[: len(shown)] if most else whole)

    check()
    assert (initial("क्षित"), shortened("กี่" * 5, 8)) == ("क्षि", "กี่กี่…")


def test_any_text_at_all_can_be_drawn(display):
    setter, surface = Typesetter(with_font(b"junk", languages=("ar",)), "ar"), Surface((200, 200))

    @settings(max_examples=200)
    @given(
        st.text(st.characters() | st.sampled_from("אب \n\u200d\u2067\u202e\u0301ก語"), max_size=40), st.integers(1, 200)
    )
    def check(text, width):
        found = setter.block(text, 18, "000000", width, False, 3)
        found.draw(surface, surface.get_rect())
        assert len(found.lines) <= 3

    check()


def test_a_packs_font_draws_what_the_games_cannot(display):
    bundle = with_font(font_of(CUNEIFORM + "a", width=2000))
    assert block(CUNEIFORM, bundle=bundle).width == 36
    assert pixels("a", bundle=bundle) == pixels("a")
    assert pixels(f"{{bold, {CUNEIFORM}}}", bundle=bundle) != pixels(CUNEIFORM, bundle=bundle)


def test_a_packs_font_comes_first_in_its_languages(display):
    bundle = with_font(font_of("a直", width=2000), languages=("zh-Hant",))
    assert [block("a直", it, bundle=bundle).width == 72 for it in ("zh-TW", "zh", "en")] == [True, False, False]


def test_a_bundles_damaged_font_is_passed_over(display):
    assert pixels("a★", bundle=with_font(font_of("a★")[:-30], languages=("en",))) == pixels("a★")


def test_a_spoiled_font_never_stops_the_drawing(display):
    dice, whole = random.Random(1), font_of("a★")
    bundle, surface = with_font(whole, languages=("en",)), Surface((200, 60))
    for at in range(0, len(whole), 2):
        spoiled = replace(bundle, assets={"t/a.ttf": whole[:at] + dice.randbytes(2) + whole[at + 2 :]})
        found = block("a {bold, a}★", bundle=spoiled)
        found.draw(surface, surface.get_rect())
        assert found.width <= 2000


@pytest.mark.parametrize(("language", "mirrored"), [("he", True), ("ar", True), ("th", False)])
def test_a_dialog_is_mirrored_for_its_text_and_still_takes_its_answer(sit_down, language, mirrored):
    title, text, answer = SAMPLES[language]
    script = [{"reeve": text}, {"choices": {"go": {"text": answer, "cost": {"gold": 25}}}}]
    cast = {"reeve": {"character": "character.ui.reeve"}}
    event = {"title": title, "trigger": "morning", "participants": cast, "script": script}
    player = sit_down(inn(f"event.ui.a: {json.dumps(event, ensure_ascii=False)}"))
    dialog, gold = player.screen.dialog, player.game.top_bar().gold
    assert (dialog.window.centerx < dialog.area.centerx) == mirrored
    player.wait(1000, 500)
    player.click(answer)
    assert player.game.top_bar().gold == gold - 25
