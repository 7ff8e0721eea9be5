"""However saving fails, the last good save opens."""

import errno
import os
import signal
import sys
from itertools import count
from pathlib import Path

import pytest

from tests.platforms import not_on_windows
from tests.runtime.saves.keeping import FOUR_FILES, contents, edit_state, first, inn
from tests.support import wait
from thetree.game import Game
from thetree.saves import disk, folder, listing, recovery
from thetree.saves.errors import SaveError

posix_only = not_on_windows("has no fork or resource limits")
DISK_CALLS = {"fsync", "os.mkdir", "os.rename", "os.remove", "os.rmdir"}


def minute_in(path):
    return Game.load(inn(), path).minute


def backups(slot):
    return sorted(path.name for path in folder.backups_of(slot).iterdir())


def dies_while_saving(game, slot, fatal_call):
    """A real process saves, and is killed just before that one of its calls to the disk."""
    if pid := os.fork():
        status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        assert status in (0, -signal.SIGKILL)
        return bool(status)
    status, calls = 1, count()

    def tally(event, arguments):
        is_in_the_draft = event == "open" and "unfinished" in str(arguments[0])
        if (is_in_the_draft or event in DISK_CALLS) and next(calls) == fatal_call:
            os.kill(os.getpid(), signal.SIGKILL)

    try:
        os.fsync = lambda _: tally("fsync", None)
        sys.addaudithook(tally)
        game.saver.save(slot)
        status = 0
    finally:
        os._exit(status)


@posix_only
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_process_killed_at_any_step_leaves_the_old_save_or_the_new(slot):
    """SYS-SAV-003"""
    game, outcomes = Game.new(inn()), []
    for _ in range(3):
        wait(game, 1).saver.save(slot)
    for fatal_call in count():
        old = game.minute
        died = dies_while_saving(wait(game, 1), slot, fatal_call)
        outcomes.append(({old: "old", game.minute: "new"}[minute_in(slot)], slot.exists()))
        assert folder.places_in(slot.parent) == [slot]
        game.saver.save(slot)
        assert (sorted(contents(slot)), backups(slot)) == (FOUR_FILES, ["1", "2"])
        if not died:
            break
    assert list(dict.fromkeys(outcomes)) == [("old", True), ("old", False), ("new", True)]


@pytest.mark.parametrize(("module", "call"), [(os, "fsync"), (Path, "replace"), (Path, "mkdir")])
def test_an_error_from_any_call_leaves_the_old_save_or_the_new(game, slot, monkeypatch, module, call):
    """SYS-SAV-003"""
    real = getattr(module, call)
    for failing in count():
        old, calls = minute_in(slot), count()

        def flaky(*arguments, calls=calls, failing=failing, **options):
            if next(calls) == failing:
                raise OSError(errno.EIO, "Input/output error")
            return real(*arguments, **options)

        monkeypatch.setattr(module, call, flaky)
        try:
            wait(game, 1).saver.save(slot)
            expected = {game.minute}
        except SaveError as error:
            assert "Input/output error" in str(error)
            expected = {old, game.minute}
        monkeypatch.setattr(module, call, real)
        assert slot.exists()
        assert minute_in(slot) in expected
        if next(calls) <= failing:
            break
    assert failing


@not_on_windows("cannot sync a folder")
def test_files_and_folders_are_synced_before_they_are_relied_on(game, slot, monkeypatch):
    steps, fsync, replace = [], os.fsync, Path.replace
    monkeypatch.setattr(os, "fsync", lambda handle: steps.append(os.fstat(handle).st_ino) or fsync(handle))
    monkeypatch.setattr(Path, "replace", lambda path, target: steps.append(target.name) or replace(path, target))
    game.saver.save(slot)
    assert {path.stat().st_ino for path in (slot, *slot.iterdir())} <= set(steps[: steps.index("previous")])
    assert slot.parent.stat().st_ino in steps[steps.index("slot") : steps.index("1")]


@posix_only
def test_a_full_disk_says_what_is_needed_and_keeps_the_draft(game, slot):
    """SYS-SAV-003"""
    import resource

    before, limits = contents(slot), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        with pytest.raises(SaveError, match=r"needs \d+ KiB, and the disk has [\d,]+ KiB free"):
            wait(game, 1).saver.save(slot)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert contents(slot) == before
    assert [name.partition("-")[0] for name in backups(slot)] == ["unfinished"]
    game.saver.save(slot)
    assert backups(slot) == ["1"]


def refuse_to_make_folders(monkeypatch, number):
    def mkdir(path, *_, **__):
        raise OSError(number, os.strerror(number), str(path))

    monkeypatch.setattr(Path, "mkdir", mkdir)


@pytest.mark.parametrize(("number", "words"), [(errno.EACCES, "which is drwx"), (errno.EROFS, "Read-only")])
def test_a_read_only_place_is_named(game, slot, monkeypatch, number, words):
    """SYS-SAV-003"""
    before = contents(slot)
    refuse_to_make_folders(monkeypatch, number)
    with pytest.raises(SaveError, match=words) as refusal:
        wait(game, 1).saver.save(slot)
    assert str(slot.parent) in str(refusal.value)
    assert contents(slot) == before


def test_a_save_that_reads_back_wrong_does_not_take_the_place(game, slot, monkeypatch):
    before, write = contents(slot), disk.write
    monkeypatch.setattr(disk, "write", lambda path, content: write(path, content + b" "))
    with pytest.raises(SaveError, match=r"is unchanged.*checksum"):
        wait(game, 1).saver.save(slot)
    assert contents(slot) == before


@pytest.mark.parametrize(
    ("health", "words"),
    [(object(), r"Guest unit-\d+ .* object at `health`"), (2**70, "int at `health`"), (0.5, "would not have opened")],
)
def test_a_game_that_could_not_be_loaded_is_not_saved(game, slot, health, words):
    before = contents(slot)
    first(game._sim.state.guests).health = health
    with pytest.raises(SaveError, match=words):
        game.saver.save(slot)
    assert contents(slot) == before


def test_half_a_minute_is_never_saved(game, slot, monkeypatch):
    monkeypatch.setattr(game._driver.kernel, "deliver", lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        game.step()
    with pytest.raises(SaveError, match="middle of a minute"):
        game.saver.save(slot)
    assert (game.recorder.replay().end.minute, game.recorder.replay().end.digest) == (minute_in(slot) + 1, None)


@pytest.mark.parametrize("stranger", ["notes.txt", "manifest.json", "world.bin"])
def test_saving_never_replaces_what_is_not_a_save(slot, stranger):
    slot.mkdir()
    (slot / stranger).write_text("mine")
    with pytest.raises(SaveError, match="new or empty folder"):
        Game.new(inn()).saver.save(slot)
    assert contents(slot) == {stranger: b"mine"}


def test_saving_follows_no_link_that_came_with_a_save(game, slot):
    (elsewhere := slot.parent / "elsewhere" / "2").mkdir(parents=True)
    folder.backups_of(slot).symlink_to(elsewhere.parent)
    with pytest.raises(SaveError, match="link"):
        game.saver.save(slot)
    assert list(elsewhere.parent.iterdir()) == [elsewhere]


def test_two_backups_are_kept_and_a_damaged_save_is_offered_those_that_open(game, slot):
    assert not folder.backups_of(slot).exists()
    for _ in range(3):
        wait(game, 1).saver.save(slot)
    assert [game.minute - minute_in(folder.backups_of(slot) / name) for name in backups(slot)] == [1, 2]
    (slot / "world.bin").write_bytes(b"")
    assert [it.path.name for it in recovery.usable_backups(slot, inn())] == ["1", "2"]
    edit_state(folder.backups_of(slot) / "1", lambda state: setattr(state.goods, "materials", -1))
    assert [it.path.name for it in recovery.usable_backups(slot, inn())] == ["2"]


def test_saving_never_replaces_another_game(game, slot):
    before = contents(slot)
    with pytest.raises(SaveError, match="holds another game"):
        Game.new(inn()).saver.save(slot)
    assert contents(slot) == before


@pytest.mark.parametrize("litter", ["._world.bin", ".DS_Store", "thumbs.db", "Desktop.ini", "__MACOSX/._world.bin"])
def test_what_a_file_manager_leaves_is_passed_over(litter):
    game = Game.new(inn())
    game.saver.save(slot := listing.new_slot("Mine"))
    for place in (slot, slot.parent, folder.backups_of(slot)):
        (place / litter).parent.mkdir(parents=True, exist_ok=True)
        (place / litter).write_bytes(b"\0\5\26\7")
    assert minute_in(slot) == 360
    wait(game, 1).saver.save(slot)
    assert ([it.path for it in listing.list_slots()], minute_in(slot)) == ([slot], 361)


def test_going_back_never_pushes_out_the_furthest_autosave(game, slot):
    start, furthest = game.minute, wait(game, 60).saver.autosave()
    for minutes in range(5):
        wait(Game.load(inn(), slot), minutes).saver.autosave()
    slots = listing.list_slots()
    assert [it.manifest.absolute_minute - start for it in slots] == [4, 3, 60]
    assert [it.path for it in listing.furthest(slots)] == [furthest]


def test_autosaves_keep_three_generations_of_each_game_and_pass_over_a_damaged_one():
    game, other = Game.new(inn()), Game.new(inn()).saver.autosave()
    assert game.saver.wants_autosave
    paths = [wait(game, 1).saver.autosave() for _ in range(5)]
    assert not game.saver.wants_autosave
    assert sorted(map(minute_in, set(paths))) == [363, 364, 365]
    assert minute_in(other) == 360
    assert len(list(listing.autosave_root().iterdir())) == 4
    (paths[-1] / "world.bin").write_bytes(b"damaged")
    assert paths[-1] not in {wait(game, 1).saver.autosave() for _ in range(4)}


def test_an_autosave_in_the_background_holds_the_minute_at_which_it_began(slot):
    game = Game.new(inn())
    digest = game.digest()
    game.saver.start_autosave()
    wait(game, 30).saver.save(slot)
    (autosave,) = listing.list_slots()
    assert (Game.load(inn(), autosave.path).digest(), game.saver.wants_autosave) == (digest, False)


def test_a_failed_autosave_is_critical_and_does_not_stop_a_manual_save(slot, tmp_path):
    (tmp_path / "data").write_text("a file, where the data folder should be")
    game = Game.new(inn())
    digest = game.digest()
    game.pacer.resume()
    game.saver.start_autosave()
    game.saver.save(slot)
    assert game.saver.wants_autosave
    with pytest.raises(SaveError, match="cannot be saved to"):
        game.saver.start_autosave()
    assert [(it.severity, it.code) for it in game.history.diagnostics()][-1] == ("critical", "AUTOSAVE_FAILED")
    assert (game.pacer.paused, game.saver.wants_autosave, game.digest()) == (True, False, digest)


def test_slots_are_listed_newest_first_with_damaged_ones_last():
    game = Game.new(inn())
    assert listing.list_slots() == []
    for name in ("Broken", "Mine"):
        game.saver.save(listing.new_slot(name))
    (listing.slots_root() / "Broken" / "manifest.json").write_text("")
    wait(game, 5).saver.autosave()
    auto, mine, broken = listing.list_slots()
    assert (auto.is_autosave, auto.manifest.absolute_minute, mine.manifest.display_name) == (True, 365, "Mine")
    assert mine.thumbnail == (mine.path / "thumbnail.png").read_bytes()
    assert (broken.manifest, "manifest.json" in broken.problem) == (None, True)
    assert listing.new_slot("mine").name == "mine (2)"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("../../x", "x"),
        (" 世界樹の宿 ", "世界樹の宿"),
        ("", "Inn"),
        ("NUL", "Inn NUL"),
        ("a:b\n" * 99, ("a b " * 12)[:-1]),
    ],
)
def test_a_new_slot_has_a_name_that_any_disk_takes(typed, name):
    assert listing.new_slot(typed) == listing.slots_root() / name
