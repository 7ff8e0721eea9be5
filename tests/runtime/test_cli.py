"""`thetree run`, as a player types it."""

import json

import pytest
from typer.testing import CliRunner

from tests.support import core_bytes
from thetree.cli import app, options


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "core.bundle").write_bytes(core_bytes())
    monkeypatch.setattr(options, "BUILT_IN_BUNDLE", tmp_path / "core.bundle")
    return lambda *words: CliRunner().invoke(app, ["run", *map(str, words)], catch_exceptions=False)


def test_json_reports_the_game_and_a_save_carries_it_on(run):
    run("--minutes", 777, "--save", "slot")
    resumed = json.loads(run("--load", "slot", "--minutes", 900, "--format", "json").stdout)
    assert resumed == json.loads(run("--minutes", 1677, "--format", "json").stdout)
    assert (resumed["minute"], resumed["day"], resumed["outcome"]) == (2037, 2, "running")
    assert resumed["services_completed"] > 0


def test_text_prints_each_day(run):
    lines = run("--days", 2).stdout.splitlines()
    assert [line for line in lines if line.startswith("Day")] == ["Day 1", "Day 2"]
    assert lines[-1].startswith("Stopped on day 3 at 06:00")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["missing.bundle"], "No such file"),
        (["."], "is a folder"),
        (["--load", "nowhere"], "nowhere does not exist"),
        (["--load", "."], "no manifest.json"),
        (["--save", "."], "core.bundle"),
        (["--save", "core.bundle"], "Not a directory"),
        (["--lang", "tlh"], "no language 'tlh'"),
    ],
)
def test_bad_input_is_named(run, words, cause):
    done = run(*words, "--minutes", 1)
    assert (done.exit_code, done.stdout) == (1, "")
    assert cause in done.stderr


@pytest.mark.parametrize("words", [["--days", 1, "--minutes", 1], ["--seed", 1, "--load", "x"], ["--days", -1]])
def test_wrong_usage_exits_with_two(run, words):
    assert run(*words).exit_code == 2
