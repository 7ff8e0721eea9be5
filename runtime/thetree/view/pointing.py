"""What the mouse does in the world: it names and picks things, or places what is in hand."""

import pygame
from pygame import Event

from thetree.projections import building
from thetree.projections.building import PlacementView
from thetree.view.camera_control import CameraControl
from thetree.view.navigation import Panel
from thetree.view.panel_context import PanelContext
from thetree.view.tool import Tool
from thetree.view.world.camera import Point
from treeschema.commands import BuildFacility


class Pointing:
    def __init__(self, ctx: PanelContext) -> None:
        self.report: PlacementView | None = None
        self.steering = CameraControl(ctx.camera, ctx.scene.focus)
        self._ctx = ctx
        self._on_minimap = False
        self._reported: object = None

    def handle(self, event: Event, pointer: Point | None) -> None:
        """`pointer` is None unless it is over the world."""
        ctx = self._ctx
        left = event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) and event.button == pygame.BUTTON_LEFT
        if self._steer_by_minimap(event, pointer, left):
            return
        if ctx.nav.tool and left:
            self._use(ctx.nav.tool, event, pointer)
        elif clicked := self.steering.handle(event, pointer):
            if left:
                self._pick(clicked)
            else:
                ctx.nav.back()

    def aim(self, pointer: Point | None, *, afresh: bool) -> bool:
        """Keeps the ghost under the pointer, and says whether its report was made anew."""
        ctx, tool = self._ctx, self._ctx.nav.tool
        if tool and pointer:
            tool.point_at(ctx.scene.cell_at(pointer))
        order = tool.order() if tool else None
        if order == self._reported and not (afresh and order):
            return False
        self._reported = order
        self.report = report = ctx.game.project(building.preview, order) if order else None
        if not (tool and report):
            ctx.scene.clear_ghost()
            return True
        cells = report.cells if isinstance(order, BuildFacility) else report.cells or tool.swept()
        faulty = {cell for problem in report.problems for cell in problem.cells}
        sprite = tool.item.sprite if tool.item and not tool.removing else None
        ctx.scene.show_ghost(cells, faulty, sprite, tool.item.layer if tool.item else None)
        return True

    def label_at(self, pointer: Point | None) -> tuple[str, str]:
        ctx, scene = self._ctx, self._ctx.scene
        if pointer is None or ctx.nav.tool or scene.minimap.cell_at(pointer):
            return "", ""
        if person := scene.person_at(pointer):
            named = ctx.say("person", name=person.name, kind=person.kind)
            return person.kind if person.name == person.kind else named, person.thought
        thing = scene.room_at(pointer) or scene.site_at(pointer)
        return (thing.name, thing.status) if thing else ("", "")

    def let_go(self) -> None:
        self.steering.let_go()
        self._on_minimap = False
        if self._ctx.nav.tool:
            self._ctx.nav.tool.anchor = None

    def _steer_by_minimap(self, event: Event, pointer: Point | None, left: bool) -> bool:
        cell = self._ctx.scene.minimap.cell_at(pointer) if pointer else None
        was_on = self._on_minimap
        if left:
            self._on_minimap = event.type == pygame.MOUSEBUTTONDOWN and cell is not None
        if self._on_minimap and cell:
            self._ctx.scene.look_at(cell)
        return left and (was_on or self._on_minimap)

    def _use(self, tool: Tool, event: Event, pointer: Point | None) -> None:
        if pointer:
            tool.point_at(self._ctx.scene.cell_at(pointer))
        if event.type == pygame.MOUSEBUTTONDOWN:
            tool.anchor = tool.cell if pointer else None
            return
        order = tool.order() if tool.anchor and pointer else None
        tool.anchor = None
        if order:
            # One room is usually all that is wanted; corridors come in several strokes.
            self._ctx.orders.submit(order, self._ctx.nav.put_down if tool.places_room else None)

    def _pick(self, point: Point) -> None:
        ctx, scene = self._ctx, self._ctx.scene
        if person := scene.person_at(point):
            ctx.nav.open(ctx.nav.panel_for(person), person.id)
        elif room := scene.room_at(point):
            ctx.nav.open(Panel.FACILITY, room.id)
        elif site := scene.site_at(point):
            ctx.nav.open(Panel.SITE, site.id)
        else:
            ctx.nav.close()
