import pickle
import shutil
import time
from pathlib import Path
from random import Random

import pytest

from packc import typed_cache
from packc.api import build_bundle
from packc.cache import Cache
from packc.link.linker import Linker
from packc.lsp.changes import SparingDisk
from packc.pipeline import compile_packs
from packc.read.disk import Disk
from packschema.model import Definition
from tests.compiler.desk import does, event
from tests.compiler.random_edits import compare_with_uncached
from tests.released import unpack_packs
from tests.support import CACHE, CORE
from treeschema.kinds.event import Event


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
        recalled = typed_cache.loads(typed_cache.dumps(definition), Definition)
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

    assert typed_cache.loads(pickle.dumps(Planted()), Definition) is None
    assert not (tmp_path / "ran").exists()


def test_no_edit_to_real_packs_gives_other_findings_with_a_cache(tmp_path):
    # Each edit compiles core from nothing, so it is the first release's, which is small and never grows.
    unpack_packs(tmp_path, "core")
    for name in ("harvest_fair", "hard_times"):
        shutil.copytree(CORE.with_name(name), tmp_path / name)
    assert len(compare_with_uncached(tmp_path, Random(1), edits=16)) > 4


PLURAL = '"{gold, plural, one {a} other {b}}"'
SPRITE = "sprite.t.s: {image: s.png}\n"
PNG = min(CORE.rglob("*.png")).read_bytes()
TRANSLATED = {"e.yaml": event("a"), "locales/fr.yaml": "event.t.a.title: Un\nevent.t.a.text: Deux\n"}
ONE_INPUT_CHANGES = {
    "facts": ({"e.yaml": event("a")}, {"e.yaml": event("a", does("set_flag: f"))}, "flag-never-read"),
    "assets": ({"e.yaml": SPRITE, "s.png": PNG}, {"s.png": PNG[:-20]}, "invalid-value"),
    "texts": (TRANSLATED, {"e.yaml": event("a", text="On day {day}")}, "placeholder"),
    "characters": ({"e.yaml": event("a")}, {"e.yaml": event("a", text="\U00010000")}, "missing-glyph"),
    "plurals": ({"e.yaml": event("a")}, {"e.yaml": event("a", text=PLURAL.replace("one", "few"))}, "plural-form"),
    "locales": (TRANSLATED, {"locales/fr.yaml": "event.t.a.title: Un\n"}, "missing-translation"),
    "kind": (
        {"e.yaml": "difficulty.t.d: {extends: difficulty.normal, default: false}"},
        {"e.yaml": "difficulty.t.d: {extends: difficulty.normal, default: true}"},
        "invalid-value",
    ),
    "definition": (
        {"e.yaml": event("a", text=PLURAL)},
        {"e.yaml": event("a", text=PLURAL.replace("one", "few"))},
        "plural-form",
    ),
    "doubts": ({"e.yaml": event("a", does("set_flag: f")), "b.yaml": "- f"}, {"b.yaml": "- g"}, "flag-never-read"),
}


@pytest.mark.parametrize(("before", "after", "code"), ONE_INPUT_CHANGES.values(), ids=ONE_INPUT_CHANGES)
def test_a_change_to_any_one_input_overturns_a_pass(desk, before, after, code):
    desk.pack()
    found = []
    for files in (before, after):
        for name, content in files.items():
            desk.write(f"mod/{name}", content)
        found.append([it.code for it in desk.findings()].count(code))
    assert found[0] < found[1]


def test_a_definition_is_checked_again_when_its_anchor_changes(desk):
    both = "event.t.a: {{title: &a {}, text: A, trigger: morning}}\nevent.t.b: {{title: B, text: B, trigger: *a}}"
    desk.pack(both.format("morning"))
    desk.accepts()
    desk.pack(both.format("sometime"))
    assert desk.findings()


def test_a_definition_is_checked_again_when_a_comment_cuts_its_last_text_short(desk):
    desk.pack("event.t.a:\n  trigger: morning\n  title: A\n  text: Room\n")
    desk.accepts()
    desk.pack("event.t.a:\n  trigger: morning\n  title: A\n  text: Room #3 is free\n")
    assert desk.findings()


def test_an_edit_types_only_its_own_definition_again(desk, monkeypatch):
    desk.pack(event("a") + event("b"))
    check(desk.root)
    desk.pack(event("a", text="Other words") + event("b"))
    linked, link = [], Linker.link_once
    monkeypatch.setattr(Linker, "link_once", lambda self, key: linked.append(key) or link(self, key))
    check(desk.root)
    assert linked == ["event.t.a"]


def test_a_new_pack_does_not_survey_core_again(desk):
    desk.pack(event("a"), "first")
    desk.pack(event("b"), "second")
    check(desk.root / "first")
    library = check(desk.root / "second").content.library
    parsed = {it.file.path for it in library.definitions.values() if "document" in vars(it.file)}
    assert str(desk.root / "second/e.yaml") in parsed
    assert parsed.isdisjoint(
        library.definitions[it].file.path for it in library.definitions if it.startswith("sprite.")
    )


RUNS = []


def reads_facts(content):
    RUNS.append("facts")
    return [key for key in content.facts if key == "event.t.bad"]


def reads_an_event(content):
    RUNS.append("event")
    return [key for key, it in content.all(Event) if it.title == "Bad"]


def lazily(content):
    return lambda: content.texts_of("event.t.a")


def shares_a_lazy_result(content):
    RUNS.append("shared")
    return [it for it in content.cached(lazily)() if it.braced]


def reads_the_disk(content):
    RUNS.append("disk")
    return [] if content.disk else [None]


def test_a_rule_runs_again_only_when_what_it_read_has_changed(desk):
    cache = Cache()

    def run_after(text):
        desk.pack(text)
        content = compile_packs([desk.root], cache=cache).content
        RUNS.clear()
        for rule in (reads_facts, reads_an_event, shares_a_lazy_result, reads_the_disk):
            content.check(rule)
        return RUNS

    assert run_after(event("a")) == ["facts", "event", "shared", "disk"]
    assert run_after(event("a")) == ["disk"]
    assert run_after(event("a", text="Other words")) == ["event", "shared", "disk"]
    assert run_after(event("a", does("set_flag: f"))) == ["facts", "event", "shared", "disk"]
    for _ in range(2):
        assert "facts" in run_after(event("a") + event("bad"))


def test_rules_that_one_name_stands_for_are_never_skipped(desk):
    desk.pack(event("a"))
    content = compile_packs([desk.root], cache=CACHE).content
    assert [content.check(lambda _, found=it: found) for it in ([], ["found"])] == [[], ["found"]]


def test_the_editor_spares_only_a_file_that_is_old_and_unchanged(tmp_path, monkeypatch):
    file, earlier = tmp_path / "e.yaml", {}
    file.write_bytes(b"old")
    assert SparingDisk({}, earlier).read(str(file), 9) == b"old"
    assert not earlier

    monkeypatch.setattr(time, "time_ns", lambda now=time.time_ns: now() + 3 * 10**9)
    first, second = (SparingDisk({}, earlier).read(str(file), 9) for _ in range(2))
    assert first is second
    assert SparingDisk({str(file): b"typed"}, earlier).read(str(file), 9) == b"typed"
    file.write_bytes(b"newer")
    assert SparingDisk({}, earlier).read(str(file), 9) == b"newer"


def test_a_bundle_made_again_from_kept_definitions_has_every_edit(desk):
    pictures = [it.read_bytes() for it in sorted(CORE.rglob("*.png"))[:2]]
    for text, picture in (("Before", pictures[0]), ("After {day}", pictures[0]), ("After {day}", pictures[1])):
        desk.pack(event("a", text=text) + SPRITE)
        desk.write("mod/s.png", picture)
        bundle = desk.bundle()
        assert (bundle.source_text["event.t.a.text"], bundle.assets["mod/s.png"]) == (text, picture)
    assert desk.built() == build_bundle([desk.root])
