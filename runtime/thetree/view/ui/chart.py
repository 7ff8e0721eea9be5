"""A figure for each day, as bars."""

from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from thetree.view.ui.kit import Ink, Kit
from thetree.view.ui.widgets import MIDDLE, RIGHT, SMALL, SizedWidget, Space, TextBlock, Tip, Widget

_HEIGHT = 96
_AXIS = 50
_LEAST_BARS = 7
_MOST_BARS = 14


@dataclass(frozen=True)
class Chart(Widget):
    points: tuple[tuple[str, int], ...]
    """The label and figure of each bar. The latest ones are shown."""
    ink: Ink = "gain"

    def lay(self, kit: Kit, width: int) -> SizedWidget:
        points, height, axis = self.points[-_MOST_BARS:], kit.px(_HEIGHT), kit.px(_AXIS)
        whole = kit.numbers.whole
        figures = [0, *(figure for _, figure in points)]
        least, most, margin = min(figures), max(figures), kit.px(8)
        step = (width - axis) // max(_LEAST_BARS, len(points))

        def level(figure: int) -> int:
            return margin + (height - margin) - (figure - least) * (height - margin) // max(1, most - least)

        def paint(surface: Surface, area: Rect, _: bool) -> None:
            for figure in (least, most):
                pygame.draw.rect(
                    surface, kit.colour("button"), (area.x + axis, area.y + level(figure), width - axis, 1)
                )
            for index, (_label, figure) in enumerate(points):
                top, bottom = sorted((level(figure), level(0)))
                bar = Rect(area.x + axis + index * step + 3, area.y + top, step - 6, max(1, bottom - top))
                pygame.draw.rect(surface, kit.colour(self.ink if figure >= 0 else "accent"), bar)
            pygame.draw.rect(surface, kit.colour("ink"), (area.x + axis, area.y + level(0), width - axis, 1))

        box = SizedWidget(width, height + kit.px(22), paint, is_picture=True)
        for figure in sorted({least, most}):
            mark = TextBlock(whole(figure), SMALL - 2, "faint_ink", across=RIGHT, most_lines=1).lay(kit, axis - 4)
            box.children.append((0, level(figure) - mark.height // 2, mark))
        for index, (label, figure) in enumerate(points):
            left = axis + index * step
            box.children.append((left, 0, Tip(Space(_HEIGHT), whole(figure)).lay(kit, step)))
            box.children.append(
                (left, height + 2, TextBlock(label, SMALL - 2, "faint_ink", across=MIDDLE).lay(kit, step))
            )
        return box
