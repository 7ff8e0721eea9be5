"""Letting rules sleep changes no game. `tests/long/test_sleep.py` runs the same trials on many seeds."""

import pytest

from tests.fuzz import sleep_trial
from tests.runtime.work.yard import FLOUR, PORTER, Yard, person, room
from tests.support import game_with, wait
from thetree.engine.agenda import Agenda
from thetree.engine.errors import RefusedError
from thetree.engine.naps import Naps, Topic
from thetree.state.commands import Refusal, ResultCode
from thetree.systems.inn import housekeeping
from thetree.systems.inn.construction import building
from thetree.systems.inn.guests import stay
from thetree.systems.inn.logistics import hauling, stocktake
from thetree.systems.inn.staff import dispatch, duty, tasks, waking
from thetree.systems.place.facilities import care
from thetree.systems.story import events, lulls, undertakings
from treeschema.commands import PurchaseMaterials
from treeschema.triggers import Fact
from treeschema.variables import ValueVar


@pytest.mark.parametrize(
    ("trial", "seed", "minutes"),
    [
        (sleep_trial.careful_play, 1, 3000),
        (sleep_trial.random_orders, 2, 1500),
        (sleep_trial.few_orders, 3, 1500),
        (sleep_trial.an_expedition, 4, 400),
        (sleep_trial.the_crowded_inn, 5, 240),
        (sleep_trial.a_made_up_story, 6, 1500),
        (sleep_trial.a_made_up_story, 7, 1500),
        (sleep_trial.a_made_up_pack, 1, 300),
        (sleep_trial.every_variable, 8, 1500),
    ],
)
def test_a_game_goes_as_if_every_rule_ran_in_every_minute(tmp_path, trial, seed, minutes):
    assert trial(tmp_path, seed, minutes).minute >= minutes


@pytest.mark.parametrize(
    ("trial", "lost"),
    [
        (sleep_trial.a_made_up_story, events.run_minute),
        (sleep_trial.careful_play, waking.DUTY),
        (sleep_trial.careful_play, stay.WAKING),
        (sleep_trial.careful_play, care.SOILED),
        (sleep_trial.every_variable, ValueVar("gold")),
        (sleep_trial.every_variable, (lulls.sleep_within, ValueVar("gold"))),
        (sleep_trial.every_variable, Fact.GUEST_ENTERED),
        (sleep_trial.careful_play, tasks.DISPATCH_DUE),
    ],
)
def test_those_trials_notice_a_wake_up_that_is_lost(monkeypatch, tmp_path, trial, lost):
    for name in ("announce", "wake"):
        sound = getattr(Naps, name)
        monkeypatch.setattr(Naps, name, lambda naps, key, sound=sound: key == lost or sound(naps, key))
    with pytest.raises(AssertionError, match="sleep has"):
        trial(tmp_path, 1, 1500)


def test_the_story_sleeps_while_nothing_that_it_waits_for_changes():
    sim = wait(game_with(), 10)._sim
    assert all(sim.naps.is_asleep(rule, sim.now + 1) for rule in (events.run_minute, undertakings.run_minute))


def test_an_inn_with_no_work_to_do_plans_none(monkeypatch):
    yard = Yard({"store": room("store", -8, stock={FLOUR: 10})}, [person(PORTER)])
    yard.wait(10)
    monkeypatch.setattr(stocktake, "count", lambda *_: pytest.fail("goods that had not changed were counted"))
    sim = wait(yard.game, 10)._sim
    rules = (dispatch.run, duty.on_arrivals, hauling.hand_over, housekeeping.work, building.plan, building.work)
    assert [rule for rule in rules if not sim.naps.is_asleep(rule, sim.now + 10)] == []


def test_a_sleeper_wakes_at_its_deadline_or_with_its_topic_or_a_part():
    naps, topic = game_with()._sim.naps, Topic()
    naps.sleep("part", topic, until=500)
    naps.sleep_while("whole", ["part"], until=600)
    assert [naps.is_asleep("whole", minute) for minute in (499, 500)] == [True, False]
    naps.announce(Topic())
    assert naps.is_asleep("whole", 400)
    naps.announce(topic)
    assert not naps.is_asleep("whole", 400)


def test_a_sleeper_within_some_levels_wakes_only_when_they_are_left():
    naps, topic = game_with()._sim.naps, Topic()
    for level, sleeps_on in ((9, False), (10, True), (19, True), (20, False)):
        naps.sleep_within("sleeper", topic, range(10, 20))
        naps.announce_level(topic, level)
        assert naps.is_asleep("sleeper", 400) == sleeps_on


def test_an_agenda_wakes_its_sleeper_only_for_an_earlier_deadline():
    sim, agenda = game_with()._sim, Agenda(lambda _: [(500, "first")])
    agenda.sleep(sim, "sleeper")
    agenda.note(sim, 600, "later")
    assert [sim.naps.is_asleep("sleeper", minute) for minute in (499, 500)] == [True, False]
    agenda.note(sim, 450, "sooner")
    assert not sim.naps.is_asleep("sleeper", 450)


def test_a_rollback_wakes_whatever_fell_asleep_on_what_it_undoes():
    sim = game_with()._sim

    def doomed():
        with sim.transaction():
            sim.naps.sleep("sleeper")
            raise RefusedError(Refusal(ResultCode.CONFLICT, sim.phrase("refusal.conflict")))

    with pytest.raises(RefusedError):
        doomed()
    assert not sim.naps.is_asleep("sleeper", sim.now)


@pytest.mark.parametrize(
    "disturb",
    [
        lambda game: game.submit(PurchaseMaterials(quantity=1)),
        lambda game: wait(game, 11 * 60),
        lambda game: game._sim.caches.clear(),
    ],
)
def test_an_order_a_daily_step_and_the_loss_of_the_caches_wake_everything(disturb):
    game = game_with()
    game._sim.naps.sleep("sleeper")
    disturb(game)
    assert not game._sim.naps.is_asleep("sleeper", game.minute)
