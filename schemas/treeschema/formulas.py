"""What the names in an expression mean in this game, and the field types that take expressions."""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Any, Self

from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, SchemaValidator, core_schema

from packschema.expressions import COMPARISONS, LARGEST_NUMBER, Expr, parse_expression
from packschema.markers import Expression, Named, Ref, Span
from packschema.model import FieldPath, Mistake
from packschema.scalars import ID_PATTERN, NAME_PATTERN, Range
from treeschema import variables as var
from treeschema.arithmetic import Number, Operation, compare, range_of
from treeschema.terms import Junction, Predicate, Term
from treeschema.values import PERSON_NUMBERS, VALUES, ValueRange

REMEMBERED = "person."
FUNCTIONS = {
    "happened": (var.HappenedVar, ("event",)),
    "researched": (var.ResearchedVar, ("research",)),
    "quest_done": (var.QuestDoneVar, ("quest",)),
    "quest_active": (var.QuestActiveVar, ("quest",)),
    "entity_exists": (var.PresentVar, ("facility", "guest", "role", "character")),
    "on_expedition": (var.AwayVar, ("island",)),
}
"""The truths that take an ID, with the kinds that it may be of."""

_IS_NAME = re.compile(NAME_PATTERN).fullmatch
_IS_ID = re.compile(ID_PATTERN).fullmatch
_NAMES = "an expression may hold a value such as `gold`, `counter.NAME`, `flag.NAME`, or `ROLE.trust`"


def is_person(word: str) -> bool:
    """Whether this could be a role, a remembered person or a character."""
    if word.startswith("character."):
        return bool(_IS_ID(word))
    return bool(_IS_NAME(word.removeprefix(REMEMBERED))) and word not in VALUES


def number_of(expr: Expr) -> Number:
    """Raises `Mistake`, as all of these do."""
    match expr.op, expr.args:
        case "word", _:
            return _named_number(expr)
        case "-" | "+", (only,):
            return Operation(expr.op, 0, number_of(only))
        case "+" | "-" | "*" | "/", (left, right):
            return Operation(expr.op, number_of(left), number_of(right))
        case "call", (first, *others) if expr.word in ("min", "max"):
            if not others:
                raise expr.fault(f"`{expr.word}` takes two numbers or more", f"write `{expr.word}(a, b)`")
            result = number_of(first)
            for other in others:
                result = Operation(expr.word, result, number_of(other))
            return result
        case "call", _ if expr.word not in FUNCTIONS:
            raise _no_function(expr)
    raise expr.fault("this is true or false, and a number belongs here", "to pick a number by it, use an `if`")


def _named_number(expr: Expr) -> Number:
    word = expr.word
    space, _, name = word.partition(".")
    person, _, measure = word.rpartition(".")
    if word.isascii() and word.replace("_", "").isdigit():
        if len(word) > 30 or (number := int(word.replace("_", ""))) > LARGEST_NUMBER:
            raise expr.fault(f"this number is beyond the limit of {LARGEST_NUMBER:,}")
        return number
    if word in VALUES:
        return var.ValueVar(word)
    if space == "counter" and name:
        return var.CounterVar(_name(expr, name))
    if space == "flag" and name:
        raise expr.fault("a flag is true or false, and a number belongs here", f"write just `{word}`, or `not {word}`")
    if measure in PERSON_NUMBERS and is_person(person):
        return var.PersonVar(person, measure)
    raise _no_number(expr)


def _no_number(expr: Expr) -> Mistake:
    word = expr.word
    person, _, measure = word.rpartition(".")
    if word[0].isdigit():
        return expr.fault(
            "this is not a whole number", "for a fraction, multiply and then divide, as in `gold * 3 / 2`"
        )
    if word.startswith((REMEMBERED, "character.")) and word.count(".") == 1:
        return expr.fault("this is a person, and a number belongs here", f"ask for one, as in `{word}.trust`")
    if person:
        known = (*(f"{person}.{it}" for it in PERSON_NUMBERS), f"counter.{measure}", f"flag.{measure}")
        return expr.fault(f"there is no number `{word}`", _NAMES, known)
    return expr.fault(f"there is no value `{word}`", f"a counter is written `counter.{word}`", (*VALUES,))


def _name(expr: Expr, name: str) -> str:
    if not _IS_NAME(name):
        raise expr.fault(f"`{name}` cannot be a name: names are small letters a to z and digits, joined by `_`")
    return name


def _no_function(expr: Expr) -> Mistake:
    name, known = Expr("word", expr.start, expr.start + len(expr.word)), ("min", "max", *FUNCTIONS)
    return name.fault(f"there is no function `{expr.word}`", f"the functions are `{'`, `'.join(known)}`", known)


def term_of(expr: Expr, path: FieldPath = (), negated: bool = False) -> Term:
    """Returns the normal form of an expression that is true or false. A test's path ends with its characters."""
    here = (*path, f"{expr.start}:{expr.end}")
    match expr.op, expr.args:
        case "not", (inner,):
            return term_of(inner, path, not negated)
        case "and" | "or", parts:
            return Junction((expr.op == "or") != negated, [term_of(it, path, negated) for it in parts])
        case "==" | "!=", (left, right) if all(_names_a_person(it) for it in (left, right)):
            same = var.SameVar(*sorted((left.word, right.word), key=lambda it: (it.startswith("character."), it)))
            return Predicate.of(same, negated=negated != (expr.op == "!="), path=here)
        case op, (left, right) if op in COMPARISONS:
            return compare(number_of(left), COMPARISONS[op], number_of(right), negated=negated, path=here)
    return Predicate.of(_truth(expr), negated=negated, path=here)


def _names_a_person(expr: Expr) -> bool:
    word = expr.word
    is_number = word.isdigit() or ("." in word and word.rpartition(".")[2] in PERSON_NUMBERS)
    return expr.op == "word" and is_person(word) and not is_number


def _truth(expr: Expr) -> var.Variable:
    word = expr.word
    if expr.op == "call" and word in FUNCTIONS:
        variable, kinds = FUNCTIONS[word]
        if len(expr.args) != 1 or not _IS_ID(expr.args[0].word) or expr.args[0].op != "word":
            raise expr.fault(f"`{word}` takes one ID", f"write `{word}({kinds[0]}.…)`")
        return variable(expr.args[0].word)
    if expr.op == "word" and word.startswith("flag."):
        return var.FlagVar(_name(expr, word.removeprefix("flag.")))
    if expr.op == "word" and word.startswith("event."):
        raise expr.fault("an event's ID is neither true nor false", f"write `happened({word})`")
    if expr.op == "word" and _IS_NAME(word) and word not in VALUES and not word.isdigit():
        is_literal = word in ("true", "false")
        help = (
            "leave the condition out, or write `disabled: true`" if is_literal else f"for a flag, write `flag.{word}`"
        )
        raise expr.fault(f"`{word}` is no condition", help)
    number_of(expr)
    raise expr.fault("this is a number, and a condition belongs here", "compare it, as in `… > 0`")


def names_in(expr: Expr) -> Iterator[Span]:
    """Yields the IDs and names in an expression, each with its characters."""
    if expr.op == "call" and expr.word in FUNCTIONS:
        yield from ((Ref(FUNCTIONS[expr.word][1]), it.start, it.end) for it in expr.args if _IS_ID(it.word))
    elif expr.op in ("==", "!=") and all(map(_names_a_person, expr.args)):
        yield from (person_span(it.word, it.start) for it in expr.args)
    elif expr.op == "word":
        space, _, name = expr.word.partition(".")
        person, _, measure = expr.word.rpartition(".")
        if space in ("flag", "counter") and _IS_NAME(name):
            yield Named(space), expr.end - len(name), expr.end
        elif measure in PERSON_NUMBERS and is_person(person):
            yield person_span(person, expr.start)
    else:
        yield from (span for it in expr.args for span in names_in(it))


def person_span(person: str, start: int) -> Span:
    if person.startswith(REMEMBERED):
        return Named("person"), start + len(REMEMBERED), start + len(person)
    return Ref(("character",)) if "." in person else Named("role"), start, start + len(person)


@lru_cache(maxsize=4096)
def _mentions(text: str) -> tuple[Span, ...]:
    try:
        return (*names_in(parse_expression(text)),)
    except Mistake:
        return ()


EXPRESSION = Expression(_mentions)


class ConditionText(str):
    """An expression that stands for a condition. A bundle holds it as it was written."""

    @classmethod
    def checked(cls, text: str) -> Self:
        (checked := cls(text)).normalize((), False)
        return checked

    def normalize(self, path: FieldPath, negated: bool) -> Term:
        return term_of(parse_expression(self), path, negated)

    @cached_property
    def term(self) -> Term:
        return self.normalize((), False)


class Formula(str):
    """An expression that stands for a number. A result outside `limits` takes the nearest value inside them."""

    number: Number
    limits: ValueRange

    @classmethod
    def checked(cls, text: str, limits: ValueRange) -> Self:
        formula = cls(text)
        formula.number, formula.limits = number_of(parse_expression(text)), limits
        return formula


def negative(amount: int | Formula) -> int | Formula:
    if isinstance(amount, int):
        return -amount
    opposite = Formula(f"-({amount})")
    opposite.number, opposite.limits = (
        Operation("-", 0, amount.number),
        ValueRange(-amount.limits[1], -amount.limits[0]),
    )
    return opposite


def extent(amount: int | Formula) -> ValueRange:
    """Returns the least and the most that a number in a field can come to."""
    if isinstance(amount, int):
        return ValueRange(amount, amount)
    return ValueRange(*map(amount.limits.clamp, range_of(amount.number)))


class _OrFormula(Range, frozen=True):
    """Validates a whole number from `ge` to `le`, or an expression."""

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        limits = lowest, highest = ValueRange(self.ge, self.le)

        def validate(value: object) -> object:
            if type(value) is int and lowest <= value <= highest:
                return value
            if isinstance(value, str):
                return Formula.checked(value, limits)
            return SchemaValidator(core_schema.int_schema(ge=lowest, le=highest)).validate_python(value)

        return core_schema.no_info_plain_validator_function(validate, serialization=_AS_IT_IS)


_AS_IT_IS = core_schema.simple_ser_schema("any")


def or_formula(whole: Any) -> _OrFormula:
    """Goes in `Annotated[int | Formula, EXPRESSION, …]`, with the range of that type of whole number."""
    (limits,) = whole.__metadata__
    return _OrFormula(limits.ge, limits.le)


def between(lowest: int, highest: int) -> _OrFormula:
    return _OrFormula(lowest, highest)
