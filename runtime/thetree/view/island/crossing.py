"""The row across, which lasts while the island is generated, a little in each frame."""

import time

from pygame import Rect, Surface

from thetree.projections import expedition
from thetree.view.island.art import TILE, Art, frame_at, scatter
from thetree.view.island.camera import IslandCamera
from thetree.view.island.scene import enlarge
from thetree.view.panel_context import PanelContext
from thetree.view.ui import parts
from thetree.view.ui.pane import Pane
from thetree.view.ui.widgets import BODY, MIDDLE, Bar, TextBlock

_WORK_SECONDS = 0.005
_SHORTEST_MS = 1200
"""Or it would be only a flicker."""
_MS_PER_PIXEL, _SWELL_MS = 25, 400


class Crossing:
    def __init__(self, ctx: PanelContext, island_id: str) -> None:
        self.island_id = island_id
        self.percent = 0
        self._ctx = ctx
        self._age_ms = 0
        registry = ctx.game.bundle.registry
        self._art = Art(ctx.kit.atlas, registry, registry.islands[island_id])

    def update(self, elapsed_ms: int) -> None:
        self._age_ms += elapsed_ms
        until = time.perf_counter() + _WORK_SECONDS
        while True:
            generated = self._ctx.game.project(expedition.advance_generation, self.island_id)
            if generated == 100 or time.perf_counter() >= until:
                break
        self.percent = min(generated, self._age_ms * 100 // _SHORTEST_MS)

    def draw(self, surface: Surface) -> None:
        art, kit, now, camera = self._art, self._ctx.kit, self._age_ms, IslandCamera(surface.get_rect())
        coast, canvas = art.island.terrain.coast, Surface(camera.view.size, 0, surface)
        passed, shift = divmod(now // _MS_PER_PIXEL, TILE)
        canvas.fblits(
            (frame_at(art.ground(coast.water), scatter(x + passed, y), now), (x * TILE - shift, y * TILE))
            for y in range(canvas.height // TILE + 1)
            for x in range(canvas.width // TILE + 2)
        )
        x, y = canvas.width // 2, canvas.height // 2 + now // _SWELL_MS % 2
        boat, rower = art.thing(coast.boat).frame(), art.figure(art.island.explorer.figure, (1, 0)).frame()
        canvas.blit(boat, boat.get_rect(center=(x, y)))
        seated = Rect(0, 0, rower.width, rower.height * 2 // 3)
        canvas.blit(rower, seated.move_to(midbottom=(x - 2, y - 1)), seated)
        enlarge(canvas, surface, camera)
        words = kit.island_say(self.island_id, "setting_out.crossing", name=kit.text(art.island.display_name))
        slip, body = (
            Pane(kit),
            parts.slip(TextBlock(words, BODY, bold=True, across=MIDDLE, most_lines=2), Bar(self.percent)),
        )
        slip.show(body, surface.get_rect(), kit.px(380), (0.5, 0.68))
        slip.draw(surface)
