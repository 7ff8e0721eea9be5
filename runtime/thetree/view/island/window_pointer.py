"""What the pointer does in a window besides clicking: it drags stacks, and holds the list of crafts still."""

import pygame
from pygame import Event, Surface

from thetree.projections import expedition
from thetree.view.island.camera import Point
from thetree.view.island.gear import GearSlot, Kitbag
from thetree.view.island.windows import crafts, pack
from thetree.view.panel_context import PanelContext
from thetree.view.ui.pane import Pane
from thetree.view.ui.widgets import Button


class WindowPointer:
    def __init__(self, ctx: PanelContext, bag: Kitbag) -> None:
        self._ctx, self._bag = ctx, bag
        self._dragged: int | None = None

    def handle(self, event: Event, window: Pane) -> None:
        if event.type == pygame.MOUSEMOTION and not window.area.collidepoint(event.pos):
            self._ctx.nav.notes.pop(crafts.ORDER, None)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._dragged = _slot_at(window, event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            start, end, self._dragged = self._dragged, _slot_at(window, event.pos), None
            if start is not None and end is not None and start != end:
                pack.move(self._ctx, start, end)

    def draw(self, surface: Surface, pointer: Point | None) -> None:
        ctx = self._ctx
        lifted = ctx.nav.notes.get(pack.LIFTED)
        index = self._dragged if lifted is None else lifted
        if (
            pointer
            and ctx.nav.place
            and index is not None
            and (it := ctx.game.project(expedition.pack_view).slots[index])
        ):
            icon = ctx.kit.icon(self._bag.sprite(it[0]))
            surface.blit(icon, icon.get_rect(center=pointer))


def _slot_at(window: Pane, pointer: Point) -> int | None:
    faces = (
        it.widget.face for it in window.targets() if isinstance(it.widget, Button) and it.area.collidepoint(pointer)
    )
    return (
        next((it.index for it in faces if isinstance(it, GearSlot)), None)
        if window.window.collidepoint(pointer)
        else None
    )
