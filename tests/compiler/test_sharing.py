import multiprocessing
import os
import time
from functools import partial

import pytest

from packc.sharing import share


def after_the_helper(helped, fault, job):
    """The first process waits until another has taken a job."""
    if multiprocessing.parent_process() is None:
        while not helped.exists():
            time.sleep(0.01)
    else:
        helped.touch()
        if fault == "dies":
            os._exit(1)
        if fault == "raises":
            raise ValueError
    return job * 2, os.getpid()


def test_another_process_has_the_first_job_while_this_one_is_busy(tmp_path):
    work = partial(after_the_helper, tmp_path / "helped", None)
    results = share(work, range(50), 2, first=partial(work, 0))
    assert sorted(results) == [*range(50)]
    assert results[0][1] != os.getpid()


def test_every_job_is_done_and_the_last_by_another_process(tmp_path):
    results = share(partial(after_the_helper, tmp_path / "helped", None), range(50), 3, from_the_last=True)
    assert {number: double for number, (double, _) in results.items()} == {it: it * 2 for it in range(50)}
    assert results[49][1] != os.getpid()


@pytest.mark.parametrize("fault", ["dies", "raises"])
def test_a_process_that_fails_loses_only_its_own_jobs_and_says_nothing(tmp_path, capfd, fault):
    results = share(partial(after_the_helper, tmp_path / "helped", fault), range(5), 2, from_the_last=True)
    assert sorted(results) == [0, 1, 2, 3]
    assert capfd.readouterr() == ("", "")
