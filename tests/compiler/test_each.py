"""`--each`, which takes the packs one at a time."""

import gc
import weakref

from packc.pipeline import map_sets
from packc.read.disk import Disk
from tests.compiler.desk import event
from tests.support import CACHE


def test_a_set_is_let_go_before_the_next_is_used(desk):
    for name in "abc":
        desk.pack(event(name), name)
    seen = []

    def count_living(compiled):
        seen.append(weakref.ref(compiled.content))
        return sum(it() is not None for it in seen)

    gc.disable()
    try:
        assert map_sets(count_living, [desk.root], Disk(), CACHE, each=True) == [1, 1, 1]
    finally:
        gc.enable()


def test_an_error_in_any_pack_fails_the_tests_and_every_error_is_told(desk):
    for name, field in (("a", "priority"), ("b", "priorty"), ("c", "prority")):
        desk.pack(event(name, f"{field}: 1"), name)
    done = desk.run("test", "--each")
    assert (done.returncode, "priorty" in done.stdout, "prority" in done.stdout) == (1, True, True)
