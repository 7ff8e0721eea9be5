import shutil

import pytest

from packc import cache, sealing
from packc.api import build_primer
from packc.cache import Cache
from packc.link.linker import Linker
from packc.pipeline import compile_packs
from packc.plugins import installed
from tests.compiler.desk import event
from tests.support import CORE


@pytest.fixture(scope="module")
def built():
    return build_primer()


@pytest.fixture
def primer(built, tmp_path_factory, monkeypatch):
    """The game's primer, which is fresh, while the cache is empty."""
    folder = tmp_path_factory.mktemp("install")
    (file := folder / "cache.primer").write_bytes(built)
    monkeypatch.setattr(installed().get(), "primer", file)
    monkeypatch.setenv("PACKC_CACHE_DIR", str(folder / "cache"))
    cache._primer_of.cache_clear()
    yield file
    cache._primer_of.cache_clear()


@pytest.fixture
def linked(monkeypatch):
    """The events and facilities that get typed."""
    keys, link = set(), Linker.link_once

    def noting(linker, key):
        keys.update([key] if key.startswith(("event.", "facility.")) else [])
        return link(linker, key)

    monkeypatch.setattr(Linker, "link_once", noting)
    return keys


def check(folder):
    stored = Cache([folder])
    findings = compile_packs([folder], cache=stored).findings
    stored.save()
    return findings


def test_a_first_run_does_not_type_cores_events_or_facilities(desk, primer, linked):
    desk.pack(event("a"))
    assert check(desk.root) == []
    assert linked == {"event.t.a"}


def test_later_runs_do_without_it(desk, primer, linked):
    desk.pack(event("a"))
    check(desk.root)
    primer.unlink()
    cache._primer_of.cache_clear()
    desk.pack(event("b"))
    check(desk.root)
    assert linked == {"event.t.a", "event.t.b"}


@pytest.mark.parametrize(
    ("edit", "code"),
    [
        ("facility.food.cafeteria: {override: true, footprint: {width: 12}}", "impossible-layout"),
        ("facility.food.cafeteria: {override: true, build_gold: -1}", "invalid-value"),
        (event("a", "conditions: [{entity_exists: facility.food.cafetria}]"), "unknown-reference"),
    ],
)
def test_a_mod_has_the_findings_that_it_has_with_no_cache(desk, primer, edit, code):
    desk.pack(edit)
    assert (findings := check(desk.root)) == compile_packs([desk.root]).findings
    assert code in [it.code for it in findings]


def test_an_edit_to_a_built_in_pack_is_checked(desk, primer, tmp_path_factory, monkeypatch):
    packs = tmp_path_factory.mktemp("packs").resolve()
    shutil.copytree(CORE, packs / "core")
    monkeypatch.setattr(installed().get(), "packs", packs)
    file = next(it for it in sorted((packs / "core").rglob("*.yaml")) if "  build_gold: " in it.read_text("utf-8"))
    file.write_text(file.read_text("utf-8").replace("  build_gold: ", "  build_gold: -", 1), "utf-8")
    desk.pack(event("a"))
    assert {(it.code, it.place.file) for it in check(desk.root)} == {("invalid-value", str(file))}


@pytest.mark.parametrize("fault", ["other code", "damaged", "missing"])
def test_one_that_cannot_be_trusted_is_passed_over(desk, primer, built, linked, monkeypatch, fault):
    if fault == "other code":
        monkeypatch.setattr(cache, "digest_of_content", lambda *_: b"other")
    elif fault == "damaged":
        primer.write_bytes(built[:-1] + bytes([built[-1] ^ 1]))
    else:
        primer.unlink()
    desk.pack(event("a"))
    assert check(desk.root) == []
    assert "facility.food.cafeteria" in linked


def test_its_seal_follows_the_content_of_the_source_and_not_its_place(tmp_path, monkeypatch):
    def digest(folder, text):
        (tmp_path / folder / "a_game").mkdir(parents=True)
        (tmp_path / folder / "a_game/__init__.py").write_text(text)
        monkeypatch.syspath_prepend(tmp_path / folder)
        return sealing.digest_of_content(("a_game",), ())

    assert digest("built", "RULE = 1") == digest("installed", "RULE = 1") != digest("edited", "RULE = 2")
