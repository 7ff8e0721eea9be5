import pickle
from pathlib import Path

import pytest

from packc import typed_cache
from packc.cache import Cache
from packc.pipeline import compile_packs
from packc.read.disk import Disk
from packschema.model import Definition
from tests.support import CORE


def check(folder):
    cache, disk = Cache([folder], only_checks=True), Disk()
    compilation = compile_packs([folder], disk, cache)
    cache.save_run("set", disk, compilation.findings)
    return compilation


@pytest.fixture(autouse=True)
def cache_folder(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("PACKC_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))


def test_a_definition_comes_back_as_it_was_or_is_made_afresh():
    content = compile_packs([CORE.with_name("rootlands")]).content
    for key in content.in_game:
        definition = content.get(key, Definition)
        recalled = typed_cache.loads(typed_cache.dumps(definition))
        assert recalled == definition or (recalled is None and not key.startswith(("facility.", "balance."))), key


def test_rooms_are_parsed_again_only_once_they_are_edited(desk):
    desk.pack("event.t.a: {title: A, text: A, trigger: morning}")
    check(desk.root)
    desk.pack("event.t.a: {title: A, text: B, trigger: morning}")
    library = check(desk.root).content.library
    assert "document" not in vars(library.definitions["facility.food.cafeteria"].file)

    desk.pack("item.t.i: {display_name: I}\nfacility.food.cafeteria: {override: true, inventory_inputs: {item.t.i: 1}}")
    assert "unobtainable-item" in [it.code for it in check(desk.root).findings]


def test_a_planted_entry_runs_no_code(tmp_path):
    class Planted:
        def __reduce__(self):
            return Path.touch, (tmp_path / "ran",)

    assert typed_cache.loads(pickle.dumps(Planted())) is None
    assert not (tmp_path / "ran").exists()
