"""What a room is doing, and the switch that opens and closes it."""

from collections.abc import Callable

from pygame import Rect

from thetree.projections.inn import RoomView
from thetree.view.atlas import colour
from thetree.view.ui.kit import BODY, SMALL, Button, Kit, Panel, Sheet

_WIDTH = 300
_MARGIN = 24
_INNER = _WIDTH - 2 * _MARGIN
_BUTTON_HEIGHT = 38
_MOST_LINES = 4


class RoomPanel:
    def __init__(self, kit: Kit, room_id: str, toggle: Callable[[], None]) -> None:
        self.room_id = room_id
        self.area = Rect()
        self.lines: list[str] = []
        self._kit = kit
        self._toggle = toggle
        self._root = Panel(kit, self.area)
        self._built_for: object = None

    def update(self, room: RoomView, icon_id: str | None, beside: Rect, space: Rect) -> None:
        """`beside` is the room on the screen."""
        kit, words = self._kit, self._kit.words.room
        self.lines = [
            room.name,
            room.status,
            kit.say(words.serving, count=room.served, capacity=room.capacity),
            kit.say(words.waiting, count=room.queuing),
            kit.say(words.price, gold=f"{room.price:,}") if room.price else kit.say(words.free),
        ]
        inks = [kit.accent, colour(kit.theme.gain) if room.working else kit.accent]
        icon = kit.icon(icon_id) if icon_id else None
        indent = icon.width + 8 if icon else 0
        blocks = [
            kit.type.block(self.lines[0], BODY + 2, inks[0], _INNER, bold=True, most_lines=_MOST_LINES),
            kit.type.block(self.lines[1], SMALL + 1, inks[1], _INNER - indent, bold=True, most_lines=_MOST_LINES),
            *(kit.type.block(line, SMALL + 1, kit.ink, _INNER, most_lines=_MOST_LINES) for line in self.lines[2:]),
        ]
        size = _WIDTH, sum(block.height for block in blocks) + _BUTTON_HEIGHT + 2 * _MARGIN + 6
        # The button is made again only when it must be, or a click that spans a tick would be lost.
        if (shape := (size, room.closed_by_player)) != self._built_for:
            self._built_for = shape
            self._build(size, kit.say(words.open if room.closed_by_player else words.close))
        page, top = kit.frame(kit.theme.page, size), _MARGIN - 4
        for index, block in enumerate(blocks):
            if icon and index == 1:
                page.blit(icon, (_MARGIN, top + 3))
            block.draw(page, _MARGIN + (indent if index == 1 else 0), top)
            top += block.height
        self._sheet.set_image(page)
        above = Rect((0, 0), size).move_to(midbottom=(beside.centerx, beside.top - 8))
        self.area = (above if above.top >= space.top else above.move_to(top=beside.bottom + 8)).clamp(space)
        self._root.set_position(self.area.topleft)

    def close(self) -> None:
        self._root.close()

    def _build(self, size: tuple[int, int], caption: str) -> None:
        kit = self._kit
        self._root.close()
        self._root = Panel(kit, Rect((0, 0), size))
        self._sheet = Sheet(kit, Rect((0, 0), size), kit.frame(kit.theme.page, size), self._root)
        place = Rect(_MARGIN, size[1] - _MARGIN - _BUTTON_HEIGHT, _INNER, _BUTTON_HEIGHT)
        self.button = Button(kit, place, kit.label(caption, _INNER), self._toggle, self._root)
