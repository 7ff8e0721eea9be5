"""Moves the camera by mouse and key."""

from collections.abc import Callable

import pygame
from pygame import Event

from thetree.view.keyboard import position_of
from thetree.view.keymap import WAYS
from thetree.view.world.camera import Camera, Point
from treeschema.controls import Control

_DRAG_PIXELS = 6
_PAN_PIXELS_PER_MS = 0.7
_LONGEST_PAN_MS = 100
_DRAGGING_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)
_ZOOMS = {Control.ZOOM_IN: 1, Control.ZOOM_OUT: -1}
CAMERA_CONTROLS = {*WAYS, *_ZOOMS, Control.OPENING_VIEW}


class CameraControl:
    def __init__(self, camera: Camera, focus: Callable[[], Point]) -> None:
        """`focus` gives the point on the screen that a key zooms around."""
        self._camera, self._focus = camera, focus
        self._held: dict[str, Point] = {}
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
            case pygame.KEYUP:
                self._held.pop(position_of(event), None)
        return None

    def update(self, elapsed_ms: int) -> None:
        distance = min(elapsed_ms, _LONGEST_PAN_MS) * _PAN_PIXELS_PER_MS
        for right, down in set(self._held.values()):
            self._camera.pan(right * distance, down * distance)

    def let_go(self) -> None:
        self._held.clear()
        self._grip = None

    def press(self, control: Control, position: str) -> None:
        if control in WAYS:
            self._held[position] = WAYS[control]
        elif control in _ZOOMS:
            self._camera.zoom_by(_ZOOMS[control], self._focus())
        elif control is Control.OPENING_VIEW:
            self._camera.go_home()
