"""What the braces of story text mean in this game: values, people, pronouns and conditions."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from packschema.expressions import Expr
from packschema.markers import Span
from packschema.model import Mistake
from packschema.text import Form, every_form, parse_text
from treeschema.arithmetic import Number, inputs_of
from treeschema.controls import KEY_PLACEHOLDERS
from treeschema.formulas import is_person, names_in, number_of, person_span, term_of
from treeschema.scalars import Gender
from treeschema.terms import Junction, Predicate, Term
from treeschema.variables import Variable

PRONOUNS = ("they", "them", "their", "theirs", "themself")
_OF_A_PERSON = ("gender", *PRONOUNS, *map(str.capitalize, PRONOUNS))
_SPACES = ("counter", "flag", "person")
_GENDERED = {
    "he": "they",
    "she": "they",
    "him": "them",
    "his": "their",
    "her": "their",
    "hers": "theirs",
    **dict.fromkeys(("himself", "herself", "themselves"), "themself"),
}


class Placeholder(NamedTuple):
    """A person, a key, or a name that the game fills in for this text. `part` asks for a person's gender or pronoun."""

    name: str
    part: str = ""


Meaning = Placeholder | Number | Term


@lru_cache(maxsize=8192)
def meaning_of(kind: str, expr: Expr) -> Meaning:
    """Returns what the expression of a form stands for. Raises `Mistake`."""
    if kind == "if":
        return term_of(expr)
    person, _, part = expr.word.rpartition(".")
    if expr.op == "word" and part in _OF_A_PERSON and is_person(person) and person not in _SPACES:
        if (kind == "select") != (part == "gender") or kind not in ("select", "value"):
            help = f"write `{{{person}.gender, select, female {{…}} male {{…}} other {{…}}}}`"
            raise expr.fault("a gender picks between texts, and a pronoun stands alone", help)
        return Placeholder(person, part)
    if kind == "select":
        raise expr.fault("`select` goes by someone's gender", "write `ROLE.gender`; for anything else, use `{if …}`")
    if expr.op == "word" and expr.word.startswith("flag."):
        raise expr.fault("a flag is true or false, so it has nothing to show", f"write `{{if {expr.word}, this|that}}`")
    if expr.op == "word" and (meant := _GENDERED.get(part.lower())) and is_person(person) and person not in _SPACES:
        meant = meant.capitalize() if part[0].isupper() else meant
        raise expr.fault("a pronoun follows the person's gender", f"write `{{{person}.{meant}}}`")
    try:
        is_name = expr.op == "word" and "." not in expr.word and is_person(expr.word)
        return Placeholder(expr.word) if is_name else number_of(expr)
    except Mistake as mistake:
        if expr.op == "word" and kind == "value" and is_person(expr.word):
            return Placeholder(expr.word)
        if person == "key" and kind == "value":
            return _key(expr)
        mistake.known = (*mistake.known, *(f"{person}.{it}" for it in _OF_A_PERSON if mistake.known and person))
        raise


def _key(expr: Expr) -> Placeholder:
    if expr.word not in KEY_PLACEHOLDERS:
        help = "the controls are " + ", ".join(f"`{it.word}`" for it in KEY_PLACEHOLDERS.values())
        message = f"no control is called `{expr.word.removeprefix('key.')}`"
        raise Mistake(message, help=help, span=(expr.start, expr.end), known=(*KEY_PLACEHOLDERS,))
    return Placeholder(expr.word)


def check_form(form: Form) -> Meaning | None:
    """Returns a form's meaning, if it has an expression. Raises `Mistake`."""
    for case in form.cases if form.kind == "select" else ():
        if case not in [*Gender]:
            help = "the genders are `female`, `male` and `other`"
            raise Mistake(f"`{case}` is no gender", help=help, span=(form.start, form.end))
    return meaning_of(form.kind, form.expr) if form.expr else None


def sound_forms(text: str) -> Iterator[tuple[Form, Meaning | None]]:
    """Yields each form of a text that can be read, with its meaning."""
    try:
        forms = [*every_form(parse_text(text))]
    except Mistake:
        return
    for form in forms:
        try:
            yield form, check_form(form)
        except Mistake:
            continue


@lru_cache(maxsize=8192)
def variables_in(text: str) -> tuple[Variable, ...]:
    found: list[Variable] = []
    for _, meaning in sound_forms(text):
        if isinstance(meaning, Predicate | Junction):
            found += [it for test in meaning.predicates() for it in test.variable.inputs]
        elif meaning is not None and not isinstance(meaning, Placeholder):
            found += inputs_of(meaning)
    return (*dict.fromkeys(found),)


def names_in_text(text: str, placeholders: tuple[str, ...] = ()) -> Iterator[Span]:
    """Yields the IDs, names and roles in a text, each with its characters."""
    for form, meaning in sound_forms(text):
        if form.expr and isinstance(meaning, Placeholder):
            if not (meaning.name in placeholders or meaning.name in KEY_PLACEHOLDERS or meaning.name.isdigit()):
                yield person_span(meaning.name, form.expr.start)
        elif form.expr:
            yield from names_in(form.expr)
