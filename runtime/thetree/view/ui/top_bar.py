"""The day, the clock, the inn's numbers and the speed controls."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from pygame import Rect, Surface

from packschema.scalars import in_window
from thetree.projections.snapshot import TopBar
from thetree.view.atlas import colour
from thetree.view.ui.kit import BODY, SMALL, Button, Kit, Panel, Sheet

Speed = Literal[1, 2, 4]

HEIGHT = 48
SPEEDS: tuple[Speed, ...] = (1, 2, 4)

_BUTTON = (48, 32)
_FIELD_WIDTH = 230


class Bar:
    def __init__(self, kit: Kit, width: int, toggle_pause: Callable[[], None], set_speed: Callable[[Speed], None]):
        self._kit = kit
        self._ink = colour(kit.theme.bar_ink)
        self._blank = kit.frame(kit.theme.bar, (width, HEIGHT))
        self._root = Panel(kit, self._blank.get_rect())
        self._sheet = Sheet(kit, self._blank.get_rect(), self._blank, self._root)
        self._shown: object = None
        places = [Rect((width - 10 - slot * (_BUTTON[0] + 4), 5), _BUTTON) for slot in range(len(SPEEDS) + 1, 0, -1)]
        self.pause_button = Button(kit, places[0].move(-6, 0), kit.icon(kit.icons.pause), toggle_pause, self._root)
        self.speed_buttons = {
            speed: Button(
                kit,
                place,
                kit.label(kit.say(kit.words.bar.speed, speed=speed), _BUTTON[0] + BODY),
                partial(set_speed, speed),
                self._root,
            )
            for speed, place in zip(SPEEDS, places[1:], strict=True)
        }

    def update(self, bar: TopBar, paused: bool) -> None:
        self.pause_button.show_as(paused)
        for speed, button in self.speed_buttons.items():
            button.show_as(speed == bar.speed and not paused)
        if (fields := self._fields(bar)) != self._shown:
            self._shown = fields
            surface = self._blank.copy()
            for index, field in enumerate(fields):
                self._draw_field(surface, 16 + index * _FIELD_WIDTH, *field)
            self._sheet.set_image(surface)

    def close(self) -> None:
        self._root.close()

    def _fields(self, bar: TopBar) -> list[tuple[str, str, str]]:
        kit, icons, names = self._kit, self._kit.icons, self._kit.phrases.value
        sky = kit.atlas.scenery.sky
        daytime = in_window(bar.minute_of_day, (sky.sunrise, sky.sunset))
        debt = kit.say(kit.words.bar.debt, gold=f"{bar.debt:,}") if bar.debt else ""
        return [
            (icons.day if daytime else icons.night, kit.say(kit.words.bar.day, day=bar.day), bar.clock),
            (icons.gold, debt or kit.say(names.gold), "" if debt and not bar.gold else f"{bar.gold:,}"),
            (icons.reputation, kit.say(names.reputation), str(bar.reputation)),
            (icons.guests, kit.say(names.guests), str(bar.guests)),
        ]

    def _draw_field(self, surface: Surface, left: int, icon_id: str, name: str, figure: str) -> None:
        kit, middle = self._kit, HEIGHT // 2 - 3
        value = kit.type.line(figure, BODY + 3, self._ink, bold=True)
        room = max(3 * SMALL, _FIELD_WIDTH - value.width - 36)
        label = kit.type.line(name[:1].upper() + name[1:], BODY - 1, colour(kit.theme.button), width=room)
        for part in (kit.icon(icon_id), label, value):
            surface.blit(part, part.get_rect(midleft=(left, middle)))
            left += part.width + 9
