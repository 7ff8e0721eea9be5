"""Every place in a definition that reads a variable, and what hangs on it there."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from packc.diagnostics.wording import code
from packschema.markers import Named, Text
from packschema.model import Definition, FieldPath, Model
from packschema.walk import marked_values
from treec.analysis.changes import RememberedVar, StartedVar, name_of
from treec.analysis.effects import EffectIndex
from treec.analysis.milestones import UsedVar
from treec.analysis.predicates import describe
from treec.analysis.text import mentions
from treeschema import variables as var
from treeschema.arithmetic import inputs_of
from treeschema.conditions import BaseCondition, all_of
from treeschema.formulas import ConditionText, Formula
from treeschema.kinds.event import Event
from treeschema.kinds.progress import Quest, Starter
from treeschema.story_text import variables_in
from treeschema.terms import Junction, Predicate, Term
from treeschema.triggers import trigger_filter
from treeschema.variables import Variable


class Stake(Enum):
    CALL = auto()
    """An action names the definition itself, to start it or to call it off."""
    TRIGGER = auto()
    CONDITION = auto()
    CHOICE = auto()
    VARIATION = auto()
    """What it says, which way it goes or how much it does."""


class Read(NamedTuple):
    reader: str
    variable: Variable
    stake: Stake
    words: str = ""
    """A clause that says who reads what."""
    test: Predicate | None = None
    choice: str = ""
    """The key of the choice that is at stake."""


_NAMED_PARTS = {"variants": "variant", "epilogues": "epilogue", "replies": "reply"}


def reads_in(effects: EffectIndex, key: str) -> Iterator[Read]:
    definition, cast = effects.content.definitions[key], effects.cast(key)
    yield from (Read(key, it(key), Stake.CALL) for it in (var.DueVar, var.QuestActiveVar, UsedVar))
    wanted = trigger_filter(definition.trigger) if isinstance(definition, Event) else {}
    if awaited := wanted.get("event") or wanted.get("incident") or wanted.get("category"):
        yield Read(key, StartedVar(str(awaited)), Stake.TRIGGER)
    found = [*_conditions_and_formulas(definition, ())]
    terms = [(_implied(effects, key, definition), Stake.CONDITION, "it", ""), *_at_stake(definition, found)]
    for term, stake, who, choice in terms:
        for test in term.cast(cast).predicates():
            words = f"{who} asks for {_asked_for(test)}"
            yield from (Read(key, _as_written_to(it), stake, words, test, choice) for it in test.variable.inputs)
    amounts = [
        ("an amount in it", it) for _, each in found if isinstance(each, Formula) for it in inputs_of(each.number)
    ]
    for who, written in (*amounts, *_in_texts(definition)):
        variable = written.cast(cast)
        yield Read(key, _as_written_to(variable), Stake.VARIATION, f"{who} reads {name_of(variable)}")


def _at_stake(
    definition: Definition, found: list[tuple[FieldPath, Term | Formula]]
) -> Iterator[tuple[Term, Stake, str, str]]:
    entries = definition.program.entries if isinstance(definition, Event) else {}
    choices = {(*it.path, "conditions"): name for name, it in entries.items()}
    for path, term in found:
        if isinstance(term, Formula):
            continue
        if choice := choices.get(path[:-1]):
            yield term, Stake.CHOICE, "that choice", choice
        elif part := _part_at(path, definition):
            yield term, *part, ""


def _in_texts(definition: Definition) -> Iterator[tuple[str, Variable]]:
    """Yields what the texts read, and the remembered people who are named anywhere."""
    for path, marker, text, _ in marked_values(definition):
        if isinstance(marker, Text) and marker.story and "{" in text:
            yield from (("its text", it) for it in variables_in(text))
        for named, start, end in mentions(marker, text) if path[0] != "participants" else ():
            if named == Named("person"):
                yield "it", RememberedVar(text[start:end])


def _implied(effects: EffectIndex, key: str, definition: Definition) -> Junction:
    """Returns what a definition needs though no condition says so."""
    roles = definition.participants.values() if isinstance(definition, Event) else ()
    needed = [
        *(RememberedVar(it.remembered) for it in roles if it.remembered),
        *map(var.ResearchedVar, getattr(definition, "research_requirements", ())),
    ]
    return Junction(False, [*effects.implied_by(key), *map(Predicate.of, needed)])


def _part_at(path: FieldPath, definition: Definition) -> tuple[Stake, str] | None:
    """Returns what hangs on the condition at a path, and the words for its place."""
    if "if" in path:
        is_a_step = path[-2] == "if"
        return Stake.VARIATION, "an `if` in its script" if is_a_step else "an `if` among its actions"
    if path[0] in _NAMED_PARTS:
        return Stake.VARIATION, f"its {_NAMED_PARTS[str(path[0])]} {code(path[1])}"
    if path[0] == "conditions":
        is_ignored = isinstance(definition, Quest) and definition.started_by is Starter.ACTION
        return None if is_ignored else (Stake.CONDITION, "it")
    return Stake.CONDITION, "a goal" if path[0] == "goals" else f"its {code(path[0])}"


def _conditions_and_formulas(value: object, path: FieldPath) -> Iterator[tuple[FieldPath, Term | Formula]]:
    if isinstance(value, str):
        if isinstance(value, Formula | ConditionText):
            yield path, value if isinstance(value, Formula) else value.term
    elif isinstance(value, tuple | dict):
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _conditions_and_formulas(inner, (*path, step))
    elif isinstance(value, Model):
        if isinstance(value, BaseCondition):
            yield path, all_of([value])
            return
        for attribute, name in _fields_of(type(value)):
            if inner := getattr(value, attribute):
                yield from _conditions_and_formulas(inner, (*path, name))


@cache
def _fields_of(model: type[Model]) -> list[tuple[str, str]]:
    return [(name, field.alias or name) for name, field in model.model_fields.items()]


def _as_written_to(variable: Variable) -> Variable:
    return var.PresentVar(variable.facility) if isinstance(variable, var.RoomsVar) and variable.facility else variable


def _asked_for(test: Predicate) -> str:
    name, words = test.variable.describe(code), describe(test)
    is_bare = test.bounds and not test.negated and words.startswith(name)
    return f"{name} to be{words.removeprefix(name)}" if is_bare else words


def words_for(term: Term) -> str:
    """Completes "it asks for ..."."""
    if isinstance(term, Predicate):
        return _asked_for(term)
    several = len(term.parts) > 1
    parts = (f"({words_for(it)})" if several and it.predicates()[1:] else words_for(it) for it in term.parts)
    return (", or " if term.any else ", and ").join(parts)
