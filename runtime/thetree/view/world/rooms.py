"""A room, from inside and from the other layer."""

from functools import cache

from thetree.view.atlas import Atlas, Part
from thetree.view.world.camera import FLOOR_THICKNESS
from thetree.view.world.pieces import Depth, Lamp, PieceGroup
from thetree.view.world.plan import RoomPlan
from treeschema.kinds.art import Dressing, GuestSpot, Pose
from treeschema.pixels import CELL_HEIGHT, CELL_WIDTH
from treeschema.space import Layer

RESTING = ("outside_hours", "closed")
"""The causes for which a room stops with nothing wrong."""
_UNDRESSED = Dressing()
_SIDE_MARGIN = 8
_POST_WIDTH = 2
_WORKER_SPACING = 14
_LARGEST_BADGE = (12, 12)


def _shows_sky(prop: Part) -> bool:
    """What changes at night and is no lamp is a view of the outside."""
    return Pose.NIGHT in prop.picture.animations and not prop.picture.glow


@cache
def _standing_spot(x: int, flip: bool) -> GuestSpot:
    return GuestSpot(x=x, y=FLOOR_THICKNESS, flip=flip, pose=Pose.IDLE)


class Interior:
    """A sprite fitted to a footprint, whatever size either has."""

    def __init__(self, atlas: Atlas, plan: RoomPlan) -> None:
        self.plan = plan
        self.area = area = plan.area
        self._atlas = atlas
        shows = plan.sprite and (atlas.parts(plan.sprite) or atlas.sprites[plan.sprite].wall)
        sprite_id = plan.sprite if plan.sprite and shows else atlas.scenery.stand_ins.room
        sprite = atlas.sprites[sprite_id]
        self.wall = sprite.wall or atlas.sprites[atlas.scenery.stand_ins.room].wall
        self._spots, self._staff_spots = (
            [spot for spot in spots if 0 <= spot.x <= area.width and 0 <= spot.y < area.height]
            for spots in (sprite.spots, sprite.staff_spots)
        )
        own = atlas.own(sprite_id)
        props = [prop for prop in atlas.props(sprite_id) if prop.x < area.width]
        if plan.y < 0:
            props = [prop for prop in props if not _shows_sky(prop)]
        self._back = [Part(own.shrunk(area.size), area.width // 2, 0)] if own else []
        self._back += [prop for prop in props if not prop.in_front]
        self._front = [prop for prop in props if prop.in_front]

    def inside(self, *, in_use: bool, level: int = 1, cause: str = "active") -> PieceGroup:
        """A room that only rests is not shaded: its lamps are out, and that is all."""
        group, scenery = self._furnished(Depth.ROOM, in_use), self._atlas.scenery
        dressing: Dressing = getattr(scenery.troubles, cause, _UNDRESSED)
        if in_use:
            group.lamps.append(Lamp(self.area, is_room=True))
        if tint := dressing.tint or (None if in_use or cause in RESTING else scenery.theme.shade):
            group.wash(Depth.ROOM, tint, self.area)
        if dressing.sprite:
            self._along_floor(group, Depth.ROOM, dressing.sprite)
        self._add_posts(group, Depth.FRAME)
        badge = self._atlas.whole(self._atlas.scenery.icons.level, within=_LARGEST_BADGE)
        stars = [Part(badge, -index * badge.size[0], 0) for index in range(level if level > 1 else 0)]
        group.place(Depth.BEFORE_PEOPLE, stars, (self.area.right - 7, self.area.top + 2 + badge.size[1]))
        return group

    def hazard(self, sprite_id: str) -> PieceGroup:
        group = PieceGroup(self._atlas)
        self._along_floor(group, Depth.BEFORE_PEOPLE, sprite_id)
        return group

    def from_other_layer(self) -> PieceGroup:
        """A front room is seen through a veil; a back room has a wall with windows."""
        art, area = self._atlas.scenery.backstage, self.area
        if self.plan.layer is Layer.FRONT:
            group = self._furnished(Depth.OTHER_LAYER, in_use=False)
            self._add_posts(group, Depth.OTHER_LAYER)
            group.wash(Depth.OTHER_LAYER, art.veil, area)
            return group
        group, windows = PieceGroup(self._atlas), max(1, self.plan.width // 2)
        group.tile(Depth.OTHER_LAYER, self._atlas.whole(art.facade), area, area.topleft)
        for floor in range(self.plan.height):
            for index in range(windows):
                x = area.left + area.width * (2 * index + 1) // (2 * windows)
                group.stand(Depth.OTHER_LAYER, art.window, (x, area.bottom - floor * CELL_HEIGHT - 19))
        self._add_posts(group, Depth.OTHER_LAYER)
        return group

    def spot(self, place: int, places: int) -> GuestSpot:
        """Where the guest in one of the room's places is. Those for whom the art has no spot stand about."""
        if place < len(self._spots):
            return self._spots[place]
        extra, extras = place - len(self._spots), max(place + 1, places) - len(self._spots)
        # Every other place fills first, so that a half-empty room is not a huddle at one end.
        nth = [*range(0, extras, 2), *range(1, extras, 2)][extra]
        x = _SIDE_MARGIN + (self.area.width - 2 * _SIDE_MARGIN) * (2 * nth + 1) // (2 * extras)
        return _standing_spot(x, extra % 2 == 1)

    def staff_spot(self, place: int) -> GuestSpot:
        """Staff for whom the art has no spot line up from the far wall."""
        if place < len(self._staff_spots):
            return self._staff_spots[place]
        along = (place - len(self._staff_spots)) * _WORKER_SPACING % max(1, self.area.width - CELL_WIDTH + 5)
        return _standing_spot(self.area.width - CELL_WIDTH // 2 - along, True)

    def _furnished(self, depth: Depth, in_use: bool) -> PieceGroup:
        group, atlas, area = PieceGroup(self._atlas), self._atlas, self.area
        if self.wall:
            wall = atlas.whole(self.wall)
            # The lowest copy has the skirting; above it only the wall's upper half is repeated.
            upper = area.move_to(height=max(0, area.height - wall.size[1]))
            group.tile(depth, atlas.upper_half(wall), upper, upper.bottomleft, still=not in_use)
            group.tile(depth, wall, area.clip(area.move(0, upper.height)), area.bottomleft, still=not in_use)
        clear = area.inflate(-2 * _POST_WIDTH, 0).move_to(height=area.height - FLOOR_THICKNESS)
        group.place(depth, self._back, area.bottomleft, clear, still=not in_use)
        beam = atlas.whole(atlas.scenery.building.beam)
        group.tile(depth, beam, area.clip(area.move_to(height=beam.size[1])), area.topleft)
        group.place(Depth.BEFORE_PEOPLE if in_use else depth, self._front, area.bottomleft, clear, still=not in_use)
        return group

    def _along_floor(self, group: PieceGroup, depth: Depth, sprite_id: str) -> None:
        picture, area = self._atlas.whole(sprite_id), self.area
        width = picture.size[0]
        for left in range(area.left, area.right, width):
            group.place(depth, [Part(picture, 0, 0)], (left + width // 2, area.bottom - FLOOR_THICKNESS), area)

    def _add_posts(self, group: PieceGroup, depth: Depth) -> None:
        for edge in (self.area.left, self.area.right):
            for floor in range(self.plan.height):
                group.stand(depth, self._atlas.scenery.building.post, (edge, self.area.bottom - floor * CELL_HEIGHT))
