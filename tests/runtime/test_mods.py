import json
import os
import shutil
import sys
import zipfile
from functools import partial
from pathlib import Path

import pytest
from typer.testing import CliRunner

from packc.queries.building import build
from packc.queries.describing import describe
from packschema.queries import Build, Describe
from tests.compiler.desk import event
from thetree import bundles, mods
from thetree.cli import make_app
from thetree.game import Game
from thetree.mods import building, cache, compilation, compiler
from thetree.saves.folder import read_manifest

CAFETERIA = "facility.food.cafeteria"


@pytest.fixture(autouse=True)
def _a_home_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(building, "_last_opened", {})
    monkeypatch.setattr(compilation, "_ahead", [])
    mods.mods_folder().mkdir(parents=True)


@pytest.fixture
def asked(monkeypatch):
    """The queries so far. They are answered in this process, which is quicker."""
    queries = []

    class Question:
        def __init__(self, query):
            queries.append(query)
            self.query = query

        def wait(self, *_):
            return describe(self.query) if isinstance(self.query, Describe) else build(self.query)

        def close(self):
            pass

    for module in (compiler, compilation):
        monkeypatch.setattr(module, "Question", Question)
    return queries


def mod(pack_id, content=None, *, version="1.0", on=(), extra="", at=None):
    path = Path(at) if at else mods.mods_folder() / f"{pack_id}-{version}.pack"
    path.parent.mkdir(exist_ok=True)
    needs = ", ".join(f'{it}: ">=1.0"' for it in ("core", *on))
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("pack.yaml", f"pack_id: {pack_id}\nversion: {version}\ndependencies: {{{needs}}}\n{extra}\n")
        archive.writestr("e.yaml", event(pack_id, trigger="anytime") if content is None else content)
    return path


def priced(pack_id, gold):
    return mod(pack_id, f"{CAFETERIA}: {{override: true, build_gold: {gold}}}")


def thetree(*words):
    return CliRunner().invoke(make_app(), list(map(str, words)), catch_exceptions=False)


def digest_of(*words):
    done = thetree("run", *words, "--format", "json")
    assert done.exit_code == 0, done.stderr
    return json.loads(done.stdout)["digest"]


def chosen():
    found = mods.scan()
    return mods.build_what_works(found, mods.remembered(found))


def ids(bundle):
    return {it.pack_id for it in bundle.packs}


def test_the_real_compiler_is_used_and_no_folder_here_stands_in_for_it():
    Path("packc").mkdir()
    Path("packc/__main__.py").write_text("raise SystemExit('shadowed')")
    mod("cats", extra="name: 猫")
    assert mods.BackgroundJob(mods.scan).result().mods["cats"].about.name == "猫"


def test_a_job_can_be_cancelled_while_the_compiler_runs(monkeypatch):
    monkeypatch.setattr(compiler, "command", lambda: [sys.executable, "-c", "import time; time.sleep(600)"])
    job = mods.BackgroundJob(partial(compiler.ask, Describe([]), list))
    job.cancel()
    with pytest.raises(mods.CancelledError):
        job.result()


def test_a_compiler_that_fails_leaves_the_built_in_game_and_is_asked_again(monkeypatch):
    mod("cats")
    with monkeypatch.context() as patch:
        patch.setattr(compiler, "command", lambda: [sys.executable, "-c", "raise SystemExit('out of memory')"])
        assert "out of memory" in mods.scan().broken[0].reason
        assert chosen().bundle is bundles.built_in_game()
    assert "cats" in mods.scan().mods


def test_what_cannot_be_played_is_left_out_and_a_later_start_asks_nothing(asked):
    mod("cats"), mod("typo", "event.t.typo: {titl: x}"), mod("fan", on=["typo"]), priced("cheap", 1), priced("dear", 9)
    (mods.mods_folder() / "cut.pack").write_bytes(b"PK\3\4")
    assert mods.bundle_to_start_with() is bundles.built_in_game()
    built = chosen()
    assert ids(built.bundle) == {"core", "rootlands", "cats", "cheap"}
    assert {it.pack_id: type(it) for it in built.problems} == {
        "typo": mods.Broken,
        "dear": mods.Clash,
        "fan": mods.MissingDependency,
    }
    asked.clear(), building._last_opened.clear()
    assert (ids(mods.bundle_to_start_with()), chosen().problems, asked) == (ids(built.bundle), built.problems, [])


def test_the_build_that_starts_while_the_window_opens_is_the_one_that_it_plays(asked):
    mod("cats")
    assert mods.bundle_to_start_with() is bundles.built_in_game()
    assert [type(it) for it in asked] == [Build]
    assert "cats" in ids(chosen().bundle)
    assert [type(it) for it in asked] == [Build, Describe]


def test_a_build_that_was_started_for_the_wrong_mods_is_not_played(asked):
    mod("cats"), mod("dogs")
    mods.bundle_to_start_with()
    found = mods.scan()
    built = mods.build(found, mods.switch_off(found, mods.remembered(found), "dogs"))
    assert ids(built.bundle) == {"core", "rootlands", "cats"}


def test_a_damaged_cache_is_made_again_and_an_edit_is_noticed(asked, monkeypatch):
    monkeypatch.setitem(cache.MOST_KEPT, "bundles", 1)
    priced("cheap", 1)
    chosen()
    (kept,) = Path("cache/the-tree/mods/bundles").iterdir()
    kept.write_bytes(kept.read_bytes()[:999]), building._last_opened.clear()
    assert chosen().bundle.registry.facilities[CAFETERIA].build_gold == 1
    for it in Path("cache/the-tree/mods/answers").iterdir():
        it.write_bytes(b"x")
    priced("cheap", 2)
    assert chosen().bundle.registry.facilities[CAFETERIA].build_gold == 2
    assert len([*kept.parent.iterdir()]) == 1


@pytest.mark.parametrize("given", ["big", "big/song.ogg"])
def test_a_large_file_counts_by_its_bytes_and_not_by_its_times(given):
    def mark(last_byte, seconds):
        Path("big").mkdir(exist_ok=True)
        Path("big/song.ogg").write_bytes(bytes(2**21) + last_byte)
        os.utime("big/song.ogg", (seconds, seconds))
        return cache.fingerprint(Path(given))

    assert mark(b"a", 1) == mark(b"a", 2) != mark(b"b", 2)


def test_a_hidden_picture_is_part_of_a_folder_and_other_hidden_files_are_not(asked):
    shutil.unpack_archive(mod("cats", at="cats.zip"), cats := Path("cats"))
    marks = [cache.fingerprint(cats)]
    for name in (".git/a.png", ".art/notes.txt", ".art/cat.png"):
        (cats / name).parent.mkdir(exist_ok=True)
        (cats / name).write_bytes(b"x")
        marks.append(cache.fingerprint(cats))
    assert marks[0] == marks[1] == marks[2] != marks[3] == mods.install(cats).mod.fingerprint
    assert [it.name for it in mods.mods_folder().glob("cats/.*/*")] == ["cat.png"]


def test_dependencies_are_switched_together_and_the_choice_is_remembered(asked):
    mod("isle", on=["rootlands"]), mod("boats", on=["isle"])
    found = mods.scan()
    mods.remember(found, off := mods.switch_off(found, mods.remembered(found), "rootlands"))
    assert mods.remembered(found).on == set()
    assert mods.switch_on(found, off, "boats").on == {"boats", "isle", "rootlands"}


def test_installing_overwrites_nothing_and_the_newest_version_plays(asked):
    first = mods.install(mod("cats", at="in/cats.pack"))
    assert mods.install(Path("in/cats.pack")).mod == first.mod
    newer = mods.install(mod("cats", version="1.10", at="in/cats.pack"))
    older = mods.install(mod("cats", version="1.9", at="in/cats.pack"))
    assert (newer.replaced, older.replaced, older.library.mods["cats"]) == (first.mod, None, newer.mod)
    kept = mods.remove(older.library, newer.mod)
    assert (len([*kept.iterdir()]), [*mods.mods_folder().iterdir()]) == (3, [])


def test_what_is_no_mod_is_not_installed(asked):
    Path("notes.txt").write_text("Hello")
    for path, cause in ((Path("notes.txt"), "no pack"), (mod("core", at="core.pack"), "built-in game")):
        with pytest.raises(mods.ModError, match=cause):
            mods.install(path)
    assert [*mods.mods_folder().iterdir()] == []


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_file_whose_name_is_not_unicode_is_a_mod_like_any_other():
    mod("cats", at=mods.mods_folder() / os.fsdecode(b"caf\xe9.pack"))
    (mods.mods_folder() / os.fsdecode(b"\xe9.zip")).write_bytes(b"PK\3\4")
    found = mods.scan()
    assert ("cats" in found.mods, "cut short" in found.broken[0].reason) == (True, True)


def test_a_save_keeps_its_winners_and_its_lack_of_the_island(asked):
    priced("cheap", 1), priced("dear", 9), mod("later")
    choice = mods.Choice(frozenset({"cheap", "dear"})).preferring("dear", "cheap")
    game = Game.new(mods.build(mods.scan(), choice).bundle)
    game.saver.save(Path("inn"))
    assert mods.needs_of(mods.scan(), read_manifest(Path("inn")).content_packs) == (choice, [], [])
    assert digest_of("--load", "inn", "--minutes", 0, "--save", "again") == game.digest()
    assert read_manifest(Path("again")).content_digest == game.bundle.content_digest
    assert thetree("inspect", "inn").exit_code == 0


def test_a_save_names_a_missing_mod_and_follows_an_update_but_a_replay_does_not(asked):
    cats = mod("cats", extra="name: Many Cats", at="cats.pack")
    played = digest_of("--mod", cats, "--minutes", 70, "--save", "inn", "--record", "inn.replay")
    for words in (("run", "--load", "inn"), ("inspect", "inn"), ("run", "--replay", "inn.replay")):
        done = thetree(*words)
        assert (done.exit_code, "Many Cats (cats 1.0)" in done.stderr) == (1, True)
    shutil.move(cats, mods.mods_folder())
    update = mod("cats", event("cats", trigger="anytime") + event("more", trigger="anytime"), version="1.1")
    assert digest_of("--replay", "inn.replay") == played
    digest_of("--load", "inn", "--minutes", 0, "--save", "updated")
    assert "cats 1.1" in map(str, read_manifest(Path("updated")).content_packs)
    mod("cats", "event.t.cats: {titl: x}", version="1.1", at=update)
    assert digest_of("--load", "inn", "--minutes", 0) == played


def test_a_save_opens_without_a_removable_mod_and_is_left_as_it_was(asked):
    cats = mod("cats", extra="name: Many Cats\nremovable: true", at="cats.pack")
    digest_of("--mod", cats, "--minutes", 5, "--save", "inn")
    before = {it: it.read_bytes() for it in Path("inn").iterdir()}
    assert "Many Cats" in thetree("run", "--load", "inn", "--minutes", 5).stderr
    assert thetree("run", "--load", "inn", "--minutes", 5, "--save", "inn").exit_code == 1
    assert before == {it: it.read_bytes() for it in Path("inn").iterdir()}


def test_the_effect_of_removing_a_mod_follows_what_depends_on_it(asked):
    mod("art", "", extra="cosmetic: true"), mod("isle", extra="removable: true"), mod("boats", on=["isle"])
    mod("fair", extra="removable: true")
    Game.new(chosen().bundle).saver.save(Path("inn"))
    mod("later")
    packs, effects = read_manifest(Path("inn")).content_packs, mods.Effect
    assert [mods.effect_of_removing(mods.scan(), it, packs) for it in ("art", "fair", "isle", "boats", "later")] == [
        *(effects.LOOKS, effects.LOSES, effects.REFUSED, effects.REFUSED, effects.NONE)
    ]
    mods.remove(found := mods.scan(), found.mods["isle"])
    assert [it.pack_id for it in mods.needs_of(mods.scan(), packs).missing] == ["isle"]


def test_run_ignores_the_folder_and_a_bundle_takes_no_mod(asked):
    cats = mod("cats")
    digest_of("--minutes", 0, "--save", "inn")
    digest_of("--load", "inn", "--minutes", 0)
    assert asked == []
    done = thetree("run", bundles.BUILT_IN_BUNDLE, "--mod", cats)
    assert (done.exit_code, "a bundle is a whole game" in done.stderr) == (2, True)
