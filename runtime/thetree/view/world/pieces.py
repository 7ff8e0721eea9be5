"""Pictures and lamps at their places in the world."""

from collections.abc import Iterable
from enum import IntEnum, auto
from typing import NamedTuple

from pygame import Rect, Surface

from thetree.view.atlas import Atlas, Part, Picture, clear_surface
from thetree.view.world.camera import Point


class Depth(IntEnum):
    """The depths at which pieces are drawn, from the back to the front."""

    SOIL = auto()
    TREE = auto()
    ORNAMENT = auto()
    HOLLOW = auto()
    ROOF = auto()
    OTHER_LAYER = auto()
    WAY = auto()
    CLUTTER = auto()
    PIPE = auto()
    ROOM = auto()
    FITTING = auto()
    BOARDS = auto()
    FRAME = auto()
    WORKS = auto()
    BEFORE_PEOPLE = auto()


class Piece(NamedTuple):
    depth: Depth
    picture: Picture
    corner: Point
    area: Rect
    """The part of the world in which it shows, which may be less than the whole picture."""
    still: bool = False


class Lamp(NamedTuple):
    area: Rect
    is_room: bool = False
    """A room is lit from wall to wall; any other lamp casts rings."""


class PieceGroup:
    """Pieces that are put up and taken down together."""

    def __init__(self, atlas: Atlas) -> None:
        self.atlas = atlas
        self.pieces: list[Piece] = []
        self.lamps: list[Lamp] = []
        self._areas: list[Rect] = []

    @property
    def extent(self) -> Rect | None:
        areas = [piece.area for piece in self.pieces] + [lamp.area for lamp in self.lamps]
        return areas[0].unionall(areas) if areas else None

    def pieces_in(self, area: Rect) -> list[Piece]:
        """No piece may be added after the first call."""
        self._areas = self._areas or [piece.area for piece in self.pieces]
        return [self.pieces[index] for index in area.collidelistall(self._areas)]

    def stand(self, depth: Depth, sprite_id: str, foot: Point, flip: bool = False) -> None:
        self.place(depth, self.atlas.parts(sprite_id, flip), foot)

    def hang(self, depth: Depth, sprite_id: str, top: Point) -> None:
        self.stand(depth, sprite_id, (top[0], top[1] + self.atlas.whole(sprite_id).size[1]))

    def place(
        self, depth: Depth, parts: Iterable[Part], foot: Point, within: Rect | None = None, *, still: bool = False
    ) -> None:
        """A still part neither moves nor gives light."""
        for part in parts:
            picture, (width, height) = part.picture, part.picture.size
            whole = Rect(foot[0] + part.x - width // 2, foot[1] - part.y - height, width, height)
            if area := whole if within is None else whole.clip(within):
                self.pieces.append(Piece(depth, picture, whole.topleft, area, still))
                if picture.glow and not still:
                    self.lamps.append(Lamp(Rect(0, 0, 2 * picture.glow, 2 * picture.glow).move_to(center=whole.center)))

    def tile(self, depth: Depth, picture: Picture, area: Rect, origin: Point, *, still: bool = False) -> None:
        """Repeats a picture over an area, with a corner of one copy at `origin`."""
        if not area:
            return
        sheet = self.atlas.sheet_of(picture)
        (width, height), (across, down) = picture.size, sheet.size
        self.pieces += [
            Piece(depth, sheet, (x, y), area.clip(x, y, across, down), still)
            for x in range(area.x - (area.x - origin[0]) % width, area.right, across)
            for y in range(area.y - (area.y - origin[1]) % height, area.bottom, down)
        ]

    def wash(self, depth: Depth, digits: str, area: Rect) -> None:
        self.tile(depth, self.atlas.plain(digits), area, area.topleft)

    def flattened(self, area: Rect) -> Surface:
        surface = clear_surface(area.size)
        for piece in sorted(self.pieces, key=lambda piece: piece.depth):
            crop = piece.area.move(-piece.corner[0], -piece.corner[1])
            surface.blit(piece.picture.frame(), piece.area.move(-area.x, -area.y), crop)
        return surface
