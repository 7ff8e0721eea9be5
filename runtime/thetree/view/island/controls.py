"""Turns held keys and buttons into orders. Each is a line of the replay, so none is given that changes nothing."""

from collections.abc import Callable

import pygame
from pygame import Event, Vector2

from thetree.game import Game
from thetree.projections.island import MapPoint
from thetree.view.island import pieces
from thetree.view.island.art import FINENESS
from thetree.view.island.camera import Point
from thetree.view.island.marks import AimCursor
from thetree.view.island.scene import IslandRenderer
from thetree.view.keyboard import position_of
from treeschema.commands import Payload, PlaceTile, Steer, Wield
from treeschema.kinds.expedition.units import TILE_PIXELS

_SLACK = 10
"""Pixels that the aim may stray within its square before it is sent again."""
_EIGHTH_TURN = 0.38
"""The sine of half the angle between two of the eight ways."""


class IslandControls:
    def __init__(self, game: Game, scene: IslandRenderer, give: Callable[[Payload], None]) -> None:
        self._game, self._scene, self._give = game, scene, give
        self._keys: dict[str, Point] = {}
        self._buttons: set[int] = set()
        self._placed_on: Point | None = None

    def note(self, event: Event, is_on_island: bool) -> None:
        match event.type:
            case pygame.KEYUP:
                self._keys.pop(position_of(event), None)
            case pygame.MOUSEBUTTONDOWN if is_on_island:
                self._buttons.add(event.button)
                self._placed_on = None
            case pygame.MOUSEBUTTONUP:
                self._buttons.discard(event.button)
            case pygame.WINDOWFOCUSLOST:
                self.let_go()

    def walk(self, way: Point, position: str) -> None:
        """The owner walks that way until the key at that position comes up."""
        self._keys[position] = way

    def let_go(self) -> None:
        self._keys.clear()
        self._buttons.clear()

    def obey(self, pointer: Point | None, *, is_free: bool) -> None:
        """Brings the owner into line with what is held. While the player is not `is_free` to play, nothing is."""
        scene, owner = self._scene, self._scene.island.owner
        if not is_free:
            self._buttons.clear()
        offset = self._offset(pointer) if pointer and is_free else None
        way = self._way(offset) if is_free else (0, 0)
        if way != owner.steering:
            self._give_if_allowed(Steer(x=way[0], y=way[1]))
        aim = self._aim(pointer, offset) if pointer and offset is not None else None
        if aim is not None and pygame.BUTTON_LEFT in self._buttons:
            if owner.aim is None or self._has_strayed(owner.aim, aim):
                self._give_if_allowed(Wield(x=aim[0], y=aim[1]))
        elif owner.aim is not None:
            self._give_if_allowed(Wield(held=False))
        if offset is not None and pygame.BUTTON_RIGHT in self._buttons:
            self._place(offset)
        can_act = not (owner.is_asleep or owner.is_down)
        scene.cursor = self._cursor(offset, aim) if offset is not None and aim is not None and can_act else None

    def _give_if_allowed(self, order: Payload) -> None:
        if self._game.check(order).ok:
            self._give(order)

    def _offset(self, pointer: Point) -> Point:
        """Measures from the owner as shown, so that it stays the same while the owner walks and the mouse rests."""
        camera = self._scene.camera
        (x, y), (from_x, from_y) = camera.to_canvas(pointer), camera.local(self._scene.places[""])
        return (x - from_x) * FINENESS, (y - from_y) * FINENESS

    def _way(self, offset: Point | None) -> Point:
        if offset and pygame.BUTTON_MIDDLE in self._buttons and (far := Vector2(offset).length()) > TILE_PIXELS / 2:
            x, y = ((it > far * _EIGHTH_TURN) - (it < -far * _EIGHTH_TURN) for it in offset)
            return x, y
        ways = set(self._keys.values())
        return sum(x for x, _ in ways), sum(y for _, y in ways)

    def _aim(self, pointer: Point, offset: Point) -> Point:
        """Far from the owner only the direction matters."""
        scene, explorer = self._scene, self._scene.art.island.explorer
        aim, farthest = Vector2(offset), max(explorer.reach, explorer.punch_range) + TILE_PIXELS
        if (meant := pieces.pointed_at(scene.pieces, scene.camera.to_canvas(pointer))) and not self._holds_an_arc():
            is_off_it = pieces.square_of(meant) != self._square(offset) or meant != _middle(meant)
            aim = Vector2(meant) - scene.island.owner.at if is_off_it else aim
        aim = aim.clamp_magnitude(farthest) if aim else aim
        return round(aim.x), round(aim.y)

    def _holds_an_arc(self) -> bool:
        held = self._scene.art.registry.gear.get(self._scene.island.owner.held_id)
        return bool(held and held.weapon and held.weapon.arc)

    def _has_strayed(self, sent: Point, aim: Point) -> bool:
        squares = self._square(sent), self._square(aim)
        is_elsewhere = squares[0] != squares[1] and any(map(self._is_in_reach, squares)) and not self._holds_an_arc()
        return is_elsewhere or Vector2(sent).distance_to(aim) > max(_SLACK, Vector2(aim).length() / 6)

    def _place(self, offset: Point) -> None:
        """Held down, the button draws a wall, and only its first refusal is told."""
        if (square := self._square(offset)) != self._placed_on:
            (self._give_if_allowed if self._placed_on else self._give)(PlaceTile(x=offset[0], y=offset[1]))
            self._placed_on = square

    def _cursor(self, offset: Point, aim: Point) -> AimCursor | None:
        owner = self._scene.island.owner
        held = self._scene.art.registry.gear.get(owner.held_id)
        if held and held.places and owner.aim is None and self._game.check(PlaceTile(x=offset[0], y=offset[1])).ok:
            return AimCursor(self._square(offset), True, held.places)
        if self._is_in_reach(square := self._square(aim)):
            return None if self._holds_an_arc() else AimCursor(square, True)
        return AimCursor(self._square(offset), False)

    def _square(self, offset: Point) -> Point:
        x, y = self._scene.island.owner.at
        return pieces.square_of((x + offset[0], y + offset[1]))

    def _is_in_reach(self, square: Point) -> bool:
        scene = self._scene
        return Vector2(scene.island.owner.at).distance_to(pieces.middle_of(square)) < scene.art.island.explorer.reach


def _middle(place: MapPoint) -> MapPoint:
    return pieces.middle_of(pieces.square_of(place))
