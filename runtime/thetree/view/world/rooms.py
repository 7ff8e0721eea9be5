"""The inside of a room."""

from packschema.kinds.art import GuestSpot, Pose
from thetree.view.atlas import Atlas, Part, clear_surface, colour
from thetree.view.world.camera import FLOOR_THICKNESS
from thetree.view.world.canvas import Canvas, Stamp, stamps_of
from thetree.view.world.plan import RoomPlan

_SIDE_MARGIN = 8


class Interior:
    """A sprite fitted to a footprint, whatever size either has."""

    def __init__(self, atlas: Atlas, plan: RoomPlan) -> None:
        self.area = area = plan.area
        shows = plan.sprite and (atlas.parts(plan.sprite) or atlas.sprites[plan.sprite].wall)
        sprite_id = plan.sprite if plan.sprite and shows else atlas.scenery.stand_ins.room
        sprite = atlas.sprites[sprite_id]
        self._wall = sprite.wall or atlas.sprites[atlas.scenery.stand_ins.room].wall
        self._spots = [spot for spot in sprite.spots if 0 <= spot.x <= area.width and 0 <= spot.y < area.height]
        self._gloom = clear_surface((area.width - 4, area.height - FLOOR_THICKNESS))
        self._gloom.fill(colour(atlas.scenery.theme.shade))
        own = atlas.own(sprite_id)
        backdrop = [Part(own.shrunk(area.size), area.width // 2, 0)] if own else []
        props = [prop for prop in atlas.props(sprite_id) if prop.x < area.width]
        self._back = self._stamps(backdrop + [prop for prop in props if not prop.in_front])
        self._front = self._stamps([prop for prop in props if prop.in_front])

    def draw_back(self, canvas: Canvas, working: bool) -> None:
        if self._wall:
            wall = canvas.still(self._wall)
            # The lowest copy has the skirting; above it only the wall's upper half is repeated.
            upper = self.area.move_to(height=max(0, self.area.height - wall.height))
            if upper.height:
                canvas.fill(canvas.atlas.upper_half(wall), upper, upper.bottomleft)
            lower = self.area.clip(self.area.move(0, upper.height))
            canvas.fill(wall, lower, self.area.bottomleft)
        with canvas.clipped(self.area):
            canvas.stamp(self._back, working)
            beam = canvas.still(canvas.atlas.scenery.building.beam)
            canvas.fill(beam, self.area.move_to(height=beam.height), self.area.topleft)

    def draw_front(self, canvas: Canvas, working: bool) -> None:
        with canvas.clipped(self.area):
            canvas.stamp(self._front, working)
        if not working:
            canvas.surface.blit(self._gloom, canvas.local(self.area.inflate(-4, 0)))

    def spot(self, place: int, places: int) -> GuestSpot:
        """Where the guest in one of the room's places is. Those for whom the art has no spot stand about."""
        if place < len(self._spots):
            return self._spots[place]
        extra, extras = place - len(self._spots), max(place + 1, places) - len(self._spots)
        x = _SIDE_MARGIN + (self.area.width - 2 * _SIDE_MARGIN) * (2 * extra + 1) // (2 * extras)
        return GuestSpot(x=x, y=FLOOR_THICKNESS, flip=extra % 2 == 1, pose=Pose.IDLE)

    def _stamps(self, parts: list[Part]) -> list[Stamp]:
        return stamps_of(parts, self.area.bottomleft)
