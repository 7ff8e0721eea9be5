"""A picture of the inn for a save that has no view: flat shapes in the colours of the pack's own art."""

from collections import Counter
from math import isqrt

from thetree.engine.grid import cell_of
from thetree.engine.simulation import Simulation
from thetree.projections.inn import world_view
from thetree.systems.place.facilities import status
from treeschema.kinds.art import Palette, Scenery, Sprite
from treeschema.pixels import CELL_HEIGHT, CELL_WIDTH, encode_png
from treeschema.scalars import MINUTES_PER_DAY

WIDTH, HEIGHT = 320, 180


class _Canvas:
    """The thumbnail's pixels. Coordinates are the art's, upwards from the lower left corner of cell 0, 0."""

    def __init__(self, columns: list[int], floors: list[int]) -> None:
        left, right = (min(columns) - 1) * CELL_WIDTH, (max(columns) + 2) * CELL_WIDTH
        low, high = (min(floors) - 1) * CELL_HEIGHT, (max(floors) + 4) * CELL_HEIGHT
        self._span = max(right - left, (high - low) * WIDTH // HEIGHT)
        self._left, self._low = (left + right - self._span) // 2, low
        self.rows = [bytearray(3 * WIDTH) for _ in range(HEIGHT)]

    def row_of(self, y: int) -> int:
        return max(0, min(HEIGHT, (y - self._low) * WIDTH // self._span))

    def box(self, colour: bytes, x: int, y: int, width: int, height: int) -> None:
        start, end = (max(0, min(WIDTH, (it - self._left) * WIDTH // self._span)) for it in (x, x + width))
        for row in self.rows[self.row_of(y) : self.row_of(y + height)]:
            row[3 * start : 3 * end] = colour * (end - start)

    def oval(self, colour: bytes, x: int, y: int, radius: int) -> None:
        for up in range(-radius, radius):
            half = isqrt(radius * radius - up * up) * 2
            self.box(colour, x - half, y + up, 2 * half, 1)


def render(sim: Simulation) -> bytes:
    state, world, scenery = sim.state, world_view(sim), sim.content.only(Scenery)
    corners = [
        (it.x + it.width * far, it.y + (it.height - 1) * far) for it in state.facilities.values() for far in (0, 1)
    ]
    columns, floors = map(list, zip((0, 0), world.entrance, *world.walkways, *corners, strict=True))
    growth = 1 + max(floors) // 6
    canvas, ink = _Canvas(columns, [*floors, max(floors) + 2 * (growth - 1)]), _rgb(scenery.theme.ink)
    paints: dict[str | None, bytes] = {}

    def paint(sprite_id: str | None) -> bytes:
        return paints.get(sprite_id) or paints.setdefault(sprite_id, _main_colour(sim, sprite_id) or ink)

    sky = min(scenery.sky.colours.values(), key=lambda it: (sim.now - it.at) % MINUTES_PER_DAY)
    horizon, earth = canvas.row_of(0), paint(next(iter(scenery.ground.strata.values())).sprite)
    for index, row in enumerate(canvas.rows):
        above = 100 * (index - horizon) // max(1, HEIGHT - horizon)
        row[:] = (earth if above < 0 else _mix(_rgb(sky.horizon), _rgb(sky.top), above)) * WIDTH
    canvas.box(paint(scenery.ground.turf), -(2**20), -8, 2**21, 8)
    top, trunk = (max(floors) + 2) * CELL_HEIGHT, (2 * world.trunk_half_width + 2) * CELL_WIDTH
    canvas.box(paint(scenery.tree.trunk), (CELL_WIDTH - trunk) // 2, 0, trunk, top)
    for across, up, shade in ((-5, 0, 25), (5, 4, 25), (0, 6, 12), (-3, 36, 0), (3, 40, 0)):
        leaves = _mix(paint(scenery.tree.crown), ink, shade)
        canvas.oval(leaves, across * growth * CELL_WIDTH + CELL_WIDTH // 2, top + up * growth, CELL_HEIGHT * growth)
    for x, y in world.excavated:
        canvas.box(paint(scenery.building.tunnel), x * CELL_WIDTH, y * CELL_HEIGHT, CELL_WIDTH, CELL_HEIGHT)
    for room in sorted(state.facilities.values(), key=lambda it: it.layer != "back"):
        wall = paint(getattr(sim.content.facilities.get(room.definition_id), "sprite", None) or scenery.stand_ins.room)
        x, y, width, height = (
            room.x * CELL_WIDTH,
            room.y * CELL_HEIGHT,
            room.width * CELL_WIDTH,
            room.height * CELL_HEIGHT,
        )
        canvas.box(paint(scenery.building.post), x, y, width, height)
        canvas.box(wall, x + 3, y, width - 6, height - 5)
        for window in range(x + 8, x + width, CELL_WIDTH):
            canvas.box(_rgb(scenery.sky.lamplight) if room.state in status.WORKING else ink, window, y + 18, 8, 10)
    for x, y in world.walkways:
        canvas.box(paint(scenery.building.walkway), x * CELL_WIDTH, y * CELL_HEIGHT - 3, CELL_WIDTH, 5)
    for x, y in {cell_of(body.node) for body in state.movement.bodies.values()}:
        canvas.box(_rgb(scenery.theme.accent), x * CELL_WIDTH + 9, y * CELL_HEIGHT + 2, 6, 13)
    return encode_png(canvas.rows[::-1], alpha=False)


def _main_colour(sim: Simulation, sprite_id: str | None) -> bytes | None:
    """Gives the commonest colour in a sprite's wall, its own grid or its props, or None for a PNG file."""
    definitions = sim.content.definitions
    sprite = definitions.get(sprite_id or "")
    parts = (sprite.wall, sprite_id, *(it.sprite for it in sprite.props.values())) if isinstance(sprite, Sprite) else ()
    for part in (definitions.get(it or "") for it in parts):
        if isinstance(part, Sprite) and part.pixels and isinstance(palette := definitions[part.palette or ""], Palette):
            for character, _ in Counter(part.pixels).most_common():
                if character in palette.colours:
                    return _rgb(palette.colours[character])
    return None


def _rgb(colour: str) -> bytes:
    return bytes.fromhex(colour[:6])


def _mix(one: bytes, other: bytes, percent: int) -> bytes:
    return bytes(first + (second - first) * percent // 100 for first, second in zip(one, other, strict=True))
