"""The command queue."""

import pytest
from msgspec.structs import replace

from tests.support import game_with, wait
from thetree.state.commands import Command
from treeschema.commands import CloseFacility, OpenFacility


@pytest.fixture
def game():
    return game_with()


def room(game):
    return game.snapshot().rooms[0]


def close(game, **envelope):
    return game.submit(CloseFacility(facility_id=room(game).id), **envelope)


def reopen(game, **envelope):
    return game.submit(OpenFacility(facility_id=room(game).id), **envelope)


def test_a_paused_command_applies_at_once_and_a_running_one_at_the_next_tick(game):
    assert not close(game).pending
    assert room(game).closed_by_player
    game.pacer.resume()
    assert reopen(game).pending
    assert room(game).closed_by_player
    game.step()
    assert not room(game).closed_by_player


def test_a_command_can_be_set_for_later(game):
    close(game, execute_at=370)
    assert not room(wait(game, 9)).closed_by_player
    assert room(wait(game, 1)).closed_by_player


def test_commands_of_one_minute_run_by_substep_then_in_the_order_given(game):
    late, early, next_early = (close(game, execute_at=361, substep=substep).command for substep in (5, 2, 2))
    game.step()
    assert [game.submit(command).code for command in (early, next_early, late)] == [
        "OK",
        "STATE_CHANGED",
        "STATE_CHANGED",
    ]


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (Command(type="conjure_gold", payload={}), "INVALID_PAYLOAD"),
        (Command(type="close_facility", payload={}), "INVALID_PAYLOAD"),
        (Command(type="close_facility", payload={"facility_id": "fac-00000001"}, substep=10), "INVALID_PAYLOAD"),
        (Command(type="close_facility", payload={"facility_id": "fac-99999999"}), "NOT_FOUND"),
        (Command(type="open_facility", payload={"facility_id": "fac-00000001"}), "CONFLICT"),
        (Command(type="close_facility", payload={"facility_id": "fac-00000001"}, command_id=40), "CONFLICT"),
    ],
)
def test_a_refused_command_says_why_and_changes_nothing(game, command, code):
    before = game.digest()
    receipt = game.submit(command)
    assert (receipt.code, game.digest()) == (code, before)
    assert receipt.reason


def test_a_resend_gets_the_first_answer_and_does_nothing(game):
    first = close(game, idempotency_key="click")
    reopen(game)
    before = game.digest()
    assert game.submit(first.command) == close(game, idempotency_key="click") == first
    assert game.digest() == before


def test_a_key_or_id_cannot_be_reused_for_another_command(game):
    first = close(game, idempotency_key="click").command
    assert reopen(game, idempotency_key="click").code == "CONFLICT"
    assert game.submit(replace(first, idempotency_key="other")).code == "CONFLICT"
    assert room(game).closed_by_player


def test_a_forgotten_command_is_still_refused_when_resent(game):
    first = close(game).command
    reopen(game)
    wait(game, 8 * 1440)
    assert game._sim.state.commands.records == {}
    assert "too old" in game.submit(first).reason
    assert not room(game).closed_by_player


def test_a_target_that_changed_since_it_was_seen_is_a_conflict(game):
    seen = room(game).revision
    later = close(game, execute_at=365, expected_revision=seen).command
    close(game)
    reopen(game)
    assert close(game, expected_revision=seen).code == "CONFLICT"
    assert wait(game, 5).submit(later).code == "CONFLICT"
    assert close(game, expected_revision=room(game).revision).ok
