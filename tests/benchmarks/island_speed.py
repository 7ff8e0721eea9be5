"""The time that a frame of the real window takes on an expedition: python -m tests.benchmarks.island_speed."""

import os
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack

import pygame

from tests.benchmarks.frame_speed import FRAME_MS, FRAMES, LONGEST_MS, P95_MS, SIZE
from tests.runtime.expedition.camp import ISLAND, rootlands_with
from thetree.cli.tuning import FOR_FRAMES, for_play
from thetree.game import Game
from thetree.systems.expedition import context, creatures, pack, space
from thetree.view.display import unseen_display
from thetree.view.navigation import Panel
from thetree.view.settings import Settings
from thetree.view.window import Window

NO_PAGES = """
event.rootlands.the_boat: {override: true, disabled: true}
island.rootlands: {override: true, explorer: {vitals: {health: 1000, food: 1000, air: 1000}}}
"""
ROUND = (pygame.K_d, pygame.K_s, pygame.K_a, pygame.K_w)
FRAMES_TO_A_SIDE = 50
MONSTERS = 24


class Sitting:
    def __init__(self):
        self.game = Game.new(rootlands_with(NO_PAGES))
        self.window = Window(self.game.bundle, self.game, Settings(auto_pause=frozenset(), day_summary=False))
        self.window.native.size = SIZE
        self.window.frame(0)
        self.screen = self.window.shell.screen

    @property
    def out(self):
        return context.current(self.game._sim)

    def measure(self, name, *, frames=FRAMES, walking=False, each_frame=lambda: None):
        times = []
        for frame in range(frames):
            if self.screen.dialog.page:
                sys.exit("a dialog has stopped the clock")
            if walking and not frame % FRAMES_TO_A_SIDE:
                side = frame // FRAMES_TO_A_SIDE
                pygame.event.post(pygame.Event(pygame.KEYUP, key=ROUND[(side - 1) % 4], mod=0))
                pygame.event.post(pygame.Event(pygame.KEYDOWN, key=ROUND[side % 4], mod=0))
            each_frame()
            started = time.thread_time()
            self.window.frame(FRAME_MS)
            times.append((time.thread_time() - started) * 1000)
        p95 = statistics.quantiles(times, n=20)[-1]
        print(
            f"{name:<28} to {self.game.top_bar().clock}:"
            f" median {statistics.median(times):4.1f}, 95th percentile {p95:4.1f}, longest {max(times):4.1f} ms"
        )
        return p95, max(times)

    def hold_the_button(self):
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(SIZE[0] // 2 + 64, SIZE[1] // 2), button=1))

    def go_to_the_mine(self):
        """Rock fills the screen there."""
        square = next(at for at, tile in self.out.tiles.every(lambda it: it.light_radius))
        self.out.trip.at = space.middle_of(square)

    def pitch_camp(self):
        """On the beach at night, with a torch on every third square."""
        while self.game.minute % 1440 != 20 * 60:
            self.game.step()
        out, (column, row) = self.out, self.out.map.landing
        out.trip.at, out.state.in_hand = space.middle_of((column, row - 7)), 1
        for y in range(row - 17, row):
            for x in range(column - 18, column + 19):
                out.tiles.put((x, y), "tile.grass")
                out.tiles.put((x, y), "" if x % 3 or y % 3 else "tile.torch")

    def call_up_monsters(self):
        out = self.out
        for index in range(MONSTERS - sum(it.nocturnal for it in out.map.creatures.values())):
            creatures.add(out, "creature.wight", out.point_at((index * 30 - 360, -150)), nocturnal=True)


def main():
    with tempfile.TemporaryDirectory() as scratch, unseen_display(), ExitStack() as stack:
        os.environ.update(XDG_DATA_HOME=scratch, XDG_CONFIG_HOME=scratch, SDL_AUDIODRIVER="dummy")
        it = Sitting()
        stack.enter_context(for_play(FOR_FRAMES))
        it.screen.ctx.nav.bound_for = ISLAND
        results = [it.measure("crossing and landing", frames=200)]
        pack.change(it.game._sim, {"gear.iron_pick": 1, "gear.iron_sword": 1})
        pack.change(it.game._sim, dict.fromkeys(it.game.bundle.registry.gear, 1))
        it.go_to_the_mine()
        it.hold_the_button()
        results.append(it.measure("day, walking and mining", walking=True))
        it.pitch_camp()
        results.append(it.measure("night, walking and fighting", walking=True, each_frame=it.call_up_monsters))
        for panel in (Panel.PACK, Panel.CRAFTS, Panel.HOMECOMING):
            it.screen.ctx.nav.open(panel)
            results.append(it.measure(f"night, {panel}", each_frame=it.call_up_monsters))
        it.screen.ctx.nav.close()
        it.out.trip.asleep = True
        results.append(it.measure("asleep, through 06:00", frames=200))
    p95, longest = map(max, zip(*results, strict=True))
    print(
        f"worst 95th percentile: {p95:.1f} ms (target {P95_MS}); longest frame: {longest:.1f} ms (target {LONGEST_MS})"
    )
    return p95 >= P95_MS or longest > LONGEST_MS


if __name__ == "__main__":
    sys.exit(main())
