"""The order of a minute, the time boundaries, and what stops the clock."""

from dataclasses import replace

import pytest

from tests.support import bundle_with, game_with, play, recorded, wait
from thetree.engine.errors import BoundaryError
from thetree.game import Game
from thetree.saves.replays.file import Hour
from thetree.systems.records import standing
from thetree.timetable import TIMETABLE, Stage, Step
from treeschema.commands import ChooseEventOption, CloseFacility, RetryBoundary
from treeschema.triggers import Fact

SECOND_MORNING = 360 + 1440

GIFT = """
event.t.gift:
  title: Gift
  text: Take it.
  trigger: morning
  choices:
    take: {text: Take, actions: [{add_ledger_entry: {gold: 777}}]}
"""


class Watcher:
    """The real timetable, with a rule in every stage and step that notes when it ran."""

    def __init__(self, content=""):
        self.seen = []
        self.facts = []
        self.failing = None
        self.pausing_at = None
        timetable = replace(
            TIMETABLE,
            stages={stage: (self._noting(stage), *TIMETABLE.stages.get(stage, ())) for stage in Stage},
            steps={step: (*TIMETABLE.steps.get(step, ()), self._noting(step)) for step in Step},
            subscribers=(lambda sim, fact: self.facts.append(fact),),
        )
        self.game = Game.new(bundle_with(content), timetable=timetable)

    def _noting(self, name):
        def rule(sim):
            if name is self.failing:
                standing.set_flag(sim, "half_done", on=True)
                raise BoundaryError("TEST_FAILURE", sim.phrase("notice.ledger_imbalance"))
            sim.pause_requested |= sim.now == self.pausing_at
            self.seen.append((sim.now, name))

        return rule

    def at(self, minute):
        return [name for when, name in self.seen if when == minute]

    def go_to(self, minute):
        wait(self.game, minute - self.game.minute)
        return self


def run_frames(game, seconds):
    game.pacer.resume()
    return sum(game.pacer.advance(20) for _ in range(seconds * 50))


def test_sys_time_001_thirty_seconds_are_an_hour():
    """SYS-TIME-001"""
    game = game_with()
    assert run_frames(game, 30) == 60
    assert game.minute == 360 + 60


@pytest.mark.parametrize("speed", [2, 4])
def test_sys_time_002_no_tick_is_lost_at_speed(speed):
    """SYS-TIME-002"""
    watcher = Watcher()
    watcher.game.pacer.set_speed(speed)
    run_frames(watcher.game, 30)
    assert [when for when, name in watcher.seen if name is Stage.MANA] == list(range(361, 361 + 60 * speed))
    assert watcher.game.digest() == wait(game_with(), 60 * speed).digest()


def test_sys_time_003_a_pause_holds_the_clock_and_banks_no_time():
    """SYS-TIME-003"""
    game = game_with()
    game.pacer.pause()
    assert game.pacer.advance(60_000) == 0
    game.pacer.resume()
    assert (game.pacer.advance(499), game.minute) == (0, 360)


def test_sys_time_004_midnight_turns_the_date_and_morning_runs_each_step_once():
    """SYS-TIME-004"""
    watcher = Watcher().go_to(1440)
    assert watcher.at(1440) == [Step.NEW_DATE, Step.HOURLY, *Stage]
    assert (watcher.game.top_bar().day, watcher.game.history.days()) == (2, [])
    watcher.go_to(SECOND_MORNING + 1)
    assert watcher.at(SECOND_MORNING) == [
        Step.FINISH_SERVICES,
        Step.CLOSE_BOOKS,
        Step.ARREARS,
        Step.DAY_SHIFT,
        Step.ACTION_POINTS,
        Step.INSPECTION_DRAW,
        Step.MORNING_EVENTS,
        Step.AUTOSAVE,
        Step.HOURLY,
        *Stage,
    ]
    assert watcher.at(SECOND_MORNING + 1) == list(Stage)
    assert [day.day for day in watcher.game.history.days()] == [1]


def test_rosters_and_the_night_shift_have_their_hours():
    watcher = Watcher().go_to(SECOND_MORNING)
    hours = {name: when % 1440 // 60 for when, name in watcher.seen}
    assert (hours[Step.DAY_ROSTER], hours[Step.NIGHT_ROSTER], hours[Step.NIGHT_SHIFT]) == (5, 17, 18)


def test_a_new_game_runs_only_the_opening_half_of_the_morning():
    assert Watcher().at(360) == [
        Step.DAY_SHIFT,
        Step.ACTION_POINTS,
        Step.INSPECTION_DRAW,
        Step.MORNING_EVENTS,
        Step.AUTOSAVE,
        Step.HOURLY,
    ]


def test_sys_time_005_a_backlog_over_two_hours_pauses_and_loses_no_tick():
    """SYS-TIME-005"""
    game = game_with()
    game.pacer.resume()
    assert game.pacer.advance((120 + 8) * 500) == 8
    assert not game.pacer.paused
    assert game.pacer.advance(9 * 500) == 8
    assert game.pacer.paused
    assert "lower speed" in game.top_bar().warning
    game.pacer.resume()
    while game.pacer.advance(0):
        assert not game.pacer.paused
    assert game.minute == 360 + 120 + 8 + 9


def test_sys_time_006_a_tick_that_asks_for_a_pause_is_the_frames_last():
    """SYS-TIME-006"""
    watcher = Watcher()
    watcher.pausing_at = 361
    watcher.game.pacer.resume()
    assert watcher.game.pacer.advance(5 * 500) == 1
    assert watcher.game.pacer.paused
    watcher.game.pacer.resume()
    assert watcher.game.pacer.advance(0) == 4


def failed_boundary():
    watcher = Watcher()
    watcher.failing = Step.DAY_SHIFT
    return watcher.go_to(SECOND_MORNING).game


def bankrupt():
    ruin = (
        "event.t.ruin: {title: T, text: T, trigger: morning, automatic_actions: [{add_ledger_entry: {gold: -900000}}]}"
    )
    return wait(game_with(ruin), 3 * 1440)


@pytest.mark.parametrize(("halted_game", "halt"), [(failed_boundary, "boundary_failed"), (bankrupt, "bankrupt")])
def test_sys_time_007_nothing_gets_past_a_halt(halted_game, halt):
    """SYS-TIME-007"""
    game = halted_game()
    before = (game.minute, game.digest())
    assert game.top_bar().halt == halt
    game.pacer.set_speed(4)
    game.pacer.resume()
    assert game.pacer.advance(60_000) == 0
    game.step()
    assert (game.minute, game.digest()) == before
    assert game.minute % 1440 == 360


@pytest.mark.parametrize(("running", "booked_at", "business_day"), [(True, SECOND_MORNING, 2), (False, 1799, 1)])
def test_sys_time_008_a_command_belongs_to_its_effective_minute(running, booked_at, business_day):
    """SYS-TIME-008"""
    watcher = Watcher(GIFT).go_to(SECOND_MORNING - 1)
    game = watcher.game
    if running:
        game.pacer.resume()
    receipt = game.submit(ChooseEventOption(instance_id=game.dialog().instance_id, choice="take"))
    assert receipt.pending == running
    game.step()
    (entry,) = [entry for entry in game._sim.state.ledger_entries.entries if entry.amount == 777]
    (fact,) = [fact for fact in watcher.facts if fact.causation_command_id == receipt.command.command_id]
    assert (entry.absolute_minute, fact.absolute_minute, entry.business_day) == (booked_at, booked_at, business_day)
    without_gift = wait(game_with(GIFT), 1440)._sim.state.days.entries[0].totals["revenue"]
    assert game._sim.state.days.entries[0].totals["revenue"] - without_gift == (0 if running else 777)


def test_sys_time_009_a_retry_finishes_the_held_minute_once():
    """SYS-TIME-009"""
    watcher = Watcher().go_to(SECOND_MORNING - 1)
    game, watcher.failing = watcher.game, Step.ACTION_POINTS
    game.pacer.resume()
    order = game.submit(CloseFacility(facility_id=game.snapshot().rooms[0].id))
    game.step()
    done = [Step.FINISH_SERVICES, Step.CLOSE_BOOKS, Step.ARREARS, Step.DAY_SHIFT]
    assert watcher.at(SECOND_MORNING) == done
    assert "half_done" not in game._sim.state.standing.flags

    game.submit(RetryBoundary())
    assert (game.top_bar().halt, watcher.at(SECOND_MORNING)) == ("boundary_failed", done)

    watcher.failing = None
    assert game.submit(RetryBoundary()).ok
    rest = [Step.ACTION_POINTS, Step.INSPECTION_DRAW, Step.MORNING_EVENTS, Step.AUTOSAVE, Step.HOURLY, *Stage]
    assert (game.minute, game.halted, watcher.at(SECOND_MORNING)) == (SECOND_MORNING, False, done + rest)
    assert len(game.history.days()) == 1
    assert [fact.event_type for fact in watcher.facts if fact.causation_command_id == order.command.command_id] == [
        Fact.FACILITY_STATE_CHANGED
    ]
    assert (
        sum(f.event_type is Fact.TIME_MINUTE_ADVANCED and f.absolute_minute == SECOND_MORNING for f in watcher.facts)
        == 1
    )
    assert not game.submit(RetryBoundary()).ok


def test_books_that_do_not_balance_halt_the_morning_until_they_are_recounted(tmp_path):
    game, sound = wait(game_with(), 1000), wait(game_with(), 1440)
    game._sim.state.ledger.balances["PLAYER_CASH"] += 5
    wait(game, 440)
    assert (game.top_bar().halt, game.history.days()) == ("boundary_failed", [])
    assert [record.code for record in game.history.diagnostics() if record.severity == "critical"] == [
        "LEDGER_IMBALANCE"
    ]
    game.saver.save(tmp_path / "held")
    game = Game.load(game.bundle, tmp_path / "held")
    assert game.submit(RetryBoundary()).ok
    assert (game.top_bar().gold, game.history.days()) == (sound.top_bar().gold, sound.history.days())


def test_sys_rng_001_a_seed_and_its_commands_decide_every_hour(core):
    """SYS-RNG-001"""

    def hours(seed, closing=0):
        game = play(recorded(Game.new(core, seed)), 200)
        game.submit(CloseFacility(facility_id=game.snapshot().rooms[closing].id))
        return [it for it in play(game, 1240).recorder.entries if isinstance(it, Hour)]

    assert len(hours(7)) == 24
    assert hours(7) == hours(7)
    assert not set(hours(7)) & set(hours(8))
    assert hours(7, closing=1)[:3] == hours(7)[:3]
    assert hours(7, closing=1)[3] != hours(7)[3]


def test_looking_changes_nothing(core):
    game = play(Game.new(core), 900)
    before = game.digest()
    game.set_language("ja")
    assert game.snapshot().people
    assert game.history.pages()
    assert game.check(CloseFacility(facility_id=game.snapshot().rooms[0].id)).ok
    game.pacer.set_speed(4)
    assert game.digest() == before


def test_a_snapshot_is_replaced_only_by_a_change():
    game = game_with()
    first = game.snapshot()
    assert game.snapshot() is first
    game.step()
    assert game.snapshot().version > first.version
    assert first.top_bar.minute == 360
