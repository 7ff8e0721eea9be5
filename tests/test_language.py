"""Walks every condition, action and trigger. A new one is found in the schema, and fails here until it is whole."""

import inspect
import pickle
import random
import re
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest
from pydantic import TypeAdapter

import thetree
from packc.link.shapes import record_of
from tests.fuzz.inventing import Inventor
from thetree.bundles import BUILT_IN_BUNDLE, open_bundle
from thetree.engine.errors import RefusedError
from thetree.game import Game
from thetree.projections import previews
from thetree.state.message import Message
from thetree.systems.story import actions, conditions, readers, reasons, wakeup_index
from thetree.systems.story.actions.executor import apply
from treec.analysis import predicates
from treec.analysis.constraints import clash
from treeschema.actions import BaseAction
from treeschema.conditions import BaseCondition, Condition
from treeschema.scalars import MINUTES_PER_DAY
from treeschema.script import Choice
from treeschema.terms import Junction
from treeschema.triggers import Fact
from treeschema.variables import ClockVar, DueVar, MovedBy


def every(base):
    return pytest.mark.parametrize("model", [make() for make in base.members().values()], ids=lambda it: it.key)


@cache
def morning():
    game = Game.new(open_bundle(BUILT_IN_BUNDLE))
    for _ in range(180):
        game.step()
    return game


def samples(model, count=6):
    inventor = Inventor(random.Random(model.key), morning().bundle.registry.definitions, {})
    inventor.roles, inventor.texts = ("who",), ("event.ch01.first_meal.text",)
    return [model.model_validate(inventor.record(record_of(model), depth=3)) for _ in range(count)]


def cast(sim):
    return {"who": readers.actor_named(sim, "character.mira", {})}


def is_filled_in(message):
    words = morning()._driver.words.say(message)
    return bool(words) and not set(words) & set("{}…")


@every(BaseCondition)
def test_a_condition_is_evaluated_and_so_is_its_opposite(model):
    sim = morning()._sim
    for it in samples(model):
        verdicts = [conditions.verdict(sim, it.normalize((), negated), cast(sim)) for negated in (False, True)]
        assert sorted(verdicts) == [False, True]


@every(BaseCondition)
def test_a_condition_is_worded_for_players_and_for_writers(model):
    sim = morning()._sim
    for term in (it.normalize((), negated) for it in samples(model) for negated in (False, True)):
        assert is_filled_in(reasons.describe(sim, term, cast(sim)))
        for test in term.predicates():
            assert predicates.describe(test)
            # The game's own words are checked here too, since a secret may stand in their place above.
            words = readers.words_for(sim, test.variable, cast(sim))
            messages = (
                [words]
                if isinstance(words, Message)
                else [sim.phrase(it, **words[2]) for it in words[:2]]
                if words
                else []
            )
            assert all(map(is_filled_in, messages))


@every(BaseCondition)
def test_a_condition_is_known_to_exclude_its_opposite(model):
    for it in samples(model):
        assert clash(Junction(False, [it.term, it.normalize((), True)])) is not None


@every(BaseCondition)
def test_an_event_that_sleeps_on_a_condition_has_an_alarm_for_it(model):
    sim = morning()._sim
    for term in (it.normalize((), negated) for it in samples(model) for negated in (False, True)):
        if conditions.verdict(sim, term) is False and [*term.predicates()] == [term]:
            alarm, *others = wakeup_index.alarms_for(sim, term)
            level = readers.read(sim, term.variable)
            if term.variable == ClockVar():
                wakes_at = min(it.highest for it in (alarm, *others)) + 1
                assert [it for it in range(sim.now, wakes_at + 1) if term.passes(it % MINUTES_PER_DAY)] == [wakes_at]
            elif alarm != term.variable:
                assert alarm.lowest <= level <= alarm.highest
                assert not any(map(term.passes, (alarm.lowest, alarm.highest)))


@every(BaseAction)
def test_an_action_is_applied_and_previewed_and_writes_what_it_says(model):
    assert model in apply.registry, "it has no function in thetree.systems.story.actions"
    assert not inspect.isabstract(model), "it does not say what it writes"
    game = morning().fork()
    sim, roles = game._sim, cast(game._sim)
    for action in samples(model):
        writes = [it for it in action.writes() if not isinstance(it.variable, DueVar)]
        before = [(readers.read(sim, it.variable, roles), readers.number(sim, it.amount, roles)) for it in writes]
        assert not set("{}…") & set(
            "".join(
                previews.effects_of(sim, game._driver.words, Choice.model_construct(text="", actions=(action,)), roles)
            )
        )
        sim.touched.clear()
        try:
            actions.apply_all(sim, [action], actions.ActionRun("event.ch01.first_meal", roles))
        except RefusedError:
            continue
        for write, (was, amount) in zip(writes, before, strict=True):
            now = readers.read(sim, write.variable, roles)
            assert (now - was) * write.direction >= 0, write
            if write.variable.moved_by is MovedBy.STORY:
                assert (now, write.variable in sim.touched) == (amount + was * (not write.sets), True)
        undeclared = sim.touched - {it.variable for it in action.writes()}
        assert not undeclared or action.nested()


@pytest.mark.parametrize("fact", Fact)
def test_some_system_reports_each_fact(fact):
    assert fact.name in reported()


@cache
def reported():
    """A fact is named where it is emitted, or handed to a function that emits it. Listeners compare or index by it."""
    sources = (path.read_text(encoding="utf-8") for path in Path(thetree.__path__[0]).rglob("*.py"))
    return {name for text in sources for name in re.findall(r"(?:emit\(|\(sim,)\s*Fact\.(\w+)", text)}


def test_a_condition_from_a_table_is_unpickled_by_a_process_that_has_not_met_its_key():
    condition = TypeAdapter(Condition).validate_python({"heat": {"gte": 3}})
    script = "import pickle, sys; it = pickle.load(sys.stdin.buffer); print(it.key, it.body.gte)"
    run = subprocess.run([sys.executable, "-c", script], input=pickle.dumps(condition), capture_output=True, check=True)
    assert run.stdout.split() == [b"heat", b"3"]
