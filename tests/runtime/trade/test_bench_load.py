"""The inn that `thetree bench` times. Nothing here is timed."""

from functools import cache

from packc.api import build_bundle
from tests.support import CROWDED_INN
from thetree.benchmark import measure
from treeschema.bundle import decode_bundle


@cache
def bench_bundle():
    return decode_bundle(build_bundle([CROWDED_INN]))


def test_the_load_is_real_and_keeps_the_invariants():
    """PERF-MVP-001"""
    result, game = measure(bench_bundle(), 1, 1440)
    assert result.guests >= 200
    assert result.staff >= 50
    assert result.facilities >= 150
    assert result.queue_places >= 500
    assert result.open_hauls >= 200
    assert result.scheduled_events >= 50
    assert result.services_completed >= 1500
    assert result.hauls_completed >= 500
    assert result.hours_without_construction == 0
    assert (game.halted, len(game.history.days()), game.violations()) == (False, 1, [])
    assert [record.code for record in game.history.diagnostics() if record.severity == "critical"] == []


def test_the_scale_multiplies_the_people():
    result, game = measure(bench_bundle(), 3, 1)
    assert result.guests >= 600
    assert result.staff >= 150
    assert game.violations() == []
