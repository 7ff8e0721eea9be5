"""A place on the screen that shows widgets, scrolls them and takes their clicks."""

from dataclasses import dataclass

import pygame
from pygame import Event, Rect, Surface

from thetree.view.atlas import clear_surface
from thetree.view.ui.kit import Kit
from thetree.view.ui.parts import slip
from thetree.view.ui.widgets import SMALL, Button, Column, SizedWidget, TextBlock, Tip, Widget

Point = tuple[int, int]

_SCROLL_STEP = 54
_SCROLL_BAR = 8
_TIP_WIDTH = 320


def is_click(event: Event) -> bool:
    """The wheel, too, is reported as buttons."""
    return event.type == pygame.MOUSEBUTTONUP and event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT)


@dataclass(frozen=True)
class Target:
    area: Rect
    widget: Button | Tip


@dataclass(frozen=True)
class Surround:
    """What stands still beside and below the part that scrolls. A pane with one keeps its `height`."""

    side: Widget
    side_width: int
    gap: int
    foot: Widget
    height: int


class Pane:
    """A pane keeps its picture until its widgets change, the pointer moves to another button, or it scrolls."""

    def __init__(self, kit: Kit, frame: str | None = None, margin: tuple[int, int] = (0, 0)) -> None:
        self.area = Rect()
        self.window = Rect()
        """Where the part that scrolls is seen."""
        self.body: Widget | None = None
        self.mirrored = False
        """What it is next shown is laid out from right to left."""
        self._head: Widget = Column()
        self._surround: Surround | None = None
        self._kit = kit
        self._frame = frame
        self._margin = kit.px(margin[0]), kit.px(margin[1])
        self._placing: object = None
        self._head_box = self._body_box = self._side_box = self._foot_box = SizedWidget(0, 0)
        self._offset = self._tallest_head = self._inner_width = 0
        self._picture: list[tuple[Surface, Point]] | None = None
        self._pointer: Point | None = None
        self._pointed: Target | None = None
        self._pressed: Target | None = None
        self._gripped = False

    def show(
        self,
        body: Widget | None,
        space: Rect,
        width: int,
        anchor: tuple[float, float] = (0, 0),
        head: Widget | None = None,
        surround: Surround | None = None,
    ) -> None:
        """`anchor` places it in the spare space, from 0 to 1 across and down. Only a tall `head` scrolls."""
        head, placing = head or Column(), (tuple(space), width, anchor, self.mirrored)
        same = (body, head, surround, placing) == (self.body, self._head, self._surround, self._placing)
        self.body, self._head, self._surround, self._placing = body, head, surround, placing
        if body is None:
            self.area, self._pointed, self._pressed, self._offset, self._gripped = Rect(), None, None, 0, False
        elif not same:
            (across, down), width = self._margin, min(width, space.width)
            self._tallest_head, self._inner_width = space.height * 2 // 3, width - 2 * across
            self._lay()
            fixed = self._head_box.height + self._foot_box.height + 2 * down
            wanted = self._kit.px(surround.height) if surround else fixed + self._body_box.height
            self.area = Rect(0, 0, width, max(fixed, min(space.height, wanted)))
            self.area.left = space.left + int((space.width - width) * anchor[0])
            self.area.top = space.top + int((space.height - self.area.height) * anchor[1])
            self.window = Rect(0, 0, self._body_box.width, self.area.height - fixed)
            self.window.topright = self.area.right - across, self.area.y + down + self._head_box.height
            self.window.left = self.area.left + across if self.mirrored else self.window.left
            self.scroll_to(self._offset)

    def hide(self) -> None:
        self.show(None, Rect(), 0)

    def scroll_to(self, offset: int) -> None:
        self._offset = max(0, min(self._body_box.height - self.window.height, offset))
        self._picture = None
        self._pointed = self._target_at(self._pointer)

    def reveal(self, area: Rect) -> None:
        """Scrolls no further than it takes to see an area of the body."""
        self.scroll_to(self._offset + min(area.top - self.window.top, max(0, area.bottom - self.window.bottom)))

    def targets(self) -> list[Target]:
        """Everything that can be pointed at, in view or not."""
        return [Target(area, box.target) for area, box in (*self._standing(), *self._in_body()) if box.target]

    def texts(self) -> list[str]:
        side, foot = (self._surround.side, self._surround.foot) if self._surround else (Column(), Column())
        return [*Column(side, self._head, self.body, foot).texts()] if self.body else []

    @property
    def tip(self) -> str:
        widget = self._pointed.widget if self._pointed else None
        return (widget.refusal or widget.tip) if isinstance(widget, Button) else widget.tip if widget else ""

    def point(self, pointer: Point | None) -> None:
        self._pointer = pointer
        if pointer and self._gripped:
            along = (pointer[1] - self.window.top) / max(1, self.window.height)
            self.scroll_to(round(along * self._body_box.height - self.window.height / 2))
        elif (pointed := self._target_at(pointer)) != self._pointed:
            self._pointed, self._picture = pointed, None

    def handle(self, event: Event) -> Button | None:
        """Takes a mouse event that falls on it. Returns the button that has been clicked, if one has."""
        if event.type == pygame.MOUSEWHEEL:
            self.scroll_to(self._offset - event.y * self._kit.px(_SCROLL_STEP))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._pressed = self._pointed
            self._gripped = self._scrolls and self._track().inflate(self._kit.px(_SCROLL_BAR), 0).collidepoint(
                event.pos
            )
            self.point(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            pressed, self._pressed, self._gripped = self._pressed, None, False
            # Equal widgets may do different things, so the latest ones are asked.
            self._lay()
            target = self._target_at(self._pointer)
            if pressed and target and target.area == pressed.area and isinstance(target.widget, Button):
                return target.widget
        return None

    def scroll_by_key(self, key: int) -> bool:
        step, whole = self._kit.px(_SCROLL_STEP), self._body_box.height
        leap = self.window.height - step
        moves = {pygame.K_UP: -step, pygame.K_DOWN: step, pygame.K_PAGEUP: -leap, pygame.K_PAGEDOWN: leap}
        moves |= {pygame.K_HOME: -whole, pygame.K_END: whole}
        if key in moves:
            self.scroll_to(self._offset + moves[key])
        return key in moves

    def draw(self, surface: Surface) -> None:
        if self.area:
            self._picture = self._picture or self._in_pieces(self._paint())
            surface.fblits(self._picture)

    @property
    def _scrolls(self) -> bool:
        return self._body_box.height > self.window.height

    def _lay(self) -> None:
        if self.body is None:
            return
        kit, width, around = self._kit, self._inner_width, self._surround
        self._head_box, self._side_box, self._foot_box = (
            self._head.lay(kit, width),
            SizedWidget(0, 0),
            SizedWidget(0, 0),
        )
        if around:
            width -= kit.px(around.side_width + around.gap) if around.side_width else 0
            self._side_box, self._foot_box = (
                around.side.lay(kit, kit.px(around.side_width)),
                around.foot.lay(kit, width),
            )
        self._body_box = self.body.lay(kit, width)
        if self._head_box.height > self._tallest_head:
            self._head_box, self._body_box = SizedWidget(0, 0), Column(self._head, self.body).lay(kit, width)
        for box in (self._head_box, self._body_box, self._side_box, self._foot_box) if self.mirrored else ():
            box.mirror()

    def _standing(self) -> list[tuple[Rect, SizedWidget]]:
        """Lists the boxes that do not scroll."""
        if not self.body:
            return []
        left, top = self.area.move(self._margin).topleft
        side = left + self._inner_width - self._side_box.width if self.mirrored else left
        return [
            *self._head_box.walk(left, top),
            *self._side_box.walk(side, self.window.top),
            *self._foot_box.walk(*self.window.bottomleft),
        ]

    def _in_body(self, within: Rect | None = None) -> list[tuple[Rect, SizedWidget]]:
        return list(self._body_box.walk(self.window.x, self.window.y - self._offset, within)) if self.body else []

    def _target_at(self, pointer: Point | None) -> Target | None:
        if not (pointer and self.area.collidepoint(pointer)):
            return None
        boxes = self._in_body(Rect(pointer, (1, 1))) if self.window.collidepoint(pointer) else self._standing()
        found = (Target(area, box.target) for area, box in reversed(boxes) if box.target and area.collidepoint(pointer))
        return next(found, None)

    def _track(self) -> Rect:
        window, gap, width = self.window, self._kit.px(3), self._kit.px(_SCROLL_BAR)
        return Rect(
            window.left - gap - width if self.mirrored else window.right + gap, window.top, width, window.height
        )

    def _in_pieces(self, picture: Surface) -> list[tuple[Surface, Point]]:
        """Parts the solid middle from the edges, since copying it is many times faster than blending it."""
        whole, inset = picture.get_rect(), self._kit.solid_inset(self._frame) if self._frame else None
        if inset is None or min(whole.size) <= 2 * inset:
            return [(picture, self.area.topleft)]
        middle = whole.inflate(-2 * inset, -2 * inset)
        top, left = whole.move_to(height=inset), middle.move_to(x=0, width=inset)
        edges = (top, top.move_to(bottom=whole.bottom), left, left.move_to(right=whole.right))
        pieces = [(picture.subsurface(middle).convert(), middle), *((picture.subsurface(it), it) for it in edges)]
        return [(piece, place.move(self.area.topleft).topleft) for piece, place in pieces]

    def _paint(self) -> Surface:
        kit, size = self._kit, self.area.size
        picture = kit.frame(self._frame, size).copy() if self._frame else clear_surface(size)
        back = -self.area.x, -self.area.y
        for boxes, clip in ((self._standing(), self.area), (self._in_body(self.window), self.window)):
            picture.set_clip(clip.move(back))
            for area, box in boxes:
                if box.paint:
                    box.paint(picture, area.move(back), self._pointed is not None and self._pointed.area == area)
        picture.set_clip(None)
        if self._scrolls:
            track, whole = self._track().move(back), self._body_box.height
            length = max(kit.px(20), track.height * track.height // whole)
            top = track.top + (track.height - length) * self._offset // (whole - track.height)
            pygame.draw.rect(picture, kit.colour("button"), track)
            pygame.draw.rect(picture, kit.colour("button_edge"), (track.left, top, track.width, length))
        return picture


class Desktop:
    """Gives the mouse to whichever pane is under it, and shows that pane's tips."""

    def __init__(self, kit: Kit) -> None:
        self.pointer: Point | None = None
        self._kit = kit
        self._held: Pane | None = None
        self._tip = Pane(kit)

    def pane_under(self, panes: list[Pane]) -> Pane | None:
        pointer = self.pointer
        return next((pane for pane in reversed(panes) if pointer and pane.area.collidepoint(pointer)), None)

    def handle(self, event: Event, panes: list[Pane]) -> Button | None:
        """`panes` are from the back to the front. Returns the button that has been clicked, if one has."""
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.pointer = event.pos
        elif event.type == pygame.WINDOWLEAVE:
            self.pointer = None
        owner = self._held if self._held in panes else self.pane_under(panes)
        for pane in panes:
            pane.point(self.pointer if pane is owner else None)
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) and event.button == pygame.BUTTON_LEFT:
            self._held = owner if event.type == pygame.MOUSEBUTTONDOWN else None
        return owner.handle(event) if owner else None

    def draw_tip(self, surface: Surface, panes: list[Pane], heading: str = "", text: str = "") -> None:
        """The tip of the pane under the pointer. Where there is no pane, `heading` and `text` are shown."""
        kit = self._kit
        if pane := self.pane_under(panes):
            heading, text = "", pane.tip
        if not (self.pointer and (heading or text)):
            return
        lines = [TextBlock(it, SMALL + 1, bold=it is heading, most_lines=16, snug=True) for it in (heading, text) if it]
        width = min(kit.px(_TIP_WIDTH), max(line.own_width(kit) or 0 for line in lines)) + 2 * kit.px(10)
        self._tip.show(slip(lines), surface.get_rect(), width)
        x, y = self.pointer
        place = self._tip.area.move_to(topleft=(x + 14, y + 22))
        place = (place if place.bottom < surface.height else place.move_to(bottom=y - 14)).clamp(surface.get_rect())
        self._tip.draw(surface.subsurface(place))
