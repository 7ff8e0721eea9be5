"""One frame of the world, from the back to the front."""

import math
from collections.abc import Iterable
from functools import lru_cache, partial

import pygame
from pygame import Rect, Surface

from thetree.game import Game
from thetree.projections.bodies import PersonView
from thetree.projections.inn import RoomView, SiteView
from thetree.projections.overlays import Focus
from thetree.projections.snapshot import Snapshot
from thetree.view.atlas import Atlas, Size, colour
from thetree.view.world import sky
from thetree.view.world.backdrop import Backdrop
from thetree.view.world.backdrop_sync import stage_for
from thetree.view.world.camera import Camera, Point, area_of, cell_under
from thetree.view.world.canvas import Canvas
from thetree.view.world.crowd import Crowd, LightAt
from thetree.view.world.ghost import Ghost
from thetree.view.world.lighting import Light, Lighting
from thetree.view.world.minimap import Minimap
from thetree.view.world.ornaments import draw_drift
from thetree.view.world.overlays import Overlay, OverlayReading
from thetree.view.world.signs import Signs, cause_icon
from thetree.view.world.works import area_around
from treeschema.scalars import MINUTES_PER_DAY
from treeschema.space import Cell, Layer

__all__ = ["Scene", "cause_icon"]

_LEAST_GLOW = 0xB0ACC4
"""People can be told apart even where no lamp reaches."""
_EFFORT = 12
"""How many patches of the backdrop a frame brings up to date."""
_REMEMBERED_PLACES = 4096
_DRIFT_SPACING = 104
_SHOWER_SPACING = 52
_SHOWER_MINUTES = 45
"""These are the game's minutes, so that the shower outlasts any page that the new rank opens."""


class Scene:
    def __init__(self, atlas: Atlas, camera: Camera, snapshot: Snapshot, *, shares_stage: bool = False) -> None:
        self.layer = Layer.FRONT
        """The layer that is shown and pointed at. The other is only hinted at."""
        self.overlay: Overlay | None = None
        """The overlay shows from the next `survey` on."""
        self.selected_person_id: str | None = None
        """The selected person is marked, in whichever layer they are."""
        self.is_busy = False
        """The frame has had other work to do, so the backdrop's upkeep may wait."""
        self._atlas = atlas
        self._camera = camera
        self._stage = stage_for(atlas, snapshot, shared=shares_stage)
        self._crowd = Crowd(atlas)
        self._signs = Signs(atlas)
        self._survey = OverlayReading(atlas)
        self.minimap = Minimap(atlas, camera, self._stage, lambda: self.layer)
        self._ghost: Ghost | None = None
        self._lighting: Lighting | None = None
        self._light_at = lru_cache(1)(_light_at)
        self._spares: dict[str, Surface] = {}
        self._minute: float = snapshot.top_bar.minute
        self._upkeep_minute = snapshot.top_bar.minute
        self._frames = 0
        self._rank = snapshot.top_bar.rank
        self._shower_until = 0
        self._follow(snapshot)
        camera.resize(camera.screen)  # The opening view depends on the cellars.

    def update(self, snapshot: Snapshot, minute_progress_percent: int) -> None:
        if snapshot is not self.snapshot:
            self._follow(snapshot)
        self.move_to(snapshot.top_bar.minute + minute_progress_percent / 100)

    def move_to(self, minute: float) -> None:
        """Moves people towards their places in the latest snapshot, and the sky with them."""
        self._minute = minute
        self._crowd.move_to(minute)

    def survey(self, game: Game) -> None:
        """Reads the game for the overlay, if there is one."""
        self._survey.refresh(game, self.overlay, Focus(self.layer, self.selected_person_id))

    def show_ghost(
        self, fine: Iterable[Cell], problem: Iterable[Cell] = (), sprite: str | None = None, layer: Layer | None = None
    ) -> None:
        """Previews building until `clear_ghost`. A cell in both sets has a problem.

        A fixture's sprite stands in each cell, and any other fills the rectangle around them as a room. `layer`
        defaults to the one that is shown.
        """
        self._ghost = Ghost(frozenset(fine), frozenset(problem), sprite, layer)

    def clear_ghost(self) -> None:
        self._ghost = None

    def look_at(self, cell: Cell) -> None:
        """Moves the camera so that the cell is in the middle of the screen."""
        self._camera.centre_on(area_of(*cell).center)

    def focus(self) -> Point:
        """A point to zoom around: on the selected person, or else on the room that is nearest the screen's middle."""
        screen = self._camera.screen
        for entity_ids in ([self.selected_person_id or ""], self._stage.rooms):
            if areas := [it.clip(screen) for it in map(self.screen_area, entity_ids) if it and it.colliderect(screen)]:
                middles = (screen.center if it.collidepoint(screen.center) else it.center for it in areas)
                return min(middles, key=partial(math.dist, screen.center))
        return screen.center

    def cell_at(self, point: Point) -> Cell:
        """The cell at a screen pixel, which may be outside the map."""
        return cell_under(self._camera.to_world(point))

    def site_at(self, point: Point) -> SiteView | None:
        """The building work at a screen pixel, that of the layer shown first."""
        cell = self.cell_at(point)
        sites = [site for site in self.snapshot.sites if cell in site.cells]
        return min(sites, key=lambda site: site.layer is not self.layer, default=None)

    def room_at(self, point: Point) -> RoomView | None:
        """The room at a screen pixel, that of the layer shown first."""
        at = self._camera.to_world(point)
        rooms = [room for room, interior in self._stage.rooms.values() if interior.area.collidepoint(at)]
        return min(rooms, key=lambda room: room.layer is not self.layer, default=None)

    def person_at(self, point: Point) -> PersonView | None:
        """Finds the person at a screen pixel, in the layer that is shown."""
        return self._crowd.person_at(self._camera.to_world(point), self.layer)

    def screen_area(self, entity_id: str) -> Rect | None:
        """Where a room, a site or a person is on the screen."""
        area = self._area_of(entity_id)
        return None if area is None else self._camera.to_screen(area)

    def draw(self, screen: Surface, time_ms: int, chosen_id: str | None = None) -> None:
        """`chosen_id` is a room or a site to outline."""
        view, space = self._camera.view, self._camera.screen
        enlarged = self._camera.to_screen(view)
        fits = screen.get_rect().contains(enlarged)
        target = screen.subsurface(enlarged) if fits else self._spare("enlarged", enlarged.size, screen)
        frame = target if enlarged.size == view.size else self._spare("frame", view.size, screen)
        surveyed = self._survey.is_of(self.overlay)
        daylight, light = self._daylight(self.layer), self._light(self.layer)
        lit_by = self._lighting = (
            self._lighting if self._lighting and self._lighting.light == light else Lighting(light)
        )
        canvas = Canvas(frame, view, self._atlas, time_ms, daylight.night)
        sky.draw_sky(canvas, daylight.drained() if surveyed else daylight)
        sky.draw_distance(canvas, lit_by, self._minute)
        self._draw_inn(canvas, lit_by)
        if surveyed:
            self._survey.draw(canvas)
        else:
            self._draw_air(canvas, lit_by)
            self._signs.draw_thoughts(canvas, self._crowd.in_view)
            self._signs.draw_troubles(canvas, self._stage.rooms, self.layer, self.snapshot.hazards)
        self._draw_marks(canvas, chosen_id)
        self.is_busy = False
        if frame is not target:
            pygame.transform.scale(frame, enlarged.size, target)
        if not fits:
            screen.blit(target, space, (0, 0, *space.size))
        if surveyed:
            self._survey.draw_labels(screen, self._camera)

    def _daylight(self, layer: Layer) -> sky.Daylight:
        scenery = self._atlas.scenery
        daylight = sky.daylight_at(scenery.sky, self._minute % MINUTES_PER_DAY)
        return daylight.dimmed(colour(scenery.backstage.light)) if layer is Layer.BACK else daylight

    def _light(self, layer: Layer) -> Light:
        daylight = self._daylight(layer)
        light = Light.of(daylight.light, night=daylight.night, lamps_lit=daylight.night or layer is Layer.BACK)
        return light.for_overlay() if self._survey.is_of(self.overlay) else light

    def _draw_inn(self, canvas: Canvas, lit_by: Lighting) -> None:
        backdrop = self._stage.backdrops[self.layer]
        effort_left = backdrop.draw_behind_people(canvas, lit_by, self._effort())
        light_at = self._light_at(backdrop, backdrop.paintings, lit_by)
        self._crowd.draw(canvas, self.layer, light_at, lambda: backdrop.draw_before_people(canvas))
        self._frames += 1
        if self._frames > 1 and effort_left >= _EFFORT // 2:
            self._prepare(self._camera.screen.move_to(center=canvas.view.center))

    def _prepare(self, widest_view: Rect) -> None:
        for layer in sorted(Layer, key=lambda it: it is not self.layer):
            if self._stage.backdrops[layer].prepare(widest_view, partial(self._light, layer)):
                return

    def _effort(self) -> int:
        """A busy frame leaves upkeep to a later one, unless a whole minute of the game has had no other kind."""
        minute = self.snapshot.top_bar.minute
        is_overdue = minute - self._upkeep_minute > 1
        if self.is_busy and not is_overdue:
            return 0
        self._upkeep_minute = minute
        return _EFFORT

    def _draw_air(self, canvas: Canvas, lit_by: Lighting) -> None:
        for ornament in map(self._atlas.scenery.ornaments.__getitem__, self.snapshot.ornaments):
            for sprite_id, rising in ((ornament.rising, True), (ornament.falling, False)):
                if sprite_id:
                    draw_drift(canvas, sprite_id, lit_by, _DRIFT_SPACING, rising=rising)
        if self._minute < self._shower_until and (shower := self._stage.tree_art.shower):
            draw_drift(canvas, shower, lit_by, _SHOWER_SPACING)

    def _draw_marks(self, canvas: Canvas, chosen_id: str | None) -> None:
        self._signs.draw_progress(canvas, self.snapshot.sites)
        if chosen_id and chosen_id not in self._crowd.figures and (area := self._area_of(chosen_id)):
            self._signs.mark_room(canvas, area)
        if figure := self._crowd.figures.get(self.selected_person_id or ""):
            self._signs.mark_person(canvas, figure)
        if self._ghost:
            self._ghost.draw(canvas, self.layer)

    def _area_of(self, entity_id: str) -> Rect | None:
        if entity_id in self._stage.rooms:
            return self._stage.rooms[entity_id][1].area
        if entity_id in self._crowd.figures:
            return self._crowd.figures[entity_id].area
        return next((area_around(site.cells) for site in self.snapshot.sites if site.id == entity_id), None)

    def _spare(self, name: str, size: Size, like: Surface) -> Surface:
        if name not in self._spares or self._spares[name].size != size:
            self._spares[name] = Surface(size, 0, like)
        return self._spares[name]

    def _follow(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        if snapshot.top_bar.rank > self._rank:
            self._shower_until = snapshot.top_bar.minute + _SHOWER_MINUTES
        self._rank = snapshot.top_bar.rank
        self._stage.follow(snapshot)
        self._crowd.follow(snapshot, self._stage)
        self._camera.limits, self._camera.cellars = self._stage.extent, self._stage.plan.cellars


def _light_at(backdrop: Backdrop, _paintings: int, lit_by: Lighting) -> LightAt:
    """Gives the light at each place. It remembers them, since most people stand still from one frame to the next."""
    if lit_by.light.is_even:
        evenly = lit_by.under()
        return lambda x, y: evenly
    return lru_cache(_REMEMBERED_PLACES)(lambda x, y: lit_by.under(max(_LEAST_GLOW, backdrop.glow_at(x, y))))
