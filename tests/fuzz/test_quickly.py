"""A few seeds of each trial. `tests/long` has many."""

import pytest

from tests.fuzz import file_trials, mod_trials
from tests.fuzz.editor_trial import try_the_editor
from tests.fuzz.ordeal import watchdog
from tests.fuzz.pack_trial import try_a_pack
from tests.fuzz.tool_trial import try_the_tools

SEEDS = {
    file_trials.try_a_spoiled_pack: 6,
    file_trials.try_a_spoiled_bundle: 6,
    file_trials.try_a_spoiled_save: 16,
    file_trials.try_a_spoiled_replay: 8,
    mod_trials.try_a_spoiled_package: 4,
    mod_trials.try_a_spoiled_po_file: 4,
    mod_trials.try_a_spoiled_workbook: 6,
}


@pytest.mark.parametrize("seed", range(4))
def test_a_pack_that_validates_plays(tmp_path, seed):
    with watchdog():
        assert len(try_a_pack(tmp_path, seed, minutes=240, drawn=True)) > 20


@pytest.mark.parametrize("trial", SEEDS)
def test_a_spoiled_file_is_refused_or_plays(tmp_path, trial):
    assert file_trials.outcomes(trial, tmp_path, range(SEEDS[trial])).keys() == {"played", "refused"}


def test_a_pack_that_validates_goes_through_every_tool(tmp_path):
    with watchdog():
        try_the_tools(tmp_path, 0)


def test_the_editor_answers_in_a_file_that_is_half_typed(tmp_path):
    with watchdog():
        assert try_the_editor(tmp_path, 0)
