"""What every part of the interface is made with: words, colours, frames and buttons."""

from collections.abc import Callable
from itertools import pairwise

import pygame
from pygame import Color, Rect, Surface
from pygame_gui import UIManager
from pygame_gui.core import UIContainer
from pygame_gui.elements import UIButton, UIImage

from packschema.bundle import Bundle
from packschema.kinds.art import Theme
from packschema.kinds.interface import Interface
from packschema.kinds.phrases import Phrases
from packschema.placeholders import fill
from thetree.view.atlas import Atlas, Size, clear_surface, colour
from thetree.view.ui.text import Typesetter

PIXEL = 2
"""Screen pixels for one pixel of an icon or a frame."""
HEADING, BODY, SMALL = 25, 18, 15

_LARGEST_ICON = (16, 16)
_LARGEST_FRAME = (48, 48)


class Kit:
    def __init__(self, bundle: Bundle, language: str, atlas: Atlas, size: Size) -> None:
        self.atlas = atlas
        self.icons = atlas.scenery.icons
        self.theme = atlas.scenery.theme
        self.words = bundle.registry.only(Interface)
        self.phrases = bundle.registry.only(Phrases)
        self.type = Typesetter()
        self.manager = UIManager(size, _gui_theme(self.theme), enable_live_theme_updates=False)
        self.ink = colour(self.theme.ink)
        self.faint_ink = colour(self.theme.faint_ink)
        self.accent = colour(self.theme.accent)
        self._bundle = bundle
        self._language = language

    def say(self, key: str, **values: object) -> str:
        return fill(self._bundle.text(key, self._language), lambda name: str(values.get(name, "")))

    def icon(self, sprite_id: str) -> Surface:
        return pygame.transform.scale_by(self.atlas.whole(sprite_id, within=_LARGEST_ICON).frame(), PIXEL)

    def label(self, text: str, width: int, ink: Color | None = None) -> Surface:
        return self.type.line(text, BODY - 1, ink or self.ink, bold=True, width=width)

    def frame(self, sprite_id: str, size: Size) -> Surface:
        """The sprite cut in three each way, with its middle parts stretched to the size."""
        source = pygame.transform.scale_by(self.atlas.whole(sprite_id, within=_LARGEST_FRAME).frame(), PIXEL)
        framed = clear_surface(size)
        for (x, width), (to_x, to_width) in _thirds(source.width, size[0]):
            for (y, height), (to_y, to_height) in _thirds(source.height, size[1]):
                part = pygame.transform.scale(source.subsurface(x, y, width, height), (to_width, to_height))
                framed.blit(part, (to_x, to_y))
        return framed


class Sheet(UIImage):
    """A drawn surface among the widgets, which lets the pointer through."""

    def __init__(self, kit: Kit, area: Rect, surface: Surface, container: UIContainer | None = None) -> None:
        super().__init__(area, surface, kit.manager, container=container)

    def hover_point(self, hover_x: float, hover_y: float) -> bool:
        return False


class Button(UIButton):
    """A button that shows a surface in place of a caption."""

    def __init__(
        self, kit: Kit, area: Rect, face: Surface, on_press: Callable[[], None], container: UIContainer | None = None
    ) -> None:
        super().__init__(area, "", kit.manager, container=container, command=on_press, starting_height=2)
        centred = clear_surface(area.size)
        centred.blit(face, face.get_rect(center=centred.get_rect().center))
        self._face = Sheet(kit, area, centred, container)
        self._face.change_layer(self.get_top_layer() + 1)

    def show_as(self, switched_on: bool) -> None:
        if switched_on and not self.is_selected:
            self.select()  # type: ignore[no-untyped-call]
        elif self.is_selected and not switched_on:
            self.unselect()  # type: ignore[no-untyped-call]

    def grey_out(self) -> None:
        self.disable()  # type: ignore[no-untyped-call]

    def move_to(self, position: tuple[int, int]) -> None:
        self.set_relative_position(position)
        self._face.set_relative_position(position)


class Panel(UIContainer):
    """Holds widgets, clips them to its area, and takes them with it when it is closed."""

    def __init__(self, kit: Kit, area: Rect, container: UIContainer | None = None) -> None:
        super().__init__(area, kit.manager, container=container)

    def close(self) -> None:
        self.kill()  # type: ignore[no-untyped-call]


def _thirds(source: int, target: int) -> list[tuple[tuple[int, int], tuple[int, int]]]:
    edge = min(source // PIXEL // 3 * PIXEL, target // 2)
    spans = [[(a, b - a) for a, b in pairwise((0, edge, whole - edge, whole))] for whole in (source, target)]
    return list(zip(*spans, strict=True))


def _gui_theme(theme: Theme) -> dict[str, object]:
    plain, lit, off, edge, ink = (
        f"#{digits}" for digits in (theme.button, theme.button_lit, theme.button_off, theme.button_edge, theme.ink)
    )
    fills = {"normal": plain, "hovered": lit, "active": lit, "selected": lit, "disabled": off}
    borders = {"normal": edge, "hovered": ink, "active": ink, "selected": edge, "disabled": plain}
    colours = {f"{state}_bg": fill for state, fill in fills.items()}
    colours |= {f"{state}_border": border for state, border in borders.items()}
    shape = {"shape": "rectangle", "border_width": str(PIXEL), "shadow_width": "0"}
    return {
        "defaults": {"colours": colours | {"dark_bg": off}},
        "button": {"misc": shape},
        "vertical_scroll_bar": {"misc": shape | {"border_width": "0", "enable_arrow_buttons": "0"}},
    }
