"""The inn's half of the game's screen: the tree, its map, the goals and the dock."""

import pygame
from pygame import Event, Rect, Surface

from thetree.view import goals, hud
from thetree.view.navigation import Panel
from thetree.view.panel_context import PanelContext
from thetree.view.panels import build, overlays
from thetree.view.pointing import Pointing
from thetree.view.side_panel import SidePanel
from thetree.view.ui.pane import Pane
from thetree.view.ui.widgets import Column
from thetree.view.world.camera import Point
from treeschema.commands import Undo
from treeschema.controls import Control

_MINIMAP = (240, 96)
_TOOL_WIDTH = 290


class InnScreen:
    def __init__(self, ctx: PanelContext) -> None:
        self.pointing = Pointing(ctx)
        self._ctx = ctx
        self._time_ms = 0

    def fit(self, whole: Rect, space: Rect) -> None:
        kit = self._ctx.kit
        self._whole, self.space = whole, space
        self.minimap = Rect(space.topleft, tuple(map(kit.px, _MINIMAP)))
        self._below_map = space.move_to(top=self.minimap.bottom + kit.px(6)).clip(space)
        self.dock, self.slips = Pane(kit, kit.theme.bar, (8, 7)), Pane(kit)
        self.tool = Pane(kit, kit.theme.page, (22, 18))
        """The report on what is in hand, which takes the place of the goals."""

    @property
    def panes(self) -> list[Pane]:
        return [self.slips, self.tool, self.dock]

    @property
    def _selected_person_id(self) -> str | None:
        place = self._ctx.nav.place
        return place.subject if place and place.panel in (Panel.GUEST, Panel.EMPLOYEE) else None

    def handle(self, event: Event, pointer: Point | None, panel: SidePanel) -> None:
        self.pointing.handle(event, pointer)

    def press(self, control: Control, position: str) -> None:
        ctx = self._ctx
        if control is Control.ISLAND and ctx.game.bundle.registry.islands:
            ctx.nav.toggle(Panel.EXPEDITION)
        elif control in hud.PANEL_KEYS:
            ctx.nav.toggle(hud.PANEL_KEYS[control])
        elif control is Control.LAYER:
            hud.switch_layer(ctx)
        elif control is Control.TURN and ctx.nav.tool:
            ctx.nav.tool.turn()
        elif control is Control.UNDO:
            ctx.orders.submit(Undo())
        else:
            self.pointing.steering.press(control, position)

    def let_go(self) -> None:
        self.pointing.let_go()

    def update(self, elapsed_ms: int, pointer: Point | None) -> None:
        game, scene = self._ctx.game, self._ctx.scene
        self._time_ms += elapsed_ms
        self.pointing.steering.update(elapsed_ms)
        scene.move_to(game.minute + game.pacer.minute_progress_percent / 100)
        if self.pointing.aim(pointer, afresh=False):
            self.show_tool()

    def draw(self, surface: Surface) -> None:
        kit, scene, place = self._ctx.kit, self._ctx.scene, self._ctx.nav.place
        scene.selected_person_id = self._selected_person_id
        scene.draw(surface, self._time_ms, place.subject if place and place.panel is Panel.FACILITY else None)
        pygame.draw.rect(surface, kit.colour("ink"), self.minimap)
        scene.minimap.draw(surface, self.minimap.inflate(-2 * kit.pixel, -2 * kit.pixel))
        for pane in self.panes:
            pane.draw(surface)

    def show_overlay(self) -> None:
        self._ctx.scene.selected_person_id = self._selected_person_id
        self._ctx.scene.survey(self._ctx.game)

    def show_hud(self) -> None:
        self.dock.show(hud.dock(self._ctx), self._whole, self._whole.width, (0, 1))

    def show_goals(self) -> None:
        ctx = self._ctx
        slips = None if ctx.nav.tool else Column(goals.alarms(ctx), overlays.legend(ctx), goals.goals(ctx))
        self.slips.show(slips, self._below_map, self.minimap.width)

    def show_tool(self) -> None:
        ctx, tool = self._ctx, self._ctx.nav.tool
        card = build.placing(ctx, tool, self.pointing.report) if tool else None
        self.tool.show(card, self._below_map, ctx.kit.px(_TOOL_WIDTH))
