"""The ground in view. It is painted again only when it changes, ripples or scrolls by a whole tile."""

from pygame import Surface

from thetree.projections.island import FIRST_CODE, IslandView
from thetree.view.island.art import TILE, Art, frame_at, scatter
from thetree.view.island.camera import IslandCamera
from treeschema.kinds.art import Pose

_SIDES = ((0, -1, 0), (-1, 0, 90), (0, 1, 180), (1, 0, 270))
"""Where a neighbour lies, and how far its lip is turned."""
_LIP_VARIANTS = 8


class GroundLayer:
    def __init__(self, art: Art) -> None:
        self._art = art
        self._picture = Surface((0, 0))
        self._painted: object = None

    def draw(self, canvas: Surface, camera: IslandCamera, island: IslandView, time_ms: int) -> None:
        art, (columns, rows), pose = self._art, camera.squares(island), Pose.NIGHT if island.is_night else Pose.IDLE
        in_view = "".join(island.ground[row][columns.start : columns.stop] for row in rows)
        looks = [frame_at(art.ground(island.tile_ids[ord(it) - FIRST_CODE]), 0, time_ms, pose) for it in {*in_view}]
        if (painted := (columns, rows, island.ground, {*looks})) != self._painted:
            self._painted = painted
            self._paint(island, columns, rows, time_ms, pose)
        if len(columns) * TILE < canvas.width or len(rows) * TILE < canvas.height:
            canvas.fill(f"#{art.registry.tiles[art.island.terrain.coast.water].colour}")
        canvas.blit(self._picture, camera.area_of((columns.start, rows.start)))

    def _paint(self, island: IslandView, columns: range, rows: range, time_ms: int, pose: Pose) -> None:
        art, layer = self._art, island.ground
        ids = {chr(FIRST_CODE + index): key for index, key in enumerate(island.tile_ids) if key}
        heights = {code: art.registry.tiles[key].height for code, key in ids.items()}
        last_column, last_row, blits = len(layer[0]) - 1, len(layer) - 1, []
        for row in rows:
            for column in columns:
                code, variant = layer[row][column], scatter(column, row)
                at = (column - columns.start) * TILE, (row - rows.start) * TILE
                blits.append((frame_at(art.ground(ids[code]), variant, time_ms, pose), at))
                higher = [
                    (heights[other], other, degrees)
                    for x, y, degrees in _SIDES
                    if 0 <= row + y <= last_row
                    and 0 <= column + x <= last_column
                    and heights[other := layer[row + y][column + x]] > heights[code]
                ]
                for _, other, degrees in sorted(higher):
                    if lip := art.lip(ids[other], degrees, variant % _LIP_VARIANTS):
                        blits.append((lip, at))
        self._picture = Surface((len(columns) * TILE, len(rows) * TILE))
        self._picture.fblits(blits)
