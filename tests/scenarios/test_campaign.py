"""The shipped campaign, played from end to end."""

from tests.support import play
from thetree.autopilot import Autopilot
from thetree.game import Game
from thetree.systems.records import ledger

LAST_MINUTE = 20_520
MINUTES_BETWEEN_CHECKS = 360


def test_mvp_ac_01_the_careful_autopilot_plays_fourteen_days_to_a_win(core):
    """MVP-AC-01"""
    game = Game.new(core)
    while game.minute < LAST_MINUTE:
        assert game.top_bar().outcome == "running", game.minute
        play(game, MINUTES_BETWEEN_CHECKS, Autopilot.CAREFUL)
        assert game.violations() == [], game.minute
    bar = game.top_bar()
    assert (bar.minute, bar.outcome, bar.rank, ledger.arrears(game._sim)) == (LAST_MINUTE, "won", 3, 0)
    # A strategy borrows when its purse runs low, and never repays.
    assert bar.debt in (0, core.registry.economy_balance.loan.gold)
    assert bar.gold > bar.debt
    assert [day.day for day in game.history.days()] == list(range(1, 15))
    assert [record for record in game.history.diagnostics() if record.severity == "critical"] == []
