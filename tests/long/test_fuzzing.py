"""Many seeds of the trials in `tests/fuzz`. A failure names its seed, and what was spoiled."""

import pytest

from tests.fuzz import file_trials, mod_trials
from tests.fuzz.editor_trial import try_the_editor
from tests.fuzz.ordeal import watchdog
from tests.fuzz.pack_trial import try_a_pack
from tests.fuzz.proof_trial import try_the_proofs
from tests.fuzz.tool_trial import try_the_economy, try_the_tools
from tests.fuzz.valid_packs import every_word, valid_pack, words_in

BATCH = 100
BATCHES = {
    file_trials.try_a_spoiled_pack: 3,
    file_trials.try_a_spoiled_bundle: 3,
    file_trials.try_a_spoiled_save: 30,
    file_trials.try_a_spoiled_replay: 4,
    mod_trials.try_a_spoiled_package: 2,
    mod_trials.try_a_spoiled_po_file: 1,
    mod_trials.try_a_spoiled_workbook: 1,
}
PACKS = range(200)


@pytest.mark.parametrize("seed", PACKS)
def test_a_pack_that_validates_plays(tmp_path, seed):
    with watchdog():
        assert try_a_pack(tmp_path, seed, minutes=500 if seed % 4 else 1500, drawn=seed % 3 == 1)


@pytest.mark.parametrize("seed", PACKS)
def test_nothing_that_is_called_impossible_happens(tmp_path, seed):
    assert try_the_proofs(tmp_path, seed, games=2).refuted == {}


@pytest.mark.parametrize("seed", PACKS[:40])
def test_a_pack_that_validates_goes_through_every_tool(tmp_path, seed):
    with watchdog(120):
        try_the_tools(tmp_path, seed)


@pytest.mark.parametrize("seed", range(BATCH))
def test_any_economy_that_validates_is_worked_out(tmp_path, seed):
    with watchdog():
        try_the_economy(tmp_path, seed)


@pytest.mark.parametrize("seed", range(BATCH))
def test_the_editor_answers_in_a_file_that_is_half_typed(tmp_path, seed):
    with watchdog():
        assert try_the_editor(tmp_path, seed)


def test_those_packs_hold_every_kind_trigger_condition_and_action(tmp_path):
    unmet = every_word()
    for seed in PACKS:
        if unmet:
            unmet -= set(words_in(valid_pack(tmp_path / str(seed), seed)[1]))
    assert unmet == set()


@pytest.mark.parametrize(("trial", "batch"), [(trial, it) for trial, count in BATCHES.items() for it in range(count)])
def test_a_spoiled_file_is_refused_or_plays(tmp_path, trial, batch):
    seeds = range(batch * BATCH, (batch + 1) * BATCH)
    assert file_trials.outcomes(trial, tmp_path, seeds).keys() == {"played", "refused"}
