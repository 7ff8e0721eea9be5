"""Settles what a story text says at the moment that it is shown, in every language that the bundle has."""

from collections.abc import Callable, Mapping

from msgspec.structs import astuple

from packschema.model import Mistake
from packschema.text import ALTERNATIVES, Form, Parts, parse_text
from thetree.engine.randomness import random_bits
from thetree.engine.simulation import Simulation
from thetree.state.message import Message, Readings
from thetree.state.story import Actor
from treeschema.arithmetic import FormulaVar
from treeschema.formulas import REMEMBERED
from treeschema.story_text import meaning_of, variables_in
from treeschema.terms import Junction, Predicate, contains
from treeschema.variables import CounterVar, FlagVar, ValueVar, Variable

Read = Callable[[Variable], int]

_LONGEST_QUOTE = 100_000
"""A save holds no longer string."""


def reading_key(variable: Variable) -> str:
    """Names a variable in a save, in such a way that `renamed` is followed into it."""
    if isinstance(variable, ValueVar):
        return variable.name
    joiner = "." if isinstance(variable, FlagVar | CounterVar) else "/"
    return joiner.join(map(str, (variable.__struct_config__.tag, *astuple(variable))))


def option_key(language: str, form: Form) -> str:
    return f"{language}@{form.number}"


def holds(meaning: object, read: Read) -> bool:
    if isinstance(meaning, Junction):
        return (any if meaning.any else all)(holds(part, read) for part in meaning.parts)
    assert isinstance(meaning, Predicate)
    variable = meaning.variable
    return contains(meaning.allowed, variable.worked_out(read) if isinstance(variable, FormulaVar) else read(variable))


def settle(sim: Simulation, key: str, roles: Mapping[str, Actor], read: Read, *, is_shown: bool) -> Message:
    """A text that `is_shown` moves its cycles on. Any other is only looked at, and nothing changes."""
    people = {**roles, **{REMEMBERED + name: it for name, it in sim.state.story.persons.items()}}
    numbers: dict[str, int] = {}
    versions, quotes = sim.versions_of(key), sim.state.story.quotes.entries
    is_quoted = is_shown and ".script." in key and 0 < sum(map(len, versions.values())) <= _LONGEST_QUOTE
    if is_quoted and quotes.get(key) != versions:
        sim.journal.put(quotes, key, versions)
    for language, text in versions.items():
        if "{" in text:
            numbers |= {reading_key(it): read(it) for it in variables_in(text)}
            try:
                _Picker(sim, key, language, numbers, is_shown).pick_in(parse_text(text))
            except Mistake:
                continue
    return Message(key, {name: Message(it.name_key) for name, it in people.items()}, Readings(numbers))


class _Picker:
    """Picks an option for each `random`, `cycle` and `sequence` that one version of a text comes to."""

    def __init__(self, sim: Simulation, key: str, language: str, numbers: dict[str, int], is_shown: bool) -> None:
        self._sim, self._key, self._language, self._numbers, self._is_shown = sim, key, language, numbers, is_shown
        self._draws = 0

    def pick_in(self, parts: Parts) -> None:
        for form in (it for it in parts if isinstance(it, Form)):
            options = form.options
            if form.kind in ALTERNATIVES:
                at = self._numbers[option_key(self._language, form)] = self._pick(form)
                options = options[at : at + 1]
            elif form.kind == "if" and form.expr:
                is_true = holds(meaning_of("if", form.expr), lambda it: self._numbers.get(reading_key(it), 0))
                options = options[:1] if is_true else options[1:]
            for option in options:
                self.pick_in(option)

    def _pick(self, form: Form) -> int:
        sim, name = self._sim, f"{self._key}/{option_key(self._language, form)}"
        showings = sim.state.story.showings.entries
        before = showings.get(name, 0)
        if self._is_shown:
            sim.journal.put(showings, name, before + 1)
        if form.kind == "random":
            # It draws on no stream of the game's, and a translation with the same forms falls the same way.
            self._draws += 1
            return random_bits(sim.state.seed, "text", f"{self._key}/{self._draws}", before) % len(form.options)
        return before % len(form.options) if form.kind == "cycle" else min(before, len(form.options) - 1)
