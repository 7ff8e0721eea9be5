"""The people and the lifts that carry them."""

import math
from collections.abc import Callable, Iterable
from functools import partial

import pygame
from pygame import Surface

from thetree.projections.bodies import PersonView
from thetree.projections.inn import LiftView
from thetree.projections.snapshot import Snapshot
from thetree.view.atlas import Atlas
from thetree.view.world.backdrop_sync import BackdropSync
from thetree.view.world.camera import FLOOR_THICKNESS, Point, cell_under
from thetree.view.world.canvas import Canvas
from thetree.view.world.figure import Figure
from thetree.view.world.lighting import Variants, greyed
from thetree.view.world.places import goals
from thetree.view.world.plan import Plan
from treeschema.pixels import CELL_HEIGHT, CELL_WIDTH
from treeschema.space import Layer

_LONGEST_GLIDE_MINUTES = 10
_CHEST = 14
_SHADOWS = {Layer.FRONT: (170, 190, 255, 100), Layer.BACK: (20, 20, 50, 70)}
"""What those of each layer are multiplied by while the other is shown."""

LightAt = Callable[[int, int], Variants]


class Crowd:
    def __init__(self, atlas: Atlas) -> None:
        self.figures: dict[str, Figure] = {}
        self.in_view: list[Figure] = []
        """The people of the layer shown who were last drawn."""
        self._atlas = atlas
        self._plan: Plan
        self._lifts: tuple[LiftView, ...] = ()
        self._cabin_y: dict[str, float] = {}
        self._shadows = {layer: Variants(partial(_shadow_of, _SHADOWS[layer])) for layer in Layer}
        self._minute = -math.inf

    def follow(self, snapshot: Snapshot, stage: BackdropSync) -> None:
        figures, last_x = self.figures, {key: it.person.x_hundredths for key, it in self.figures.items()}
        for figure in figures.values():
            figure.leaving = True
        for person, goal in goals(snapshot.people, last_x, stage.rooms, stage.plan):
            if (known := figures.get(person.id)) and known.person.sprite == person.sprite:
                known.aim(person, goal)
            else:
                figures[person.id] = Figure(self._atlas, person, goal, 0)
        self._lifts, self._plan = snapshot.lifts, stage.plan
        self._cabin_y = {it.id: self._cabin_y.get(it.id, -it.cabin[1] * CELL_HEIGHT) for it in snapshot.lifts}

    def move_to(self, minute: float) -> None:
        passed, self._minute = minute - self._minute, minute
        if not -1 <= passed <= _LONGEST_GLIDE_MINUTES:
            staying = [it for it in self.figures.values() if not it.leaving]
            self.figures = {it.person.id: Figure(self._atlas, it.person, it.goal, 1) for it in staying}
            self._cabin_y = {it.id: -it.cabin[1] * CELL_HEIGHT for it in self._lifts}
        elif passed > 0:
            for lift in self._lifts:
                left = -lift.cabin[1] * CELL_HEIGHT - self._cabin_y[lift.id]
                self._cabin_y[lift.id] += math.copysign(min(abs(left), max(CELL_HEIGHT, abs(left)) * passed), left)
            for figure in [
                it for it in self.figures.values() if it.way or it.leaving or it.opacity < 1 or it.person.lift_id
            ]:
                figure.move(passed, self._cabin_y.get(figure.person.lift_id))
                if figure.leaving and figure.opacity <= 0:
                    del self.figures[figure.person.id]

    def person_at(self, point: Point, layer: Layer) -> PersonView | None:
        near = (it for it in reversed(self.figures.values()) if abs(it.x - point[0]) <= CELL_WIDTH)
        return next((it.person for it in near if it.person.layer is layer and it.area.collidepoint(point)), None)

    def draw(self, canvas: Canvas, layer: Layer, light_at: LightAt, furniture: Callable[[], None]) -> None:
        """`furniture` draws what hides those who have settled at a spot. The other layer's people are shadows."""
        reach = canvas.view.inflate(2 * CELL_WIDTH, 2 * CELL_HEIGHT)
        near = [it for it in self.figures.values() if reach.collidepoint(it.x, it.y)]
        self.in_view = shown = [it for it in near if it.person.layer is layer]
        hinted = [it for it in near if it.person.layer is not layer and self._casts_shadow(it)]
        shadows = self._shadows[Layer.BACK if layer is Layer.FRONT else Layer.FRONT]
        _draw_figures(canvas, hinted, lambda x, y: shadows)
        riding = [it for it in shown if it.person.lift_id]
        _draw_figures(canvas, [it for it in shown if it.goal.spot and not it.way], light_at)
        furniture()
        self._draw_cabins(canvas, layer, light_at, in_front=False)
        _draw_figures(canvas, riding, light_at)
        self._draw_cabins(canvas, layer, light_at, in_front=True)
        _draw_figures(canvas, [it for it in shown if (it.way or not it.goal.spot) and not it.person.lift_id], light_at)

    def _casts_shadow(self, figure: Figure) -> bool:
        """People in the back show as they pass, and those in the front wherever nothing of the back is in the way."""
        if figure.person.layer is Layer.BACK:
            return not figure.goal.spot
        cell = cell_under((figure.foot[0], figure.foot[1] - _CHEST))
        return cell not in self._plan.ways[Layer.BACK] and cell not in self._plan.indoors[Layer.BACK]

    def _draw_cabins(self, canvas: Canvas, layer: Layer, light_at: LightAt, in_front: bool) -> None:
        parts = [part for part in self._atlas.parts(self._atlas.scenery.fittings.cabin) if part.in_front == in_front]
        for lift in self._lifts:
            x, y = lift.cabin[0] * CELL_WIDTH, round(self._cabin_y[lift.id])
            variants = light_at(x, y - _CHEST) if lift.layer is layer else self._shadows[lift.layer]
            for part in parts:
                image = variants[part.picture.frame(canvas.pose, canvas.time_ms)]
                canvas.put(image, (x + part.x, y + FLOOR_THICKNESS - part.y))


def _draw_figures(canvas: Canvas, figures: Iterable[Figure], light_at: LightAt) -> None:
    time_ms, images = canvas.time_ms, []
    for figure in figures:
        x, y = foot = figure.foot
        image = light_at(x, y - _CHEST)[figure.image(time_ms)]
        if figure.opacity < 1:
            image = image.copy()
            image.set_alpha(round(255 * figure.opacity))
        images.append((image, foot))
    canvas.put_all(images)


def _shadow_of(shade: tuple[int, int, int, int], frame: Surface) -> Surface:
    shadow = greyed(frame)
    shadow.fill(shade, special_flags=pygame.BLEND_RGBA_MULT)
    return shadow
