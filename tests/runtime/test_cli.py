"""`thetree run`, `inspect` and `play --replay`, as a player types them."""

import json
import re
from contextlib import nullcontext
from functools import cache
from pathlib import Path

import pygame
import pytest
from typer.testing import CliRunner

from tests.platforms import not_on_windows
from tests.runtime.saves.keeping import busy_game, contents, edit_manifest, edit_state, first, inn
from tests.runtime.saves.test_content import changed_inn
from tests.support import bundle_with, wait, write_pack
from thetree import bundles
from thetree.cli import make_app, options
from thetree.game import Game
from thetree.saves.replays.file import read_replay, write_replay
from treeschema.bundle import encode_bundle
from treeschema.commands import PurchaseMaterials

encoded_inn = cache(lambda: encode_bundle(inn()))
read_bundle = bundles.read_bundle
SHORT_STORY = """
event.t.last: {title: Last, text: Last., trigger: anytime, automatic_actions: [{end_game: ending.t.fin}]}
ending.t.fin:
  title: The end
  text: It is over, on day {day}.
  outcome: won
  epilogues: {mira: {character: character.mira, text: Mira stays.}}
"""


@pytest.fixture
def thetree(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (built_in := tmp_path / "inn.bundle").write_bytes(encoded_inn())
    monkeypatch.setattr(options, "BUILT_IN_BUNDLE", built_in)
    monkeypatch.setattr(
        bundles, "read_bundle", lambda path, *rest: inn() if path == built_in else read_bundle(path, *rest)
    )
    return lambda *words: CliRunner().invoke(make_app(), list(map(str, words)), catch_exceptions=False)


@pytest.fixture
def run(thetree):
    return lambda *words: thetree("run", *words)


@pytest.fixture
def saved(thetree):
    game = busy_game()
    game.saver.save(Path("slot"))
    return game


def test_json_reports_the_game_and_a_save_carries_it_on(run):
    run("inn.bundle", "--minutes", 177, "--save", "slot")
    resumed = json.loads(run("--load", "slot", "--minutes", 200, "--format", "json").stdout)
    assert resumed == json.loads(run("--minutes", 377, "--format", "json").stdout)
    assert (resumed["minute"], resumed["day"], resumed["outcome"]) == (737, 1, "running")
    assert resumed["services_completed"] > 0


def test_text_prints_each_day(run):
    lines = run("--days", 1).stdout.splitlines()
    assert [line for line in lines if line.startswith("Day")] == ["Day 1"]
    assert lines[-1].startswith("Stopped on day 2 at 06:00")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["missing.bundle"], "No such file"),
        (["."], "is a folder"),
        (["--load", "nowhere"], "nowhere does not exist"),
        (["--load", "."], "no manifest.json"),
        pytest.param(["--load", "x" * 300], "too long", marks=not_on_windows("has other words for it")),
        (["--save", "."], "inn.bundle"),
        pytest.param(["--save", "inn.bundle"], "Not a directory", marks=not_on_windows("has other words for it")),
        (["--save", "inn.bundle/a/b"], "Not a directory"),
        (["--record", "inn.bundle"], "is not a replay, and has been left"),
        (["--record", "inn.bundle/a"], "Not a directory"),
        (["--record", "."], "is a folder"),
        (["--lang", "tlh"], "no language 'tlh'"),
    ],
)
def test_bad_input_is_named_before_any_play(run, words, cause):
    done = run(*words, "--days", 1)
    assert (done.exit_code, done.stdout) == (1, "")
    assert cause in done.stderr


@pytest.mark.parametrize(
    "words",
    [
        ["--days", 1, "--minutes", 1],
        ["--seed", 1, "--load", "x"],
        ["--days", -1],
        ["--replay", "x", "--days", 1],
        ["--replay", "x", "--load", "x"],
        ["--save", "slot", "--record", "slot/game.replay"],
    ],
)
def test_wrong_usage_exits_with_two(run, words):
    assert run(*words).exit_code == 2


def test_a_repair_is_told(run, saved):
    edit_state(Path("slot"), lambda state: state.ledger.balances.update(PLAYER_CASH=1))
    assert run("--load", "slot", "--minutes", 0).stderr.startswith("note: The save was repaired")


@pytest.mark.parametrize("start", [["--seed", 9], ["--load", "slot"]])
def test_a_recorded_run_replays_to_the_same_report(run, saved, start):
    words = ["--minutes", 200, "--autopilot", "random", "--content-filter", "fade", "--record", "a.replay"]
    recorded = run(*start, *words, "--format", "json")
    done = run("--replay", "a.replay", "--record", "b.replay", "--format", "json")
    assert (done.exit_code, done.stdout, done.stderr) == (0, recorded.stdout, "")
    assert Path("a.replay").read_bytes() == Path("b.replay").read_bytes()


def test_a_replay_that_goes_otherwise_says_where_and_why(run):
    run("--minutes", 130, "--record", "a.replay")
    text = Path("a.replay").read_text()
    Path("a.replay").write_text(text.replace('"seed":1', '"seed":2').replace(inn().content_digest, "other"))
    done = run("--replay", "a.replay", "--format", "json")
    assert (done.exit_code, json.loads(done.stdout)["diverged_at"]) == (1, 420)
    assert "warning: a.replay was recorded with another bundle" in done.stderr
    assert "error: a.replay diverges from this game by day 1 at 07:00" in done.stderr
    Path("a.replay").write_text(text.replace('"mod"', '"harvest_moon"'))
    assert "lacks: harvest_moon" in run("--replay", "a.replay").stderr


def test_play_hands_a_replay_over_and_records_what_follows(thetree, monkeypatch):
    write_replay(Path("a.replay"), busy_game().recorder.replay(hand_over_at=500))
    seen = []

    def player(game, *_, **__):
        seen.append((game.minute, game.pacer.paused))
        game.step()

    monkeypatch.setattr("thetree.cli.headless.play_for", player)
    assert thetree("play", "--replay", "a.replay", "--record", "b.replay").exit_code == 0
    assert (seen, read_replay(Path("b.replay")).end.minute) == ([(500, True)], 501)


def test_inspect_reports_and_changes_nothing(thetree, saved):
    before = contents(Path("slot"))
    report = json.loads(thetree("inspect", "slot", "--format", "json").stdout)
    assert (report["manifest"]["absolute_minute"], report["compute_digest"]) == (saved.minute, saved.digest())
    assert report["validate_world"]["violations"] == report["validate_ledger"]["faults"] == report["problems"] == []
    assert report["rebuild_derived_graphs"]["occupied_cells"] == 5
    assert report["export_balance_snapshot"]["gold"] == saved.top_bar().gold
    assert f"compute_digest: {saved.digest()}" in thetree("inspect", "slot").stdout
    assert contents(Path("slot")) == before


def test_inspect_traces_a_guest_a_task_and_a_command(thetree):
    game = busy_game()
    order = game.submit(PurchaseMaterials(quantity=1)).command.command_id
    game.saver.save(Path("slot"))
    guest, task = first(game._sim.state.guests), first(game._sim.state.workforce.tasks)
    words = ["inspect", "slot", "--entity", guest.id, "--guest", guest.id, "--task", task.id, "--command", order]
    report = json.loads(thetree(*words, "--format", "json").stdout)
    assert report["dump_entity"][f"guests.{guest.id}"]["needs"] == guest.needs
    assert f"movement.bodies.{guest.id}" in report["dump_entity"]
    assert report["trace_guest_decision"]["state"] == guest.state
    assert report["trace_task"]["staff"].keys() == game._sim.state.workforce.staff.keys()
    assert report["trace_command"]["recent_effects"][0]["event_type"] == "ledger_transaction_posted"
    assert "result: OK" in thetree(*words).stdout
    done = thetree("inspect", "slot", "--guest", "nobody")
    assert (done.exit_code, done.stderr) == (1, "error: slot has no guest 'nobody'\n")


def test_inspect_looks_into_a_save_that_will_not_open(thetree, saved):
    edit_state(Path("slot"), lambda state: state.ledger.opening_balances.update(PLAYER_CASH=1))
    done = thetree("inspect", "slot", "--format", "json")
    assert (done.exit_code, json.loads(done.stdout)["validate_ledger"]["faults"][0]) == (1, "debits and credits differ")


@pytest.mark.parametrize(("bundle", "cause"), [([], "lacks: harvest_moon 1"), (["gone.bundle"], "No such file")])
def test_inspect_shows_the_manifest_without_the_right_bundle(thetree, saved, bundle, cause):
    edit_manifest(Path("slot"), content_packs=[{"pack_id": "harvest_moon", "version": "1", "cosmetic": False}])
    done = thetree("inspect", "slot", *bundle)
    assert (done.exit_code, "absolute_minute: 660" in done.stdout, cause in done.stderr) == (1, True, True)


@pytest.mark.parametrize("command", ["run", "play"])
def test_a_game_without_a_window_prints_its_ending(thetree, command, monkeypatch):
    monkeypatch.setattr("thetree.view.display.seen_display", lambda: nullcontext(False))
    Path("short.bundle").write_bytes(encode_bundle(bundle_with(SHORT_STORY)))
    printed = thetree(command, "short.bundle").stdout
    assert "\nThe end\n\nIt is over, on day 1.\n" in printed
    assert "\nMira stays.\n" in printed
    assert json.loads(thetree("run", "short.bundle", "--format", "json").stdout)["ending"] == "ending.t.fin"


@pytest.mark.parametrize("other", [["--seed", 2], ["--autopilot", "none"], ["--minutes", 5]])
def test_save_refuses_another_game_before_any_play(run, other):
    run("--minutes", 30, "--save", "inn")
    before, done = contents(Path("inn")), run("--minutes", 30, *other, "--save", "inn")
    assert (done.exit_code, done.stdout, contents(Path("inn"))) == (1, "", before)
    assert "inn holds another game (seed 1, day 1)" in done.stderr


def test_a_script_can_be_run_again_until_its_save_is_played_on(run):
    for minutes in (10, 10, 20):
        assert run("--minutes", minutes, "--save", "inn", "--record", "a.replay").exit_code == 0
        assert run("--load", "inn", "--minutes", 5, "--save", "later").exit_code == 0
    assert [run("--replay", "a.replay", "--save", "again").exit_code for _ in range(2)] == [0, 0]
    assert run("--load", "inn", "--minutes", 1, "--save", "inn").exit_code == 0
    assert run("--minutes", 30, "--save", "inn").exit_code == 1


def test_a_game_that_has_lost_something_is_saved_only_elsewhere(run, saved):
    Path("less.bundle").write_bytes(encode_bundle(changed_inn()))
    before, words = contents(Path("slot")), ["less.bundle", "--load", "slot", "--minutes", 1, "--save"]
    done = run(*words, "slot")
    assert (done.exit_code, done.stdout, contents(Path("slot"))) == (1, "", before)
    assert "“Diner” is no longer in the game" in done.stderr
    assert [run(*words, "copy").exit_code for _ in range(2)] == [0, 0]


@pytest.mark.parametrize("command", [["run", "--load"], ["inspect"], ["screenshot", "-o", "a.png", "--load"]])
def test_a_bad_save_is_refused_with_the_backups_that_open(thetree, saved, command):
    saved.saver.save(Path("slot"))
    edit_state(Path("slot"), lambda state: setattr(state.goods, "materials", -1))
    done = thetree(*command, "slot")
    assert done.exit_code == 1
    assert re.search(r"a backup from day 1 at 11:00 opens: --load .*\.slot\.backups.1", done.stderr)


def test_play_arrives_at_a_replays_last_state_under_other_rules(thetree, monkeypatch):
    game, seen = Game.new(inn()), []
    game._sim.state.goods.materials += 1
    replay = wait(game, 130).recorder.replay()
    replay.start.rules_digest = "earlier"
    write_replay(Path("a.replay"), replay)
    monkeypatch.setattr("thetree.view.display.seen_display", lambda: nullcontext(False))
    monkeypatch.setattr("thetree.cli.headless.play_for", lambda game, *_, **__: seen.append(game.digest()))
    told = thetree("play", "--replay", "a.replay").stderr
    assert (seen, "version of the game's rules" in told, "bundle" in told) == ([game.digest()], True, False)


def test_play_opens_a_save_through_the_menu_and_records_the_game_that_is_chosen(thetree, saved, monkeypatch):
    saved.saver.save(Path("slot"))
    Path("slot/world.bin").write_bytes(b"")

    def choose_the_backup(window, *_):
        window.session.load(window.session.notes["backups"][0].path)
        window.native.destroy()

    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr("thetree.view.display.seen_display", lambda: nullcontext(pygame.init()))
    monkeypatch.setattr("thetree.view.window.Window.run", choose_the_backup)
    assert thetree("play", "inn.bundle", "--load", "slot", "--record", "a.replay").exit_code == 0
    assert read_replay(Path("a.replay")).end.digest == saved.digest()


@pytest.mark.parametrize("words", [("screenshot", "-o", "mod/a.png"), ("run", "--record", "mod/new.yaml")])
def test_no_output_lands_among_a_packs_files(thetree, words):
    pack = write_pack(Path("mod"), "")
    (pack / "a.png").write_bytes(b"art")
    before = contents(pack)
    assert (thetree(*words, "--minutes", 1).exit_code, contents(pack)) == (1, before)


def test_a_difficulty_and_a_scenario_are_found_by_their_short_names(run):
    def digest(*words):
        return json.loads(run("--minutes", 0, "--format", "json", *words).stdout)["digest"]

    assert digest() == digest("--difficulty", "Normal", "--scenario", "lantern-night") != digest("--difficulty", "hard")
    assert digest("--scenario", "sandbox") == digest("--scenario", "scenario.sandbox") != digest()
    assert "it has easy, normal, hard" in run("--difficulty", "grim").stderr
    assert run("--load", "slot", "--scenario", "sandbox").exit_code == 2
