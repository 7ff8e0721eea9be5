"""What a load gives back, mends and refuses."""

import json
import zlib

import pytest
from msgspec.structs import replace

from tests.runtime.saves.keeping import (
    FOUR_FILES,
    contents,
    edit_manifest,
    edit_state,
    first,
    inn,
    replace_world,
)
from tests.support import play, wait, wait_until
from thetree.autopilot import Autopilot
from thetree.game import Game
from thetree.saves import limits
from thetree.saves.errors import SaveError
from thetree.state.message import Message
from thetree.state.story import EventInstance
from thetree.systems.story import casting
from treeschema.commands import ChooseEventOption, RetryBoundary, SetContentFilter
from treeschema.pixels import png_size


def test_saving_every_few_minutes_under_random_play_changes_nothing(core, slot):
    """SYS-SAV-001, MVP-AC-08"""
    unbroken, game = Game.new(core, 3), Game.new(core, 3)
    for minutes in (2, 7, 13, 29, 79) * 12:
        play(game, minutes, Autopilot.RANDOM).saver.save(slot)
        game = Game.load(core, slot)
        assert (game.digest(), game.saver.load_notes()) == (play(unbroken, minutes, Autopilot.RANDOM).digest(), [])
    assert game.history.days()


def test_random_streams_go_on_from_where_they_were(game, slot):
    """SYS-SAV-002"""
    loaded, counters = Game.load(inn(), slot), dict(game._sim.state.random_counters)
    assert loaded._sim.state.random_counters == counters != {}
    assert wait(loaded, 120)._sim.state.random_counters == wait(game, 120)._sim.state.random_counters != counters


def test_no_time_passes_in_a_load_or_the_frame_after_it(game, slot):
    """SYS-SAV-006"""
    game.pacer.set_speed(4)
    game.saver.save(slot)
    loaded = Game.load(inn(), slot)
    assert loaded.pacer.paused
    loaded.pacer.resume()
    assert (loaded.pacer.advance(5000), loaded.minute, loaded.top_bar().speed) == (0, game.minute, 4)
    assert loaded.pacer.advance(inn().registry.time_balance.real_ms_per_minute // 4 + 1) == 1


@pytest.mark.parametrize("setting", ["fade", "replace", "disable"])
def test_the_content_filter_is_not_weakened_by_a_load(game, slot, setting):
    """SYS-SAV-008"""
    game.submit(SetContentFilter(content_filter=setting))
    game.saver.save(slot)
    edit_manifest(slot, enabled_filter_profile="none", content_digest="of other content")
    assert Game.load(inn(), slot).top_bar().content_filter == setting


def test_a_save_is_four_files_and_needs_only_two(game, slot):
    assert sorted(contents(slot)) == FOUR_FILES
    assert png_size((slot / "thumbnail.png").read_bytes()) == (320, 180)
    (slot / "thumbnail.png").unlink()
    (slot / "journal.log").write_bytes(b"\xff\n{]\n")
    manifest = (slot / "manifest.json").read_text().replace("\n", "\r\n")
    (slot / "manifest.json").write_text(manifest, encoding="utf-8-sig")
    assert Game.load(inn(), slot).digest() == game.digest()


def test_a_fork_goes_its_own_way(game):
    before = game.digest()
    assert play(game.fork(), 100).digest() != before == game.digest()
    assert play(game.fork(), 100).digest() == play(game, 100).digest()


def test_an_orphaned_task_is_reopened_and_nothing_else_is_touched(game, slot):
    """SYS-SAV-007"""
    wait_until(game, lambda: any(it.staff_id for it in game._sim.state.workforce.tasks.values()))
    game.saver.save(slot)

    def orphan(state):
        tasks = state.workforce.tasks
        twin = replace(next(it for it in tasks.values() if it.staff_id), staff_id="unit-gone", reservation_ids=[])
        twin.id, twin.haul = "task-99999999", None
        tasks[twin.id], state.last_ids["task"] = twin, 99_999_999

    edit_state(slot, orphan)
    before, loaded = contents(slot), Game.load(inn(), slot)
    task = loaded._sim.state.workforce.tasks.pop("task-99999999")
    assert (task.state, task.staff_id, contents(slot)) == ("open", "", before)
    assert loaded.saver.load_notes() == [loaded.history.notices()[-1].text]
    assert "ORPHAN_TASK_REOPENED" in [record.code for record in loaded.history.diagnostics()]
    for part in ("ledger", "ledger_entries", "goods", "guests", "standing", "story", "world"):
        assert getattr(loaded._sim.state, part) == getattr(game._sim.state, part)
    assert loaded._sim.state.workforce.tasks == game._sim.state.workforce.tasks


def test_an_actor_stays_locked_while_their_event_is_open_and_no_longer(game, slot):
    """SYS-SAV-007"""
    dialog = wait_until(game, game.dialog)
    game.saver.save(slot)
    loaded = Game.load(inn(), slot)
    assert casting.locked_actor_ids(loaded._sim) == casting.locked_actor_ids(game._sim) != set()
    assert loaded.submit(ChooseEventOption(instance_id=dialog.instance_id, choice="answer")).ok
    edit_state(slot, lambda state: setattr(state.story, "open", None))
    assert casting.locked_actor_ids(Game.load(inn(), slot)._sim) == set()


def test_the_balances_are_recounted_and_the_journal_keeps_saying_so(game, slot):
    edit_state(slot, lambda state: state.ledger.balances.update(PLAYER_CASH=10**6))
    loaded = Game.load(inn(), slot)
    assert loaded.top_bar().gold == game.top_bar().gold
    assert loaded._sim.state.ledger_entries == game._sim.state.ledger_entries
    assert len(loaded.saver.load_notes()) == 1
    loaded.saver.save(slot)
    again = Game.load(inn(), slot)
    again.saver.save(slot)
    journal = map(json.loads, (slot / "journal.log").read_text().splitlines())
    (repair,) = [record for record in journal if record["code"] == "BALANCE_REBUILT"]
    assert (repair["entity_ids"], repair["context"]) == (["PLAYER_CASH"], {"was": 10**6, "now": game.top_bar().gold})
    assert again.saver.load_notes() == []


@pytest.mark.parametrize("part", ["balances", "opening_balances"])
def test_a_game_halted_by_its_books_saves_and_loads_as_it_is(game, slot, part):
    wait(game, 1800 - 1 - game.minute)
    books = getattr(game._sim.state.ledger, part)
    books["PLAYER_CASH"] = books.get("PLAYER_CASH", 0) + 5
    wait(game, 1).saver.save(slot)
    loaded = Game.load(inn(), slot)
    assert (loaded.top_bar().halt, loaded.digest(), loaded.saver.load_notes()) == ("boundary_failed", game.digest(), [])
    loaded.submit(RetryBoundary())
    assert loaded.halted == (part == "opening_balances")


def linked(slot):
    (slot / "world.bin").rename(slot.parent / "elsewhere")
    (slot / "world.bin").symlink_to(slot.parent / "elsewhere")


def crafted(edit):
    return lambda slot: edit_state(slot, edit)


def overlap(state):
    one, other, *_ = state.facilities.values()
    other.x, other.y = one.x, one.y


def ballooning(state):
    message = Message("event.t.question.text", {"who": "x" * 99_999})
    for _ in range(150):
        message = Message(message.key, {"who": message})
    state.story.open = EventInstance("evt-1", "event.t.question", 0, texts=[message])


DAMAGE = {
    "checksum": lambda slot: (slot / "world.bin").write_bytes((slot / "world.bin").read_bytes()[:-20]),
    "no world.bin": lambda slot: (slot / "world.bin").unlink(),
    "manifest.json cannot be read": lambda slot: (slot / "manifest.json").write_text("{"),
    "update the game": lambda slot: edit_manifest(slot, format_version=99),
    "never been a format 0": lambda slot: edit_manifest(slot, format_version=0),
    "save_id": lambda slot: edit_manifest(slot, save_id="../../elsewhere"),
    "yesterday": lambda slot: edit_manifest(slot, updated_at_real="yesterday"),
    "world cannot be read": lambda slot: replace_world(slot, zlib.compress(b"\x90")),
    "cut short": lambda slot: replace_world(slot, (slot / "world.bin").read_bytes()[:-20]),
    "limit of 4 MiB": lambda slot: replace_world(slot, zlib.compress(bytes(2**23))),
    "link": linked,
    "debits and credits": crafted(lambda state: state.ledger.opening_balances.update(PLAYER_CASH=1)),
    "share a cell": crafted(overlap),
    "off the map": crafted(lambda state: setattr(first(state.facilities), "width", 10**9)),
    "party of 0": crafted(lambda state: setattr(first(state.visitors.roads), "next_group_size", 0)),
    "number beyond": crafted(lambda state: setattr(state.goods, "materials", 2**63)),
    "nested more than": crafted(ballooning),
    "'role.none', which is not": crafted(lambda state: setattr(first(state.workforce.staff), "role_id", "role.none")),
}


@pytest.mark.parametrize("cause", DAMAGE)
def test_a_damaged_save_is_refused_by_cause_and_left_alone(game, slot, cause):
    """SYS-SAV-004"""
    DAMAGE[cause](slot)
    before = contents(slot)
    with pytest.raises(SaveError, match=cause):
        Game.load(inn(), slot)
    assert contents(slot) == before


def test_a_message_that_would_double_itself_without_end_is_refused():
    message = Message("twice", {"a": "x"})
    for _ in range(60):
        message = Message("twice", {"a": message})
    with pytest.raises(SaveError, match="a message of over"):
        limits.check_data(message, "notices", {"twice": "{a} and {a}"})
