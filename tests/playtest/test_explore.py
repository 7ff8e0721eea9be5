import json
import os
import re
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import msgspec
import pytest
from distributed import LocalCluster

from tests.platforms import not_on_windows
from tests.playtest.stage import command, compiled, write_mod
from tests.runtime.story.writing import event
from treec.emit.bundle import make_bundle
from treec.playtest import report_page, report_text
from treec.playtest.explore import explore
from treec.playtest.report import make_report
from treec.playtest.scope import Scope
from treec.playtest.workers import executor

STORY = (
    event(
        "fork",
        "choices:",
        "  plain: {text: Plain}",
        "  song: {text: '<script>alert(1)</script>', actions: [{add_value: {reputation: 47}}]}",
        "  door: {text: Door, actions: [{schedule_event: {event: event.t.behind, after_minutes: 1200}}]}",
        "  dear: {text: Dear, cost: {gold: 7000}, actions: [{schedule_event: {event: event.t.bought}}]}",
        "  lost: {text: Lost, conditions: [{has_flag: old}]}",
    )
    + event("behind", trigger="scheduled")
    + event("bought", trigger="scheduled")
    + event("fame", "conditions: [{reputation: {gte: 80}}]", trigger="anytime")
    + event("late", "conditions: [{day: {gte: 30}}]")
    + "guest.t.rare: {extends: guest.pilgrim, conditions: reputation >= 90}\n"
    + event("summons", "conditions: day >= 50", "automatic_actions: [{spawn_guest: {guest: guest.t.rare}}]")
    + event("rarity", "participants: {who: {guest: guest.t.rare}}", trigger="anytime")
    + "facility.t.folly: {extends: facility.food.cafeteria, conditions: day >= 40}\n"
    + event("folly", "conditions: entity_exists(facility.t.folly)")
    + event("off", "disabled: true", "automatic_actions: [{set_flag: old}]")
    + event("sequel", "conditions: [{has_flag: old}]")
    + event("broken", "automatic_actions: [{add_ledger_entry: {gold: -9000, if_short: fail}}]")
)
RUNS = 8


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    return compiled(tmp_path_factory.mktemp("story"), STORY)


def explored(pool, content):
    scope = Scope(content, make_bundle(content))
    return make_report(scope, [*explore(pool, scope, range(1, RUNS + 1), days=1, round_size=2)])


@pytest.fixture(scope="module")
def report(content):
    with ThreadPoolExecutor(1) as pool:
        return explored(pool, content)


def test_it_takes_every_choice_that_it_can_and_counts_what_follows(report):
    fork, behind = report.events["event.t.fork"], report.events["event.t.behind"]
    assert [it.status for it in fork.choices.values()] == ["seen", "seen", "seen", "not_seen", "impossible"]
    assert (fork.games, sum(it.times for it in fork.choices.values())) == (RUNS, RUNS)
    assert (behind.games, behind.first_day) == (fork.choices["door"].games, 2)
    assert {name: it.games for name, it in report.autopilots.items()} == {
        "careful": 3,
        "greedy": 3,
        "none": 1,
        "random": 1,
    }
    assert report.events["event.t.broken"].games_with_failed_actions == RUNS


@pytest.mark.parametrize(
    ("name", "status", "words"),
    [
        ("fame", "not_seen", "needs reputation 80 or more; the best of 8 games reached 62; it is raised by `event.t.f"),
        ("late", "not_seen", "needs day 30 or more; no game went beyond day 2"),
        ("bought", "not_seen", "by `event.t.fork` (choice `dear`, always closed: it needs gold 7,000 or more)"),
        ("off", "impossible", "it is disabled"),
        ("sequel", "impossible", "only by way of what is disabled: `event.t.off`"),
    ],
)
def test_what_was_not_seen_comes_with_its_blocker(report, name, status, words):
    found = report.events[f"event.t.{name}"]
    assert found.status == status
    assert words in found.blockers[0]
    assert found.blockers[0] in report_text.render(report)


@pytest.mark.parametrize(("name", "words"), [("rarity", "needs reputation 90 or more"), ("folly", "needs day 40")])
def test_the_conditions_of_a_guest_or_a_room_that_never_came_are_blockers(report, name, words):
    absent, cause = report.events[f"event.t.{name}"].blockers
    assert ("to be at the inn" in absent, cause[: len(words)]) == (True, words)


def test_a_choice_that_was_too_dear_says_by_how_much(report):
    (blocker,) = report.events["event.t.fork"].choices["dear"].blockers
    assert blocker.startswith("needs gold 7,000 or more; the best of 8 games reached 1,000 with its event open")


def test_a_writers_text_stays_text_in_a_page_that_needs_no_other_file(report):
    page = report_page.render(report)
    assert "&lt;script&gt;alert(1)" in page
    assert page.count("<script") == 1
    assert not re.search(r'src=|url\(|href="[^#]', page)


def test_a_folder_whose_name_is_not_unicode_still_has_its_page(report):
    assert b"packc reach event.t.late" in report_page.render(report, [Path("caf\udce9")]).encode()


def test_the_result_is_the_same_on_three_workers_and_on_a_cluster(content, report):
    with executor(3, None) as pool:
        assert explored(pool, content) == report
    options = {"host": "127.0.0.1", "dashboard_address": None, "processes": False, "protocol": "tcp://"}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster,
        executor(None, cluster.scheduler_address) as pool,
    ):
        assert msgspec.json.encode(explored(pool, content)) == msgspec.json.encode(report)


@not_on_windows("has no process groups to signal")
def test_ctrl_c_keeps_the_games_that_are_over(tmp_path):
    write_mod(tmp_path, STORY)
    words = command("packc", "explore", "mod", "--runs", 100, "--days", 1, "--format", "json")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(words, cwd=tmp_path, start_new_session=True, **pipes) as process:
        assert process.stderr.readline() == "10 of 100 games\n"
        os.killpg(process.pid, signal.SIGINT)
        output, complaints = process.communicate(timeout=60)
    found = json.loads(output)
    assert (found["interrupted"], 10 <= found["runs"] < 100, "Traceback" in complaints) == (True, True, False)
