"""Recording a game, and playing it again."""

import json
from dataclasses import replace

import msgspec
import pytest

from packc.api import build_bundle
from tests.released import FIRST_RELEASE, unpack_bundle
from tests.runtime.saves.keeping import TESTS, busy_game, inn
from tests.runtime.saves.test_content import changed_inn, renamed_inn
from tests.support import core_bundle, play, recorded, wait
from thetree.autopilot import Autopilot
from thetree.bundles import open_bundle
from thetree.game import Game
from thetree.playback import cause_of_divergence, difference, play_back
from thetree.saves.errors import ReplayError, SaveError
from thetree.saves.replays.file import End, Hour, Order, read_replay, write_replay
from thetree.saves.replays.rules import digest_of_source
from treeschema.bundle import decode_bundle
from treeschema.commands import PurchaseGoods, PurchaseMaterials


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.replay"


def replayed(replay, bundle=None, **options):
    game = Game.at_start_of(bundle or inn(), replay)
    return game, play_back(game, replay, **options)


def test_orders_given_paused_and_running_play_again_exactly(core, file):
    game = recorded(Game.new(core, 5))
    for turn in range(16):
        game.pacer.resume() if turn % 2 else game.pacer.pause()
        play(game, 95, Autopilot.RANDOM)
    game.pacer.resume()
    game.submit(PurchaseMaterials(quantity=1), execute_at=game.minute + 10, idempotency_key="later")
    write_replay(file, game.recorder.replay())
    replay = read_replay(file)
    assert {entry.queued for entry in replay.entries if isinstance(entry, Order)} == {True, False}
    assert [it.minute for it in replay.entries if isinstance(it, Hour)] == [*range(420, game.minute, 60)]
    again, verdict = replayed(replay, core)
    assert (again.digest(), verdict.describe(), again.pacer.paused) == (game.digest(), "", True)
    assert again.recorder.replay() == replay


def test_an_order_that_was_refused_or_sent_again_is_left_out():
    game = Game.new(inn())
    game.submit(game.submit(PurchaseMaterials(quantity=1)).command)
    assert not game.submit(PurchaseGoods(item="item.none", quantity=1)).ok
    assert len(game.recorder.replay().entries) == 1


def test_the_recording_of_a_loaded_game_needs_no_save(game, slot, file):
    loaded = Game.load(inn(), slot)
    write_replay(file, play(loaded, 130, Autopilot.RANDOM).recorder.replay())
    slot.rename(slot.with_name("gone"))
    again, verdict = replayed(read_replay(file))
    assert (again.digest(), verdict.describe()) == (loaded.digest(), "")


def test_a_fork_records_its_own_way_from_the_start():
    game = busy_game()
    fork = game.fork()
    fork.submit(PurchaseMaterials(quantity=1))
    for each in (wait(fork, 70), game):
        assert replayed(each.recorder.replay())[0].digest() == each.digest()


def test_a_swap_of_bundles_starts_the_recording_afresh():
    game = busy_game()
    game.swap_bundle(changed_inn())
    replay = wait(game, 70).recorder.replay()
    assert replay.start.minute == game.minute - 70
    assert replayed(replay, changed_inn())[0].digest() == game.digest()


def test_the_first_hour_that_differs_is_reported():
    game = wait(recorded(Game.new(inn())), 130)
    game._sim.state.goods.materials += 1
    again, verdict = replayed(wait(game, 170).recorder.replay())
    assert (verdict.agreed_until, verdict.diverged_at, again.minute) == (480, 540, 660)
    assert "by day 1 at 09:00" in verdict.describe()


def test_a_replay_hands_over_where_it_says():
    replay = busy_game().recorder.replay(hand_over_at=421)
    game, verdict = replayed(replay, until=replay.end.hand_over_at)
    assert (game.digest(), verdict.describe()) == (wait(Game.new(inn()), 61).digest(), "")


def test_under_another_bundle_orders_follow_renames_or_are_reported():
    game = Game.new(inn())
    assert game.submit(PurchaseGoods(item="item.small.pie", quantity=1)).ok
    replay = game.recorder.replay()
    assert difference(replay.start, inn()) == ""
    assert "definitions have changed" in difference(replay.start, renamed_inn())
    assert replayed(replay, renamed_inn())[1].refused == []
    assert "refused: 1, from `purchase_goods`" in replayed(replay, replace(renamed_inn(), renamed={}))[1].describe()


@pytest.mark.parametrize("new_bundle", [False, True])
@pytest.mark.parametrize("new_rules", [False, True])
def test_a_divergence_is_put_down_to_what_has_changed(new_bundle, new_rules):
    start = Game.new(inn()).recorder.replay().start
    start.rules_digest += "0" * new_rules
    cause = cause_of_divergence(start, changed_inn() if new_bundle else inn())
    assert ("another bundle" in cause, "version of the game's rules" in cause) == (new_bundle, new_rules)
    assert ("a bug" in cause) == (not new_bundle and not new_rules)


def test_the_first_releases_replay_does_not_blame_its_own_bundle(tmp_path):
    start = read_replay(FIRST_RELEASE / "two_days.replay").start
    assert difference(start, open_bundle(unpack_bundle(tmp_path))).startswith("under another version of the game's")


def test_the_rules_digest_follows_the_rules_and_nothing_else(tmp_path):
    def digest_with(name, code):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(code)
        return digest_of_source([tmp_path])

    before = digest_with("systems/wages.py", b"WAGE = 1\n")
    assert digest_with("systems/wages.py", b"WAGE = 1\r\n") == before
    assert digest_with("view/hud.py", b"RED = 1") == digest_with("systems/._wages.py", b"\xff") == before
    assert digest_with("systems/wages.py", b"WAGE = 2\n") != before


def test_the_last_state_opens_as_a_save_does(file):
    game = busy_game()
    write_replay(file, game.recorder.replay())
    assert Game.at_end_of(inn(), read_replay(file)).digest() == game.digest()
    assert Game.at_end_of(renamed_inn(), read_replay(file)).violations() == []
    game._sim.state.goods.materials = 2**60
    with pytest.raises(SaveError, match="number beyond"):
        Game.at_end_of(inn(), game.recorder.replay())


def test_a_replay_that_went_through_an_editor_is_the_same(file):
    replay = busy_game().recorder.replay()
    write_replay(file, replay)
    file.write_text("".join(f"{json.dumps(json.loads(it), sort_keys=True)}\n" for it in file.read_text().splitlines()))
    file.write_bytes(b"\xef\xbb\xbf\r\n" + file.read_bytes().replace(b"\n", b" \r\n\r\n").rstrip())
    assert read_replay(file) == replay


def line(entry):
    return msgspec.json.encode(entry) + b"\n"


ORDER = b'{"is":"order","minute":360,"command":{"type":"undo","payload":%s}}\n'
DAMAGE = {
    "is not a replay": lambda lines: [b"PK\3\4"],
    "cut short": lambda lines: lines[:-1],
    "line 2 cannot be read": lambda lines: [lines[0], b"\xff\n", *lines[1:]],
    "has format 3": lambda lines: [b'{"replay_format":3}'],
    "update the game": lambda lines: [lines[0], line(End(360, save_format=99, world=b"x"))],
    "after its end": lambda lines: [*lines, lines[-1]],
    "out of order": lambda lines: [lines[0], lines[2], lines[1], lines[-1]],
    "limit of 366 days": lambda lines: [lines[0], line(End(10**12))],
    "number beyond": lambda lines: [lines[0], ORDER % (b'{"a":1' + b"0" * 30 + b"}"), lines[-1]],
    "nested more than": lambda lines: [lines[0], ORDER % (b'{"a":' * 300 + b"1" + b"}" * 300), lines[-1]],
}


@pytest.mark.parametrize("cause", DAMAGE)
def test_a_damaged_replay_is_refused_by_cause(file, cause):
    write_replay(file, busy_game().recorder.replay())
    file.write_bytes(b"".join(DAMAGE[cause](file.read_bytes().splitlines(keepends=True))))
    with pytest.raises(ReplayError, match=cause):
        read_replay(file)


@pytest.mark.parametrize("path", sorted((TESTS / "replays").glob("*.replay")), ids=lambda path: path.stem)
def test_every_kept_replay_plays_with_no_refusal_and_no_violation(path):
    """Its digests are not compared, since any retuning moves them. Its packs lie beside it."""
    replay = read_replay(path)
    packs = [path.with_name(pack.pack_id) for pack in replay.start.content_packs if pack.pack_id != "core"]
    game = Game.at_start_of(decode_bundle(build_bundle(packs)) if packs else core_bundle(), replay)

    def check_each_hour():
        assert game.minute % 60 or game.violations() == []

    verdict = play_back(game, replay, on_minute=check_each_hour)
    assert (game.minute, verdict.refused, game.violations()) == (replay.end.minute, [], [])
