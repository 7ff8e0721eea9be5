"""Which notices the player has read."""

import pytest

from tests.runtime.view.little_inn import inn, morning
from tests.support import play
from thetree.game import Game
from thetree.playback import play_back
from thetree.state.notices import Severity
from thetree.systems.records import notices
from treeschema.commands import MarkNoticesRead


def notify(game, category):
    sim = game._sim
    notices.notify(sim, Severity.INFO, category, sim.phrase("notice.duel", name=category))
    return game.history.notices()[-1]


def unread(game):
    return {it.number for it in game.history.notices() if not it.read}


def test_a_save_keeps_which_notices_are_read(tmp_path):
    game = inn()
    first, second = notify(game, "one"), notify(game, "two")
    assert game.submit(MarkNoticesRead(number=first.number)).ok
    game.saver.save(tmp_path / "slot")
    assert unread(Game.load(game.bundle, tmp_path / "slot")) == {second.number}


def test_a_notice_that_is_repeated_is_unread_again():
    game = inn()
    notify(game, "one")
    assert game.submit(MarkNoticesRead()).ok
    assert not game.submit(MarkNoticesRead()).ok
    again = notify(game, "one")
    assert (again.count, unread(game)) == (2, {again.number})


def test_the_dock_counts_them_and_the_journal_marks_them_until_they_are_clicked(sit_down):
    game = inn()
    first, *_ = (notify(game, it) for it in ("one", "two", "three"))
    player = sit_down(play(game, 1))
    assert [*player.find("Journal").widget.texts()] == ["3", "Journal"]
    digest = game.digest()
    player.click("Journal")
    assert ("Unread: 3" in player.reads(), player.reads().count("•"), game.digest()) == (True, 3, digest)
    player.click(first.text)
    assert ("Unread: 2" in player.reads(), "•" in player.find(first.text).widget.texts()) == (True, False)
    player.click("Mark all as read")
    assert ("•" in player.reads(), [*player.find("Journal").widget.texts()]) == (False, ["Journal"])
    assert not game.pacer.paused


def test_a_click_on_its_slip_reads_it(sit_down):
    game = inn()
    notice = notify(game, "one")
    sit_down(game).click(notice.text)
    assert unread(game) == set()


def test_a_game_in_which_notices_were_read_replays(sit_down):
    player = sit_down(play(inn(morning("{start_inspection: {after_minutes: 3}}")), 5))
    player.click("Journal", "Mark all as read")
    player.wait(1000)
    replay = player.game.recorder.replay()
    again = Game.at_start_of(player.game.bundle, replay)
    play_back(again, replay)
    assert (again.digest(), bool(again.history.notices()), unread(again)) == (player.game.digest(), True, set())


@pytest.mark.parametrize("size", [(1366, 768), (1920, 1080)])
def test_a_count_leaves_the_docks_buttons_one_height(sit_down, size):
    game = inn()
    notify(game, "one")
    player = sit_down(game)
    player.resize(size)
    assert len({it.area.height for it in player.screen.inn.dock.targets()}) == 1
