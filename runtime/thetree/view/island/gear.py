"""Gear as the windows and the HUD show it: its slot, its icon, and its figures in words."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import Rect, Surface

from thetree.projections import expedition
from thetree.view.island.art import icon_of
from thetree.view.panel_context import PanelContext
from thetree.view.ui.kit import Kit
from thetree.view.ui.widgets import RIGHT, SMALL, Act, Button, Enlarging, FittedImage, Row, SizedWidget, Widget
from treeschema.controls import SLOTS

Stack = tuple[str, int]

SLOT = 48
_ICON = 32


@dataclass(frozen=True)
class GearSlot(Widget):
    index: int
    sprite_id: str
    count: int
    key: str = ""

    def lay(self, kit: Kit, width: int) -> SizedWidget:
        def paint(surface: Surface, area: Rect, _: bool) -> None:
            inside = area.inflate(-kit.px(8), -kit.px(2))
            if self.sprite_id:
                icon = kit.icon(self.sprite_id)
                surface.blit(icon, icon.get_rect(center=area.center))
            if self.key:
                kit.type.block(self.key, kit.px(SMALL - 3), kit.theme.faint_ink, width, True, 1).draw(surface, inside)
            if self.count > 1:
                rim = [(x * kit.px(1), y * kit.px(1), kit.theme.bar_ink) for x in (-1, 1) for y in (-1, 1)]
                for x, y, ink in (*rim, (0, 0, kit.theme.ink)):
                    block = kit.type.block(kit.numbers.whole(self.count), kit.px(SMALL), ink, width, True, 1)
                    block.draw(surface, inside.move_to(top=inside.bottom - block.height).move(x, y), RIGHT)

        return SizedWidget(width, kit.px(SLOT), paint)

    def own_width(self, kit: Kit) -> int:
        return kit.px(SLOT)

    def texts(self) -> Iterator[str]:
        yield from filter(None, (self.key, str(self.count) if self.count > 1 else ""))


@dataclass(frozen=True)
class Gauge(Widget):
    percent: int
    colour: str

    def lay(self, kit: Kit, width: int) -> SizedWidget:
        def paint(surface: Surface, area: Rect, _: bool) -> None:
            pygame.draw.rect(surface, kit.colour("ink").lerp("black", 0.4), area)
            inside = area.inflate(-2 * kit.pixel, -2 * kit.pixel)
            pygame.draw.rect(surface, self.colour, inside.move_to(width=inside.width * min(100, self.percent) // 100))

        return SizedWidget(width, kit.px(14), paint)


class Kitbag:
    """An island's gear, in the player's language."""

    def __init__(self, ctx: PanelContext, island_id: str = "") -> None:
        """Reads the gear of an island: by default, the one that the owner is on."""
        self._ctx, self.registry = ctx, ctx.game.bundle.registry
        island_id = island_id or ctx.game.project(expedition.whereabouts)
        self.island, self.island_say = self.registry.islands[island_id], partial(ctx.kit.island_say, island_id)

    def name(self, gear_id: str, count: int | None = None) -> str:
        name = self._ctx.kit.text(self.registry.gear[gear_id].display_name)
        return name if count is None else self.island_say("counted", name=name, count=count)

    def sprite(self, gear_id: str) -> str:
        return icon_of(self._ctx.kit.atlas, self.registry, self.island, gear_id)

    def icon(self, gear_id: str, side: int = _ICON, dimmed: bool = False) -> Widget:
        kit = self._ctx.kit
        return FittedImage(
            (kit.faint if dimmed else kit.cut_out)(self.sprite(gear_id)), (side, side), Enlarging.AS_ICONS
        )

    def slot(self, index: int, stack: Stack | None, act: Act, on: bool = False) -> Button:
        key = self._ctx.key_label(SLOTS[index]) if index < min(len(SLOTS), self.island.explorer.hotbar) else ""
        face = GearSlot(index, self.sprite(stack[0]) if stack else "", stack[1] if stack else 0, key)
        return Button(face, act, tip=self.tip(stack[0]) if stack else "", on=on, wide=False, padding=(0, 0))

    def rows(self, slots: list[Button], columns: int) -> list[Widget]:
        return [Row(slots[start : start + columns], gap=4) for start in range(0, len(slots), columns)]

    def tip(self, gear_id: str) -> str:
        return "\n".join((self.name(gear_id), *self.figures(gear_id), *self._worth(gear_id)))

    def figures(self, gear_id: str) -> list[str]:
        """Gives the figures of a piece of gear or, with no ID, of bare hands."""
        decimal, gear = self._ctx.numbers.decimal, self.registry.gear.get(gear_id)
        weapon, tool = gear.weapon if gear else self.island.explorer.fist, gear and gear.tool
        lines = (
            tool and self.island_say("gear.tool", tier=tool.tier, speed=decimal(tool.speed_percent, 100)),
            weapon and self.island_say("gear.weapon", damage=weapon.damage, seconds=decimal(weapon.cooldown_ms, 1000)),
            gear and gear.food and self.island_say("gear.food", points=gear.food),
            gear and gear.places and self.island_say("gear.places"),
            gear and gear.light_radius and self.island_say("gear.light"),
        )
        return [it for it in lines if isinstance(it, str)]

    def _worth(self, gear_id: str) -> Iterator[str]:
        ctx = self._ctx
        if haul := self.registry.gear[gear_id].at_the_inn:
            name = (
                ctx.kit.text(self.registry.items[haul.item].display_name)
                if haul.item
                else ctx.kit.value_name("materials")
            )
            goods = self.island_say("counted", name=name, count=haul.count)
            yield self.island_say("gear.at_the_inn", per=haul.per, goods=goods)
