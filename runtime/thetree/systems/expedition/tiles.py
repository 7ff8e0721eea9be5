"""Reads and changes an island's two layers."""

from collections.abc import Callable, Iterator

from thetree.engine.simulation import Simulation
from thetree.state.expedition import Map, Point, Square, Trap
from thetree.systems.expedition import space
from thetree.systems.place.crowd.geometry import Box
from treeschema.kinds.expedition.tile import Tile, TileLayer
from treeschema.kinds.expedition.units import TILE_PIXELS

FIRST_CODE = ord("0")
NOTHING = chr(FIRST_CODE)


def trap_key(square: Square) -> str:
    return f"{square[0]} {square[1]}"


class Tiles:
    def __init__(self, sim: Simulation, island: Map) -> None:
        self._sim, self._map, self._definitions = sim, island, sim.content.tiles
        self.width, self.height = len(island.ground[0]), len(island.ground)

    def has(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def ground_id(self, square: Square) -> str:
        return self._map.tile_ids[ord(self._map.ground[square[1]][square[0]]) - FIRST_CODE]

    def object_id(self, square: Square) -> str:
        """Gives the ID of the object on a square, which is empty if there is none."""
        return self._map.tile_ids[ord(self._map.objects[square[1]][square[0]]) - FIRST_CODE]

    def ground_at(self, square: Square) -> Tile:
        return self._definitions[self.ground_id(square)]

    def object_at(self, square: Square) -> Tile | None:
        return self._definitions.get(self.object_id(square))

    def put(self, square: Square, tile_id: str) -> None:
        """Puts a tile in its own layer. An empty ID clears the object."""
        sim, island, (column, row) = self._sim, self._sim.journal.edit(self._map), square
        if tile_id not in island.tile_ids:
            island.tile_ids = [*island.tile_ids, tile_id]
        tile, code = self._definitions.get(tile_id), chr(FIRST_CODE + island.tile_ids.index(tile_id))
        layer = "ground" if tile and tile.layer is TileLayer.GROUND else "objects"
        rows = [*getattr(island, layer)]
        rows[row] = rows[row][:column] + code + rows[row][column + 1 :]
        setattr(island, layer, rows)
        if tile and tile.produces:
            sim.journal.put(island.traps, trap_key(square), Trap(sim.now))
        elif layer == "objects":
            sim.journal.discard(island.traps, trap_key(square))

    def admits(self, box: Box, *, owner: bool) -> bool:
        for square in space.squares_under(box):
            if not self.has(square):
                return False
            tile = self.object_at(square)
            if tile and tile.solid and not (owner and tile.owner_passes):
                return False
            if not owner and self.ground_at(square).water:
                return False
        return True

    def speed_percent(self, point: Point) -> int:
        square = space.square_of(point)
        tile = self.object_at(square)
        return self.ground_at(square).speed_percent * (tile.speed_percent if tile else 100) // 100

    def around(self, point: Point, pixels: int) -> list[Square]:
        """Lists the squares whose middles are nearer than so many pixels, the nearest first."""
        (column, row), reach = space.square_of(point), pixels // TILE_PIXELS + 1
        near = [
            (space.squared(space.towards(point, space.middle_of((x, y)))), x, y)
            for y in range(max(0, row - reach), min(self.height, row + reach + 1))
            for x in range(max(0, column - reach), min(self.width, column + reach + 1))
        ]
        return [(x, y) for distance, x, y in sorted(near) if distance < (pixels * space.PIXEL) ** 2]

    def every(self, is_wanted: Callable[[Tile], object], rows: slice = slice(None)) -> Iterator[tuple[Square, Tile]]:
        for index, key in enumerate(self._map.tile_ids):
            if key and is_wanted(tile := self._definitions[key]):
                layer = self._map.ground if tile.layer is TileLayer.GROUND else self._map.objects
                for row in range(self.height)[rows]:
                    column = -1
                    while (column := layer[row].find(chr(FIRST_CODE + index), column + 1)) >= 0:
                        yield (column, row), tile

    def is_lit(self, point: Point) -> bool:
        radii = (self._definitions[key].light_radius for key in self._map.tile_ids if key)
        row, reach = space.square_of(point)[1], max(radii) // TILE_PIXELS + 1
        lights = self.every(lambda tile: tile.light_radius, slice(max(0, row - reach), row + reach + 1))
        return any(space.is_within(point, space.middle_of(square), tile.light_radius) for square, tile in lights)
