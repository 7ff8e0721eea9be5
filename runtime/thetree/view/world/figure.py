"""One person, who moves smoothly although the game only says where they are once a minute."""

import math
import zlib

import pygame
from pygame import Rect, Surface

from thetree.projections.bodies import Activity, PersonView
from thetree.view.atlas import Atlas
from thetree.view.world.camera import FLOOR_THICKNESS, Point
from thetree.view.world.places import Goal
from treeschema.kinds.art import Pose
from treeschema.pixels import CELL_HEIGHT, CELL_WIDTH

_LARGEST_PERSON = (2 * CELL_WIDTH, CELL_HEIGHT)
_STROLL = CELL_WIDTH * 1.25
"""Pixels in a game minute. Further than this, as from a door to a seat, takes longer than one."""
_HURRY = 0.5
_FADE_MINUTES = 0.8
_STRIDE_MS_PER_PIXEL = 22


class Figure:
    def __init__(self, atlas: Atlas, person: PersonView, goal: Goal, opacity: float) -> None:
        self.person = person
        self.goal = goal
        self.x, self.y = goal.x, goal.y
        self.opacity = opacity
        self.leaving = False
        self.way: list[tuple[float, float]] = []
        self.quirk = zlib.crc32(person.id.encode()) % 4000
        """Keeps people from blinking in step."""
        self._atlas = atlas
        sprite_id = atlas.or_stand_in(person.sprite, atlas.scenery.stand_ins.person)
        self._pictures = [atlas.whole(sprite_id, flip, _LARGEST_PERSON) for flip in (False, True)]
        self._fallen: Surface | None = None
        self._faces_left = False
        self._speed = 0.0
        self._walked = 0.0
        self.foot: Point = (0, 0)
        self._is_walking = False
        self._loop: tuple[list[Surface], int]
        self._pose()

    @property
    def area(self) -> Rect:
        image, (x, y) = self.image(0), self.foot
        return self._atlas.outline(image).move(x - image.width // 2, y - image.height)

    def aim(self, person: PersonView, goal: Goal) -> None:
        was, before, self.person, self.goal, self.leaving = self.person, self.goal, person, goal, False
        set_off = not self.way and goal != before
        if goal.x != before.x or goal.y != before.y:
            self._head_for(goal)
        if set_off or person.activity is not was.activity or person.lift_id != was.lift_id:
            self._pose()

    def _head_for(self, goal: Goal) -> None:
        way = self.way
        # Along one floor only the newest goal matters; corners are kept, so that nobody cuts through a ceiling.
        if way and (way[-2][1] if len(way) > 1 else self.y) == way[-1][1] == goal.y:
            way.pop()
        way.append((goal.x, goal.y))
        distance = sum(map(math.dist, [(self.x, self.y), *way], way))
        self._speed = distance if distance <= _STROLL else _STROLL + (distance - _STROLL) * _HURRY

    def move(self, minutes: float, cabin_y: float | None) -> None:
        way, reach, faced_left = self.way, self._speed * minutes, self._faces_left
        if self.leaving or self.opacity < 1:
            self.opacity = min(1, self.opacity + minutes / _FADE_MINUTES * (-1 if self.leaving and not way else 1))
        while way:
            across, down = way[0][0] - self.x, way[0][1] - self.y
            length = math.hypot(across, down)
            if abs(across) >= 1:
                self._faces_left = across < 0
            if length > reach:
                self.x += across * reach / length
                self.y += down * reach / length
                self._walked += reach
                break
            self.x, self.y = way.pop(0)
            self._walked += length
            reach -= length
        if cabin_y is not None:
            self.y = cabin_y
        if way and faced_left == self._faces_left:
            self.foot = round(self.x), round(self.y)
        else:
            self._pose()

    def image(self, time_ms: int) -> Surface:
        frames, frame_ms = self._loop
        at_ms = int(self._walked * _STRIDE_MS_PER_PIXEL) if self._is_walking else time_ms + self.quirk
        return frames[at_ms // frame_ms % len(frames)]

    def _pose(self) -> None:
        """Poses the figure when anything that it depends on changes, which is far rarer than a frame."""
        activity, spot, faces_left = self.person.activity, self.goal.spot, self.goal.faces_left
        self._is_walking = (
            bool(self.way or (activity is Activity.WALKING and not self.leaving)) and not self.person.lift_id
        )
        self.foot = round(self.x), round(self.y) - (spot.y - FLOOR_THICKNESS if spot and not self.way else 0)
        picture = self._pictures[self._faces_left if self._is_walking or faces_left is None else faces_left]
        if activity is Activity.CARRYING:
            self._loop = picture.loop(Pose.CARRY) if self._is_walking else ([picture.frame(Pose.CARRY)], 1)
        elif self._is_walking:
            self._loop = picture.loop(Pose.WALK)
        elif activity is Activity.COLLAPSED:
            self._loop = [self._lying()], 1
        else:
            pose = spot.pose if spot else Pose.IDLE
            self._loop = picture.loop(Pose.WORK if activity is Activity.WORKING and pose is Pose.IDLE else pose)

    def _lying(self) -> Surface:
        if not self._fallen:
            standing = self._pictures[0].frame()
            self._fallen = pygame.transform.rotate(standing.subsurface(self._atlas.outline(standing)), 90)
        return self._fallen
