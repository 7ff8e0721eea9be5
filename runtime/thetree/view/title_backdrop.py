"""Behind the title: the inn, running by itself."""

from pygame import Rect, Surface

from thetree.autopilot import Autopilot, play_minute
from thetree.game import Game
from thetree.view.atlas import Atlas, Size
from thetree.view.world.camera import Camera
from thetree.view.world.scene import Scene
from treeschema.bundle import Bundle
from treeschema.scalars import ContentFilter

_HEAD_START_MINUTES = 330
"""By then there are guests about."""
_MS_PER_MINUTE = 700


class TitleBackdrop:
    def __init__(self, bundle: Bundle, atlas: Atlas, size: Size, content_filter: ContentFilter) -> None:
        self._game = Game.new(bundle, content_filter=content_filter)
        for _ in range(_HEAD_START_MINUTES):
            play_minute(self._game, Autopilot.NONE)
        self._camera = Camera(Rect((0, 0), size))
        self._scene = Scene(atlas, self._camera, self._game.snapshot())
        self._time_ms = 0

    def resize(self, size: Size) -> None:
        self._camera.resize(Rect((0, 0), size))

    def update(self, elapsed_ms: int) -> None:
        if self._time_ms % _MS_PER_MINUTE + elapsed_ms >= _MS_PER_MINUTE and not self._game.halted:
            play_minute(self._game, Autopilot.NONE)
        self._time_ms += elapsed_ms
        self._scene.update(self._game.snapshot(), self._time_ms % _MS_PER_MINUTE * 100 // _MS_PER_MINUTE)

    def draw(self, surface: Surface) -> None:
        self._scene.draw(surface, self._time_ms)
