"""One frame of the world, from the back to the front."""

from collections.abc import Iterable

import pygame
from pygame import Rect, Surface

from packschema.scalars import MINUTES_PER_DAY
from packschema.space import Cell, Layer
from thetree.game import Game
from thetree.projections.inn import PersonView, RoomView, SiteView
from thetree.projections.snapshot import Snapshot
from thetree.view.atlas import Atlas, clear_surface, colour
from thetree.view.world import lighting, sky
from thetree.view.world.camera import Camera, Point, area_of, cell_under
from thetree.view.world.canvas import Canvas
from thetree.view.world.crowd import Crowd
from thetree.view.world.minimap import Minimap
from thetree.view.world.overlays import Overlay
from thetree.view.world.plan import Plan, RoomPlan
from thetree.view.world.rooms import Interior
from thetree.view.world.stage import Stage

_LARGEST_SIGN = (24, 24)


class Scene:
    def __init__(self, atlas: Atlas, camera: Camera, snapshot: Snapshot) -> None:
        self.layer = Layer.FRONT
        """The layer that is shown and pointed at. The other is only hinted at."""
        self.overlay: Overlay | None = None
        """It shows from the next `survey` on."""
        self.selected_person_id: str | None = None
        """They are marked, in whichever layer they are."""
        self.minimap = Minimap(atlas, camera)
        self._atlas = atlas
        self._camera = camera
        self._crowd = Crowd()
        self._minute = 0.0
        self._layers: tuple[Surface, Surface, Surface] | None = None
        self._lay_out(_plan_of(snapshot))
        self._follow(snapshot)

    def update(self, snapshot: Snapshot, minute_progress_percent: int) -> None:
        if snapshot is not self._snapshot:
            self._follow(snapshot)
        self._minute = snapshot.top_bar.minute + minute_progress_percent / 100
        self._crowd.move_to(self._minute)

    def survey(self, game: Game) -> None:
        """Call it every frame, after `update`. It reads the game for the overlay, when there is one and it is due."""

    def show_ghost(
        self, fine: Iterable[Cell], problem: Iterable[Cell] = (), sprite: str | None = None, layer: Layer | None = None
    ) -> None:
        """Previews building until `clear_ghost`. A cell in both sets has a problem.

        A room's sprite fills the rectangle around the cells, and any other stands in each. `layer` defaults to the one
        that is shown.
        """

    def clear_ghost(self) -> None:
        """Ends the preview."""

    def look_at(self, cell: Cell) -> None:
        """Moves the camera so that the cell is in the middle of the screen."""
        self._camera.centre_on(area_of(*cell).center)

    def cell_at(self, point: Point) -> Cell:
        """The cell at a screen pixel, which may be outside the map."""
        return cell_under(self._camera.to_world(point))

    def site_at(self, point: Point) -> SiteView | None:
        """The building work at a screen pixel, that of the layer shown first."""
        cell = self.cell_at(point)
        sites = [site for site in self._snapshot.sites if cell in site.cells]
        return min(sites, key=lambda site: site.layer is not self.layer, default=None)

    def room_at(self, point: Point) -> RoomView | None:
        at = self._camera.to_world(point)
        return next((room for room, interior in self._rooms.values() if interior.area.collidepoint(at)), None)

    def person_at(self, point: Point) -> PersonView | None:
        return self._crowd.person_at(self._camera.to_world(point))

    def screen_area(self, entity_id: str) -> Rect | None:
        """Where a room or a person is on the screen."""
        found = self._rooms[entity_id][1] if entity_id in self._rooms else self._crowd.figures.get(entity_id)
        return self._camera.to_screen(found.area) if found else None

    def draw(self, screen: Surface, time_ms: int, chosen_id: str | None = None) -> None:
        view = self._camera.view
        daylight = sky.daylight_at(self._atlas.scenery.sky, self._minute % MINUTES_PER_DAY)
        if not self._layers or self._layers[0].size != view.size:
            self._layers = Surface(view.size, 0, screen), clear_surface(view.size), Surface(view.size, 0, screen)
        frame, layer, shade = self._layers
        back = Canvas(frame, view, self._atlas, time_ms, daylight.night)
        sky.draw_sky(back, daylight)
        sky.draw_distance(back, daylight, self._minute)
        layer.fill(0)
        front = Canvas(layer, view, self._atlas, time_ms, daylight.night)
        rooms = [(room, interior) for room, interior in self._rooms.values() if interior.area.colliderect(view)]
        self._draw_inn(front, rooms)
        lighting.light(front, shade, daylight, (interior.area for room, interior in rooms if _in_use(room)))
        if daylight.night:
            lighting.draw_haze(back, front.glows)
        frame.blit(layer, (0, 0))
        self._draw_signs(back, rooms, chosen_id)
        enlarged = self._camera.to_screen(view)
        if screen.get_rect().contains(enlarged):
            pygame.transform.scale(frame, enlarged.size, screen.subsurface(enlarged))
        else:
            screen.blit(pygame.transform.scale(frame, enlarged.size), enlarged)

    def _draw_inn(self, canvas: Canvas, rooms: list[tuple[RoomView, Interior]]) -> None:
        self._stage.draw_behind_rooms(canvas)
        for room, interior in rooms:
            interior.draw_back(canvas, _in_use(room))
        self._stage.draw_over_rooms(canvas)
        figures = self._crowd.figures.values()
        for figure in figures:
            if figure.settled:
                figure.draw(canvas)
        for room, interior in rooms:
            interior.draw_front(canvas, _in_use(room))
        for figure in figures:
            if not figure.settled:
                figure.draw(canvas)

    def _draw_signs(self, canvas: Canvas, rooms: list[tuple[RoomView, Interior]], chosen_id: str | None) -> None:
        """These come after the lighting, so that they can be read at night."""
        scenery = self._atlas.scenery
        for room, interior in rooms:
            if not room.working:
                placard = self._atlas.whole(scenery.icons.placard, within=_LARGEST_SIGN).frame()
                reason = self._atlas.whole(cause_icon(self._atlas, room), within=_LARGEST_SIGN).frame()
                x, y = interior.area.centerx, interior.area.top + placard.height + 1
                canvas.put(placard, (x, y))
                canvas.put(reason, (x, y - 3))
            if room.id == chosen_id:
                outline = canvas.local(interior.area.inflate(6, 2))
                pygame.draw.rect(canvas.surface, colour(scenery.theme.button_lit), outline, 2)
        for figure in self._crowd.figures.values():
            figure.draw_thought(canvas)

    def _follow(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        if (plan := _plan_of(snapshot)) != self._plan:
            self._lay_out(plan)
        self._rooms = {room.id: (room, it) for room, it in zip(snapshot.rooms, self._interiors, strict=True)}
        self._crowd.follow(snapshot.people, self._rooms, self._plan)

    def _lay_out(self, plan: Plan) -> None:
        self._plan = plan
        self._stage = Stage(self._atlas, plan)
        self._interiors = [Interior(self._atlas, room) for room in plan.rooms]
        self._camera.limits = self._stage.extent


def cause_icon(atlas: Atlas, room: RoomView) -> str:
    icons = atlas.scenery.icons
    known = {
        "closed": icons.closed,
        "filtered_out": icons.closed,
        "outside_hours": icons.outside_hours,
        "out_of_stock": icons.out_of_stock,
        "no_access": icons.no_access,
    }
    return known.get(room.cause, icons.trouble)


def _in_use(room: RoomView) -> bool:
    return room.working or room.served > 0


def _plan_of(snapshot: Snapshot) -> Plan:
    world = snapshot.world
    return Plan(
        world.entrance,
        frozenset(world.walkways),
        frozenset(it.cell for it in world.fixtures if it.function == "stairs"),
        tuple(RoomPlan(room.x, room.y, room.width, room.height, room.sprite) for room in snapshot.rooms),
    )
