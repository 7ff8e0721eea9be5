"""A surface that is drawn on in world pixels."""

from collections.abc import Iterable

from pygame import Rect, Surface

from thetree.view.atlas import Atlas
from thetree.view.world.camera import Point
from treeschema.kinds.art import Pose


class Canvas:
    def __init__(self, surface: Surface, view: Rect, atlas: Atlas, time_ms: int, night: bool) -> None:
        self.surface = surface
        self.view = view
        self.atlas = atlas
        self.time_ms = time_ms
        self.pose = Pose.NIGHT if night else Pose.IDLE

    def local(self, area: Rect) -> Rect:
        return area.move(-self.view.x, -self.view.y)

    def still(self, sprite_id: str) -> Surface:
        return self.atlas.whole(sprite_id).frame(self.pose, self.time_ms)

    def put(self, image: Surface, foot: Point) -> None:
        self.surface.blit(image, (foot[0] - image.width // 2 - self.view.x, foot[1] - image.height - self.view.y))

    def put_all(self, images: Iterable[tuple[Surface, Point]]) -> None:
        """Puts each by its foot, in one call."""
        left, top = self.view.topleft
        self.surface.fblits([(it, (x - it.width // 2 - left, y - it.height - top)) for it, (x, y) in images])
