"""The forms in braces: what they show, what is refused, and that nothing typed can break the parser."""

import random

import pytest

from packschema.model import Mistake
from packschema.rendering import fill
from packschema.text import every_form, parse_text
from tests.fuzz import story_forms
from treeschema.story_text import check_form

CLUES = "{n, plural, =0 {no clues} one {# clue} other {# clues}}"
RUSSIAN = "{n, plural, one {# one} few {# few} many {# many} other {# other}}"


@pytest.mark.parametrize(
    ("text", "language", "n", "shown"),
    [
        (CLUES, "en", 0, "no clues"),
        (CLUES, "en", 1, "1 clue"),
        (CLUES, "en", 1200, "1,200 clues"),
        (CLUES, "ja", 1, "1 clues"),
        (RUSSIAN, "ru", 21, "21 one"),
        (RUSSIAN, "ru", 23, "23 few"),
        (RUSSIAN, "ru", 11, "11 many"),
        ("{n, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}", "en", 22, "22nd"),
        ("{n, plural, offset:1 =1 {you} one {you and # other} other {you and # others}}", "en", 2, "you and 1 other"),
        ("{n}", "de", 1200, "1.200"),
        ("{n}", "pt-BR", 1200, "1.200"),
        ("{n}", "zz", 1200, "1,200"),
        ("It's {{n}} | #1, {n, plural, other {the cook's '#'}}", "en", 2, "It's {n} | #1, the cook's '2'"),
    ],
)
def test_a_text_is_filled_in_by_its_languages_rules(text, language, n, shown):
    assert fill(text, language, n=n) == shown


def test_emphasis_is_plain_text_that_knows_its_stretches():
    shown = fill("I am {italic, quite {bold, sure}}.", "en")
    assert shown == "I am quite sure."
    stretches = {(it.kind, shown[it.start : it.end]) for it in shown.emphases}
    assert stretches == {("italic", "quite "), ("italic", "sure"), ("bold", "sure")}


def check(text):
    for form in every_form(parse_text(text)):
        check_form(form)


@pytest.mark.parametrize(
    ("text", "at", "mend"),
    [
        ("Now {gold.", "{", "{{"),
        ("{if flag.a, yes", "{", "close it"),
        ("{if flag.a yes|no}", "{if flag.a yes|no}", "CONDITION,"),
        ("a {} b", "{}", "{{}}"),
        ("{flag.a}", "flag.a", "{if flag.a,"),
        ("{cook.She}", "cook.She", "{cook.They}"),
        ("{character.pike.his}", "character.pike.his", "{character.pike.their}"),
        ("{rain|fog}", "{rain|fog}", "random,"),
        ("{if gold = 1, one}", "=", "=="),
        ("{gold, plural, one {x}}", "plural", "other"),
        ("{gold, plural, 1 {x} other {y}}", "1", "=1"),
        ("{gold, select, other {x}}", "gold", "ROLE.gender"),
    ],
)
def test_a_slip_is_shown_at_its_characters_with_the_mend(text, at, mend):
    with pytest.raises(Mistake) as caught:
        check(text)
    assert text[slice(*caught.value.span)] == at
    assert mend in caught.value.help


def test_braces_nested_past_the_limit_are_refused():
    with pytest.raises(Mistake) as caught:
        parse_text("{bold, " * 5000 + "}" * 5000)
    assert caught.value.code == "limit-exceeded"


def test_a_spoiled_text_is_read_or_refused_at_its_own_characters():
    dice, refused = random.Random(4), 0
    for _ in range(2000):
        check(sound := story_forms.text(dice, ("cook",)))
        text = story_forms.spoiled(dice, sound)
        assert isinstance(fill(text, "en"), str)
        try:
            check(text)
        except Mistake as found:
            assert 0 <= found.span[0] <= found.span[1] <= len(text), text
            refused += 1
    assert 500 < refused < 2000
