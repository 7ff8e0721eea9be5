"""Every game keeps its own recording. It costs a line an order and, if asked, a digest an hour."""

from collections.abc import Callable
from copy import copy
from typing import Self

from msgspec.structs import replace

from thetree.driver import Driver
from thetree.engine.digest import digest_of
from thetree.saves import migrations, reconcile, world_file
from thetree.saves.replays.file import FORMAT_VERSION, MAX_REPLAY_DAYS, End, Hour, Order, Replay, Start
from thetree.saves.replays.rules import rules_digest
from thetree.saves.saving import game_version
from treeschema.scalars import MINUTES_PER_DAY


class Recorder:
    def __init__(self, driver: Driver, *, new: bool) -> None:
        self._driver, state = driver, driver.sim.state
        self.content_filter, self.minute = state.standing.content_filter, state.clock.minute
        self.state = None if new else world_file.encode(state)
        """The state in which the recording started, unless that was a new game."""
        self.entries: list[Order | Hour] = []
        self.notes_hours = False
        """Whoever means to write the replay sets this first, so that a playback can tell in which hour it diverged."""

    def add(self, entry: Order | Hour) -> None:
        """A recording that has grown too long to be written grows no further."""
        if entry.minute - self.minute <= MAX_REPLAY_DAYS * MINUTES_PER_DAY:
            self.entries.append(entry)

    def record(self, rules: Callable[[], None]) -> None:
        """Runs rules, and notes the digest if they finish an hour."""
        driver = self._driver
        hours = driver.kernel.hours_finished
        driver.run(rules)
        if self.notes_hours and driver.kernel.hours_finished > hours:
            self.add(Hour(driver.sim.now, digest_of(driver.sim.state)))

    def fork(self, driver: Driver) -> Self:
        forked = copy(self)
        forked._driver, forked.entries = driver, [*self.entries]
        return forked

    def replay(self, *, hand_over_at: int | None = None) -> Replay:
        """Gives the game since it was started or loaded, or its bundle was swapped."""
        bundle, state = self._driver.bundle, self._driver.sim.state
        trip = state.expeditions.trip
        end = End(self._driver.sim.now, None, hand_over_at, trip.substep if trip else 0)
        if not self._driver.inside_a_minute:
            world = world_file.compress(world_file.encode(state))
            end = replace(end, digest=digest_of(state), save_format=migrations.current_format(), world=world)
        start = Start(
            replay_format=FORMAT_VERSION,
            game_version=game_version(),
            rules_digest=rules_digest(),
            content_digest=bundle.content_digest,
            content_packs=reconcile.packs_of(bundle),
            seed=state.seed,
            setup=state.setup,
            content_filter=self.content_filter,
            minute=self.minute,
            save_format=migrations.current_format() if self.state else 0,
            world=self.state and world_file.compress(self.state),
        )
        return Replay(start, tuple(self.entries), end)
