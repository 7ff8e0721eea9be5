"""Nothing that the compiler calls impossible ever happens. `tests/long` has many more seeds."""

from packc.cache import Cache
from tests.fuzz.proof_trial import tally, try_the_proofs
from tests.support import core_bundle
from treeschema.actions import ClearFlag, SetFlag


def test_nothing_that_is_called_impossible_happens(tmp_path):
    trials = [try_the_proofs(tmp_path, seed) for seed in range(6)]
    assert [it.refuted for it in trials] == [{}] * len(trials)
    assert sum(len(it.claims) for it in trials) > 20
    assert min(tally(trials)[it] for it in ("event", "quest", "research", "the fixed point")) > 5


def test_an_analysis_that_takes_setting_a_flag_for_clearing_it_is_caught(tmp_path, monkeypatch):
    # Core must be built first, since the broken analysis would refuse it.
    core_bundle()
    monkeypatch.setattr(SetFlag, "writes", lambda it: ClearFlag(clear_flag=it.set_flag).writes())
    cache = Cache(keeps_objects=True)
    assert any(try_the_proofs(tmp_path, seed, cache=cache).refuted for seed in range(100, 112))
