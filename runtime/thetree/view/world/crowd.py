"""People, who move smoothly although the game only says where they are once a minute."""

import math
import zlib
from collections import deque
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from pygame import Rect, Vector2

from packschema.kinds.art import GuestSpot, Pose
from packschema.pixels import CELL_HEIGHT, CELL_WIDTH
from thetree.projections.inn import Activity, PersonView, RoomView
from thetree.view.world.camera import FLOOR_THICKNESS, Point
from thetree.view.world.canvas import Canvas
from thetree.view.world.plan import Plan
from thetree.view.world.rooms import Interior

_LARGEST_PERSON = (2 * CELL_WIDTH, CELL_HEIGHT)
_LARGEST_THOUGHT = (16, 16)
_QUEUE_SPACING = 15
_STROLL = CELL_WIDTH * 1.25
"""Pixels in a game minute. Further than this, as from a door to a seat, takes longer than one."""
_HURRY = 0.3
_LONGEST_GLIDE_MINUTES = 10
_FADE_MINUTES = 0.8
_STRIDE_MS_PER_PIXEL = 22


@dataclass(frozen=True)
class Goal:
    at: Vector2
    """On the floor."""
    spot: GuestSpot | None = None
    faces_left: bool | None = None


class Figure:
    def __init__(self, person: PersonView, goal: Goal, opacity: float) -> None:
        self.person = person
        self.goal = goal
        self.at = Vector2(goal.at)
        self.opacity = opacity
        self.leaving = False
        self.area = Rect()
        """Where it was last drawn."""
        self._faces_left = False
        self._way: deque[Vector2] = deque()
        self._speed = 0.0
        self._walked = 0.0

    @property
    def settled(self) -> GuestSpot | None:
        return None if self._way else self.goal.spot

    def aim(self, person: PersonView, goal: Goal) -> None:
        self.person, before, self.goal = person, self.goal, goal
        if goal.at == before.at:
            return
        # Along one floor only the newest goal matters; corners are kept, so that nobody cuts through a ceiling.
        if self._way and (self._way[-2] if len(self._way) > 1 else self.at).y == self._way[-1].y == goal.at.y:
            self._way.pop()
        self._way.append(goal.at)
        distance = sum(a.distance_to(b) for a, b in zip([self.at, *self._way], self._way, strict=False))
        self._speed = distance if distance <= _STROLL else _STROLL + (distance - _STROLL) * _HURRY

    def move(self, minutes: float) -> None:
        fading = self.leaving and not self._way
        self.opacity = min(1, self.opacity + minutes / _FADE_MINUTES * (-1 if fading else 1))
        reach = self._speed * minutes
        while self._way and reach > 0:
            step = self._way[0] - self.at
            if abs(step.x) >= 1:
                self._faces_left = step.x < 0
            self.at.move_towards_ip(self._way[0], reach)
            self._walked += min(reach, step.length())
            reach -= step.length()
            if reach >= 0:
                self._way.popleft()

    def draw(self, canvas: Canvas) -> None:
        atlas, spot = canvas.atlas, self.settled
        faces_left = self._faces_left if self._way or self.goal.faces_left is None else self.goal.faces_left
        sprite_id = atlas.or_stand_in(self.person.sprite, atlas.scenery.stand_ins.person)
        picture = atlas.whole(sprite_id, faces_left, _LARGEST_PERSON)
        if self._way or (self.person.activity is Activity.WALKING and not self.leaving):
            image = picture.frame(Pose.WALK, round(self._walked * _STRIDE_MS_PER_PIXEL))
        else:
            image = picture.frame(spot.pose if spot else Pose.IDLE, canvas.time_ms + _quirk(self.person))
        foot = round(self.at.x), round(self.at.y) - (spot.y - FLOOR_THICKNESS if spot else 0)
        self.area = atlas.outline(image).move(foot[0] - image.width // 2, foot[1] - image.height)
        if self.opacity < 1:
            image = image.copy()
            image.set_alpha(round(255 * self.opacity))
        canvas.put(image, foot)

    def draw_thought(self, canvas: Canvas) -> None:
        atlas, icons = canvas.atlas, canvas.atlas.scenery.icons
        if self.settled and self.person.activity is Activity.SLEEPING:
            drift = round(1.5 * math.sin((canvas.time_ms + _quirk(self.person)) / 500))
            snore = atlas.whole(icons.sleep, within=_LARGEST_THOUGHT).frame()
            canvas.put(snore, (self.area.centerx + 4, self.area.top - 2 + drift))
        elif not self.goal.spot and self.opacity == 1 and self.person.strongest_need_points:
            bubble = atlas.whole(icons.thought, within=_LARGEST_THOUGHT).frame()
            need = atlas.whole(getattr(icons, self.person.strongest_need), within=_LARGEST_THOUGHT).frame()
            x, y = round(self.at.x) + 5, round(self.at.y) - 24
            canvas.put(bubble, (x, y))
            canvas.put(need, (x, y - (bubble.height - need.height + 3) // 2))


class Crowd:
    def __init__(self) -> None:
        self.figures: dict[str, Figure] = {}
        self._minute = -math.inf

    def move_to(self, minute: float) -> None:
        passed, self._minute = minute - self._minute, minute
        if not -1 <= passed <= _LONGEST_GLIDE_MINUTES:
            self.figures = {key: Figure(it.person, it.goal, 1) for key, it in self.figures.items() if not it.leaving}
        elif passed > 0:
            for figure in self.figures.values():
                figure.move(passed)
            self.figures = {key: it for key, it in self.figures.items() if it.opacity > 0 or not it.leaving}

    def follow(self, people: Iterable[PersonView], rooms: Mapping[str, tuple[RoomView, Interior]], plan: Plan) -> None:
        for figure in self.figures.values():
            figure.leaving = True
        for person in people:
            goal = _goal(person, rooms, plan)
            figure = self.figures.get(person.id) or self.figures.setdefault(person.id, Figure(person, goal, 0))
            figure.leaving = False
            figure.aim(person, goal)

    def person_at(self, point: Point) -> PersonView | None:
        return next((it.person for it in reversed(self.figures.values()) if it.area.collidepoint(point)), None)


def _goal(person: PersonView, rooms: Mapping[str, tuple[RoomView, Interior]], plan: Plan) -> Goal:
    if person.facility_id not in rooms:
        x = person.x_hundredths * CELL_WIDTH / 100 + _quirk(person) % 9 - 4
        return Goal(Vector2(x, -person.y_hundredths * CELL_HEIGHT / 100))
    room, interior = rooms[person.facility_id]
    floor = -room.y * CELL_HEIGHT
    if person.activity is not Activity.QUEUING:
        spot = interior.spot(person.place, room.capacity)
        return Goal(Vector2(interior.area.left + spot.x, floor), spot, spot.flip)
    # A queue forms outside the door, and bunches up where the floor ends.
    space = 0
    while (room.x - space - 1, room.y) in plan.floors and space * CELL_WIDTH < room.queuing * _QUEUE_SPACING:
        space += 1
    if not space:
        return Goal(Vector2(interior.area.left + 8 + person.place * 5 % CELL_WIDTH, floor), faces_left=False)
    spacing = min(_QUEUE_SPACING, (space * CELL_WIDTH - 12) / max(1, room.queuing - 1))
    return Goal(Vector2(interior.area.left - 8 - person.place * spacing, floor), faces_left=False)


def _quirk(person: PersonView) -> int:
    """Keeps people from blinking in step and from standing exactly on each other."""
    return zlib.crc32(person.id.encode()) % 4000
