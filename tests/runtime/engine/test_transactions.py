"""Transactions, and the domain events that they hold back."""

from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import bundle_with, game_with, wait
from thetree.engine.digest import canonical_bytes
from thetree.engine.errors import InvalidBatchError
from thetree.engine.randomness import Stream, draw
from thetree.game import Game
from thetree.systems.records import ledger, standing
from thetree.timetable import TIMETABLE
from treeschema.scalars import LedgerCategory
from treeschema.triggers import Fact


class AbortError(Exception):
    pass


WRITES = {
    "flag": lambda sim: standing.set_flag(sim, "a", on="a" not in sim.state.standing.flags),
    "counter": lambda sim: standing.set_counter(sim, "n", 1 - standing.counter(sim, "n")),
    "value": lambda sim: standing.add_value(sim, "faith", 3),
    "gold": lambda sim: ledger.pay_or_owe(sim, 4000, LedgerCategory.FINES),
    "id": lambda sim: sim.next_id("unit"),
    "draw": lambda sim: draw(sim, Stream.EVENT, "", 0, 9),
    "fact": lambda sim: sim.emit(Fact.DAY_STARTED, "test", day=1),
    "removal": lambda sim: sim.state.guests and sim.journal.pop(sim.state.guests, next(iter(sim.state.guests))),
}
plans = st.recursive(st.sampled_from(list(WRITES)), lambda inner: st.tuples(st.lists(inner, max_size=4), st.booleans()))


def carry_out(sim, plan):
    if isinstance(plan, str):
        WRITES[plan](sim)
        return
    steps, fails = plan
    with suppress(AbortError), sim.transaction():
        for step in steps:
            carry_out(sim, step)
        if fails:
            raise AbortError


def surviving(plan):
    if isinstance(plan, str):
        return [plan]
    return [] if plan[1] else [write for step in plan[0] for write in surviving(step)]


@pytest.fixture(scope="module")
def busy_game():
    return wait(game_with(), 400)


@given(plan=plans)
def test_nested_transactions_leave_exactly_the_writes_that_survive(busy_game, plan):
    nested, flat = busy_game.fork()._sim, busy_game.fork()._sim
    carry_out(nested, plan)
    for write in surviving(plan):
        WRITES[write](flat)
    assert canonical_bytes(nested.state) == canonical_bytes(flat.state)
    assert list(nested.state.guests) == list(flat.state.guests)
    assert nested.outbox.undelivered == flat.outbox.undelivered


def test_a_rollback_drops_caches_that_it_built_or_touched():
    sim = game_with()._sim

    def flags(sim):
        return set(sim.state.standing.flags)

    for built_before in (False, True):
        if built_before:
            sim.cached(flags)
        with suppress(AbortError), sim.transaction():
            standing.set_flag(sim, "a", on=True)
            (sim.cached_for_update(flags) if built_before else sim.cached(flags)).add("a")
            raise AbortError
        assert sim.cached(flags) == set()


def test_one_malformed_event_stops_its_whole_batch():
    game = game_with()
    sim, before = game._sim, game.digest()
    with pytest.raises(InvalidBatchError), sim.transaction():
        standing.set_flag(sim, "a", on=True)
        sim.emit(Fact.DAY_STARTED, "test", day=1)
        sim.emit(Fact.DAY_STARTED, "test", night=1)
    assert (game.digest(), list(sim.outbox.undelivered)) == (before, [])


def test_an_event_cannot_be_published_twice():
    game = wait(game_with(), 1)
    sim, before = game._sim, game.digest()
    with pytest.raises(InvalidBatchError), sim.transaction():
        sim.outbox.hold(sim.state.history.entries[-1])
    assert game.digest() == before


def test_what_a_subscriber_emits_follows_the_whole_batch():
    heard = []

    def echo(sim, fact):
        if fact.source_service == "test":
            heard.append(fact.payload["day"])
            if fact.payload["day"] < 10:
                sim.emit(Fact.DAY_STARTED, "test", day=fact.payload["day"] * 10)

    game = Game.new(bundle_with(), timetable=replace(TIMETABLE, subscribers=(echo,)))
    with game._sim.transaction():
        game._sim.emit(Fact.DAY_STARTED, "test", day=1)
        game._sim.emit(Fact.DAY_STARTED, "test", day=2)
        game._driver.kernel.deliver()
        assert heard == []
    game._driver.kernel.deliver()
    assert heard == [1, 2, 10, 20]
