"""The built-in game under an autopilot that gives an order at random every ten minutes."""

import pytest

from tests.fuzz.ordeal import play_beside_a_reload, play_checked, watchdog
from tests.fuzz.valid_packs import built_in
from tests.runtime.test_random_play import look_at_everything
from thetree.game import Game
from treeschema.scalars import MINUTES_PER_DAY, ContentFilter


@pytest.mark.parametrize("seed", range(1, 201))
def test_random_play_breaks_no_invariant(seed):
    """Two days, or for every twentieth seed fourteen."""
    game = Game.new(built_in(), seed, content_filter=list(ContentFilter)[seed % len(ContentFilter)])
    with watchdog(300):
        for _ in range(2 if seed % 20 else 14):
            for _ in range(2):
                play_checked(game, MINUTES_PER_DAY // 2 - 120)
                play_beside_a_reload(game, 120)
            look_at_everything(game)
    assert game.history.days()
