"""Who can play each role, and what expressions and texts ask about them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from packc.link.reading import Mark
from packschema.expressions import Expr, parse_expression
from packschema.markers import Text
from treec.analysis.facts import Casting, Question
from treec.analysis.story import StoryAnalysis
from treec.graphs import spread
from treeschema.formulas import REMEMBERED, is_person
from treeschema.kinds import kind_of
from treeschema.kinds.event import Event
from treeschema.story_text import sound_forms

GUEST, STAFF, CHARACTER = "guest", "staff", "character"
ONLY_OF = {"mood": CHARACTER, "grievances": GUEST, "wares": GUEST}
"""The numbers that only one sort of person has."""

_MAY_ASK = re.compile(rf"{CHARACTER}\.|\.(?:{'|'.join(ONLY_OF)})").search

Part = tuple[str, str]
"""An event and one of its roles, or "" and a remembered person."""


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
    elif expr.op in ("==", "!=") and len(people) == 2 and sum(map(_is_character, people)) == 1:
        one, character = sorted(people, key=_is_character)
        yield expr, one, character
    for inner in expr.args:
        yield from _asked(inner)


def _is_character(word: str) -> bool:
    return "." in word and kind_of(word) == CHARACTER


class Players:
    """Follows roles back through the events that hand them on, and remembered people to where they were cast."""

    def __init__(self, story: StoryAnalysis) -> None:
        self._story = story
        self._castings = {(key, it.role): it for key, event in story.events.items() for it in event.castings}
        self._keepers: dict[str, list[Part]] = defaultdict(list)
        for part, casting in self._castings.items():
            if casting.remember_as:
                self._keepers[casting.remember_as].append(part)
        self._known: dict[Part, dict[str, Part]] = {}

    def of(self, key: str, person: str) -> dict[str, Part]:
        """Returns the characters and the sorts of people who can be meant, each with a role that casts them.

        It is empty if they cannot be known.
        """
        if _is_character(person):
            return {person: (key, "")}
        start = ("", person.removeprefix(REMEMBERED)) if "." in person else (key, person)
        if start not in self._known:
            parts = spread([start], self._sources)
            is_open = any(map(self._is_open, parts))
            own = ((part, self._castings[part]) for part in parts if part in self._castings)
            self._known[start] = {} if is_open else {each: part for part, it in own for each in it.players}
        return self._known[start]

    def _sources(self, part: Part) -> list[Part]:
        key, name = part
        if not key:
            return self._keepers.get(name, [])
        if casting := self._castings.get(part):
            return [("", casting.remembered)] if casting.remembered else []
        return [(caller, name) for caller in self._story.callers.get(key, ())]

    def _is_open(self, part: Part) -> bool:
        if casting := self._castings.get(part):
            return not (casting.players or casting.remembered)
        return bool(part[0]) and (part[0] not in self._story.events or part[0] in self._story.loosely_called)
