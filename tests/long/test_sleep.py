"""Many seeds of the trials in `tests/fuzz/sleep_trial.py`."""

import pytest

from tests.fuzz import sleep_trial
from tests.fuzz.ordeal import watchdog
from treeschema.scalars import MINUTES_PER_DAY

SEEDS_AND_MINUTES = {
    sleep_trial.careful_play: (6, 14 * MINUTES_PER_DAY),
    sleep_trial.random_orders: (30, 2 * MINUTES_PER_DAY),
    sleep_trial.few_orders: (20, 2 * MINUTES_PER_DAY),
    sleep_trial.an_expedition: (10, MINUTES_PER_DAY),
    sleep_trial.the_crowded_inn: (3, MINUTES_PER_DAY + 240),
    sleep_trial.a_made_up_story: (60, 2 * MINUTES_PER_DAY + 120),
    sleep_trial.a_made_up_pack: (40, 600),
    sleep_trial.every_variable: (6, 6 * MINUTES_PER_DAY),
}


@pytest.mark.parametrize(
    ("trial", "seed"), [(trial, seed) for trial, (seeds, _) in SEEDS_AND_MINUTES.items() for seed in range(seeds)]
)
def test_a_game_goes_as_if_every_rule_ran_in_every_minute(tmp_path, trial, seed):
    with watchdog(300):
        trial(tmp_path, seed, SEEDS_AND_MINUTES[trial][1])
