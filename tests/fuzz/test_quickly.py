"""A few seeds of each trial. `tests/long` has many."""

import pytest

from tests.fuzz import file_trials
from tests.fuzz.ordeal import watchdog
from tests.fuzz.pack_trial import try_a_pack

SEEDS = {
    file_trials.try_a_spoiled_pack: 6,
    file_trials.try_a_spoiled_bundle: 6,
    file_trials.try_a_spoiled_save: 16,
    file_trials.try_a_spoiled_replay: 8,
}


@pytest.mark.parametrize("seed", range(4))
def test_a_pack_that_validates_plays(tmp_path, seed):
    with watchdog():
        assert len(try_a_pack(tmp_path, seed, minutes=240, drawn=True)) > 20


@pytest.mark.parametrize("trial", SEEDS)
def test_a_spoiled_file_is_refused_or_plays(tmp_path, trial):
    assert file_trials.outcomes(trial, tmp_path, range(SEEDS[trial])).keys() == {"played", "refused"}
