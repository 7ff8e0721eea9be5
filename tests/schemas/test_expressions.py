"""Expressions: what they come to, what is refused, and that nothing typed can break the parser."""

import random
from functools import partial
from itertools import product

import pytest

from packschema.expressions import parse_expression
from packschema.model import Mistake
from tests.fuzz import story_forms
from thetree.systems.story.settling import holds
from treeschema.arithmetic import evaluate, range_of
from treeschema.formulas import number_of, term_of
from treeschema.variables import CounterVar


def number(text, **counters):
    return evaluate(number_of(parse_expression(text)), lambda it: counters[it.name])


def is_true(text, **values):
    return holds(term_of(parse_expression(text)), lambda it: values[it.name])


def mistake(text):
    with pytest.raises(Mistake) as caught:
        term_of(parse_expression(text))
    return caught.value


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("2 + 3 * 4", 14),
        ("(2 + 3) * 4", 20),
        ("10 - 3 - 2", 5),
        ("100 / 10 / 3", 3),
        ("-7 / 2", -4),
        ("7 / 0", 0),
        ("2 - -counter.a", 7),
        ("min(9, counter.a, 7) + max(1, 2)", 7),
        ("1_000 * counter.a", 5000),
    ],
)
def test_a_number_is_worked_out(text, value):
    assert number(text, a=5) == value


def test_not_binds_less_than_a_comparison_and_more_than_and():
    assert is_true("not counter.a > 5 and flag.not or flag.b", a=1, b=0, **{"not": 1})
    assert not is_true("not counter.a > 5 and flag.not or flag.b", a=9, b=0, **{"not": 1})


def test_the_normal_form_of_a_comparison_holds_exactly_when_the_comparison_does():
    dice = random.Random(1)
    small = partial(dice.randint, -3, 3)
    for _ in range(150):
        left, right = (
            f"{small()} * counter.a {dice.choice('+-*')} counter.b * {small()} + {small() * 2 + 1}" for _ in range(2)
        )
        text = f"{left} {dice.choice(('==', '!=', '<', '<=', '>', '>='))} {right}"
        term = term_of(parse_expression(text))
        for a, b in product(range(-3, 4), range(-1, 2)):
            expected = eval(text.replace("counter.", ""), {"a": a, "b": b})
            assert holds(term, {CounterVar("a"): a, CounterVar("b"): b}.get) == expected, (text, a, b)


def test_a_numbers_range_holds_all_that_it_can_come_to():
    dice = random.Random(2)
    for _ in range(300):
        parsed = number_of(parse_expression(story_forms.number(dice)))
        value = evaluate(parsed, lambda it: it.range.clamp(dice.choice((*it.range, 0, 1, -1, 7))))
        assert range_of(parsed).lowest <= value <= range_of(parsed).highest


@pytest.mark.parametrize(
    ("text", "at", "mend"),
    [
        ("gold = 5", "=", "`==`"),
        ("flag.a && flag.b", "&&", "`and`"),
        ("flag.a || flag.b", "||", "`or`"),
        ("!flag.a", "!", "`not`"),
        ("1 < gold < 5", "<", "`and`"),
        ("(gold > 5", "(", "`)`"),
        ("gold > 1.5", "1.5", "multiply"),
        ("met", "met", "flag.met"),
        ("gold", "gold", "compare"),
        ("flag.a > 1", "flag.a", "not flag.a"),
        ("event.a.b", "event.a.b", "happened(event.a.b)"),
    ],
)
def test_a_slip_is_shown_at_its_characters_with_the_mend(text, at, mend):
    found = mistake(text)
    assert text[slice(*found.span)] == at
    assert mend in found.help


@pytest.mark.parametrize(
    "text", ["(" * 40 + "flag.a" + ")" * 40, "not " * 40 + "flag.a", "1+" * 300 + "1", "a" * 10**6]
)
def test_an_expression_past_a_limit_is_refused(text):
    assert mistake(text).code == "limit-exceeded"


def test_the_longest_expression_that_is_allowed_can_be_worked_out():
    assert is_true(" * ".join(["counter.a"] * 199) + " > 0", a=10**9)
    assert is_true(" or ".join(["flag.a"] * 200), a=1)


def test_a_spoiled_expression_is_read_or_refused_at_its_own_characters():
    dice, refused = random.Random(3), 0
    for _ in range(3000):
        text = story_forms.spoiled(dice, story_forms.truth(dice, ("cook",)))
        try:
            holds(term_of(parse_expression(text)), lambda _: 1)
        except Mistake as found:
            assert 0 <= found.span[0] <= found.span[1] <= len(text), text
            refused += 1
    assert 1000 < refused < 3000
