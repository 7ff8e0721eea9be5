"""The inn that `thetree bench` times. Nothing here is timed."""

import json
from dataclasses import replace
from functools import cache
from importlib import import_module

from typer.testing import CliRunner

from packc.api import build_bundle
from tests.support import CACHE, CROWDED_INN, bundle_with
from thetree.benchmark import measure
from thetree.benchmark.tally import FLOORS
from thetree.cli import make_app
from thetree.projections.probes import limits_reached
from treeschema.bundle import decode_bundle


@cache
def bench_bundle():
    return decode_bundle(build_bundle([CROWDED_INN], CACHE))


@cache
def whole_day():
    return measure(bench_bundle(), 1, 1440)


def run_bench(monkeypatch, load, *words):
    result = replace(whole_day()[0], load=load)
    monkeypatch.setattr(import_module("thetree.cli.bench"), "measure", lambda *_: (result, None))
    return CliRunner().invoke(make_app(), ["bench", *words], catch_exceptions=False)


def test_the_load_is_real_and_keeps_the_invariants():
    """PERF-MVP-001"""
    result, game = whole_day()
    assert result.load.shortfalls() == {}
    assert (game.halted, len(game.history.days()), game.violations()) == (False, 1, [])
    assert [record.code for record in game.history.diagnostics() if record.severity == "critical"] == []
    assert game.project(limits_reached) == []


def test_each_part_of_the_load_is_counted_from_the_game():
    """In an inn that lacks those parts, they come to nothing."""
    quiet = measure(bundle_with(), 1, 60)[0].load
    assert (quiet.events_answered, quiet.inspections, quiet.shortage_minutes, quiet.brownout_minutes) == (0, 0, 0, 0)
    busy = whole_day()[0].load
    assert busy.wanted_hauls < busy.open_hauls, "goods on their way to a store are not wanted by a room"
    assert busy.shift_changes == 2 * busy.staff, "in a day, everyone comes on duty once and goes off once"
    assert busy.brownout_minutes <= busy.shortage_minutes <= 240


def test_its_events_have_conditions_and_those_that_ask_have_choices():
    events = [it for key, it in bench_bundle().registry.events.items() if key.startswith("event.load.")]
    recurring = [it for it in events if it.trigger == "scheduled"]
    assert len(recurring) >= 10
    assert all(it.conditions for it in recurring)
    assert sum(len(it.choices) >= 2 for it in recurring) >= 6


def test_the_command_prints_the_load_and_keeps_the_keys_of_its_json(monkeypatch):
    load = whole_day()[0].load
    table, as_json = run_bench(monkeypatch, load), run_bench(monkeypatch, load, "--format", "json")
    assert (table.exit_code, as_json.exit_code) == (0, 0)
    assert f"Wanted hauls {load.wanted_hauls} a day needs 200" in " ".join(table.stdout.split())
    figures = json.loads(as_json.stdout)
    assert figures.keys() >= {"guests", "staff", "facilities", "services_completed", *FLOORS}
    assert figures["tick_ms"].keys() == {"mean", "p95", "max"}


def test_a_whole_day_fails_if_any_part_of_its_load_is_under_its_floor(monkeypatch):
    for name, floor in FLOORS.items():
        light = replace(whole_day()[0].load, **{name: floor - 1})
        assert light.shortfalls() == {name: floor}
    failed = run_bench(monkeypatch, replace(whole_day()[0].load, wanted_hauls=199))
    assert failed.exit_code == 1
    assert "wanted hauls under 200" in failed.output
    assert run_bench(monkeypatch, light, "--minutes", "60").exit_code == 0


def test_the_scale_multiplies_the_people():
    result, game = measure(bench_bundle(), 3, 1)
    assert result.load.guests >= 600
    assert result.load.staff_on_duty >= 150
    assert game.violations() == []
