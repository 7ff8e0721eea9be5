"""Real time into ticks. No tick is ever skipped, and a frame has only so long for them."""

from collections.abc import Callable
from time import monotonic
from typing import Literal

from thetree.engine.clock import SUBSTEPS_PER_MINUTE
from treeschema.kinds.balance import TimeBalance

Speed = Literal[1, 2, 4, 8, 16]
FRAME_BUDGET_MS = 15
"""A frame starts no more ticks after this long, so that the window draws and listens however slow they are."""
_FASTEST_OWED = 4
"""Up to this speed, what a frame cannot run is owed to the next. A higher one is only as fast as the machine."""


class Pacer:
    def __init__(self, balance: TimeBalance) -> None:
        self.balance = balance
        self.speed: Speed = 1
        self.paused = True
        self.overloaded = False
        """The backlog has passed its limit. Time is not counted again until it has been worked back under."""
        self.skip_next_frame = False
        self._owed_ms = self._owed_tenths = 0

    @property
    def is_flat_out(self) -> bool:
        return self.speed > _FASTEST_OWED

    @property
    def backlog_minutes(self) -> int:
        return self._owed_ms // self.balance.real_ms_per_minute

    @property
    def minute_progress_percent(self) -> int:
        return min(100, self._owed_ms * 100 // self.balance.real_ms_per_minute)

    @property
    def substep_progress_percent(self) -> int:
        return min(100, self._owed_tenths * 100 // self.balance.real_ms_per_minute)

    def run_substeps(self, elapsed_ms: int, substep: Callable[[], None]) -> int:
        """Runs substeps at the usual pace, whatever the speed. A slow frame slows them: nobody can play a backlog."""
        if self.skip_next_frame or self.paused:
            self.skip_next_frame = False
            return 0
        # In tenths of a millisecond, a substep costs what a minute does in whole ones.
        due, self._owed_tenths = divmod(
            self._owed_tenths + elapsed_ms * SUBSTEPS_PER_MINUTE, self.balance.real_ms_per_minute
        )
        return self.run_ticks(substep, min(due, SUBSTEPS_PER_MINUTE))

    def run_ticks(self, tick: Callable[[], None], ticks: int, is_over: Callable[[], bool] = lambda: False) -> int:
        """Runs so many ticks, and returns how many ran. A pause, the test or the frame's budget may stop it sooner."""
        ends_at = monotonic() + FRAME_BUDGET_MS / 1000
        for done in range(ticks):
            if self.paused or is_over() or (done and monotonic() >= ends_at):
                return done
            tick()
        return ticks

    def run_frame(self, elapsed_ms: int, tick: Callable[[], None]) -> int:
        """Runs the ticks that are due, and returns how many. A tick that sets `paused` is the frame's last."""
        if self.skip_next_frame or self.paused:
            self.skip_next_frame = False
            return 0
        if not self.overloaded:
            self._owed_ms += elapsed_ms * self.speed
        ticks = self.run_ticks(tick, min(self.backlog_minutes, self.balance.max_ticks_per_frame))
        self._owed_ms -= ticks * self.balance.real_ms_per_minute
        if self.is_flat_out:
            self.drop_backlog()
        too_far_behind = self.backlog_minutes > self.balance.backlog_limit_minutes
        if too_far_behind and not self.overloaded:
            self.paused = True
        self.overloaded = too_far_behind
        return ticks

    def drop_backlog(self) -> None:
        """Gives up on real time that has not been played. The game only takes longer, and loses no minute."""
        self._owed_ms %= self.balance.real_ms_per_minute
        self.overloaded = False
