"""The time that a frame of the real window takes in the crowded inn: python -m tests.benchmarks.frame_speed."""

import os
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from itertools import cycle
from pathlib import Path

import pygame

from thetree.autopilot.answers import answer_by_chance
from thetree.benchmark import filled
from thetree.benchmark.builder import Builder
from thetree.cli.tuning import FOR_FRAMES, for_play
from thetree.view.display import unseen_display
from thetree.view.hud import SPEEDS
from thetree.view.navigation import Panel
from thetree.view.settings import Settings
from thetree.view.window import Window
from thetree.view.world.camera import MAX_ZOOM
from thetree.view.world.overlays import Overlay
from treeschema.bundle import decode_bundle
from treeschema.controls import Control
from treeschema.kinds.art import Sprite
from treeschema.registry import Registry
from treeschema.scalars import MINUTES_PER_DAY
from treeschema.space import Layer

BUNDLE = Path(__file__).parents[2] / "runtime" / "thetree" / "bench.bundle"
SIZE = (1920, 1080)
FRAME_MS = 17
FRAMES = 600
WARM_UP_MINUTES = 300
MIDDLE = (0, 7)
P95_MS, LONGEST_MS = 11, 50
WAIT_MS = 100
"""About the longest that an answer can take and still seem to come at once."""
FRAMES_BETWEEN_INPUTS = 10
FASTEST_MINUTES = 600


def dressed(bundle):
    """The bench's own rooms and people have no art, and stand-ins are cheaper to draw than core's."""
    registry = bundle.registry
    sprites = [*registry.all(Sprite).items()]
    rooms = cycle(key for key, it in sprites if it.wall and it.spots)
    people = cycle(key for key, it in sprites if "carry" in it.animations)
    art = {key: next(rooms) for key in registry.facilities}
    art |= {key: next(people) for key in (*registry.guests, *registry.roles)}
    redrawn = {key: registry.definitions[key].model_copy(update={"sprite": sprite}) for key, sprite in art.items()}
    return replace(bundle, registry=Registry({**registry.definitions, **redrawn}))


class Sitting:
    def __init__(self, bench_bundle):
        bundle = dressed(bench_bundle)
        self.game = filled(bundle, WARM_UP_MINUTES)
        self.builder = Builder(self.game)
        self.window = Window(bundle, self.game, Settings(auto_pause=frozenset(), day_summary=False))
        self.window.native.size = SIZE
        self.window.frame(0)
        self.screen = self.window.shell.screen
        self.game.pacer.set_speed(4)
        self._hour = self.game.minute // 60

    def measure(self, name, zoom, panel, subject="", layer=Layer.FRONT, overlay=None, pan=0):
        """The first frame, which has to paint all that the change of view uncovers, is counted too."""
        game, screen, times = self.game, self.screen, []
        screen.camera.zoom, screen.scene.layer, screen.scene.overlay = zoom, layer, overlay
        screen.scene.look_at(MIDDLE)
        screen.ctx.nav.open(panel, subject)
        screen.scene.survey(game)
        started_at = game.minute
        for frame in range(FRAMES):
            self._play()
            screen.camera.pan(pan if (frame + 50) // 100 % 2 else -pan, 0)
            times.append(self._frame(FRAME_MS, time.thread_time))
        p95, bar = statistics.quantiles(times, n=20)[-1], game.top_bar()
        print(
            f"{name:<22} to {bar.clock}, {game.minute - started_at} ticks, {len(game.snapshot().people)} people:"
            f" median {statistics.median(times):4.1f}, 95th percentile {p95:4.1f}, longest {max(times):4.1f} ms"
        )
        return p95, max(times)

    def measure_waits(self, name, keep_going, until):
        """Opens and shuts a panel by its key, while `keep_going` holds the game at a speed.

        A key may come just after any frame has read its input, so the longest wait is taken to be the longest of the
        other frames and then the longest answer. The autosave's thread can hold a frame up, so its time counts too.
        """
        game, screen, others, answers = self.game, self.screen, [], []
        screen.camera.zoom, screen.scene.layer, screen.scene.overlay = 1, Layer.FRONT, None
        key = {"key": ord(Control.LEDGER.value.key), "mod": 0}
        started_at = game.minute

        def frame(give_input):
            self._play()
            give_input()
            return self._frame(max(FRAME_MS, round(others[-1]) if others else 0), time.process_time)

        while game.minute < until:
            others += [frame(keep_going) for _ in range(FRAMES_BETWEEN_INPUTS)]
            if not screen.dialog.page:
                before = screen.panel.texts()[:1]
                answers.append(frame(partial(pygame.event.post, pygame.Event(pygame.KEYDOWN, key))))
                if screen.panel.texts()[:1] == before:
                    sys.exit("a key was not answered in the frame that read it")
        wait = max(others) + max(answers)
        print(
            f"{name:<22} to {game.top_bar().clock}, {game.minute - started_at} ticks, {len(answers)} keys:"
            f" median wait {statistics.median(others) + statistics.median(answers):4.1f}, longest {wait:4.1f} ms"
            f" ({max(others):.1f} + {max(answers):.1f})"
        )
        return wait

    def keep_skipping(self):
        """A skip stops for each page and warning."""
        if not (self.game.pacer.skip or self.screen.dialog.page):
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=ord(Control.SKIP.value.key), mod=0))

    def _play(self):
        """Does what the player would between two frames."""
        if self.game.minute // 60 != self._hour:
            self._hour = self.game.minute // 60
            self.builder.give_orders()
        if (page := self.screen.dialog.page) and page.choices:
            answer_by_chance(self.game)
        elif page:
            sys.exit("a dialog has stopped the clock")

    def _frame(self, elapsed_ms, seconds):
        started = seconds()
        self.window.frame(elapsed_ms)
        return (seconds() - started) * 1000


def main():
    with tempfile.TemporaryDirectory() as scratch, unseen_display(), ExitStack() as stack:
        os.environ.update(XDG_DATA_HOME=scratch, XDG_CONFIG_HOME=scratch, SDL_AUDIODRIVER="dummy")
        sitting = Sitting(decode_bundle(BUNDLE.read_bytes()))
        stack.enter_context(for_play(FOR_FRAMES))
        room = sitting.game.snapshot().rooms[1].id
        panels = cycle([(Panel.STAFF, ""), (Panel.FACILITY, room), (Panel.STOCK, ""), (Panel.LEDGER, "")])
        results = [sitting.measure(f"zoom {zoom}", zoom, *next(panels)) for zoom in range(MAX_ZOOM, 0, -1)]
        results.append(sitting.measure("zoom 1, panning", 1, Panel.BUILD, pan=12))
        results.append(sitting.measure("zoom 1, back layer", 1, *next(panels), layer=Layer.BACK))
        for overlay in [it for it in Overlay if not it.debug]:
            results.append(sitting.measure(f"zoom 1, {overlay}", 1, *next(panels), overlay=overlay))
        fastest = partial(sitting.game.pacer.set_speed, SPEEDS[-1])
        waits = [
            sitting.measure_waits(f"input at ×{SPEEDS[-1]}", fastest, sitting.game.minute + FASTEST_MINUTES),
            sitting.measure_waits("input in a skip", sitting.keep_skipping, 2 * MINUTES_PER_DAY + 7 * 60),
        ]
    p95, longest = map(max, zip(*results, strict=True))
    print(
        f"worst 95th percentile: {p95:.1f} ms (target {P95_MS}); longest frame: {longest:.1f} ms (target {LONGEST_MS})"
    )
    print(f"longest wait for an answer: {max(waits):.1f} ms (target {WAIT_MS})")
    return p95 > P95_MS or longest > LONGEST_MS or max(waits) > WAIT_MS


if __name__ == "__main__":
    sys.exit(main())
