"""What stands on the ground, as pictures that are drawn from the back to the front."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import Rect, Surface

from thetree.projections.island import FIRST_CODE, IslandView, MapPoint
from thetree.view.island.art import TILE, Art, frame_at, scatter
from thetree.view.island.camera import IslandCamera, Point
from treeschema.kinds.art import Pose
from treeschema.kinds.expedition.units import TILE_PIXELS

_OVERHANG_TILES = 3
_TALL = TILE + TILE // 2


class IslandPiece(NamedTuple):
    depth: float
    """How far down the canvas it stands."""
    image: Surface
    area: Rect
    aim: MapPoint | None = None
    """What a pointer that is on its picture means, if it can be aimed at."""


def middle_of(square: Point) -> MapPoint:
    return (square[0] + 0.5) * TILE_PIXELS, (square[1] + 0.5) * TILE_PIXELS


def square_of(place: MapPoint) -> Point:
    return int(place[0] // TILE_PIXELS), int(place[1] // TILE_PIXELS)


def objects(art: Art, camera: IslandCamera, island: IslandView, time_ms: int, owner: Rect) -> Iterator[IslandPiece]:
    """Whatever is tall enough to hide the `owner` is seen through."""
    (columns, rows), pose = camera.squares(island, _OVERHANG_TILES), Pose.NIGHT if island.is_night else Pose.IDLE
    tiles, (left, top) = art.registry.tiles, camera.area_of((0, 0)).midbottom
    for row in rows:
        for column, code in enumerate(island.objects[row][columns.start : columns.stop], columns.start):
            if tile_id := island.tile_ids[ord(code) - FIRST_CODE]:
                square, foot = (column, row), (left + column * TILE, top + row * TILE)
                image = frame_at(art.thing(tile_id, square in island.full_traps), scatter(column, row), time_ms, pose)
                area = image.get_rect(midbottom=foot)
                if area.height > _TALL and area.bottom > owner.bottom and area.collidepoint(owner.center):
                    yield IslandPiece(foot[1], art.faded(image), area)
                else:
                    # Someone who stands in the middle of what can be walked on is in front of it.
                    yield IslandPiece(
                        foot[1] - (0 if tiles[tile_id].solid else TILE // 2), image, area, middle_of(square)
                    )


def pointed_at(pieces: list[IslandPiece], point: Point) -> MapPoint | None:
    """The crown of a tree stands over other squares than its own, and a click on it still means the tree."""
    for _, image, area, aim in reversed(pieces):
        if aim and area.collidepoint(point) and image.get_at((point[0] - area.x, point[1] - area.y)).a == 255:
            return aim
    return None
