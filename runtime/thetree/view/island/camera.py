"""The camera, which follows the owner and stops at the map's edge."""

from pygame import Rect

from thetree.projections.island import IslandView, MapPoint
from thetree.view.island.art import FINENESS, TILE

Point = tuple[int, int]

_MOST_TILES = (32, 19)
"""A larger window enlarges the island, and shows no more of it: monsters must appear out of sight."""


def in_art(place: MapPoint) -> Point:
    return round(place[0] / FINENESS), round(place[1] / FINENESS)


class IslandCamera:
    def __init__(self, screen: Rect) -> None:
        self.screen = screen
        self.zoom = max(2, *(-(-side // (tiles * TILE)) for side, tiles in zip(screen.size, _MOST_TILES, strict=True)))
        self.view = Rect(0, 0, -(-screen.width // self.zoom), -(-screen.height // self.zoom))
        """The area in view, in pixels of the art."""

    def follow(self, place: MapPoint, island: IslandView) -> None:
        self.view.center = in_art(place)
        self.view.clamp_ip(0, 0, len(island.ground[0]) * TILE, len(island.ground) * TILE)

    def squares(self, island: IslandView, margin: int = 0) -> tuple[range, range]:
        """The columns and the rows that are in view, or within so many tiles of it."""
        view = self.view
        return (
            range(max(0, view.left // TILE - margin), min(len(island.ground[0]), view.right // TILE + 1 + margin)),
            range(max(0, view.top // TILE - margin), min(len(island.ground), view.bottom // TILE + 1 + margin)),
        )

    def local(self, place: MapPoint) -> Point:
        """Gives its position on the canvas."""
        x, y = in_art(place)
        return x - self.view.x, y - self.view.y

    def area_of(self, square: Point) -> Rect:
        """Gives its position on the canvas."""
        return Rect(square[0] * TILE - self.view.x, square[1] * TILE - self.view.y, TILE, TILE)

    def to_screen(self, place: MapPoint) -> Point:
        x, y = self.local(place)
        return self.screen.x + x * self.zoom, self.screen.y + y * self.zoom

    def to_canvas(self, pointer: Point) -> Point:
        return (pointer[0] - self.screen.x) // self.zoom, (pointer[1] - self.screen.y) // self.zoom
