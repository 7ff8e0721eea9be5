"""Moves the camera by mouse and key."""

import pygame
from pygame import Event

from thetree.view.world.camera import Camera, Point

_DRAG_PIXELS = 6
_PAN_PIXELS_PER_MS = 0.7
_LONGEST_PAN_MS = 100
_DRAGGING_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)
PAN_KEYS = {
    **dict.fromkeys((pygame.K_LEFT, pygame.K_a), (-1, 0)),
    **dict.fromkeys((pygame.K_RIGHT, pygame.K_d), (1, 0)),
    **dict.fromkeys((pygame.K_UP, pygame.K_w), (0, -1)),
    **dict.fromkeys((pygame.K_DOWN, pygame.K_s), (0, 1)),
}
_ZOOM_KEYS = {
    **dict.fromkeys((pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS), 1),
    **dict.fromkeys((pygame.K_MINUS, pygame.K_KP_MINUS), -1),
}
CAMERA_KEYS = {*PAN_KEYS, *_ZOOM_KEYS, pygame.K_HOME}
COMMAND_KEYS = pygame.KMOD_CTRL | pygame.KMOD_GUI


class CameraControl:
    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._held: set[int] = set()
        self._grip: Point | None = None
        self._dragged = False

    def handle(self, event: Event, pointer: Point | None) -> Point | None:
        """Returns where the world was clicked, if the event ends a click that was no drag."""
        match event.type:
            case pygame.MOUSEBUTTONDOWN if event.button in _DRAGGING_BUTTONS and pointer:
                self._grip, self._dragged = event.pos, False
            case pygame.MOUSEMOTION if self._grip:
                right, down = self._grip[0] - event.pos[0], self._grip[1] - event.pos[1]
                if self._dragged or max(abs(right), abs(down)) >= _DRAG_PIXELS:
                    self._camera.pan(right, down)
                    self._grip, self._dragged = event.pos, True
            case pygame.MOUSEBUTTONUP if self._grip and event.button in _DRAGGING_BUTTONS:
                grip, self._grip = self._grip, None
                return grip if event.button != pygame.BUTTON_MIDDLE and not self._dragged else None
            case pygame.MOUSEWHEEL if event.y and pointer:
                self._camera.zoom_by(1 if event.y > 0 else -1, pointer)
            case pygame.KEYDOWN if not event.mod & COMMAND_KEYS or event.key not in PAN_KEYS:
                self._press(event.key)
            case pygame.KEYUP:
                self._held.discard(event.key)
        return None

    def update(self, elapsed_ms: int) -> None:
        distance = min(elapsed_ms, _LONGEST_PAN_MS) * _PAN_PIXELS_PER_MS
        for right, down in {PAN_KEYS[key] for key in self._held}:
            self._camera.pan(right * distance, down * distance)

    def let_go(self) -> None:
        self._held.clear()
        self._grip = None

    def _press(self, key: int) -> None:
        if key in PAN_KEYS:
            self._held.add(key)
        elif key in _ZOOM_KEYS:
            self._camera.zoom_by(_ZOOM_KEYS[key], self._camera.screen.center)
        elif key == pygame.K_HOME:
            self._camera.go_home()
