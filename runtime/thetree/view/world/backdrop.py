"""All that stands still, painted and lit once in patches, so that a frame has only to copy them."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from pygame import Rect, Surface

from thetree.view.atlas import Atlas, clear_surface
from thetree.view.world import lighting
from thetree.view.world.camera import Point
from thetree.view.world.canvas import Canvas
from thetree.view.world.lighting import Light, Lighting
from thetree.view.world.pieces import Depth, Lamp, Piece, PieceGroup
from thetree.view.world.terrain import earth
from treeschema.kinds.art import Pose
from treeschema.pixels import CELL_HEIGHT, CELL_WIDTH

_WIDTH, _HEIGHT = 8 * CELL_WIDTH, 4 * CELL_HEIGHT
_LEAST_KEPT = 200
_GROUPS_AT_A_TIME = 40
_PAINTING_EFFORT = 4
"""Painting a patch takes about as long as lighting this many."""

Key = tuple[str | int, ...]
"""Of a group. Those of one depth are drawn in the order of their keys."""


class _Loop(NamedTuple):
    """A piece that is drawn anew in each frame."""

    frames: list[Surface]
    frame_ms: int
    phase_ms: int
    """It keeps neighbouring fires from flickering in step."""
    x: int
    y: int


class _Patch:
    def __init__(self, atlas: Atlas, area: Rect, pieces: list[Piece], lamps: list[Lamp], lit_by: Lighting) -> None:
        self.light, self.stale = lit_by.light, False
        self._painted_for = self.light.night, self.light.lamps_lit
        lamps = [lamp for lamp in lamps if lamp.is_room or self.light.lamps_lit]
        is_earth, used = area.top >= 0, [it.area for it in pieces] + [it.area for it in lamps]
        self.area = area if is_earth else area.clip(used[0].unionall(used) if used else Rect())
        self._unlit = Surface(area.size, 0, 32) if is_earth else clear_surface(self.area.size)
        self._glow = lighting.glow_of(lamps, self.area, atlas.scenery.sky.lamplight) if lamps else None
        if self.light.night and not is_earth:
            for lamp in [lamp for lamp in lamps if not lamp.is_room]:
                air = lighting.haze(atlas.scenery.sky.lamplight, lamp.area.width // 3)
                self._unlit.blit(air, air.get_rect(center=lamp.area.center).move(-self.area.x, -self.area.y))
        self._loops: dict[bool, list[_Loop]] = {False: [], True: []}
        self._paint(atlas, pieces)
        self.relight(lit_by)

    def is_painted_for(self, light: Light) -> bool:
        return not self.stale and self._painted_for == (light.night, light.lamps_lit)

    def relight(self, lit_by: Lighting) -> None:
        self.light = lit_by.light
        self.surface = lighting.run_length_encoded(self.light.fall_on(self._unlit, self._glow))
        self.behind_people, self.before_people = (
            [self._lit(loop, lit_by) for loop in self._loops[in_front]] for in_front in (False, True)
        )

    def glow_at(self, x: int, y: int) -> int:
        if self._glow and self.area.collidepoint(x, y):
            return self._glow.get_at_mapped((x - self.area.x, y - self.area.y)) & 0xFFFFFF
        return 0

    def _lit(self, loop: _Loop, lit_by: Lighting) -> _Loop:
        variants = lit_by.under(self.glow_at(*loop.frames[0].get_rect(x=loop.x, y=loop.y).center))
        return _Loop([variants[frame] for frame in loop.frames], *loop[1:])

    def _paint(self, atlas: Atlas, pieces: list[Piece]) -> None:
        pose, (left, top) = Pose.NIGHT if self.light.night else Pose.IDLE, self.area.topleft
        moving: list[Rect] = []
        for depth, picture, (x, y), whole, still in pieces:
            area, (frames, frame_ms) = whole.clip(self.area), picture.loop(pose)
            crop, in_front = area.move(-x, -y), depth is Depth.BEFORE_PEOPLE
            # Whatever overlaps a moving piece has to be drawn again after it.
            if in_front or (len(frames) > 1 and not still) or area.collidelist(moving) >= 0:
                moving.append(area)
                shown = [atlas.cropped(frame, crop) for frame in (frames[:1] if still else frames)]
                self._loops[in_front].append(_Loop(shown, frame_ms, x * 37, *area.topleft))
            else:
                self._unlit.blit(frames[0], (area.x - left, area.y - top), crop)


class Backdrop:
    def __init__(self, atlas: Atlas) -> None:
        self.paintings = 0
        """How many patches have been painted. Lamplight stays as it is until this goes up."""
        self._atlas = atlas
        self._groups: dict[Key, PieceGroup] = {}
        self._promised: dict[Key, tuple[Rect, Callable[[], PieceGroup]]] = {}
        self._keys_in: dict[Point, set[Key]] = {}
        self._patches: dict[Point, _Patch] = {}
        self._shown: list[_Patch] = []

    def promise(self, key: Key, near: Rect, make: Callable[[], PieceGroup]) -> None:
        """Replaces the group of that key, once its area comes into view or there is time to spare."""
        self._promised[key] = near, make

    def prepare(self, widest_view: Rect, light: Callable[[], Light]) -> bool:
        """Does a little of what zooming out or changing layer would need all at once. Says whether there was any."""
        had_promises = bool(self._promised)
        for _ in range(min(len(self._promised), _GROUPS_AT_A_TIME)):
            key, (_, make) = self._promised.popitem()
            self._put(key, make())
        places = set(_places_in(widest_view))
        if len(self._patches) > max(_LEAST_KEPT, 2 * len(places)):
            self._patches = {place: patch for place, patch in self._patches.items() if place in places}
        missing = places - self._patches.keys()
        if missing and not had_promises:
            self._patches[min(missing)] = self._paint(min(missing), Lighting(light()))
        return had_promises or bool(missing)

    def _keep_promises(self, view: Rect) -> None:
        # A group's lamps and ornaments reach a little beyond its area.
        wider = view.inflate(_WIDTH, _HEIGHT)
        for key in [key for key, (near, _) in self._promised.items() if wider.colliderect(near)]:
            self._put(key, self._promised.pop(key)[1]())

    def _put(self, key: Key, group: PieceGroup) -> None:
        old = self._groups.get(key)
        if old and (old.pieces, old.lamps) == (group.pieces, group.lamps):
            return
        self.remove(key)
        if extent := group.extent:
            self._groups[key] = group
            for place in self._spoil(extent):
                self._keys_in.setdefault(place, set()).add(key)

    def remove(self, key: Key) -> None:
        self._promised.pop(key, None)
        if (old := self._groups.pop(key, None)) and (extent := old.extent):
            for place in self._spoil(extent):
                self._keys_in[place].discard(key)

    def glow_at(self, x: int, y: int) -> int:
        patch = self._patches.get((x // _WIDTH, y // _HEIGHT))
        return patch.glow_at(x, y) if patch else 0

    def draw_behind_people(self, canvas: Canvas, lit_by: Lighting, effort: int) -> int:
        """Patches that are only a little out of date wait once `effort` of them have been lit. Returns what is left."""
        self._keep_promises(canvas.view)
        places, light, (left, top) = _places_in(canvas.view), lit_by.light, canvas.view.topleft
        for place in places:
            patch = self._patches.get(place)
            if not patch or (effort > 0 and not patch.is_painted_for(light)):
                self._patches[place] = self._paint(place, lit_by)
                effort -= _PAINTING_EFFORT
            elif patch.light != light and (effort > 0 or patch.light.is_far_from(light)):
                patch.relight(lit_by)
                effort -= 1
        self._shown = [self._patches[place] for place in places]
        canvas.surface.fblits([(it.surface, (it.area.x - left, it.area.y - top)) for it in self._shown])
        _draw_loops(canvas, chain.from_iterable(patch.behind_people for patch in self._shown))
        return effort

    def draw_before_people(self, canvas: Canvas) -> None:
        _draw_loops(canvas, chain.from_iterable(patch.before_people for patch in self._shown))

    def _spoil(self, area: Rect) -> Iterator[Point]:
        for place in _places_in(area):
            if patch := self._patches.get(place):
                patch.stale = True
            yield place

    def _paint(self, place: Point, lit_by: Lighting) -> _Patch:
        self.paintings += 1
        area = Rect(place[0] * _WIDTH, place[1] * _HEIGHT, _WIDTH, _HEIGHT)
        groups = [earth(self._atlas, area), *(self._groups[key] for key in sorted(self._keys_in.get(place, ())))]
        pieces = [piece for group in groups for piece in group.pieces_in(area)]
        lamps = [lamp for group in groups for lamp in group.lamps if area.colliderect(lamp.area)]
        return _Patch(self._atlas, area, sorted(pieces, key=attrgetter("depth")), lamps, lit_by)


def _places_in(area: Rect) -> list[Point]:
    columns = range(area.left // _WIDTH, (area.right - 1) // _WIDTH + 1)
    return [(x, y) for y in range(area.top // _HEIGHT, (area.bottom - 1) // _HEIGHT + 1) for x in columns]


def _draw_loops(canvas: Canvas, loops: Iterable[_Loop]) -> None:
    (left, top), now = canvas.view.topleft, canvas.time_ms
    blits = [
        (frames[(now + phase_ms) // frame_ms % len(frames)], (x - left, y - top))
        for frames, frame_ms, phase_ms, x, y in loops
    ]
    canvas.surface.fblits(blits)
