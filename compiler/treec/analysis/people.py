"""Whom a definition casts in its roles, and what its expressions and texts ask about them."""

import re
from collections.abc import Iterable, Iterator

from packc.link.reading import Mark
from packschema.expressions import Expr, parse_expression
from packschema.markers import Text
from treec.analysis.facts import Casting, Question
from treeschema.formulas import is_person
from treeschema.kinds import kind_of
from treeschema.kinds.event import Event
from treeschema.story_text import sound_forms

GUEST, STAFF, CHARACTER = "guest", "staff", "character"
ONLY_OF = {"mood": CHARACTER, "grievances": GUEST, "wares": GUEST}
"""The numbers that only one sort of person has."""

_MAY_ASK = re.compile(rf"{CHARACTER}\.|\.(?:{'|'.join(ONLY_OF)})").search


def castings(event: Event) -> tuple[Casting, ...]:
    found = []
    for role, it in event.participants.items():
        players = it.characters or ((GUEST,) if it.guest else (STAFF,) if it.staff else ())
        found.append(Casting(role, players, it.remembered, it.remember_as))
    return tuple(found)


def questions(marks: Iterable[Mark]) -> Iterator[Question]:
    """The marks are texts and expressions of a sound definition."""
    for mark in marks:
        if _MAY_ASK(text := mark.node.text):
            is_text = isinstance(mark.marker, Text)
            exprs = [form.expr for form, _ in sound_forms(text) if form.expr] if is_text else [parse_expression(text)]
            for expr in exprs:
                yield from (Question(mark.path, it.start, it.end, *asked) for it, *asked in _asked(expr))


def _asked(expr: Expr) -> Iterator[tuple[Expr, str, str]]:
    person, _, number = expr.word.rpartition(".")
    people = [it.word for it in expr.args if it.op == "word" and is_person(it.word)]
    if expr.op == "word" and number in ONLY_OF and is_person(person) and person not in ("flag", "counter", "person"):
        yield expr, person, number
    elif expr.op in ("==", "!=") and len(people) == 2 and sum(map(is_character, people)) == 1:
        one, character = sorted(people, key=is_character)
        yield expr, one, character
    for inner in expr.args:
        yield from _asked(inner)


def is_character(word: str) -> bool:
    return "." in word and kind_of(word) == CHARACTER
