"""Difficulties and scenarios."""

import pytest

from tests.support import bundle_with, core_bundle
from thetree.game import Game
from thetree.playback import play_back
from thetree.projections import building, progress, terms
from thetree.saves.errors import SaveError
from treeschema.commands import AdvanceRank
from treeschema.setup import Setup, in_force

DAY = 1440
MOD = """
difficulty.mod.grim:
  display_name: Grim
  description: Grim.
  flags: [grim]
  starting_gold_percent: 50
  costs_percent: 200
  score_percent: 200
scenario.mod.dash:
  display_name: Dash
  description: Quick.
  start: {gold: 1000, reputation: 40, heat: 30, layout: layout.mod.hut}
  story: [event.mod.own]
  days: 1
  goals: [{has_flag: ready}]
  won_ending: ending.mod.won
  lost_ending: ending.mod.lost
  defeats:
    caught: {text: Being caught, conditions: [{has_flag: caught}], ending: ending.mod.caught}
  score:
    won: {text: Won, points: 100, won: true}
    day: {text: "Day {day}", points: day * 10}
    never: {text: Never, points: 5, conditions: [{gold: {gte: 999999}}]}
scenario.mod.race:
  extends: scenario.mod.dash
  wins_early: true
scenario.mod.broke:
  display_name: Broke
  description: No money, and no matter.
  start: {gold: 0, layout: layout.mod.hut}
  bankruptcy: false
layout.mod.hut:
  entrance: {x: -3, y: 0}
  fixtures:
    ground: {fixture: fixture.way.corridor, x: -3, to_x: 3, y: 0}
  rooms: {}
  staff:
    porter: {role: role.porter}
event.mod.own.opening:
  title: Own
  text: Own.
  trigger: morning
  foreground: false
event.mod.owner:
  title: Shared
  text: Shared.
  trigger: morning
  foreground: false
  conditions: [{has_flag: grim}]
event.mod.marks:
  title: Marks
  text: Marks.
  trigger: anytime
  foreground: false
  conditions: [{gold: {gte: 999999}}]
  automatic_actions: [{set_flag: ready}, {set_flag: caught}]
ending.mod.won: {title: Won, text: Won., outcome: won}
ending.mod.lost: {title: Lost, text: Lost., outcome: lost}
ending.mod.caught: {title: Caught, text: Caught., outcome: lost}
"""
REMOVABLE = "removable: true\n"
GRIM_DASH = Setup("difficulty.mod.grim", "scenario.mod.dash")


def start(setup=GRIM_DASH, *flags):
    game = Game.new(bundle_with(MOD, REMOVABLE), setup=setup)
    game._sim.state.standing.flags |= dict.fromkeys(flags, game.minute)
    return game


def run(game, minutes):
    for _ in range(minutes):
        game.step()
    return game


def ending_of(game):
    return (it := game.project(progress.ending)) and (it.definition_id, it.minute)


def test_normal_changes_nothing_and_is_what_a_game_gets_unasked():
    content = core_bundle().registry
    assert in_force(content, Setup()).definitions == content.definitions
    assert Game.new(core_bundle()).setup == Setup("difficulty.normal", "scenario.lantern_night")


@pytest.mark.parametrize(
    "figure",
    [
        lambda it: -it.economy_balance.starting_gold,
        lambda it: it.economy_balance.rises.rent.at(14, 3),
        lambda it: it.roles["role.cook"].base_wage,
        lambda it: it.facilities["facility.food.cafeteria"].maintenance_gold,
        lambda it: it.facilities["facility.food.cafeteria"].wear_per_service,
        lambda it: sum(guest.expected_quality or 0 for guest in it.guests.values()),
        lambda it: it.authority_balance.odds.heat_percent,
        lambda it: it.authority_balance.penalties.fine_per_point,
        lambda it: it.raids["raid.wardens"].waves[0].threat_strength,
    ],
)
def test_each_of_cores_difficulties_is_harsher_than_the_last(figure):
    easy, normal, hard = (
        figure(in_force(core_bundle().registry, Setup(f"difficulty.{it}"))) for it in ("easy", "normal", "hard")
    )
    assert easy < normal < hard


def test_a_game_starts_as_its_scenario_and_difficulty_say():
    game = start()
    bar = game.top_bar()
    assert (bar.gold, bar.reputation, bar.heat, game.snapshot().rooms) == (500, 40, 30, ())
    assert set(game.history.events_happened()) == {"event.mod.own.opening", "event.mod.owner"}
    assert not game.violations()


def test_a_scenarios_story_stays_out_of_the_others():
    assert set(start(Setup("difficulty.mod.grim")).history.events_happened()) == {"event.mod.owner"}


def test_higher_costs_are_paid():
    usual, grim = (run(start(Setup(it, "scenario.mod.dash")), DAY) for it in ("", "difficulty.mod.grim"))
    assert 500 - grim.top_bar().gold > 1.5 * (1000 - usual.top_bar().gold) > 0


@pytest.mark.parametrize(
    ("scenario", "flags", "ending", "after"),
    [
        ("dash", ["ready"], "won", DAY),
        ("dash", [], "lost", DAY),
        ("dash", ["ready", "caught"], "caught", 60),
        ("race", ["ready"], "won", 60),
    ],
)
def test_the_terms_are_judged(scenario, flags, ending, after):
    game = start(Setup("", f"scenario.mod.{scenario}"), *flags)
    due = game.minute + after
    assert ending_of(run(game, after - 1)) is None
    assert ending_of(run(game, 1)) == (f"ending.mod.{ending}", due)


def test_the_score_is_itemised_and_stays_as_it_was_at_the_ending():
    game = run(start(Setup("difficulty.mod.grim", "scenario.mod.race"), "ready"), DAY)
    assert game.project(terms.score) == terms.ScoreView((("Won", 100), ("Day 1", 10), ("Difficulty: 200%", 110)), 220)
    assert run(start(Setup("", "scenario.mod.dash"), "caught"), 60).project(terms.score).lines == (("Day 1", 10),)


def test_without_bankruptcy_debts_end_nothing():
    game = run(start(Setup("", "scenario.mod.broke")), 4 * DAY)
    assert game.top_bar().debt
    assert not (game.halted or game.ended)


def test_the_sandbox_has_no_terms_no_campaign_and_no_locks():
    game = Game.new(core_bundle(), setup=Setup(scenario="scenario.sandbox"))
    assert game.project(terms.terms) is None
    assert game.dialog() is None
    assert all(it.unlocked for it in game.project(building.palette))
    assert game.submit(AdvanceRank(rank=2)).ok
    assert game._sim.content.events["event.finale.the_reckoning"].trigger == "scheduled"


def test_the_choice_is_in_the_digest_a_save_and_a_replay(tmp_path):
    game = run(start(), 90)
    assert game.digest() != run(start(Setup("difficulty.mod.grim", "scenario.mod.race")), 90).digest()
    game.saver.save(tmp_path / "save")
    loaded, replay = Game.load(game.bundle, tmp_path / "save"), game.recorder.replay()
    replayed = Game.at_start_of(game.bundle, replay)
    assert not play_back(replayed, replay).describe()
    assert loaded.setup == replayed.setup == GRIM_DASH
    assert run(loaded, DAY).digest() == run(game, DAY).digest()


def test_a_game_goes_on_without_terms_when_its_mod_is_removed(tmp_path):
    game = run(start(), 90)
    game.saver.save(tmp_path / "save")
    loaded = Game.load(bundle_with(core_events=True), tmp_path / "save")
    assert all(any(name in loss for loss in loaded.saver.losses()) for name in ("Grim", "Dash"))
    assert loaded.project(terms.terms) is None
    assert "event.ch01.the_keys" not in run(loaded, DAY).history.events_happened()
    loaded.saver.save(tmp_path / "again")
    assert not Game.load(bundle_with(core_events=True), tmp_path / "again").saver.losses()
    with pytest.raises(SaveError, match=r"was played with 'difficulty\.mod\.grim'"):
        Game.at_start_of(bundle_with(), game.recorder.replay())


def test_a_finished_game_keeps_its_score_when_its_mod_is_removed(tmp_path):
    game = run(start(GRIM_DASH, "caught"), 60)
    game.saver.save(tmp_path / "save")
    assert Game.load(bundle_with(core_events=True), tmp_path / "save").project(terms.score).total == 20


def test_a_save_and_a_replay_follow_a_rename(tmp_path):
    game = run(start(), 90)
    game.saver.save(tmp_path / "save")
    renames = "renamed: {difficulty.mod.grim: difficulty.mod.dire, scenario.mod.dash: scenario.mod.run}\n"
    bundle = bundle_with(MOD.replace("mod.grim", "mod.dire").replace("mod.dash", "mod.run"), REMOVABLE + renames)
    loaded = Game.load(bundle, tmp_path / "save")
    assert not loaded.saver.losses()
    assert loaded.setup == Setup("difficulty.mod.dire", "scenario.mod.run")
    assert Game.at_start_of(bundle, game.recorder.replay()).setup == loaded.setup
