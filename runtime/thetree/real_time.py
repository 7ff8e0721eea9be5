"""Runs a game against real time: frames, speed and pausing."""

from collections.abc import Callable, Iterable

from thetree.driver import Driver
from thetree.engine.pacing import Pacer, Speed
from thetree.skipping import Skip, SkipEnd
from thetree.state.notices import AutoPause, Severity


class GamePacer(Pacer):
    def __init__(self, driver: Driver, step: Callable[[], None], substep: Callable[[], None]) -> None:
        super().__init__(driver.bundle.registry.time_balance)
        self._driver, self._step, self._substep = driver, step, substep
        self.awaits_player = False
        """The game was taken up in the middle, so a window shows it paused."""
        self.skip: Skip | None = None
        self.stopped: SkipEnd | None = None
        """Why the last skip ended, until whoever tells the player clears it."""

    def advance(self, elapsed_ms: int) -> int:
        """Runs the minutes that one frame's real time calls for, and returns how many. The game may pause itself."""
        if self.skip and not (self.paused or self.skip_next_frame):
            return self._run_skip(self.skip)
        if trip := self._driver.sim.state.expeditions.trip:
            clock = self._driver.sim.state.clock
            before = clock.minute
            if trip.asleep:
                self.run_ticks(self._step, self.balance.max_ticks_per_frame, lambda: not trip.asleep)
            else:
                self.run_substeps(elapsed_ms, self._substep)
            return clock.minute - before
        was_overloaded = self.overloaded
        ticks = self.run_frame(elapsed_ms, self._step)
        if self.overloaded and not was_overloaded:
            self._driver.sim.log(Severity.WARNING, "kernel", "CLOCK_BACKLOG", minutes=self.backlog_minutes)
        return ticks

    def give_way(self) -> None:
        """Has the next frame run no minutes if they would fill it, so that it shows the answer to an input sooner."""
        if (self.skip or self.is_flat_out) and not self._driver.sim.state.expeditions.trip:
            self.skip_next_frame = True

    def skip_to_morning(self) -> None:
        """Has `advance` run flat out until 06:00, or until something matters. Setting `skip` to None ends it."""
        if not self._driver.sim.state.expeditions.trip:
            self.skip, self.stopped = Skip(self._driver.sim), None
            self.drop_backlog()

    def _run_skip(self, skip: Skip) -> int:
        sim = self._driver.sim
        # The last minute settles the day, which is work enough for a frame.
        ticks = self.run_ticks(self._step, max(1, skip.until - sim.now - 1), lambda: skip.stop(sim) is not None)
        if stop := skip.stop(sim):
            self.skip, self.stopped = None, stop
        return ticks

    def set_auto_pause(self, kinds: Iterable[AutoPause]) -> None:
        """Sets what the game pauses itself for, besides dialogs and halts."""
        self._driver.sim.auto_pause = frozenset(kinds)

    def pause(self) -> None:
        self.paused = True
        self._driver.version += 1

    def resume(self) -> None:
        self.paused = self._driver.sim.state.clock.halt is not None
        self._driver.version += 1

    def set_speed(self, speed: Speed) -> None:
        self.speed = speed
        self._driver.version += 1
