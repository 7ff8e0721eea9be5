"""A surface that is drawn on in world pixels."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from pygame import Rect, Surface

from packschema.kinds.art import Pose
from thetree.view.atlas import Atlas, Part, Picture
from thetree.view.world.camera import Point

_SHEET = 96


@dataclass(frozen=True)
class Stamp:
    """A picture at its place in the world."""

    picture: Picture
    area: Rect


def stamps_of(parts: Iterable[Part], foot: Point) -> list[Stamp]:
    return [
        Stamp(part.picture, Rect((0, 0), part.picture.size).move_to(midbottom=(foot[0] + part.x, foot[1] - part.y)))
        for part in parts
    ]


class Canvas:
    """Lasts for one frame. It gathers the lamps that it draws, for the lighting that follows."""

    def __init__(self, surface: Surface, view: Rect, atlas: Atlas, time_ms: int, night: bool) -> None:
        self.surface = surface
        self.view = view
        self.atlas = atlas
        self.time_ms = time_ms
        self.pose = Pose.NIGHT if night else Pose.IDLE
        self.glows: list[tuple[Point, int]] = []

    def local(self, area: Rect) -> Rect:
        return area.move(-self.view.x, -self.view.y)

    def still(self, sprite_id: str) -> Surface:
        return self.atlas.whole(sprite_id).frame(self.pose, self.time_ms)

    def put(self, image: Surface, foot: Point) -> None:
        self.surface.blit(image, (foot[0] - image.width // 2 - self.view.x, foot[1] - image.height - self.view.y))

    def stamp(self, stamps: Iterable[Stamp], lit: bool = True) -> None:
        for stamp in stamps:
            picture, area = stamp.picture, stamp.area
            if picture.glow and lit:
                self.glows.append((area.center, picture.glow))
            if area.colliderect(self.view):
                # The offset keeps neighbouring fires from flickering in step.
                time_ms = self.time_ms + area.x * 37 if lit else 0
                self.surface.blit(picture.frame(self.pose, time_ms), (area.x - self.view.x, area.y - self.view.y))

    def fill(self, tile: Surface, area: Rect, origin: Point) -> None:
        """Repeats a tile over an area, with a corner of one copy at `origin`."""
        shown = area.clip(self.view)
        sheet = self.atlas.repeated(tile, (_SHEET, _SHEET))
        left = shown.x - (shown.x - origin[0]) % tile.width
        top = shown.y - (shown.y - origin[1]) % tile.height
        with self.clipped(shown):
            for x in range(left, shown.right, sheet.width):
                for y in range(top, shown.bottom, sheet.height):
                    self.surface.blit(sheet, (x - self.view.x, y - self.view.y))

    def band(self, tile: Surface, top: int, shift: int = 0) -> None:
        """Repeats a tile across the whole view."""
        self.fill(tile, Rect(self.view.x, top, self.view.width, tile.height), (shift, top))

    @contextmanager
    def clipped(self, area: Rect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.local(area).clip(before))
        yield
        self.surface.set_clip(before)
