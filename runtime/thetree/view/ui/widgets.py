"""Widgets are values that say what to show. Equal ones look alike, so a pane redraws only when they differ."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Literal, TypeAlias

import pygame
from pygame import Rect, Surface

from packschema.rendering import Emphasis, Styled
from thetree.view.atlas import Size
from thetree.view.ui.kit import Ink, Kit, fitted_size

TITLE, HEADING, BODY, PLAIN, SMALL = 25, 20, 18, 16, 14
LEFT, MIDDLE, RIGHT = 0.0, 0.5, 1.0

Act = Callable[[], object]
Paint = Callable[[Surface, Rect, bool], object]
"""Draws in an area, knowing whether it is pointed at."""
Parts: TypeAlias = "Widget | Iterable[Parts] | Literal[False] | None"
"""Widgets, nested in any way. `condition and widget` leaves one out."""

_WIDEST = 2000
_CAPTION_LINES = 3
_SWEEP_MS = 1200


@dataclass(slots=True)
class SizedWidget:
    """A widget that has been given its size."""

    width: int
    height: int
    paint: Paint | None = None
    children: list[tuple[int, int, "SizedWidget"]] = field(default_factory=list)
    target: "Button | Tip | None" = None
    paint_mirrored: Paint | None = None
    """It takes the place of `paint` in a mirrored layout. Pictures have none."""
    is_picture: bool = False
    """Its children are parts of a picture, and stay where they are in a mirrored layout."""

    def mirror(self) -> "SizedWidget":
        """Turns the layout round, for those who read from right to left, and returns it."""
        if self.paint_mirrored:
            self.paint, self.paint_mirrored = self.paint_mirrored, self.paint
        if not self.is_picture:
            self.children = [(self.width - x - child.width, y, child.mirror()) for x, y, child in self.children]
        return self

    def walk(self, x: int, y: int, within: Rect | None = None) -> Iterator[tuple[Rect, "SizedWidget"]]:
        """Itself and all that it holds, from the back to the front."""
        waiting = [(x, y, self)]
        while waiting:
            x, y, box = waiting.pop()
            area = Rect(x, y, box.width, box.height)
            if within is None or area.colliderect(within):
                yield area, box
                if box.children:
                    waiting += [(x + right, y + down, child) for right, down, child in reversed(box.children)]


class Widget:
    def lay(self, kit: Kit, width: int) -> SizedWidget:
        raise NotImplementedError

    def own_width(self, kit: Kit) -> int | None:
        """Gives the widget's width, or None if it takes a share of whatever its row has left."""
        return None

    def texts(self) -> Iterator[str]:
        return iter(())


def flatten(parts: Parts) -> Iterator[Widget]:
    if isinstance(parts, Widget):
        yield parts
    elif parts:
        for part in parts:
            yield from (part,) if isinstance(part, Widget) else flatten(part)


@dataclass(frozen=True)
class TextBlock(Widget):
    text: str
    size: int = PLAIN
    ink: Ink = "ink"
    bold: bool = False
    across: float = LEFT
    most_lines: int | None = None
    snug: bool = False
    """In a row, it takes only the width that it needs."""
    emphases: tuple[Emphasis, ...] = field(default=(), init=False)
    """They are the text's own, which count for nothing when texts are compared."""

    def __post_init__(self) -> None:
        if isinstance(self.text, Styled):
            object.__setattr__(self, "emphases", self.text.emphases)

    def lay(self, kit: Kit, width: int) -> SizedWidget:
        ink = getattr(kit.theme, self.ink)
        block = kit.type.block(self.text, kit.px(self.size), ink, width, self.bold, self.most_lines)
        box = SizedWidget(width, block.height, lambda surface, area, _: block.draw(surface, area, self.across))
        box.paint_mirrored = lambda surface, area, _: block.draw(surface, area, self.across, mirrored=True)
        return box

    def own_width(self, kit: Kit) -> int | None:
        if not self.snug:
            return None
        ink = getattr(kit.theme, self.ink)
        return kit.type.block(self.text, kit.px(self.size), ink, _WIDEST, self.bold, self.most_lines).width

    def texts(self) -> Iterator[str]:
        yield self.text


@dataclass(frozen=True)
class Icon(Widget):
    sprite_id: str

    def lay(self, kit: Kit, width: int) -> SizedWidget:
        icon = kit.icon(self.sprite_id)
        return SizedWidget(
            width, icon.height, lambda surface, area, _: surface.blit(icon, icon.get_rect(center=area.center))
        )

    def own_width(self, kit: Kit) -> int:
        return kit.icon(self.sprite_id).width


class Enlarging(Enum):
    """How a picture that is smaller than its room is enlarged."""

    FREELY = auto()
    BY_WHOLE_PIXELS = auto()
    AS_ICONS = auto()
    """No more than icons are, so that tall and short people share one scale."""


@dataclass(frozen=True)
class FittedImage(Widget):
    """A picture of any size and shape, shrunk or enlarged to fit in `size`."""

    image: Surface
    size: Size
    enlarging: Enlarging = Enlarging.FREELY
    snug: bool = False
    """It takes only the room that the picture needs."""
    dimmed: bool = False

    def lay(self, kit: Kit, width: int) -> SizedWidget:
        def paint(surface: Surface, area: Rect, _: bool) -> None:
            picture = kit.scaled(self.image, self._fitted(kit, self._room(kit) if self.snug else area.size))
            picture.set_alpha(120 if self.dimmed else 255)
            surface.blit(picture, picture.get_rect(center=area.center))

        return SizedWidget(width, self._taken(kit)[1], paint)

    def own_width(self, kit: Kit) -> int:
        return self._taken(kit)[0]

    def _room(self, kit: Kit) -> Size:
        return kit.px(self.size[0]), kit.px(self.size[1])

    def _taken(self, kit: Kit) -> Size:
        return self._fitted(kit, self._room(kit)) if self.snug else self._room(kit)

    def _fitted(self, kit: Kit, room: Size) -> Size:
        width, height = self.image.size
        times = min(room[0] // width, room[1] // height)
        if self.enlarging is Enlarging.AS_ICONS:
            times = min(times, 2 * kit.scale_percent // 100)
        is_whole = times and self.enlarging is not Enlarging.FREELY
        return (width * times, height * times) if is_whole else fitted_size(self.image, room)


@dataclass(frozen=True)
class Bar(Widget):
    """A bar that is filled as far as `percent`. Full, thin and pale, it is a rule."""

    percent: int
    ink: Ink = "gain"
    height: int = 10

    def lay(self, kit: Kit, width: int) -> SizedWidget:
        def paint(surface: Surface, area: Rect, _: bool) -> None:
            pygame.draw.rect(surface, kit.colour("button"), area)
            filled = area.width * max(0, min(100, self.percent)) // 100
            pygame.draw.rect(surface, kit.colour(self.ink), area.move_to(width=filled))

        return SizedWidget(width, kit.px(self.height), paint)


@dataclass(frozen=True)
class Sweep(Widget):
    """A bar for work of unknown length, along which a block slides to and fro."""

    time_ms: int

    def lay(self, kit: Kit, width: int) -> SizedWidget:
        def paint(surface: Surface, area: Rect, _: bool) -> None:
            along, length = abs((self.time_ms + _SWEEP_MS) % (2 * _SWEEP_MS) - _SWEEP_MS), area.width // 4
            block = area.move_to(width=length).move((area.width - length) * along // _SWEEP_MS, 0)
            pygame.draw.rect(surface, kit.colour("button"), area)
            pygame.draw.rect(surface, kit.colour("gain"), block)

        return SizedWidget(width, kit.px(14), paint)


@dataclass(frozen=True)
class Thumbnail(Widget):
    """A square for a PNG, decoded only when it comes into view. A letter stands in for a missing or damaged one."""

    png: bytes | None
    letter: str
    side: int
    dimmed: bool = False

    def lay(self, kit: Kit, width: int) -> SizedWidget:
        def paint(surface: Surface, area: Rect, _: bool) -> None:
            _plate(kit, surface, area, "button", "button_edge")
            if self.png and (image := kit.thumbnail(self.png, max(1, width - 2 * kit.pixel))):
                image.set_alpha(110 if self.dimmed else 255)
                surface.blit(image, image.get_rect(center=area.center))
            else:
                block = kit.type.block(self.letter, kit.px(self.side // 2), kit.theme.faint_ink, _WIDEST, True, 1)
                block.draw(surface, area.move(0, (area.height - block.height) // 2), MIDDLE)

        return SizedWidget(width, width, paint)

    def own_width(self, kit: Kit) -> int:
        return kit.px(self.side)


@dataclass(frozen=True)
class Switch(Widget):
    """A slot whose knob is on the right while it is on."""

    on: bool

    def lay(self, kit: Kit, width: int) -> SizedWidget:
        def paint(surface: Surface, area: Rect, _: bool) -> None:
            _plate(kit, surface, area, "gain" if self.on else "button", "ink" if self.on else "button_edge")
            knob = Rect(area.right - area.height if self.on else area.left, area.top, area.height, area.height)
            _plate(kit, surface, knob, "bar_ink", "ink" if self.on else "button_edge")

        return SizedWidget(width, kit.px(18), paint)

    def own_width(self, kit: Kit) -> int:
        return kit.px(36)


@dataclass(frozen=True)
class Swatch(Widget):
    colour: pygame.Color

    def lay(self, kit: Kit, width: int) -> SizedWidget:
        return SizedWidget(width, width, lambda surface, area, _: pygame.draw.rect(surface, self.colour[:3], area))

    def own_width(self, kit: Kit) -> int:
        return kit.px(SMALL)


@dataclass(frozen=True)
class Space(Widget):
    height: int = 0

    def lay(self, kit: Kit, width: int) -> SizedWidget:
        return SizedWidget(width, kit.px(self.height))


@dataclass(init=False)
class Container(Widget):
    children: tuple[Widget, ...]
    gap: int
    width: int | None

    def __init__(self, *parts: Parts, gap: int = 6, width: int | None = None) -> None:
        self.children, self.gap, self.width = tuple(flatten(parts)), gap, width

    def own_width(self, kit: Kit) -> int | None:
        return None if self.width is None else kit.px(self.width)

    def texts(self) -> Iterator[str]:
        for child in self.children:
            yield from child.texts()


class Column(Container):
    def lay(self, kit: Kit, width: int) -> SizedWidget:
        box, gap = SizedWidget(width, 0), kit.px(self.gap)
        for child in self.children:
            laid = child.lay(kit, width)
            box.children.append((0, box.height + gap * bool(box.children), laid))
            box.height = box.children[-1][1] + laid.height
        return box


class Row(Container):
    """A row's children are level with each other's middles."""

    down = 0.5

    def lay(self, kit: Kit, width: int) -> SizedWidget:
        gap, wanted = kit.px(self.gap), [child.own_width(kit) for child in self.children]
        room = width - gap * (len(wanted) - 1)
        fixed, sharing = sum(filter(None, wanted)), wanted.count(None)
        # Long words from a pack squeeze their row, and never spill out of it.
        allowed = max(1, min(fixed, room - sharing * min(kit.px(40), room // len(wanted)))) if wanted else 1
        share = (room - min(fixed, allowed)) // max(1, sharing)
        widths = [max(1, share if own is None else own * allowed // max(1, fixed)) for own in wanted]
        boxes = [child.lay(kit, each) for child, each in zip(self.children, widths, strict=True)]
        box, left = SizedWidget(width, max((it.height for it in boxes), default=0)), 0
        for laid in boxes:
            if isinstance(laid.target, Button) and laid.target.wide:
                laid.height = box.height
            box.children.append((left, int((box.height - laid.height) * self.down), laid))
            left += laid.width + gap
        return box

    def own_width(self, kit: Kit) -> int | None:
        wanted = [child.own_width(kit) for child in self.children]
        if self.width is not None or None in wanted:
            return super().own_width(kit)
        return sum(filter(None, wanted)) + kit.px(self.gap) * (len(wanted) - 1)


class TopRow(Row):
    down = 0.0


class Spread(Row):
    """A row in which each child has its own width, and an equal share of what is left."""

    def lay(self, kit: Kit, width: int) -> SizedWidget:
        gap, wanted = kit.px(self.gap), [child.own_width(kit) or 0 for child in self.children]
        if (spare := width - sum(wanted) - gap * (len(wanted) - 1)) < 0:
            return super().lay(kit, width)
        box, left = SizedWidget(width, 0), 0
        for index, (child, own) in enumerate(zip(self.children, wanted, strict=True)):
            laid = child.lay(kit, own + (spare + index) // len(wanted))
            box.children.append((left, 0, laid))
            box.height, left = max(box.height, laid.height), left + laid.width + gap
        return box


@dataclass(frozen=True)
class Centred(Widget):
    child: Widget

    def lay(self, kit: Kit, width: int) -> SizedWidget:
        laid = self.child.lay(kit, min(width, self.child.own_width(kit) or width))
        return SizedWidget(width, laid.height, children=[((width - laid.width) // 2, 0, laid)])

    def own_width(self, kit: Kit) -> int | None:
        return self.child.own_width(kit)

    def texts(self) -> Iterator[str]:
        return self.child.texts()


@dataclass(frozen=True)
class InPlaceOf(Widget):
    """It takes the room that `absent` would, and has its child in the middle."""

    absent: Widget
    child: Widget

    def lay(self, kit: Kit, width: int) -> SizedWidget:
        height, laid = self.absent.lay(kit, width).height, Centred(self.child).lay(kit, width)
        return SizedWidget(width, height, children=[(0, (height - laid.height) // 2, laid)])

    def own_width(self, kit: Kit) -> int | None:
        return self.absent.own_width(kit)

    def texts(self) -> Iterator[str]:
        return self.child.texts()


@dataclass(frozen=True)
class Card(Widget):
    """A coloured ground, with a border if it has an `edge`."""

    child: Widget
    fill: Ink | None = "button_off"
    edge: Ink | None = None
    padding: tuple[int, int] = (8, 6)

    def lay(self, kit: Kit, width: int) -> SizedWidget:
        box = _padded(kit, self.child, width, self.padding)
        box.paint = lambda surface, area, _: _plate(kit, surface, area, self.fill, self.edge)
        return box

    def own_width(self, kit: Kit) -> int | None:
        inner = self.child.own_width(kit)
        return None if inner is None else inner + 2 * kit.px(self.padding[0])

    def texts(self) -> Iterator[str]:
        return self.child.texts()


@dataclass(frozen=True)
class Quote(Widget):
    """Its child is indented, beside a rule."""

    child: Widget

    def lay(self, kit: Kit, width: int) -> SizedWidget:
        def paint(surface: Surface, area: Rect, _: bool) -> None:
            pygame.draw.rect(surface, kit.colour("button_edge"), area)

        box = _padded(kit, self.child, width, (12, 1))
        box.children.append((0, 0, SizedWidget(kit.px(3), box.height, paint)))
        return box

    def texts(self) -> Iterator[str]:
        return self.child.texts()


@dataclass(frozen=True)
class Onward(Widget):
    """A chevron that points the way in which its layout is read."""

    size: int

    def lay(self, kit: Kit, width: int) -> SizedWidget:
        box, turned = (TextBlock(it, self.size, "button_edge", bold=True).lay(kit, width) for it in "›‹")
        box.paint_mirrored = turned.paint_mirrored
        return box


@dataclass(frozen=True)
class Directed(Widget):
    """Its child is mirrored if its words run from right to left."""

    child: Widget

    def lay(self, kit: Kit, width: int) -> SizedWidget:
        box = self.child.lay(kit, width)
        return box.mirror() if kit.type.fonts.is_right_to_left(" ".join(self.texts())) else box

    def texts(self) -> Iterator[str]:
        return self.child.texts()


@dataclass(frozen=True)
class Button(Widget):
    face: str | Widget
    act: Act = field(compare=False)
    refusal: str = ""
    """Why it cannot be pressed. It is greyed out, and shows this when pointed at."""
    tip: str = ""
    on: bool = False
    wide: bool = True
    """In a row, it takes a share of the width."""
    flat: bool = False
    """Part of a list: it looks like a button only when pointed at."""
    padding: tuple[int, int] = (10, 5)

    def lay(self, kit: Kit, width: int) -> SizedWidget:
        def paint(surface: Surface, area: Rect, pointed_at: bool) -> None:
            if self.refusal:
                _plate(kit, surface, area, "button_off", "button")
            elif self.on:
                _plate(kit, surface, area, "button_lit", "ink" if pointed_at else "button_edge")
            elif pointed_at:
                _plate(kit, surface, area, "bar_ink", "ink")
            else:
                _plate(kit, surface, area, *(("button_off", None) if self.flat else ("button", "button_edge")))

        box = _padded(kit, self._face(), width, self.padding)
        box.paint, box.target = paint, self
        return box

    def own_width(self, kit: Kit) -> int | None:
        inner = None if self.wide else self._face().own_width(kit)
        return None if inner is None else inner + 2 * kit.px(self.padding[0])

    def texts(self) -> Iterator[str]:
        return self._face().texts()

    def _face(self) -> Widget:
        if isinstance(self.face, Widget):
            return self.face
        ink: Ink = "faint_ink" if self.refusal else "ink"
        return TextBlock(self.face, PLAIN - 1, ink, bold=True, across=MIDDLE, most_lines=_CAPTION_LINES, snug=True)


@dataclass(frozen=True)
class Tip(Widget):
    """Explains its child when pointed at."""

    child: Widget
    tip: str

    def lay(self, kit: Kit, width: int) -> SizedWidget:
        laid = self.child.lay(kit, width)
        return SizedWidget(width, laid.height, children=[(0, 0, laid)], target=self)

    def own_width(self, kit: Kit) -> int | None:
        return self.child.own_width(kit)

    def texts(self) -> Iterator[str]:
        return self.child.texts()


def _padded(kit: Kit, child: Widget, width: int, padding: tuple[int, int]) -> SizedWidget:
    across, down = map(kit.px, padding)
    laid = child.lay(kit, max(1, width - 2 * across))
    return SizedWidget(width, laid.height + 2 * down, children=[(across, down, laid)])


def _plate(kit: Kit, surface: Surface, area: Rect, fill: Ink | None, edge: Ink | None) -> None:
    if edge:
        pygame.draw.rect(surface, kit.colour(edge), area)
        area = area.inflate(-2 * kit.pixel, -2 * kit.pixel)
    if fill:
        pygame.draw.rect(surface, kit.colour(fill), area)
